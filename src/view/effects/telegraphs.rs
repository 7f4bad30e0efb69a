//! Warnings. They lie on the floor, under the figures, and fill towards the moment of the blow.

use crate::cell::{Face, LooseCell, Paint, Pixel, Rgb};
use crate::game::{Direction, Leader, Tile, Warning};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::DANGER;
use crate::view::projection::WorldPos;
use crate::view::terrain::TileTints;

const OUTLINE: Rgb = Rgb::hex(0xf08478);
/// On a bright page.
const DARK_OUTLINE: Rgb = Rgb::hex(0x78000c);
/// Pale enough to show in greyscale.
const FILL: Rgb = Rgb::hex(0xff5c50);
/// In seconds: warnings that land this close to the next count as the next too.
const TOGETHER: f32 = 0.03;

pub fn draw_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>, tints: &TileTints) {
    for (tile, urgency) in tints
        .warnings()
        .filter(|&(tile, _)| is_shown(tile, context))
    {
        let place = brush.tiles_at(tile.into()).scaled(0.08 + 0.88 * urgency);
        let paint = Paint::plain(if brush.is_floor_pale {
            DANGER.scaled(0.8)
        } else {
            FILL
        })
        .faded(if is_floor(tile, context) { 0.85 } else { 0.3 });
        let fill = LooseCell::new(LooseCell::BLOCK, Face::Mono, place, paint);
        brush.put(LooseCell {
            printed: Some((place.pixel(), '×')),
            ..fill
        });
    }
    let outline = if brush.is_floor_pale {
        DARK_OUTLINE
    } else {
        OUTLINE
    };
    draw_leaders(brush, context, Paint::plain(outline));
    let next = context
        .state
        .warnings
        .iter()
        .map(|warning| warning.countdown.left().seconds())
        .fold(f32::MAX, f32::min);
    // The next blow has the boldest outline, over all the others.
    let later = Paint::plain(outline);
    let soonest = Paint {
        weight: 1.1,
        ..Paint::plain(Rgb::WHITE).edged(DARK_OUTLINE, 1.2)
    };
    for (is_next, paint) in [(false, later), (true, soonest)] {
        each_side(context, |tile, side, seconds_left| {
            if (seconds_left < next + TOGETHER) == is_next {
                brush.put(brush.edge(
                    tile,
                    side,
                    paint.faded(if is_floor(tile, context) { 1.0 } else { 0.35 }),
                ));
            }
        });
    }
}

/// A dotted line leads from each monster to a warning that does not begin at its feet.
fn draw_leaders(brush: &mut Brush<'_>, context: &DrawContext<'_>, paint: Paint) {
    for Leader { from, to } in context
        .state
        .warnings
        .iter()
        .filter_map(|warning| warning.leader)
    {
        let from = WorldPos::from(from);
        let way = WorldPos::from(to) - from;
        let dots = (way.length() / 0.4) as i32;
        for dot in 1..dots {
            let place = brush
                .rows_at(from + way * (dot as f32 / dots as f32))
                .scaled(0.22);
            brush.put(LooseCell::new('●', Face::Mono, place, paint).unprinted());
        }
    }
}

/// Over the figures: only those sides that a boss stands in front of. Terrain hides no part of a warning.
pub fn trace_hidden_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let Some(boss) = context.state.boss() else {
        return;
    };
    let feet = brush.rows_at(context.place_of(&boss.body));
    let [reach, height] = context.art.worn_by(boss).extent;
    let [[left, top], [right, bottom]] =
        [[-reach, -height], [reach, 0.0]].map(|corner| feet.shifted(corner).pixel());
    let is_hidden = |[x, y]: Pixel| (left..right).contains(&x) && (top..bottom).contains(&y);
    each_side(context, |tile, side, _| {
        let edge = brush.edge(tile, side, Paint::plain(OUTLINE).faded(0.5));
        if is_hidden(edge.place.pixel()) {
            brush.put(edge);
        }
    });
}

/// Each warning keeps its own outline, so that two that overlap can be told apart.
fn each_side(context: &DrawContext<'_>, mut visit: impl FnMut(Tile, Direction, f32)) {
    for Warning {
        countdown, tiles, ..
    } in context.state.warnings.iter()
    {
        let is_in_view = |&&tile: &&Tile| {
            context
                .viewport
                .shows(context.viewport.pixel(WorldPos::from(tile)), 2)
                && is_shown(tile, context)
        };
        for &tile in tiles.iter().filter(is_in_view) {
            // A move's tiles are sorted.
            let outer = Direction::CARDINAL
                .into_iter()
                .filter(|&side| tiles.binary_search(&(tile + side)).is_err());
            outer.for_each(|side| visit(tile, side, countdown.left().seconds()));
        }
    }
}

/// A missile over a gap can graze the brink, and erased floor comes back. Further out it can hit nobody.
fn is_shown(tile: Tile, context: &DrawContext<'_>) -> bool {
    tile.around(1)
        .tiles()
        .any(|near| context.state.floor.plan.is_walkable(near))
}

fn is_floor(tile: Tile, context: &DrawContext<'_>) -> bool {
    context
        .effects
        .height_map
        .block(tile, context.time)
        .ground
        .is_walkable()
}
