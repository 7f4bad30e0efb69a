//! Warnings. They lie on the floor, under the figures, and fill towards the moment of the blow.

use crate::cell::{Face, LooseCell, Paint, Pixel, Rgb};
use crate::game::{Direction, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::DANGER;
use crate::view::projection::Spot;
use crate::view::terrain::Stains;

const OUTLINE: Rgb = Rgb::hex(0xffb4a8);
/// On a bright page.
const DARK_OUTLINE: Rgb = Rgb::hex(0x78000c);
/// Of a tile's side, as a warning appears and as its blow lands.
const FILL: [f32; 2] = [0.16, 0.94];

pub fn draw_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>, stains: &Stains) {
    for (tile, urgency) in stains.warnings().filter(|&(tile, _)| is_shown(tile, context)) {
        let place = brush.tiles_at(tile.into()).scaled(FILL[0] + (FILL[1] - FILL[0]) * urgency);
        let paint =
            Paint::plain(DANGER).faded(if is_floor(tile, context) { 0.62 + 0.25 * urgency } else { 0.4 });
        let fill = LooseCell::new(LooseCell::BLOCK, Face::Mono, place, paint);
        brush.put(LooseCell { printed: Some((place.pixel(), '×')), ..fill });
    }
    let paint =
        Paint { weight: 0.4, ..Paint::plain(if brush.is_floor_pale { DARK_OUTLINE } else { OUTLINE }) };
    each_side(context, |tile, side| brush.put(brush.edge(tile, side, paint)));
}

/// Over the figures: only those sides that a boss stands in front of. Terrain hides no part of a warning.
pub fn trace_hidden_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let Some(boss) = context.world.boss() else { return };
    let (feet, [reach, height]) =
        (brush.rows_at(context.place_of(&boss.mover)), context.art.of_monster(boss.kind).extent);
    let [[left, top], [right, bottom]] =
        [[-reach, -height], [reach, 0.0]].map(|corner| feet.shifted(corner).pixel());
    let is_hidden = |[x, y]: Pixel| (left..right).contains(&x) && (top..bottom).contains(&y);
    each_side(context, |tile, side| {
        let edge = brush.edge(tile, side, Paint::plain(OUTLINE).faded(0.5));
        if is_hidden(edge.place.pixel()) {
            brush.put(edge);
        }
    });
}

/// Each warning keeps its own outline, so that two that overlap can be told apart.
fn each_side(context: &DrawContext<'_>, mut visit: impl FnMut(Tile, Direction)) {
    for (_, _, tiles) in context.world.objects.warnings() {
        let is_in_view = |&&tile: &&Tile| {
            context.lens.shows(context.lens.pixel(Spot::from(tile)), 2) && is_shown(tile, context)
        };
        for &tile in tiles.iter().filter(is_in_view) {
            // A move's tiles are sorted.
            let outer =
                Direction::CARDINAL.into_iter().filter(|&side| tiles.binary_search(&(tile + side)).is_err());
            outer.for_each(|side| visit(tile, side));
        }
    }
}

/// A missile over a gap can graze the brink, and erased floor comes back. Further out it can hit nobody.
fn is_shown(tile: Tile, context: &DrawContext<'_>) -> bool {
    tile.around(1).tiles().any(|near| context.world.run.floor.map.is_walkable(near))
}

fn is_floor(tile: Tile, context: &DrawContext<'_>) -> bool {
    context.effects.height_map.block(tile, context.time).ground.is_walkable()
}
