//! How height, prose and the swarm are written in the grid, read from the frame's data.

use super::harness::Player;
use super::looking::luminance;
use crate::cell::{Facing, Rim};
use crate::game::{Action, Start, Tile, Vec2};
use crate::scene::Extent;

/// A gallery at height 4 behind a court at 0.
const GALLERY: &str = "map = '''
........
........
........
........
........
....@...
........
'''
heights = '''
44444444
44444444
44444444
'''
";

#[test]
fn a_higher_floor_is_lighter_and_its_riser_is_darker_than_either() {
    let mut player = Player::on_stage(GALLERY);
    let frame = player.frame();
    let [high, low] = [1, 5].map(|y| player.cell_of(&frame, Tile::new(1, y)));
    assert_eq!([high, low].map(|cell| cell.surface.level()), [2.0, 0.0]);
    assert!(
        luminance(high.paper) > luminance(low.paper)
            && luminance(low.ink) > 3.0 * luminance(low.paper)
    );

    let cells = frame.world.cells().iter();
    let mut risers = cells
        .filter(|cell| cell.surface.facing == Facing::South && cell.surface.height > 0)
        .peekable();
    assert!(risers.peek().is_some());
    assert!(risers.all(|cell| 2.0 * luminance(cell.paper) < luminance(low.paper)));
}

#[test]
fn a_ledge_has_a_rim_in_every_column() {
    let mut player = Player::on_stage(GALLERY);
    let frame = player.frame();
    let column_of =
        |tile| ((player.pixel_of(tile)[0] + frame.scroll[0]) / frame.world_cell.width()) as usize;
    for column in column_of(Tile::new(0, 2))..column_of(Tile::new(7, 2)) {
        let has_the_rim = frame.world.lines().any(|line| {
            let surface = line[column].surface;
            surface.level() > 1.5 && surface.cut.is_some_and(|cut| cut.rim == Rim::Upper)
        });
        assert!(has_the_rim, "column {column}");
    }
}

#[test]
fn the_prose_stays_on_its_tile_as_the_camera_moves_and_is_left_out_of_text() {
    let mut player = Player::on_stage(GALLERY);
    let words = |player: &mut Player| -> String {
        let frame = player.frame();
        (0..8)
            .map(|x| player.cell_of(&frame, Tile::new(x, 1)).glyph)
            .collect()
    };
    let before = words(&mut player);
    player.input.press(Action::West);
    player.run(25);
    player.forget_effects();
    assert!(
        before.contains(char::is_alphabetic) && words(&mut player) == before,
        "{before}"
    );

    let mut frame = player.game.compose(Extent::Cells([160, 45]), 1.0).clone();
    frame.ui.reset(1, 1);
    frame.loose.clear();
    frame.overlay.clear();
    let text = frame.to_string();
    assert!(
        !text
            .lines()
            .skip(4)
            .any(|line| line.contains(char::is_lowercase)),
        "{text}"
    );
}

#[test]
fn a_wall_with_floor_behind_it_is_cut_down_to_one_step() {
    let mut player = Player::on_stage("map = '''\n.#...\n.#...\n##.@.\n...##\n....#\n#####\n'''");
    let frame = player.frame();
    let map = player.world().space.map();
    for tile in map.bounds().tiles().filter(|&tile| map.is_walkable(tile)) {
        let surface = player.cell_of(&frame, tile).surface;
        assert!(surface.height <= 6, "{tile:?} shows {surface:?}");
    }
}

#[test]
fn the_pointer_aims_at_the_floor_that_it_is_seen_over() {
    let mut player = Player::on_stage(GALLERY);
    player.frame();
    for (tile, degrees) in [
        (Tile::new(4, 1), -90),
        (Tile::new(0, 1), -135),
        (Tile::new(7, 5), 0),
    ] {
        let [x, y] = player.pixel_of(tile);
        let waist = y - (1.2 * player.game.view.viewport.row_height()) as i32;
        let aim = player.game.aim_at([x, waist]).unwrap();
        assert!(
            aim.within_angle(Vec2::at_angle(degrees), 2),
            "{tile:?}: {aim:?}"
        );
    }
}

#[test]
fn the_floods_swarm_is_cells_and_no_figures() {
    let mut player = Player::of(Start::flood());
    player.hero_mut().body.health.now = 1_000_000;
    player.run_until(|player| {
        let hero = player.world().hero().tile();
        player
            .world()
            .bodies
            .monsters
            .values()
            .filter(|monster| monster.is_awake() && monster.tile().steps_to(hero) < 6)
            .count()
            > 12
    });
    let frame = player.frame();
    let swarmers = frame
        .world
        .cells()
        .iter()
        .filter(|cell| cell.glyph == 'j' && cell.ink.0 == [0; 3]);
    assert!(swarmers.count() > 5);
    assert!(frame.loose.iter().all(|cell| cell.glyph != 'j'));
}
