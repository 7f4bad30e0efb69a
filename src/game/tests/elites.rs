//! Each elite's mark acts, whichever way its monster attacks.

use super::content;
use super::harness::{Game, TOUGH};
use crate::game::{Event, Monster, Role};

/// Every foe that may wear the accent.
fn wearers(mark: &str) -> Vec<String> {
    let content = content();
    let (_, elite) = content
        .elites
        .iter()
        .find(|(_, spec)| spec.mark.is_some_and(|it| mark.starts_with(it.glyph())))
        .unwrap();
    let fit = content.monsters.iter().filter(|(kind, spec)| {
        spec.role == Role::Foe && spec.may_be_elite() && !elite.never_on.contains(kind)
    });
    fit.map(|(kind, _)| content.id(kind).to_owned()).collect()
}

fn wounded(monster: &Monster) -> i32 {
    (monster.body.health.max / 4).max(1)
}

/// The hero tries one place after another round the monster, up to the tick in which `is_done`.
fn provoke(kind: &str, mark: Option<&str>, is_done: impl Fn(&Game) -> bool) -> Game {
    let elite = mark
        .map(|mark| format!(", elite = '{mark}'"))
        .unwrap_or_default();
    let mut rows = vec![".".repeat(31); 31];
    rows[15].replace_range(14..15, "@");
    let rest = format!(
        "monsters = [{{ kind = '{kind}', at = [15, 15], hp = 4000{elite} }}]\nhero = {{ hp = {TOUGH} }}"
    );
    let mut game = Game::drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &rest);
    while !is_done(&game) {
        assert!(game.now < 3600, "{kind} was not provoked");
        let (x, y) = [(-1, 0), (2, 2), (-6, 0)][game.now as usize / 400 % 3];
        let monster = game.monster(0);
        let is_late = game.now >= 400;
        if is_late && monster.combat.is_ready() && !monster.brain.has_follow_up() {
            let tile = game
                .world
                .space
                .map()
                .safe_tile_near(monster.tile().shifted(x, y), |tile| tile != monster.tile());
            game.hero_mut().body.mover.place(tile);
        }
        for (_, monster) in game.world.bodies.monsters.iter_mut() {
            monster.body.health.now = wounded(monster);
        }
        game.run(1);
    }
    game
}

fn first_hurt(kind: &str, mark: Option<&str>) -> Game {
    provoke(kind, mark, |game| !game.hero_hurts().is_empty())
}

#[track_caller]
fn assert_only_with(mark: &str, but_for: &[&str], acts: impl Fn(&Game) -> bool) {
    for kind in wearers(mark) {
        let does_it_anyway = but_for.contains(&kind.as_str());
        assert_eq!(
            [None, Some(mark)].map(|mark| acts(&first_hurt(&kind, mark))),
            [does_it_anyway, true],
            "{kind}"
        );
    }
}

#[test]
fn might_hits_half_as_hard_again() {
    for kind in wearers("+") {
        let [plain, mighty] =
            [None, Some("+")].map(|mark| first_hurt(&kind, mark).hero().body.health.missing());
        assert!(mighty > plain && mighty == plain * 3 / 2, "{kind}");
    }
}

#[test]
fn slow_slows_the_hero() {
    assert_only_with("~", &["drawler"], |game| {
        game.hero().body.status.is_slowed()
    });
}

#[test]
fn burn_leaves_fire_under_the_hero() {
    assert_only_with("^", &[], |game| {
        game.surface_at(game.hero().tile()) == "fire"
    });
}

#[test]
fn a_burning_missile_that_misses_leaves_fire_where_it_ends() {
    let mut game = Game::drawn(
        &["#.@....", "#......"],
        "monsters = [{ kind = 'quill', at = [6, 0], elite = '^' }]",
    );
    game.run_until(|game| !game.spawned("shot").is_empty());
    game.hero_mut().body.mover.place([2, 1].into());
    game.run_until(|game| game.count_surface("fire") > 0);
    assert_eq!(game.surface_at([1, 0].into()), "fire");
}

#[test]
fn drain_heals_whoever_hurt_the_hero() {
    assert_only_with("%", &[], |game| {
        game.world
            .bodies
            .monsters
            .values()
            .any(|monster| monster.body.health.now > wounded(monster))
    });
}

#[test]
fn twin_makes_its_first_move_once_more() {
    for kind in wearers(":") {
        let [plain, twin] = [None, Some(":")].map(|mark| {
            let is_over = |game: &Game| {
                game.monster(0).brain.current_move().is_some()
                    && !game.monster(0).brain.has_follow_up()
            };
            let game = provoke(&kind, mark, is_over);
            game.history(game.placed[0])
                .iter()
                .filter(|it| matches!(it.1, Event::WindUp(_)))
                .count()
        });
        assert!(twin > plain, "{kind}: {twin} and {plain}");
    }
}

#[test]
fn split_dies_into_three_plain_monsters_of_its_kind() {
    for kind in wearers("*") {
        let rest = format!("monsters = [{{ kind = '{kind}', at = [3, 2], elite = '*' }}]");
        let mut game = Game::drawn(
            &["........", "........", "..@.....", "........", "........"],
            &rest,
        );
        game.slay(game.placed[0]);
        assert_eq!(game.all_of(&kind).len(), 3, "{kind}");
        assert!(
            game.world
                .bodies
                .monsters
                .values()
                .all(|monster| monster.elite.is_none())
        );
    }
}
