//! Furniture that breaks, bursts and topples.

use super::harness::Game;
use super::{content, content_with};
use crate::engine::Rng;
use crate::game::space::{Direction, FlowField, Space};
use crate::game::{Action, Line, Named, RenderState, Tile};

const SECOND: u32 = 60;

/// Three rows of floor, of which `middle` is the second, some seconds after the hero has used a line eastwards.
fn struck(middle: &str, line: Line, marks: &str, monsters: &str) -> Game {
    let side = ".".repeat(middle.chars().count());
    let mut game = Game::drawn(
        &[&side, middle, &side],
        &format!(
            "monsters = [{monsters}]\n[hero]\n{} = {marks:?}",
            line.name()
        ),
    );
    game.tap_line(line);
    game.run(12 * SECOND);
    game
}

#[test]
fn any_line_topples_a_bookcase_away_from_the_hero_onto_whoever_is_there() {
    for &line in Line::ALL {
        let mut game = Game::drawn(
            &[".......", ".@Ξ....", "......."],
            "monsters = [{ kind = 'dummy', at = [6, 1] }, { kind = 'dummy', at = [0, 0] }]",
        );
        game.tap_line(line);
        game.run(2 * SECOND);
        assert_eq!(
            (game.count_ground("bookcase"), game.hit_counts()),
            (0, vec![1, 0]),
            "{line:?}"
        );
        assert_eq!(game.surfaces_on(Tile::new(4, 1)), ["books", "leaves"]);
    }
}

#[test]
fn a_bookcase_topples_a_candle_whose_fire_takes_the_pages_and_bursts_a_cask() {
    let game = struck("@Ξ..ι,,,,Θ..", Line::Blade, "", "");
    assert_eq!(
        ["bookcase", "candle", "rug", "cask"].map(|id| game.count_ground(id)),
        [0; 4]
    );
    assert_eq!(game.surfaces_on(Tile::new(11, 1)), ["oil", "fire", "ash"]);
    assert_eq!(
        game.surfaces_on(Tile::new(2, 0)),
        ["books", "leaves", "fire", "ash"]
    );
}

#[test]
fn heavy_furniture_needs_its_mark() {
    for (glyph, id, mark) in [
        ("F", "brazier", "="),
        ("S", "statue", "="),
        ("D", "desk", "!"),
        ("I", "pillar", "!"),
    ] {
        let row = format!("@{glyph}....");
        let left = ["+", mark].map(|marks| struck(&row, Line::Blade, marks, "").count_ground(id));
        assert_eq!(left, [1, 0], "{id}");
    }
    assert_eq!(
        struck("@I....", Line::Blade, "!", "").count_ground("cracked"),
        1
    );
}

#[test]
fn a_foe_that_is_shoved_or_charges_into_furniture_breaks_it() {
    let game = struck(
        "@..Φ...",
        Line::Blade,
        "=",
        "{ kind = 'dummy', at = [1, 1] }",
    );
    assert_eq!(game.count_ground("vat"), 0);
    let mut game = Game::drawn(
        &["Φ.@....", "......."],
        "monsters = [{ kind = 'bookend', at = [6, 0] }]",
    );
    game.run_until(|game| game.count_ground("vat") == 0);
}

#[test]
fn a_tear_runs_along_its_seam_and_the_holes_that_it_leaves_close() {
    let mut game = Game::drawn(&["..........", "@ξζζζζζζζ.", ".........."], "");
    game.tap_line(Line::Blade);
    game.run_until(|game| game.count_ground("void") > 0);
    game.run(15 * SECOND);
    assert_eq!(["seam", "void"].map(|id| game.count_ground(id)), [0, 0]);
    assert_eq!(game.surfaces_on(Tile::new(8, 1)), ["tear", "crease"]);
}

#[test]
fn nothing_falls_up_a_ledge_or_through_a_wall_and_broken_furniture_leaves_no_perch() {
    let mut game = Game::drawn(
        &["@Ξ...", "..#..", "....."],
        "heights = '''\n01033\n00000\n'''",
    );
    game.tap_line(Line::Blade);
    game.run(2 * SECOND);
    let fallen = [(2, 0), (3, 0), (3, 1)].map(|(x, y)| game.surface_at(Tile::new(x, y)));
    assert_eq!(fallen, ["leaves", "none", "none"]);

    let mut game = Game::drawn(&["@Θ.", "..."], "heights = '090'");
    game.spill("fire", Tile::new(1, 0), None);
    game.run(10 * SECOND);
    assert_eq!(
        (
            game.count_ground("cask"),
            game.world.space.map().height(Tile::new(1, 0))
        ),
        (0, 0)
    );
}

#[test]
fn a_hero_who_faces_furniture_strikes_it_though_a_foe_is_behind() {
    let mut game = Game::drawn(&["..@Ξ..."], "monsters = [{ kind = 'dummy', at = [1, 0] }]");
    game.input.tap(Action::Blade);
    game.run(SECOND);
    assert_eq!(
        (game.count_ground("bookcase"), game.hit_counts()),
        (0, vec![0])
    );
}

#[test]
fn the_forecast_shows_the_very_tiles_that_are_then_struck() {
    let mut game = Game::drawn(&[".......", "@δ.....", "......."], "");
    let forecast = RenderState::of(&game.world).forecast;
    game.tap_line(Line::Blade);
    game.run(2 * SECOND);
    assert!(
        forecast.len() > 6
            && forecast
                .iter()
                .all(|&tile| game.surface_at(tile) == "crease")
    );
    assert_eq!(game.count_surface("crease"), forecast.len());
}

#[test]
fn furniture_that_could_cut_a_room_in_two_or_never_finish_breaking_is_refused() {
    for (row, complaint) in [
        ("into = 'wall'", "cut in two"),
        ("into = 'floor'\nbreaks = {}", "only what is solid"),
        ("passage = 'solid'\nbreaks = {}", "`into` is missing"),
        (
            "passage = 'solid'\ninto = 'crate'\nbreaks = {}",
            "break for ever",
        ),
        (
            "passage = 'solid'\ninto = 'floor'\nbreaks = { by = '' }",
            "no blow could break it",
        ),
    ] {
        let errors = content_with(&[("terrain/t.toml", &format!("[crate]\nglyph = 'c'\n{row}"))])
            .unwrap_err();
        assert!(
            errors.len() == 1 && errors[0].contains(complaint),
            "{errors:?}"
        );
    }
}

#[test]
fn a_missile_stops_where_its_lane_did_though_the_furniture_there_has_gone() {
    let mut game = Game::drawn(
        &["...Φ@....", "........."],
        "monsters = [{ kind = 'quill', at = [8, 0] }]",
    );
    let marked = game.next_warning(game.placed[0]);
    game.world
        .space
        .set_ground(Tile::new(3, 0), super::ground("floor"));
    game.hero_mut().body.mover.place(Tile::new(2, 0));
    game.run_until(|game| !game.spawned("shot").is_empty());
    game.run(SECOND);
    assert!(!marked.contains(&Tile::new(2, 0)) && game.hero_hurts().is_empty());
}

#[test]
fn floor_that_is_opened_in_any_order_is_no_pit_however_its_room_is_reshaped() {
    let content = content();
    for (room, stage) in content.rooms.iter() {
        let plan = &stage.map;
        let opening = |tile| {
            let into = content[content.terrain.row_of(plan.get(tile))].into?;
            let is_new_floor = !plan.is_walkable(tile) && content[into].tile.is_walkable();
            is_new_floor.then_some((tile, content[into].tile))
        };
        let mut openings: Vec<_> = plan.bounds().tiles().filter_map(opening).collect();
        Rng::new(content.id(room), "openings").shuffle(&mut openings);
        let assert_no_pit = |space: &Space| {
            let flow = FlowField::towards(stage.start, space.map());
            let leads_home = |tile| flow.distance(tile).is_some();
            let pit = openings.iter().map(|&(tile, _)| tile).find(|&tile| {
                let is_by_the_way = Direction::CARDINAL
                    .into_iter()
                    .any(|side| leads_home(tile + side));
                space.map().is_walkable(tile) && is_by_the_way && !leads_home(tile)
            });
            assert_eq!(pit, None, "{}", content.id(room));
        };

        let mut space = Space::new(plan.clone(), stage.start);
        for &(tile, ground) in &openings {
            space.remake(tile, ground);
        }
        assert_no_pit(&space);
        let later = stage.later_reliefs.iter().map(|relief| &relief.map);
        for relief in later.chain([plan]) {
            space.reshape(
                plan,
                plan.bounds()
                    .tiles()
                    .map(|tile| (tile, relief.height(tile))),
            );
            assert_no_pit(&space);
        }
    }
}

#[test]
fn foes_cower_under_what_is_falling_and_are_hit_where_they_stood() {
    let mut game = Game::drawn(
        &["......", "@Ξ....", "......"],
        "monsters = [{ kind = 'mite', at = [5, 1] }]",
    );
    game.run_until(|game| game.monster(0).is_active());
    game.tap_line(Line::Blade);
    game.run_until(|game| game.world.warnings().count() > 0);
    let stood = game.monster(0).tile();
    game.run(25);
    assert_eq!(game.monster(0).tile(), stood);
    game.run(10);
    assert_eq!(game.hit_counts(), [1]);
}

#[test]
fn a_machine_is_back_for_the_next_wave_unless_a_hero_stands_in_its_place() {
    for (walks_in, expected) in [(false, [1, 0]), (true, [0, 0])] {
        let mut game = Game::drawn(
            &[".........", "@δ.Ξ.....", ".........", "........."],
            "monsters = [{ kind = 'blot', at = [8, 3] }, { kind = 'blot', at = [8, 3], wave = 2 }]",
        );
        game.toughen_hero();
        game.tap_line(Line::Blade);
        game.run(SECOND);
        let left = |game: &Game| ["dog_ear", "bookcase"].map(|id| game.count_ground(id));
        assert_eq!(left(&game), [0, 0]);
        if walks_in {
            game.hero_mut().body.mover.place(Tile::new(1, 1));
        }
        let first_wave: Vec<_> = game.all_of("blot").into_iter().map(|(id, _)| id).collect();
        for id in first_wave {
            game.slay(id);
        }
        game.run(2 * SECOND);
        assert_eq!(left(&game), expected);
    }
}

#[test]
fn a_lift_that_rises_again_as_it_sinks_never_climbs() {
    for cycle in [2900, 3000, 3100] {
        let lift = format!("[lift]\nextend = true\non = {{ cycle = {cycle} }}");
        let content = content_with(&[("traps/lift.toml", &lift)]).unwrap();
        let mut game = Game::stage_in(content, "map = '@..λ.'");
        let mut highest = 0;
        for _ in 0..20 * SECOND {
            game.run(1);
            highest = highest.max(game.world.space.map().height(Tile::new(3, 0)));
        }
        assert_eq!(highest, crate::game::objects::PatchKind::RISE, "{cycle}");
    }
}
