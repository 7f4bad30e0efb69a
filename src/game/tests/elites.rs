//! Each elite's mark acts, whichever way its monster attacks.

use super::harness::{Game, TOUGH};
use super::key;
use crate::game::{CueKind, Event, Label, PatchKind};

/// One that strikes, one that shoots, and one that only summons.
const KINDS: [&str; 3] = ["blot", "quill", "compositor"];

/// A hero who stands still, up to the tick of the first hurt.
fn first_hurt(kind: &str, mark: Option<&str>) -> Game {
    let elite = mark.map(|mark| format!(", elite = '{mark}'")).unwrap_or_default();
    let rest = format!("monsters = [{{ kind = '{kind}', at = [6, 1]{elite} }}]\nhero = {{ hp = {TOUGH} }}");
    let mut game = Game::drawn(&["..........", "..@.......", ".........."], &rest);
    while game.hero_hurts().is_empty() {
        assert!(game.now < 3600, "{kind} never hurt the hero");
        game.world.objects.monsters.iter_mut().for_each(|(_, monster)| monster.health.now = 1);
        game.run(1);
    }
    game
}

#[track_caller]
fn assert_only_with(mark: &str, acts: impl Fn(&Game) -> bool) {
    for kind in KINDS {
        assert_eq!([None, Some(mark)].map(|mark| acts(&first_hurt(kind, mark))), [false, true], "{kind}");
    }
}

#[test]
fn might_hits_half_as_hard_again() {
    for kind in KINDS {
        let [plain, mighty] = [None, Some("+")].map(|mark| first_hurt(kind, mark).hero().health.missing());
        assert_eq!(mighty, plain * 3 / 2, "{kind}");
    }
}

#[test]
fn slow_slows_the_hero() {
    assert_only_with("~", |game| game.hero().status.is_slowed());
}

#[test]
fn burn_leaves_fire_under_the_hero() {
    assert_only_with("^", |game| {
        let mut patches = game.world.objects.patches.values();
        patches.any(|patch| matches!(patch.kind, PatchKind::Fire(_)) && patch.tile == game.hero().tile())
    });
}

#[test]
fn a_burning_missile_that_misses_leaves_fire_where_it_ends() {
    let mut game =
        Game::drawn(&["#.@....", "#......"], "monsters = [{ kind = 'quill', at = [6, 0], elite = '^' }]");
    game.run_until(|game| !game.spawned("shot").is_empty());
    game.hero_mut().mover.place([2, 1].into());
    game.run_until(|game| !game.spawned("patch").is_empty());
    assert_eq!(
        game.world.objects.patches.values().map(|patch| patch.tile).collect::<Vec<_>>(),
        [[1, 0].into()]
    );
}

#[test]
fn drain_heals_whoever_hurt_the_hero() {
    assert_only_with("%", |game| game.world.objects.monsters.values().any(|monster| monster.health.now > 1));
}

#[test]
fn twin_makes_each_move_twice_running() {
    for kind in ["blot", "quill"] {
        let [plain, twin] = [None, Some(":")].map(|mark| {
            let mut game = first_hurt(kind, mark);
            game.run_until(|game| game.cued(|kind| kind == CueKind::Warned).len() == 2);
            game.now
        });
        assert!(twin + 20 < plain, "{kind}: {twin} and {plain}");
    }
}

#[test]
fn split_dies_into_three_plain_monsters_of_its_kind() {
    let rest = "monsters = [{ kind = 'blot', at = [3, 2], elite = '*', hp = 1 }]";
    let mut game = Game::drawn(&["......", "......", "..@...", "......", "......"], rest);
    game.prick([3, 2].into());
    game.run(2);
    let blot = Label::Monster(key("blot"));
    let born = game.trace.iter().filter(|(_, seen)| (seen.label, seen.event) == (blot, Event::Spawn));
    assert_eq!(born.count(), 3);
    assert!(game.world.objects.monsters.values().all(|monster| monster.elite.is_none()));
}
