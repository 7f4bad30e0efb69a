//! What the player is promised about a weapon's chain, and its attack out of a dash.

use std::collections::BTreeSet;

use super::harness::{Game, HOME, TOUGH, at, plain, ticks_of};
use super::{content, content_with};
use crate::engine::Vec2;
use crate::game::{Action, Area, CueKind, Force, Health, Shape};

/// The area and the force of each swing so far.
fn swings(game: &Game) -> Vec<(Area, Force)> {
    let swing = |kind| {
        if let CueKind::Swept {
            shape: Shape::Blade,
            zone,
            force,
            ..
        } = kind
        {
            Some((zone.area, force))
        } else {
            None
        }
    };
    game.cues
        .iter()
        .filter_map(|(_, cue)| swing(cue.kind))
        .collect()
}

fn armed_with(weapon: &str, monsters: &[(&str, i32, i32)]) -> Game {
    Game::field(&format!("weapon = '{weapon}'"), monsters)
}

#[test]
fn holding_blade_runs_a_chain_of_two_to_four_swings_that_ends_in_a_heavy_one() {
    let content = content();
    let mut rhythms = BTreeSet::new();
    for (weapon, spec) in content.weapons.iter() {
        let mut game = armed_with(content.id(weapon), &[("dummy", 1, 0)]);
        game.input.press(Action::Blade);
        game.run(240);
        let length = spec.chain.len();
        let made = swings(&game);
        let (chain, again) = made[..2 * length].split_at(length);
        let heavy = chain.iter().position(|swing| swing.1 == Force::Heavy);
        assert!(
            (2..=4).contains(&length) && heavy == Some(length - 1),
            "{made:?}"
        );
        assert!(
            chain == again && chain[0].0 != chain[length - 1].0,
            "{made:?}"
        );
        assert_eq!(game.hit_counts(), [made.len()]);
        rhythms.insert(ticks_of(&game.hits(0)));
    }
    assert_eq!(rhythms.len(), 5);
}

#[test]
fn a_chain_begins_again_after_a_pause_of_300_ms() {
    // The sword is ready again in tick 18.
    for (second_press, goes_on) in [(34, true), (37, false)] {
        let mut game = armed_with("sword", &[]);
        game.input.tap(Action::Blade);
        game.run(second_press);
        game.input.tap(Action::Blade);
        game.run(10);
        let made = swings(&game);
        assert_eq!(made[0] != made[1], goes_on, "tick {second_press}");
    }
}

#[test]
fn a_press_during_a_dash_or_just_after_it_is_the_dash_attack_and_the_chain_then_begins_again() {
    let content = content();
    for (weapon, spec) in content.weapons.iter() {
        for (delay, expected) in [
            (2, spec.dash_attack),
            (20, spec.dash_attack),
            (30, spec.chain[0]),
        ] {
            let mut game = armed_with(content.id(weapon), &[]);
            game.input.tap(Action::Dash);
            game.run(delay);
            game.input.press(Action::Blade);
            game.run(90);
            let areas: Vec<_> = swings(&game).iter().map(|swing| swing.0).collect();
            assert_eq!(
                areas[0],
                expected.area,
                "{} after {delay}",
                content.id(weapon)
            );
            assert!(delay == 30 || areas[1] == spec.area());
        }
        assert_ne!(spec.dash_attack.area, spec.area());
    }
}

#[test]
fn a_weapon_with_no_chain_repeats_its_one_swing_where_it_stands() {
    let club = "[club]\nfigure = 'axe'\narea = { disc = 1 }\ndamage = 10\nrecovery = 400\nink = 50";
    let content = content_with(&[("weapons/club.toml", club)]).unwrap();
    let mut game = Game::field_in(content, "weapon = 'club'", &[("dummy", 1, 0)]);
    game.input.press(Action::Blade);
    game.run(80);
    let hits: Vec<_> = game
        .hits(0)
        .into_iter()
        .map(|(tick, damage)| (tick, plain(damage)))
        .collect();
    assert_eq!(hits, [(0, 10), (24, 10), (48, 10), (72, 10)]);
    assert_eq!(game.hero().position(), HOME.centre());
}

#[test]
fn a_mistake_in_a_chain_is_named() {
    for (swing, complaint) in [
        ("force = 'huge'", "huge"),
        ("knock = 9", "3"),
        ("powr = 120", "powr"),
    ] {
        let sword = format!("[sword]\nextend = true\nchain = [{{ {swing} }}]");
        let errors = content_with(&[("weapons/sword.toml", &sword)]).unwrap_err();
        assert!(
            errors.len() == 1 && errors[0].contains(complaint),
            "{errors:?}"
        );
    }
}

#[test]
fn swings_step_up_to_a_foe_that_is_just_out_of_reach() {
    let mut game = armed_with("daggers", &[("caltrop", 0, 2)]);
    game.monster_mut(0).body.health = Health::full(TOUGH);
    game.input.press(Action::Blade);
    game.run(90);
    assert_eq!(game.hero().tile(), at(0, 1));
    assert!(game.hit_counts()[0] > 0);
}

#[test]
fn a_swing_never_steps_off_a_ledge_or_onto_a_trap() {
    for (map, heights) in [("@....", "44000"), ("@.^^^", "00000")] {
        let mut game = Game::drawn(&[map], &format!("heights = '{heights}'"));
        game.input.press(Action::Blade);
        game.run(600);
        assert_eq!(game.hero().tile().x, 1, "{map} {heights}");
    }
}

#[test]
fn a_swing_slows_the_walk() {
    let walked = |swings| {
        let mut game = armed_with("axe", &[]);
        game.input.walk = Some(Vec2::at_angle(0));
        game.input.hold(Action::Blade, swings);
        game.run(60);
        game.hero().position().x - HOME.centre().x
    };
    let share = 100 * walked(true) / walked(false);
    assert!((55..80).contains(&share), "{share}%");
}
