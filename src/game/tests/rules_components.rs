//! Core rules 1 to 5: the tick, and the components that it drives.

use std::collections::BTreeSet;
use std::path::Path;

use super::content;
use super::harness::{Game, HOME, at, files_under, ticks_of};
use crate::engine::{Percent, Rng, Time, Vec2};
use crate::game::components::Intent;
use crate::game::{Action, AiState, CueKind, Direction, Event, Shape, Start, Tile};

const HALF: Percent = Percent(50);
const FOR_GOOD: Time = Time::ms(60_000);

#[test]
fn rule_1_the_same_start_and_inputs_give_the_same_hashes() {
    let hashes = |seed: &str, fingers: &str| {
        let mut game = Game::new(Start::story().with_seed(seed));
        let mut rng = Rng::new(fingers, 0);
        game.enter_room(1);
        let mut hashes = Vec::new();
        for _ in 0..400 {
            game.fumble(&mut rng);
            if game.now.is_multiple_of(50) {
                hashes.push(game.world.state_hash());
            }
        }
        hashes
    };
    let first = hashes("ink", "left");
    assert_eq!(first, hashes("ink", "left"));
    assert_ne!(first, hashes("ink", "right"));
    assert_ne!(first, hashes("paper", "left"));
}

#[test]
fn rule_1_every_tick_runs_map_collision_battle_and_events_in_that_order() {
    let mut game = Game::field(
        "bolt = \"*\"",
        &[("blot", 3, 0), ("blot", 5, 2), ("blot", -6, 1)],
    );
    game.input.press(Action::Blade);
    game.input.press(Action::Bolt);
    game.run(240);
    let phase = |event: Event| match event {
        Event::WindUp(_) => 0,
        Event::Step(_) | Event::Fall { .. } => 0,
        Event::Enter(_) | Event::Exit(_) => 1,
        Event::Hit(_) | Event::Stagger | Event::Surface(..) | Event::Ground(..) => 2,
        Event::Freed => 3,
        Event::Spawn | Event::Dead => 4,
    };
    let order: Vec<(u32, u8)> = game
        .trace
        .iter()
        .map(|entry| (entry.0, phase(entry.1.event)))
        .collect();
    assert!(order.is_sorted(), "{order:?}");
    assert_eq!(
        order
            .iter()
            .map(|entry| entry.1)
            .collect::<BTreeSet<_>>()
            .len(),
        5
    );
}

/// A run on one machine cannot show what would differ on another, so this reads the source.
#[test]
fn rule_1_the_simulation_uses_no_clock_floats_hash_order_or_settings() {
    let never = [
        "HashMap",
        "HashSet",
        "Instant",
        "SystemTime",
        "f64",
        "crate::settings",
    ];
    // The engine converts to floating point for the view. The rules must not call on that.
    let for_display = ["f32", ".seconds()", ".progress()", ".in_tiles()"];
    for (folder, also) in [("src/engine", &[][..]), ("src/game", &for_display[..])] {
        let mut files = files_under(Path::new(folder));
        files.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        files.retain(|path| !path.parent().unwrap().ends_with("tests"));
        assert!(!files.is_empty());
        for path in files {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap();
            for &word in never.iter().chain(also) {
                assert!(!code.contains(word), "{} uses {word}", path.display());
            }
        }
    }
}

#[test]
fn rule_2_one_slow_lengthens_steps_and_attacks_alike() {
    let timings = |speed: Percent, key: Action| {
        let mut game = Game::field("", &[]);
        game.hero_mut().body.status.slow_to(speed, FOR_GOOD);
        game.input.press(key);
        game.run(2500 / speed.0 as u32);
        [ticks_of(&game.hero_steps()), game.sweeps(Shape::Blade)]
    };
    assert_eq!(timings(Percent::WHOLE, Action::East)[0], [5, 12, 19]);
    assert_eq!(timings(HALF, Action::East)[0], [9, 24, 38]);
    assert_eq!(timings(Percent::WHOLE, Action::Blade)[1], [0, 21]);
    assert_eq!(timings(HALF, Action::Blade)[1], [0, 42]);
}

#[test]
fn rule_2_a_slow_lengthens_a_wind_up() {
    let wind_up = |speed: Percent| {
        let mut game = Game::field("", &[("blot", 1, 0)]);
        game.monster_mut(0).body.status.slow_to(speed, FOR_GOOD);
        game.run_until(|game| !game.hero_hurts().is_empty());
        game.hero_hurts()[0] - game.cued(|kind| kind == CueKind::Warned)[0]
    };
    let usual = wind_up(Percent::WHOLE);
    let slowed = wind_up(HALF);
    assert!(
        slowed.abs_diff(2 * usual) <= 1,
        "{usual} ticks became {slowed}"
    );
}

#[test]
fn rule_2_a_slow_lengthens_neither_itself_nor_the_flash() {
    let flash = |speed: Percent| {
        let mut game = Game::field("", &[("dummy", 1, 0)]);
        game.monster_mut(0).body.status.slow_to(speed, FOR_GOOD);
        game.input.tap(Action::Blade);
        game.run(1);
        assert!(game.monster(0).body.status.is_flashing());
        game.run_until(|game| !game.monster(0).body.status.is_flashing());
        game.now
    };
    assert_eq!(flash(HALF), flash(Percent::WHOLE));

    let mut game = Game::field("", &[]);
    game.hero_mut().body.status.slow_to(HALF, Time::ms(500));
    game.run_until(|game| !game.hero().body.status.is_slowed());
    assert_eq!(game.now, 30);
}

#[test]
fn rule_3_a_monsters_tile_changes_as_its_step_starts_and_its_position_glides_after_it() {
    let mut game = Game::field("", &[("dummy", 4, 0)]);
    game.monster_mut(0).body.mover.intent = Some(Intent::walk(Direction::SouthWest));
    game.run(1);
    let mover = &game.monster(0).body.mover;
    assert_eq!(
        (mover.previous(), mover.tile(), mover.position()),
        (at(4, 0), at(3, 1), at(4, 0).centre())
    );
    while game.monster(0).body.mover.is_gliding() {
        let before = game.monster(0).position();
        game.run(1);
        assert!(game.monster(0).position().y > before.y);
    }
    assert_eq!(game.monster(0).position(), at(3, 1).centre());
}

#[test]
fn rule_3_the_collider_is_at_the_glide_position_and_not_on_the_tile() {
    let mut game = Game::field("", &[("dummy", 4, 0), ("dummy", 2, 8)]);
    game.monster_mut(0).body.mover.leap(at(4, 8), FOR_GOOD);
    game.monster_mut(1).body.mover.leap(at(2, 0), FOR_GOOD);
    game.input.aim = Some(Direction::East.vector());
    game.input.tap(Action::Bolt);
    game.run(30);
    assert_eq!(game.hit_counts(), [1, 0]);
}

#[test]
fn rule_3_turning_round_never_delays_the_heros_walk() {
    let mut game = Game::field("facing = \"east\"", &[]);
    game.input.tap(Action::West);
    game.run(1);
    assert!(game.hero().position().x < HOME.centre().x);
    assert_eq!(game.hero().body.mover.facing, Direction::West);
}

#[test]
fn rule_3_a_blocked_monster_is_sent_back_and_refunded_its_step() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    game.monster_mut(0).body.mover.intent = Some(Intent::walk(Direction::West));
    game.run(1);
    assert_eq!(game.monster(0).position(), at(1, 0).centre());
    game.monster_mut(0).body.mover.intent = Some(Intent::walk(Direction::North));
    game.run(1);
    assert_eq!(game.steps(game.placed[0]), [(1, at(1, -1))]);
}

#[test]
fn rule_3_a_blocked_hero_stops_short_of_what_is_in_its_way() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    game.input.press(Action::East);
    game.run(30);
    let stopped_at = HOME.centre() + Vec2::new(Vec2::UNIT / 4, 0);
    assert_eq!(
        (game.hero().tile(), game.hero().position()),
        (HOME, stopped_at)
    );
}

#[test]
fn rule_3_diagonals_never_cut_corners() {
    for (row, end) in [
        ("...", Tile::new(2, 1)),
        ("..#", Tile::new(1, 0)),
        (".. ", Tile::new(1, 0)),
    ] {
        let mut game = Game::drawn(
            &[row, "...", "@.."],
            "monsters = [{ kind = \"dummy\", at = [1, 0] }]",
        );
        // Given straight to the mover, since steering would never ask for it.
        game.monster_mut(0).body.mover.intent = Some(Intent::walk(Direction::SouthEast));
        game.run(1);
        assert_eq!(game.monster(0).tile(), end, "{row:?}");
    }
}

#[test]
fn rule_4_each_strike_is_dealt_once_and_leaves_nothing_to_the_next() {
    let mut game = Game::field("", &[("dummy", 1, 0), ("dummy", -1, 0)]);
    game.input.tap(Action::Blade);
    game.run(40);
    assert_eq!(game.hit_counts(), [1, 0]);
    game.hero_mut().body.mover.facing = Direction::West;
    game.input.tap(Action::Blade);
    game.run(40);
    assert_eq!(game.hit_counts(), [1, 1]);
}

#[test]
fn rule_4_no_attack_starts_before_the_cooldown_has_passed() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    for _ in 0..50 {
        game.input.tap(Action::Blade);
        game.run(1);
    }
    assert_eq!(ticks_of(&game.hits(0)), [0, 21]);
}

#[test]
fn rule_4_a_monster_strikes_the_very_tiles_that_it_marked() {
    let mut stays = Game::field("", &[("blot", 1, 0)]);
    stays.run_until(|game| game.monster(0).combat.wind_up().is_some());
    let marked = stays.monster(0).combat.targets().to_vec();
    assert!(marked.contains(&HOME));
    let mut leaves = stays.clone();
    leaves.input.tap(Action::West);

    for (mut game, hurts) in [(stays, 1), (leaves, 0)] {
        game.run_until(|game| game.monster(0).combat.wind_up().is_none());
        let struck = game
            .cues
            .iter()
            .filter(|entry| entry.1.kind == CueKind::TileStruck);
        assert_eq!(
            struck
                .map(|entry| Tile::containing(entry.1.at))
                .collect::<Vec<_>>(),
            marked
        );
        assert_eq!(game.hero_hurts().len(), hurts);
    }
}

#[test]
fn rule_5_one_gain_of_experience_gives_several_levels_in_one_tick() {
    let mut game = Game::field("", &[]);
    let mut level = game.hero().level.clone();
    let first = level.needed();
    level.number += 1;
    game.hero_mut().level.earn(first + level.needed() + 1);
    game.run(1);
    let level = &game.hero().level;
    assert_eq!((level.number, level.unspent, level.experience), (3, 2, 1));
}

#[test]
fn rule_5_ai_is_a_state_machine_that_drives_the_move_and_combat_components() {
    let mut game = Game::field("", &[("blot", 4, 0)]);
    let mut states = Vec::new();
    for _ in 0..300 {
        states.push(game.monster(0).brain.state());
        game.run(1);
    }
    states.dedup();
    let rest = content()[game.monster(0).kind].moves[0].rest;
    let round = [
        AiState::Pursuing,
        AiState::WindingUp,
        AiState::Recovering(rest),
        AiState::Pursuing,
    ];
    assert_eq!(states[0], AiState::Dormant);
    assert_eq!(states[1..5], round);
    let path: Vec<_> = game
        .steps(game.placed[0])
        .into_iter()
        .map(|step| step.1)
        .collect();
    assert_eq!(path, [at(3, 0), at(2, 0), at(1, 0)]);
    assert!(!game.hero_hurts().is_empty());
}
