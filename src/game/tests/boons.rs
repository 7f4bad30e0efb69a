//! Each boon that changes a rule, through whole ticks, against the same play without it.

use super::harness::{Game, TOUGH, at, plain};
use crate::engine::{Percent, Time};
use crate::game::{Action, Health, Line, SceneRequest};

/// What `play` gives without the boon, and with it.
fn compare<T>(boon: &str, monsters: &[(&str, i32, i32)], play: impl Fn(&mut Game) -> T) -> [T; 2] {
    [String::new(), format!("boons = ['{boon}']")]
        .map(|hero| play(&mut Game::field(&hero, monsters)))
}

fn swing(game: &mut Game) {
    game.tap_line(Line::Blade);
    game.run(40);
}

const DUMMY: &[(&str, i32, i32)] = &[("dummy", 1, 0)];
const BLOT: &[(&str, i32, i32)] = &[("blot", 1, 0)];
/// The sleeper keeps the stage from being won.
const BLOT_AND_SLEEPER: &[(&str, i32, i32)] = &[("blot", 1, 0), ("blot", -12, -12)];

#[test]
fn reprieve_undoes_one_death_and_no_second() {
    let hits_to_die = compare("reprieve", BLOT, |game| {
        while game.world.scene() != SceneRequest::Death {
            game.hero_mut().body.health.now = 1;
            game.run(1);
        }
        game.hero_hurts().len()
    });
    assert_eq!(hits_to_die, [1, 2]);
}

#[test]
fn riposte_makes_the_hits_after_a_dodge_critical() {
    let is_poised = compare("riposte", BLOT, |game| {
        game.run_until(|game| game.monster(0).combat.wind_up().is_some());
        game.input.tap(Action::West);
        game.tap_line(Line::Dash);
        game.run(2);
        game.hero().body.memory.granted(game.now).count()
    });
    assert_eq!(is_poised, [0, 1]);
}

#[test]
fn flourish_gives_the_dash_back_for_a_kill() {
    let can_dash = compare("flourish", BLOT_AND_SLEEPER, |game| {
        game.hero_mut().dash_cooldown = crate::engine::Timer::running(Time::ms(9000));
        game.monster_mut(0).body.health.now = 1;
        swing(game);
        game.hero().dash_cooldown.is_ready()
    });
    assert_eq!(can_dash, [false, true]);
}

#[test]
fn dip_gives_a_shot_for_a_dash() {
    let [without, with] = compare("dip", &[], |game| {
        game.hero_mut().ink.add(Percent(-2000));
        game.tap_line(Line::Dash);
        game.run(2);
        game.hero().ink.level().0
    });
    assert_eq!(with - without, 100);
}

#[test]
fn cold_read_hits_only_the_slowed_harder() {
    let hits = compare("cold_read", DUMMY, |game| {
        swing(game);
        game.monster_mut(0)
            .body
            .status
            .slow_to(Percent(50), Time::ms(5000));
        swing(game);
        game.hits(0)
            .iter()
            .map(|hit| plain(hit.1))
            .collect::<Vec<_>>()
    });
    assert_eq!(hits, [[20, 20], [20, 27]]);
}

#[test]
fn wildfire_passes_what_is_left_of_a_burn_to_those_near() {
    let monsters = [
        ("blot", 1, 0),
        ("dummy", 3, 0),
        ("dummy", 6, 0),
        ("blot", -12, -12),
    ];
    let burning = compare("wildfire", &monsters, |game| {
        game.monster_mut(0).body.ailments.ignite(400);
        game.prick(at(1, 0));
        game.monster_mut(0).body.health.now = 1;
        game.run(2);
        [1, 2].map(|index| game.monster(index).body.ailments.is_burning())
    });
    assert_eq!(burning, [[false, false], [true, false]]);
}

#[test]
fn opening_makes_the_first_hit_on_each_monster_critical() {
    let all_critical = compare("opening", DUMMY, |game| {
        for _ in 0..20 {
            game.monster_mut(0).body.health = Health::full(TOUGH);
            swing(game);
        }
        game.hits(0).iter().all(|hit| hit.1.critical)
    });
    assert_eq!(all_critical, [false, true]);
}

#[test]
fn retort_answers_a_hurt() {
    let answers = compare("retort", BLOT, |game| {
        game.monster_mut(0).body.health = Health::full(TOUGH);
        game.run_until(|game| !game.hero_hurts().is_empty());
        game.run(2);
        game.hits(0).iter().map(|hit| plain(hit.1)).sum::<i32>()
    });
    assert_eq!(answers, [0, 100]);
}

#[test]
fn last_word_kills_a_foe_that_a_hit_leaves_nearly_dead() {
    let kills = compare("last_word", BLOT_AND_SLEEPER, |game| {
        game.monster_mut(0).body.health = Health {
            now: 160,
            max: 1000,
        };
        swing(game);
        game.hero().tally.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn triplet_shoots_with_every_third_swing_that_hits() {
    let bolts = compare("triplet", DUMMY, |game| {
        for _ in 0..7 {
            swing(game);
        }
        game.hits_by(Some(crate::game::Shape::Bolt)).len()
    });
    assert_eq!(bolts, [0, 2]);
}

#[test]
fn bookmark_softens_only_the_first_hurt_in_a_room() {
    let losses = compare("bookmark", BLOT, |game| {
        [1, 2].map(|hurts| {
            game.run_until(|game| game.hero_hurts().len() == hurts);
            game.hero().body.health.missing()
        })
    });
    assert_eq!(losses, [[10, 20], [6, 16]]);
}

/// The plain damage of one swing of Blade, in a line of five slots, without the boon and with it.
fn swings(boon: &str, marks: &str) -> [i32; 2] {
    compare(boon, DUMMY, |game| {
        game.hero_mut().loadout.grow_to(5);
        game.hero_mut()
            .loadout
            .write(Line::Blade, marks.parse().unwrap());
        swing(game);
        game.losses()[0]
    })
}

#[test]
fn a_boon_that_reads_the_line_helps_one_that_fits_and_no_other() {
    for (boon, fits, does_not) in [
        ("palindrome", "~ + - ~", "~ ~ +"),
        ("white_space", "~ ~ ~ ~", "~ ~ ~ ~ ~"),
        ("end_stop", "~ +", "+ ~"),
        ("drop_cap", "- + ~", "~ +"),
        ("plain_style", "~", "~ *"),
        ("pedant", "~ #", "~"),
        ("phrasebook", "~ .", ". ~"),
        ("etymology", "!", "+"),
        ("purple_prose", "!", "+"),
        ("boldface", "+", "!"),
    ] {
        let [without, with] = swings(boon, fits);
        let [plain, same] = swings(boon, does_not);
        assert!(
            with > without && plain == same,
            "{boon}: {without} {with}, {plain} {same}"
        );
    }
}

#[test]
fn free_verse_takes_the_price_off_spawners() {
    let ready_at = compare("free_verse", &[], |game| {
        game.hero_mut()
            .loadout
            .write(Line::Blade, "* * *".parse().unwrap());
        game.tap_line(Line::Blade);
        game.run(1);
        game.run_until(|game| game.hero().is_ready(Line::Blade));
        game.now
    });
    assert_eq!(ready_at, [25, 18]);
}

#[test]
fn stet_keeps_the_hero_safe_for_longer_after_a_blow() {
    let [without, with] = compare(
        "stet",
        &[("blot", 1, 0), ("blot", -1, 0), ("blot", 0, 1)],
        |game| {
            game.run_until(|game| game.hero_hurts().len() == 2);
            game.hero_hurts()[1] - game.hero_hurts()[0]
        },
    );
    assert!(without < 90 && with >= 150, "{without} {with}");
}

#[test]
fn marginalia_shoots_at_the_nearest_monster_whichever_way_the_hero_faces() {
    let bolts = compare("marginalia", &[("quill", -5, 2)], |game| {
        game.run(50);
        game.hits_by(Some(crate::game::Shape::Bolt)).len()
    });
    assert_eq!(bolts, [0, 1]);
}
