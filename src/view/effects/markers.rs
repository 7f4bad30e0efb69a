//! What is drawn on the floor for the hero: its facing, its target, and where it is safe.

use crate::cell::{Face, LooseCell, Paint, Rgb};
use crate::game::{Difficulty, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::{INK, TEXT};
use crate::view::projection::WorldPos;
use crate::view::terrain::TileMarks;

const REFUGE: Rgb = Rgb::hex(0x8cffc0);

/// Draws an arrow that shows the hero's facing, and brackets round its target.
pub fn draw_markers(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    const OPACITY: f32 = 0.85;

    let hero = &context.state.hero;
    let facing = WorldPos::from(hero.body.facing.vector()).angle();
    let floor = brush.tiles_at(context.hero_feet());
    let ahead = floor.turned(facing).shifted([1.0, 0.0]).scaled(0.36);
    let paint = Paint::rimmed(TEXT).faded(OPACITY);
    brush.put(LooseCell::new('›', Face::Mono, ahead, paint).unprinted());

    if let Some(slot) = hero.target
        && let Some(target) = context.state.monsters.get(slot)
    {
        let feet = brush.rows_at(context.place_of(&target.body));
        let aside = 1.7 + 4.0 * target.bulk.radius() as f32;
        let paint = Paint::rimmed(INK).faded(OPACITY);
        for side in [-1.0, 1.0] {
            let place = feet
                .stretched([side, 1.0])
                .shifted([aside, 0.0])
                .scaled(0.6);
            brush.put(LooseCell::new('‹', Face::Mono, place, paint).unprinted());
        }
    }
}

/// While the hero is on a warning, marks the nearest tiles that are safe.
pub fn draw_refuges(brush: &mut Brush<'_>, context: &DrawContext<'_>, marks: &TileMarks) {
    const MAX_SHOWN: usize = 3;

    let state = context.state;
    let here = state.hero.body.tile();
    let is_easy = state.run.difficulty == Difficulty::Easy;
    let is_warned = marks.at(here).is_warning();
    if !context.settings.shows_safe_tiles(is_easy) || !is_warned {
        return;
    }

    let is_refuge = |&tile: &Tile| {
        !marks.at(tile).is_harmful() && state.floor.map.get(tile) != TileLook::Spikes
    };
    let refuges = || state.hero.ways_out.tiles(here).filter(is_refuge);
    let Some(nearest) = refuges().next() else {
        return;
    };

    let paint = Paint::rimmed(REFUGE);
    for tile in refuges().take(MAX_SHOWN) {
        if tile.steps_to(here) == nearest.steps_to(here) {
            let place = brush.tiles_at(context.on_floor(tile)).scaled(0.7);
            brush.put(LooseCell::new('◎', Face::Mono, place, paint));
        }
    }
}
