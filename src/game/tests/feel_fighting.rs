//! What the player is promised about attacking, and about being attacked.

use super::harness::{Game, HOME, at};
use crate::engine::{Percent, Time};
use crate::game::{Action, CueKind, Direction, Line, Named, Shape, Tile};

fn shots(game: &Game) -> Vec<u32> {
    game.cued(|kind| matches!(kind, CueKind::Shot { .. }))
}

#[test]
fn a_tap_shorter_than_a_tick_starts_its_action_once_on_the_next_tick() {
    assert_eq!(
        Game::cast(Line::Blade, "", &[], 90).sweeps(Shape::Blade),
        [0]
    );
    assert_eq!(shots(&Game::cast(Line::Bolt, "", &[], 90)), [0]);
    assert_eq!(
        Game::cast(Line::Dash, "", &[], 90).cued(|kind| matches!(kind, CueKind::Dashed { .. })),
        [0]
    );
}

#[test]
fn a_press_is_buffered_for_120_ms() {
    // The sword is ready again in tick 18, and its second swing winds up for three,
    // and 120 ms is a little over seven ticks.
    for (pressed, swings) in [(11, vec![0, 21]), (10, vec![0])] {
        let mut game = Game::cast(Line::Blade, "", &[], pressed);
        game.input.tap(Action::Blade);
        game.run(60);
        assert_eq!(
            game.sweeps(Shape::Blade),
            swings,
            "pressed in tick {pressed}"
        );
    }
}

#[test]
fn the_sword_cuts_the_faced_tile_and_its_two_neighbours() {
    let around: Vec<_> = Direction::ALL
        .iter()
        .map(|direction| direction.offset())
        .collect();
    for &facing in Direction::ALL {
        let mut game = Game::cast(Line::Blade, "", &around, 0);
        game.hero_mut().body.mover.facing = facing;
        game.run(10);
        let cut: Vec<_> = Direction::ALL
            .iter()
            .map(|&side| usize::from(facing.turn_to(side).abs() <= 1))
            .collect();
        assert_eq!(game.hit_counts(), cut, "facing {facing:?}");
    }
}

#[test]
fn blade_turns_to_an_adjacent_monster_if_it_faces_none() {
    let game = Game::cast(Line::Blade, "", &[(-1, 0)], 1);
    assert_eq!(
        (game.hit_counts(), game.hero().body.mover.facing),
        (vec![1], Direction::West)
    );
}

#[test]
fn blade_does_not_turn_to_what_a_wall_shields() {
    let rest = "[hero]\nweapon = 'spear'\nfacing = 'east'\n[[monsters]]\nkind = 'dummy'\nat = [2, 0]\n[[monsters]]\nkind = 'dummy'\nat = [0, 3]";
    let mut game = Game::drawn(&["@#..", "....", "....", "...."], rest);
    game.tap_line(Line::Blade);
    game.run(20);
    assert_eq!(game.hit_counts(), [0, 1]);
}

#[test]
fn walking_into_a_monster_does_not_carry_the_swing_past_it() {
    let mut game = Game::cast(Line::Blade, "", &[(1, 0), (2, 0)], 0);
    game.input.press(Action::East);
    game.run(10);
    assert_eq!(game.hit_counts(), [1, 0]);
}

#[test]
fn bolt_flies_at_any_angle_to_a_target_within_45_degrees_of_the_facing() {
    for (dummy, hits) in [
        ((6, 4), 1),
        ((7, -2), 1),
        ((5, -5), 1),
        ((4, 6), 0),
        ((-4, 0), 0),
    ] {
        assert_eq!(
            Game::cast(Line::Bolt, "", &[dummy], 60).hit_counts(),
            [hits],
            "at {dummy:?}"
        );
    }
}

#[test]
fn bolt_keeps_its_target_while_held() {
    let mut game = Game::field("", &[("dummy", 4, 1), ("dummy", -4, 0)]);
    game.input.press(Action::Bolt);
    game.run(1);
    game.hero_mut().body.mover.facing = Direction::West;
    game.run_until(|game| shots(game).len() == 2);
    game.input.release(Action::Bolt);
    game.run(40);
    assert_eq!(game.hit_counts(), [2, 0]);
    assert_eq!(game.hero().target, Some(game.placed[1]));
}

#[test]
fn aim_marks_only_a_monster_that_bolt_can_hit_past_a_pillar() {
    let mut marked = 0;
    let mut hidden = 0;
    for (x, y) in [(7, 1), (7, 2), (6, -2), (6, 3), (5, 4), (8, -5), (4, -4)] {
        for pillar in (1..x).flat_map(|x| (-4..=4).map(move |y| (x, y))) {
            let mut rows = vec![vec!['.'; 9]; 11];
            rows[5][0] = '@';
            rows[(5 + pillar.1) as usize][pillar.0 as usize] = '#';
            let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
            let rows: Vec<_> = rows.iter().map(String::as_str).collect();
            let mut game = Game::drawn(
                &rows,
                &format!("[[monsters]]\nkind = 'dummy'\nat = [{x}, {}]", 5 + y),
            );
            game.tap_line(Line::Bolt);
            game.run(60);
            if game.hero().target.is_some() {
                assert_eq!(game.hit_counts(), [1], "at {x}, {y} past {pillar:?}");
                marked += 1;
            } else {
                hidden += 1;
            }
        }
    }
    assert!(
        hidden > 30 && marked > 5 * hidden,
        "{marked} marked and {hidden} hidden"
    );
}

#[test]
fn aim_does_not_give_a_sleeping_mimic_away() {
    let is_targeted = |kind| {
        let mut game = Game::field("", &[(kind, 4, 0)]);
        game.run(2);
        game.hero().target.is_some()
    };
    assert!(is_targeted("dummy") && !is_targeted("mimic"));
}

#[test]
fn a_dash_carries_right_through_a_boss_but_no_further_over_a_gap() {
    let mut game = Game::field("", &[("illuminator", 2, 0)]);
    game.tap_line(Line::Dash);
    game.run(1);
    assert_eq!(game.hero().tile(), at(4, 0));

    let mut game = Game::drawn(&["@   ."], "");
    game.tap_line(Line::Dash);
    game.run(1);
    assert_eq!(game.hero().tile(), Tile::new(0, 0));
}

#[test]
fn healers_give_a_monster_one_more_life_at_most() {
    let mut game = Game::field("", &[("caster", 5, 2), ("mender", 5, 0), ("mender", 5, 1)]);
    game.toughen_hero();
    let mut healed = 0;
    for _ in 0..1800 {
        game.monster_mut(0).body.health.now = 1;
        game.run(1);
        healed += game.monster(0).body.health.now - 1;
    }
    assert_eq!(healed, game.monster(0).body.health.max);
}

#[test]
fn a_pointer_aims_bolt_with_no_help() {
    let mut game = Game::cast(Line::Bolt, "", &[(4, 0), (-2, -6)], 0);
    game.input.aim = Some(at(-2, -6).centre() - HOME.centre());
    game.run(60);
    assert_eq!(game.hit_counts(), [0, 1]);
}

#[test]
fn bolt_spends_ink_of_which_time_refills_one_shot_and_blade_earns_the_rest() {
    let mut game = Game::field("", &[("dummy", -4, 0)]);
    game.input.press(Action::Bolt);
    game.run_until(|game| !game.hero().ink.has_shot());
    game.run(30);
    assert_eq!(shots(&game).len(), game.hero().ink.capacity() as usize);

    game.input.release(Action::Bolt);
    game.input.press(Action::Blade);
    game.run(600);
    assert_eq!(
        game.hero().ink.level(),
        Percent::WHOLE,
        "time and swings at the air give one shot"
    );

    game.hero_mut().body.mover.place(at(-3, 0));
    game.run(300);
    assert_eq!(
        game.hero().ink.level(),
        Percent(100 * game.hero().ink.capacity())
    );
}

#[test]
fn after_a_hit_the_hero_is_safe_for_500_ms() {
    let mut game = Game::field("", &[]);
    for _ in 0..70 {
        game.prick(HOME);
        game.run(1);
    }
    assert_eq!(game.hero_hurts(), [0, 30, 60]);
}

#[test]
fn a_warning_lasts_500_ms_plus_170_for_each_step_out_and_more_for_a_slowed_hero() {
    for (kind, steps, slowness) in [("blot", 1, 1), ("platen", 2, 1), ("blot", 1, 2)] {
        let mut game = Game::field("", &[(kind, 1, 0)]);
        game.hero_mut()
            .body
            .status
            .slow_to(Percent(100 / slowness), Time::ms(5000));
        game.run_until(|game| game.monster(0).combat.wind_up().is_some());
        let warning = game.monster(0).combat.wind_up().unwrap().length();
        assert_eq!(
            warning,
            (Time::ms(500) + Time::ms(170) * steps) * slowness,
            "{kind}"
        );
    }
}

#[test]
fn overlapping_warnings_leave_a_safe_tile_within_reach() {
    let pack = [
        ("platen", 2, 0),
        ("platen", -2, 0),
        ("platen", 0, 2),
        ("platen", 0, -2),
        ("striker", 5, 0),
    ];
    let mut game = Game::field("", &pack);
    game.toughen_hero();
    for _ in 0..600 {
        game.run(1);
        let warning = game
            .world
            .bodies
            .monsters
            .values()
            .filter(|monster| monster.combat.wind_up().is_some());
        let marked: Vec<Tile> = warning
            .flat_map(|monster| monster.combat.targets().to_vec())
            .collect();
        assert!(
            HOME.around(4).tiles().any(|tile| !marked.contains(&tile)),
            "after {} ticks",
            game.now
        );
    }
    assert!(game.cued(|kind| kind == CueKind::Warned).len() >= pack.len());
}

#[test]
fn an_attack_that_would_leave_no_way_out_waits() {
    for (row, attacks) in [("#@.#", false), (".@.#", true)] {
        let mut game = Game::drawn(&[row], "monsters = [{ kind = \"blot\", at = [2, 0] }]");
        game.run(120);
        assert_eq!(!game.hero_hurts().is_empty(), attacks, "{row}");
    }
}

#[test]
fn a_monster_that_cannot_be_reached_for_5_seconds_comes_back() {
    let mut game = Game::drawn(
        &["@....    ."],
        "monsters = [{ kind = \"blot\", at = [9, 0] }]",
    );
    game.run_until(|game| game.monster(0).tile().x < 5);
    assert!(
        (300..320).contains(&game.now),
        "it came back after {} ticks",
        game.now
    );
    assert_eq!(game.cued(|kind| kind == CueKind::Gathering), [game.now - 1]);
}
