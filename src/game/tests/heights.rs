//! Stairs, ledges and cliffs: who gets over them, and what reaches across.

use super::harness::Game;
use super::{content, content_with};
use crate::game::{Action, CueKind, Event, Line, Shape, Stage, Tile};

/// A corridor that runs east, with these heights.
fn corridor(map: &str, heights: &str, rest: &str) -> Game {
    Game::stage(&format!("map = '{map}'\nheights = '{heights}'\n{rest}"))
}

/// Two such corridors side by side, so that the hero has a way out of a line.
fn road(map: &str, heights: &str, rest: &str) -> Game {
    let beside = map.replace('@', ".");
    Game::drawn(
        &[map, &beside],
        &format!("heights = '''\n{heights}\n{heights}\n'''\n{rest}"),
    )
}

fn with(kind: &str, x: i32, y: i32) -> String {
    format!("monsters = [{{ kind = '{kind}', at = [{x}, {y}], hp = 1000 }}]\n")
}

fn falls(game: &Game) -> Vec<(u8, u8)> {
    let fall = |event| {
        let Event::Fall { from, to } = event else {
            return None;
        };
        Some((from, to))
    };
    game.trace
        .iter()
        .filter_map(|(_, entry)| fall(entry.event))
        .collect()
}

fn after_a_tap(line: Line, mut game: Game) -> Game {
    game.run(2);
    game.tap_line(line);
    game.run(90);
    game
}

#[test]
fn a_walker_climbs_a_stair_and_nothing_higher_and_drops_down_anything_unhurt() {
    for (heights, end, fallen) in [
        ("01232", 4, vec![]),
        ("00200", 1, vec![]),
        ("00400", 1, vec![]),
        ("99700", 4, vec![(9, 7), (7, 0)]),
    ] {
        let mut game = corridor("@....", heights, "");
        game.input.press(Action::East);
        game.run(90);
        assert_eq!(
            (game.hero().tile().x, falls(&game)),
            (end, fallen),
            "{heights}"
        );
        assert_eq!(game.hero().body.health.missing(), 0);
    }
}

#[test]
fn a_dash_climbs_a_ledge_and_not_a_cliff_also_across_a_gap() {
    for (map, heights, end) in [
        ("@....", "00333", 3),
        ("@....", "00444", 1),
        ("@....", "90000", 3),
        ("@  ..", "0  33", 3),
        ("@  ..", "0  44", 0),
    ] {
        let game = after_a_tap(Line::Dash, corridor(map, heights, ""));
        assert_eq!(game.hero().tile().x, end, "{heights}");
    }
}

#[test]
fn a_diagonal_step_cuts_no_corner_of_a_ledge() {
    let mut game = Game::drawn(&["@.", ".."], "heights = '''\n02\n20\n'''");
    game.input.press(Action::East);
    game.input.press(Action::South);
    game.run(40);
    assert_eq!(game.hero().tile(), Tile::new(0, 0));
}

#[test]
fn a_blade_reaches_over_a_stair_and_not_over_a_ledge_either_way() {
    for (heights, hits) in [("01", 1), ("10", 1), ("02", 0), ("20", 0), ("05", 0)] {
        let game = after_a_tap(Line::Blade, corridor("@.", heights, &with("dummy", 1, 0)));
        assert_eq!(game.hit_counts(), [hits], "{heights}");
    }
}

#[test]
fn a_bolt_passes_down_and_up_stairs_and_up_a_ledge_only_to_what_is_in_sight() {
    for (heights, x, hits) in [
        ("6600000", 6, 1),
        ("0123456", 6, 1),
        ("0033333", 2, 1),
        ("0033333", 5, 0),
        ("0030000", 5, 0),
        ("0000222", 6, 1),
    ] {
        let game = after_a_tap(
            Line::Bolt,
            corridor("@......", heights, &with("dummy", x, 0)),
        );
        assert_eq!(game.hit_counts(), [hits], "{heights} at {x}");
    }
}

#[test]
fn a_bolt_flies_further_from_high_ground() {
    let hits = |heights| {
        after_a_tap(
            Line::Bolt,
            corridor("@.............", heights, &with("dummy", 13, 0)),
        )
        .hit_counts()
    };
    assert_eq!([hits("0"), hits("4")], [[0], [1]]);
}

#[test]
fn dropping_onto_a_monster_casts_dash_beside_it_and_dropping_onto_nothing_does_not() {
    for (x, casts) in [(1, 1), (2, 1), (6, 0)] {
        let mut game = corridor("@......", "3", &with("dummy", x, 0));
        game.run(2);
        game.input.tap(Action::East);
        game.run(40);
        assert_eq!(
            (game.sweeps(Shape::Dash).len(), game.hit_counts()),
            (casts, vec![casts]),
            "at {x}"
        );
        assert_eq!(falls(&game), [(3, 0)]);
        assert!(game.hero().dash_cooldown.is_ready());
    }
}

#[test]
fn a_drop_casts_once_and_is_not_taken_back_by_a_late_second_key() {
    let mut game = road("..@....", "3330000", &with("dummy", 4, 0));
    game.run(2);
    game.input.press(Action::East);
    for tick in 0..8 {
        game.run(1);
        game.input.hold(Action::South, tick % 2 == 0);
    }
    game.run(20);
    assert_eq!((game.sweeps(Shape::Dash).len(), falls(&game).len()), (1, 1));
}

#[test]
fn no_mark_carries_a_blade_across_a_cliff() {
    for (marks, heights) in ["?", "_", "/"]
        .into_iter()
        .flat_map(|marks| [(marks, "09"), (marks, "90")])
    {
        let rest = with("dummy", 1, 0) + &format!("hero = {{ blade = '{marks}' }}");
        assert_eq!(
            after_a_tap(Line::Blade, corridor("@.", heights, &rest)).losses(),
            [0],
            "{marks}"
        );
    }
}

#[test]
fn an_archer_on_a_cliff_shoots_only_from_where_it_can_be_shot_and_a_helper_keeps_its_gallery() {
    let mut game = road("......@.", "44444000", &with("quill", 1, 0));
    game.next_warning(game.placed[0]);
    assert!(
        game.world
            .space
            .map()
            .has_line_of_sight(game.hero().tile(), game.monster(0).tile())
    );

    let mut game = road("......@.", "33000000", &with("drummer", 1, 0));
    game.run(300);
    assert_eq!(falls(&game), []);
}

#[test]
fn a_boss_that_stands_still_attacks_a_hero_who_is_behind_a_brink() {
    let rows = ["@.............."]
        .into_iter()
        .chain(["..............."; 8])
        .collect::<Vec<_>>();
    let heights = ["5555"; 9].join("\n");
    let mut game = Game::drawn(
        &rows,
        &format!("heights = {heights:?}\n{}", with("catalogue", 6, 4)),
    );
    game.toughen_hero();
    assert!(!game.next_warning(game.placed[0]).is_empty());
}

#[test]
fn a_monster_that_is_shoved_off_a_ledge_is_hurt_and_staggered_and_one_shoved_at_a_ledge_stays() {
    let shoved = |heights| {
        let rest = with("blot", 1, 0) + "hero = { blade = 'shove' }";
        let mut game = corridor("@.....", heights, &rest);
        game.run(1);
        game.tap_line(Line::Blade);
        game.run_until(|game| !game.hits(0).is_empty());
        game
    };
    let [flat, down, up] = ["000000", "330000", "002222"].map(shoved);
    assert_eq!(down.losses()[0] - flat.losses()[0], 240);
    assert!(
        down.monster(0).body.ailments.is_stunned() && !flat.monster(0).body.ailments.is_stunned()
    );
    assert_eq!((falls(&down), down.monster(0).tile().x), (vec![(3, 0)], 2));
    assert_eq!(up.monster(0).tile().x, 1);
}

#[test]
fn a_monster_under_a_ledge_goes_round_by_the_stairs_and_never_strikes_across() {
    for kind in ["blot", "pendant", "roller", "ape"] {
        let rest = format!(
            "heights = '''\n2222222\n0000001\n0000000\n'''\n{}",
            with(kind, 0, 1)
        );
        let mut game = Game::drawn(&["@......", ".......", "......."], &rest);
        game.run_until(|game| !game.hero_hurts().is_empty());
        assert!(
            game.steps(game.placed[0])
                .iter()
                .any(|(_, tile)| *tile == Tile::new(6, 1)),
            "{kind}"
        );
    }
}

#[test]
fn a_charge_runs_further_downhill_and_stops_at_the_foot_of_a_ledge() {
    let reach = |heights| {
        let mut game = road("...@..........", heights, &with("roller", 0, 0));
        game.next_warning(game.placed[0])
            .iter()
            .map(|tile| tile.x)
            .max()
    };
    assert_eq!(
        ["0", "2210", "00000222"].map(reach),
        [Some(6), Some(8), Some(4)]
    );
}

#[test]
fn an_archer_takes_a_stair_that_keeps_the_hero_in_range() {
    let mut game = road("@.......", "00000111", &with("quill", 4, 0));
    game.toughen_hero();
    game.run(400);
    assert_eq!(game.monster(0).tile().x, 5);
}

#[test]
fn a_lane_is_marked_no_further_than_a_ledge_lets_its_missile_fly() {
    let mut game = corridor("....@.....", "0000444444", &with("quill", 0, 0));
    let lane = game.next_warning(game.placed[0]);
    assert_eq!(lane.iter().map(|tile| tile.x).max(), Some(5));
    game.run_until(|game| !game.cued(|cue| cue == CueKind::HeroHurt).is_empty());
}

#[test]
fn heights_of_zero_play_as_no_heights() {
    let monsters = "monsters = [{ kind = 'blot', at = [5, 0] }, { kind = 'quill', at = [7, 0] }]";
    let traces = ["", "heights = '00 00'", "heights = '55555555'"].map(|heights| {
        let mut game = Game::drawn(&["@......."], &format!("{heights}\n{monsters}"));
        game.input.press(Action::Blade);
        game.input.press(Action::Bolt);
        game.run(600);
        game.trace
    });
    assert!(traces[0].len() > 50 && traces[0] == traces[1] && traces[0] == traces[2]);
}

#[test]
fn a_blank_row_of_heights_is_zeros_if_the_map_has_room_for_it() {
    for (heights, wanted) in [
        ("1\n\n3", [1, 0, 3]),
        ("\n2", [0, 2, 0]),
        ("\n1\n\n2\n3\n", [1, 2, 3]),
    ] {
        let game = Game::drawn(&["@", ".", "."], &format!("heights = {heights:?}"));
        assert_eq!(
            [0, 1, 2].map(|y| game.world.space.map().height(Tile::new(0, y))),
            wanted
        );
    }
}

#[test]
fn bad_heights_are_refused_with_their_line() {
    for (heights, line, cause) in [
        ("00\n0x", 7, "`x` is not a height"),
        ("-1", 6, "`-` is not a height"),
        ("0\t", 0, ""),
        ("\t0", 6, "a tab"),
        ("000", 6, "beyond the map"),
        ("00\n00\n1", 8, "beyond the map"),
    ] {
        let text = format!("map = '''\n@.\n..\n'''\nheights = '''\n{heights}\n'''");
        match Stage::parse(&text, &content()) {
            Ok(_) => assert_eq!(line, 0, "{heights:?} was accepted"),
            Err(error) => assert!(
                error.line == line && error.message.contains(cause),
                "{heights:?}: {error}"
            ),
        }
    }
}

#[test]
fn a_room_is_refused_if_a_terrace_has_no_stairs_or_a_bridge_could_not_lead_down() {
    let fault = |key: &str, rows: [&str; 3]| {
        let map = ["........."; 4].join("\n");
        let [top, middle, bottom] = rows;
        let middle = [middle; 7].join("\n");
        let heights = format!("'''\n{top}\n{middle}\n{bottom}\n'''");
        let value = if key == "heights" {
            heights
        } else {
            format!("[{heights}]")
        };
        let room = format!("map = '''\n{map}\n....@....\n{map}\n'''\n{key} = {value}");
        content_with(&[("rooms/archive/mine.toml", &room)])
            .err()
            .map(|errors| errors.join("\n"))
    };
    let level = "111111111";
    assert_eq!(fault("heights", ["222222222", level, "000000000"]), None);
    for (key, rows, cause) in [
        (
            "heights",
            ["311111111", level, level],
            "line 2: [0, 0] cannot be walked to",
        ),
        (
            "heights",
            ["022222222", "222222222", "222222222"],
            "[0, 0] cannot be walked to from `@` and back",
        ),
        ("heights", ["111121111", level, level], "uneven"),
        ("heights", [level, level, "222222222"], "at most 2 below"),
        (
            "later_heights",
            [level, level, "111111114"],
            "line 21: in phase 2, [8, 8]",
        ),
    ] {
        let errors = fault(key, rows).unwrap_or_default();
        assert!(errors.contains(cause), "{rows:?}: {errors}");
    }
}
