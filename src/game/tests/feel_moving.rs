//! What the player is promised about walking and dashing.

use super::ground;
use super::harness::{Game, HOME, TOUGH, at, ticks_of};
use crate::engine::Rng;
use crate::game::space::TileState;
use crate::game::{Action, CueKind, Direction, Health, Line, Shape, Start, Tile};

fn holding(mut game: Game, keys: &[Action], ticks: u32) -> Game {
    for &key in keys {
        game.input.press(key);
    }
    game.run(ticks);
    game
}

#[test]
fn a_step_takes_120_ms_and_a_diagonal_root_two_of_that() {
    let straight = holding(Game::field("", &[]), &[Action::East], 42);
    assert_eq!(ticks_of(&straight.hero_steps()), [0, 8, 15, 22, 29, 36]);
    assert_eq!(straight.hero().tile(), at(6, 0));
    let diagonal = holding(Game::field("", &[]), &[Action::West, Action::South], 42);
    assert_eq!(ticks_of(&diagonal.hero_steps()), [0, 11, 21, 31, 41]);
    assert_eq!(diagonal.hero().tile(), at(-5, 5));
}

#[test]
fn a_tap_shorter_than_a_tick_is_exactly_one_step() {
    let mut game = Game::field("", &[]);
    game.input.tap(Action::South);
    game.run(30);
    assert_eq!(game.hero_steps(), [(0, at(0, 1))]);
}

#[test]
fn a_tap_during_a_step_is_taken_when_the_step_ends() {
    let mut game = Game::field("", &[]);
    game.input.tap(Action::East);
    game.run(5);
    game.input.tap(Action::South);
    game.run(30);
    assert_eq!(game.hero_steps(), [(0, at(1, 0)), (8, at(1, 1))]);
}

#[test]
fn a_second_key_within_50_ms_redirects_the_step() {
    for (delay, tile) in [(1, at(1, 1)), (2, at(1, 1)), (3, at(1, 1)), (4, at(1, 0))] {
        let game = holding(Game::field("", &[]), &[Action::East], delay);
        assert_eq!(
            holding(game, &[Action::South], 1).hero().tile(),
            tile,
            "{delay} ticks later"
        );
    }
}

#[test]
fn two_keys_released_within_50_ms_keep_their_facing() {
    // Every moment of a step is tried, since a new one may begin between the two releases.
    for held in 12..24 {
        for delay in 1..=4 {
            let mut game = holding(Game::field("", &[]), &[Action::East, Action::South], held);
            game.input.release(Action::South);
            game.run(delay);
            game.input.release(Action::East);
            game.run(30);
            let tile = game.hero().tile();
            let facing = game.hero().body.mover.facing;
            if delay <= 3 {
                assert_eq!(facing, Direction::SouthEast, "held {held}, {delay} apart");
                assert_eq!(
                    tile.x - HOME.x,
                    tile.y - HOME.y,
                    "held {held}, {delay} apart"
                );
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
fn reversing_cuts_a_step_short() {
    let game = holding(Game::field("", &[]), &[Action::East], 5);
    assert_eq!(
        holding(game, &[Action::West], 1).hero_steps(),
        [(0, at(1, 0)), (5, HOME)]
    );
}

#[test]
fn a_dash_cuts_a_step_short() {
    let game = holding(Game::field("", &[]), &[Action::East], 2);
    assert_eq!(holding(game, &[Action::Dash], 1).hero().tile(), at(4, 0));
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
fn a_dash_recharges_in_900_ms() {
    let mut game = Game::field("", &[]);
    for _ in 0..120 {
        game.input.tap(Action::Dash);
        game.run(1);
    }
    assert_eq!(
        game.cued(|kind| matches!(kind, CueKind::Dashed { .. })),
        [0, 54, 108]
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
