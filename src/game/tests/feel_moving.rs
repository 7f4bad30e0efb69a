//! What the player is promised about walking and dashing.

use super::ground;
use super::harness::{Game, HOME, TOUGH, at, ticks_of};
use crate::engine::{Rng, Vec2};
use crate::game::space::TileState;
use crate::game::{Action, CueKind, Direction, Health, Line, Named, Shape, Start, Tile};

fn holding(mut game: Game, keys: &[Action], ticks: u32) -> Game {
    for &key in keys {
        game.input.press(key);
    }
    game.run(ticks);
    game
}

/// How far the hero goes in each of the next ticks.
fn speeds(game: &mut Game, ticks: u32) -> Vec<i32> {
    let speed = |_| {
        let before = game.hero().position();
        game.run(1);
        (game.hero().position() - before).length()
    };
    (0..ticks).map(speed).collect()
}

#[test]
fn a_tile_takes_120_ms_at_any_angle() {
    for degrees in (0..360).step_by(7) {
        let mut game = Game::field("", &[]);
        let way = Vec2::at_angle(degrees);
        game.input.walk = Some(way);
        game.run(3);
        let start = game.hero().position();
        game.run(36);
        let walked = game.hero().position() - start;
        assert!(
            (walked.length() - 5 * Vec2::UNIT).abs() < 80,
            "{degrees}°: {walked:?}"
        );
        assert!(way.within_angle(walked, 1), "{degrees}°: {walked:?}");
    }
}

#[test]
fn full_speed_is_reached_in_three_ticks_and_lost_in_two() {
    let mut game = Game::field("", &[]);
    game.input.press(Action::East);
    assert_eq!(speeds(&mut game, 4), [48, 96, 142, 142]);
    game.input.release(Action::East);
    assert_eq!(speeds(&mut game, 3), [70, 0, 0]);
}

#[test]
fn each_change_of_tile_is_traced_as_a_step() {
    let straight = holding(Game::field("", &[]), &[Action::East], 42);
    assert_eq!(ticks_of(&straight.hero_steps()), [5, 12, 19, 26, 34, 41]);
    assert_eq!(straight.hero().tile(), at(6, 0));
    let diagonal = holding(Game::field("", &[]), &[Action::West, Action::South], 42);
    let tiles: Vec<_> = diagonal.hero_steps().iter().map(|step| step.1).collect();
    assert_eq!(tiles, [1, 2, 3, 4].map(|steps| at(-steps, steps)));
}

#[test]
fn a_press_of_one_tick_at_most_walks_exactly_one_tile() {
    for &direction in Direction::ALL {
        for (held, pause) in [(0, 12), (1, 12), (0, 30)] {
            let mut game = Game::field("", &[]);
            for steps in 1..=12 {
                game.input.hold_direction(Some(direction));
                game.run(held);
                game.input.hold_direction(None);
                game.run(pause);
                let (x, y) = direction.offset();
                assert_eq!(
                    game.hero().tile(),
                    at(steps * x, steps * y),
                    "{direction:?}"
                );
            }
            assert_eq!(game.hero_steps().len(), 12, "{direction:?}");
        }
    }
}

#[test]
fn the_tile_does_not_flicker_along_an_edge_and_is_the_one_underfoot_at_rest() {
    let mut game = Game::field("", &[]);
    let on_the_edge = HOME.centre() + Vec2::new(0, Vec2::UNIT / 2);
    game.hero_mut().body.mover.stand(HOME, on_the_edge);
    for tick in 0..60 {
        game.input.walk = Some(Vec2::at_angle(if (tick + 2) / 4 % 2 == 0 { 8 } else { -8 }));
        game.run(1);
    }
    assert!(game.hero_steps().iter().all(|step| step.1.y == HOME.y));

    game.input.walk = None;
    let tile = game.hero().tile();
    game.run(2);
    game.hero_mut()
        .body
        .mover
        .stand(tile, tile.centre() + Vec2::new(0, Vec2::UNIT / 2 + 40));
    game.run(1);
    assert_eq!(game.hero().tile(), tile.shifted(0, 1));
}

#[test]
fn a_blow_only_grazes_a_hero_who_is_walking_off_its_tile() {
    let is_hurt_after = |ticks, is_the_next_struck_too: bool| {
        let mut game = holding(Game::field("", &[]), &[Action::East], ticks);
        game.prick(HOME);
        if is_the_next_struck_too {
            game.prick(at(1, 0));
        }
        game.run(1);
        assert_eq!(game.hero().tile(), HOME);
        !game.hero_hurts().is_empty()
    };
    assert!(is_hurt_after(1, false));
    assert!(!is_hurt_after(4, false));
    assert!(is_hurt_after(4, true));
}

#[test]
fn neither_standing_on_an_edge_nor_walking_along_it_is_a_way_to_be_missed() {
    for (aside, walks) in [
        (512, false),
        (-512, false),
        (560, true),
        (610, true),
        (-610, true),
    ] {
        for kind in ["mite", "quill", "bookend"] {
            let mut game = Game::among(&[(kind, 5, 0)]);
            game.hero_mut()
                .body
                .mover
                .stand(HOME, HOME.centre() + Vec2::new(0, aside));
            for tick in 0..600 {
                let way = if (tick + 3) / 6 % 2 == 0 {
                    Direction::East
                } else {
                    Direction::West
                };
                game.input.walk = walks.then(|| way.vector());
                game.run(1);
            }
            assert!(game.hero_hurts().len() >= 2, "{kind}, {aside} aside");
        }
    }
}

#[test]
fn a_missile_hits_a_hero_anywhere_in_its_lane_and_nowhere_beside_it() {
    for (row, aside, is_hit) in [
        (0, 0, true),
        (0, 510, true),
        (0, -510, true),
        (1, -510, false),
        (-1, 510, false),
    ] {
        let mut game = Game::field("", &[]);
        let tile = at(0, row);
        game.hero_mut()
            .body
            .mover
            .stand(tile, tile.centre() + Vec2::new(0, aside));
        game.shoot_at_hero(at(5, 0), 14);
        game.run(40);
        assert_eq!(
            !game.hero_hurts().is_empty(),
            is_hit,
            "row {row}, {aside} aside"
        );
    }
}

#[test]
fn a_warning_can_be_walked_out_of_from_any_corner_of_a_tile_while_swinging_any_weapon() {
    const REACTION_TICKS: u32 = 17;
    for weapon in ["sword", "daggers", "spear", "axe", "whip"] {
        for &corner in Direction::ALL {
            // A platen strikes all round it, and does not flinch.
            let mut game = Game::field(&format!("weapon = '{weapon}'"), &[("platen", 2, 0)]);
            game.monster_mut(0).body.health = Health::full(TOUGH);
            game.hero_mut()
                .body
                .mover
                .stand(HOME, HOME.centre() + corner.vector().scaled(49, 100));
            let marked = game.next_warning(game.placed[0]);
            game.input.press(Action::Blade);
            game.run(REACTION_TICKS);

            let refuge = HOME.spiral(3).find(|tile| !marked.contains(tile)).unwrap();
            game.input.walk = Some(refuge.centre() - game.hero().position());
            game.run_until(|game| game.monster(0).combat.wind_up().is_none());
            assert_eq!(game.hero_hurts(), [0; 0], "{weapon} from the {corner:?}");
        }
    }
}

#[test]
fn two_keys_released_within_50_ms_keep_their_facing() {
    for held in 12..24 {
        for delay in 1..=4 {
            let mut game = holding(Game::field("", &[]), &[Action::East, Action::South], held);
            game.input.release(Action::South);
            game.run(delay);
            game.input.release(Action::East);
            game.run(30);
            let facing = game.hero().body.mover.facing;
            if delay <= 3 {
                assert_eq!(facing, Direction::SouthEast, "held {held}, {delay} apart");
            } else {
                assert_eq!(facing, Direction::East, "held {held}");
            }
        }
    }
}

#[test]
fn the_newest_direction_wins_on_each_axis() {
    use Action::{East, North, South, West};
    let mut game = holding(Game::field("", &[]), &[East, South], 10);
    for (key, facing) in [(West, Direction::SouthWest), (North, Direction::NorthWest)] {
        game = holding(game, &[key], 10);
        assert_eq!(game.hero().body.mover.facing, facing);
    }
    game.input.release(West);
    game.run(10);
    assert_eq!(game.hero().body.mover.facing, Direction::NorthEast);
}

#[test]
fn a_dash_goes_the_way_of_the_walk_at_any_angle() {
    for (degrees, end) in [
        (0, at(3, 0)),
        (20, at(3, 1)),
        (125, at(-2, 3)),
        (225, at(-3, -3)),
    ] {
        let mut game = Game::field("", &[]);
        game.input.walk = Some(Vec2::at_angle(degrees));
        assert_eq!(
            holding(game, &[Action::Dash], 1).hero().tile(),
            end,
            "{degrees}°"
        );
    }
}

#[test]
fn a_diagonal_slides_along_a_wall() {
    let game = holding(
        Game::drawn(&["#######", "@......"], ""),
        &[Action::North, Action::East],
        60,
    );
    assert_eq!(game.hero().tile(), Tile::new(6, 1));
}

#[test]
fn a_straight_walk_goes_round_a_pillar() {
    let game = holding(
        Game::drawn(&[".....", "@.I..", "....."], ""),
        &[Action::East],
        60,
    );
    assert_eq!(game.hero().tile().x, 4);
}

#[test]
fn one_held_screen_direction_turns_onto_a_bridge_and_follows_it_to_its_end() {
    let rows = ["..@", "...", "...=====...", "...     ..."];
    let game = holding(Game::drawn(&rows, ""), &[Action::South, Action::East], 120);
    assert_eq!(game.hero().tile(), Tile::new(10, 3));
}

#[test]
fn a_dash_crosses_three_tiles_gaps_included_and_stops_on_the_last_safe_one() {
    for (row, end) in [
        ("@.....", 3),
        ("@  ...", 3),
        ("@%%...", 3),
        ("@.   .", 1),
        ("@   ..", 0),
        ("@.#...", 1),
    ] {
        let game = holding(Game::drawn(&[row], ""), &[Action::Dash], 20);
        assert_eq!(game.hero().tile(), Tile::new(end, 0), "{row:?}");
    }
}

#[test]
fn a_dash_crosses_monsters_and_hurts_them_but_does_not_land_on_one() {
    let through = Game::cast(Line::Dash, "", &[(1, 0), (2, 0), (2, 1), (4, 0)], 20);
    assert_eq!(
        (through.hero().tile(), through.hit_counts()),
        (at(3, 0), vec![1, 1, 0, 0])
    );
    assert_eq!(
        Game::cast(Line::Dash, "", &[(3, 0)], 20).hero().tile(),
        at(2, 0)
    );
}

#[test]
fn a_dash_is_invulnerable_for_200_ms() {
    let mut game = Game::field("", &[]);
    game.input.tap(Action::Dash);
    for _ in 0..20 {
        game.prick(at(3, 0));
        game.run(1);
    }
    assert_eq!(game.hero_hurts(), [12]);
}

#[test]
fn a_dash_recharges_in_550_ms() {
    let mut game = Game::field("", &[]);
    for _ in 0..120 {
        game.input.tap(Action::Dash);
        game.run(1);
    }
    assert_eq!(
        game.cued(|kind| matches!(kind, CueKind::Dashed { .. })),
        [0, 33, 66, 99]
    );
}

#[test]
fn a_dash_cancels_a_swing() {
    let mut game = Game::field("weapon = \"axe\"", &[]);
    game.input.tap(Action::Blade);
    game.run(2);
    assert_eq!(holding(game.clone(), &[], 40).sweeps(Shape::Blade).len(), 1);
    assert_eq!(
        holding(game, &[Action::Dash], 40)
            .sweeps(Shape::Blade)
            .len(),
        0
    );
}

#[test]
fn the_hero_never_ends_up_over_the_void() {
    let rows = [
        "..  ...??.",
        ".@..%%.??.",
        "...  .....",
        " ......  .",
        "??..=  ...",
        "??..=.....",
    ];
    let mut game = Game::drawn(&rows, "monsters = [{ kind = \"eraser\", at = [6, 2] }]");
    game.toughen_hero();
    game.monster_mut(0).body.health = Health::full(TOUGH);
    let mut rng = Rng::new("void", 0);
    for _ in 0..3000 {
        game.fumble(&mut rng);
        assert!(
            game.world.space.map().is_walkable(game.hero().tile()),
            "after {} ticks",
            game.now
        );
    }
    assert!(game.hero_steps().len() > 50);
}

#[test]
fn a_hero_who_walks_at_random_is_never_inside_a_wall_or_far_from_its_tile() {
    let rows = [
        "..#....I.",
        ".@..#....",
        "#...##.#.",
        "..I.....#",
        ".#..#.#..",
        "....  ...",
    ];
    let mut game = Game::drawn(
        &rows,
        "monsters = [{ kind = 'dummy', at = [2, 2], hp = 100000 }]",
    );
    let mut rng = Rng::new("walls", 0);
    for tick in 0..20_000 {
        if tick % 11 == 0 {
            game.input.walk = Some(Vec2::at_angle(rng.range(0..=359)));
            game.input.hold(Action::Blade, rng.below(4) == 0);
        }
        game.run(1);
        let hero = game.hero();
        let underfoot = Tile::containing(hero.position());
        assert!(
            game.world.space.map().is_walkable(underfoot) && underfoot != Tile::new(2, 2),
            "tick {tick}"
        );
        assert_eq!(
            hero.body.mover.offset(),
            hero.body.mover.offset().clamped(Vec2::UNIT * 6 / 10 + 1)
        );
    }
    assert!(game.hero_steps().len() > 500);
}

#[test]
fn bridges_drop_only_once_the_hero_is_inside_and_return_when_the_fight_is_won() {
    let mut game = Game::new(Start::story());
    let bridges: Vec<_> = game.world.run.floor.bridge_tiles(0).collect();
    let are_all = |game: &Game, ground: TileState| {
        bridges
            .iter()
            .all(|&tile| game.world.space.map().get(tile) == ground)
    };
    assert!(!bridges.is_empty());
    for &tile in &bridges {
        game.hero_mut().body.mover.place(tile);
        game.run(1);
        assert!(
            are_all(&game, ground("bridge")),
            "they dropped with the hero on {tile:?}"
        );
    }
    game.enter_room(1);
    assert!(are_all(&game, ground("void")));
    game.win_fight();
    assert!(are_all(&game, ground("bridge")));
}
