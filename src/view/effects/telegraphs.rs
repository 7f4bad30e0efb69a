//! Draws warnings. They lie on the floor, under the figures, and fill towards the moment of the blow.

use crate::cell::{Face, LooseCell, Paint, Pixel, Rgb};
use crate::game::{Direction, Leader, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::DANGER;
use crate::view::projection::WorldPos;
use crate::view::terrain::TileTints;

const OUTLINE: Rgb = Rgb::hex(0xf08478);
/// The outline's colour on a bright page.
const DARK_OUTLINE: Rgb = Rgb::hex(0x78000c);
/// The fill's colour, which is pale enough to show in greyscale.
const FILL: Rgb = Rgb::hex(0xff5c50);
/// Warnings that land within this many seconds of the next one count as the next too.
const TOGETHER_SECONDS: f32 = 0.03;

pub fn draw_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>, tints: &TileTints) {
    let outline = Paint::plain(if brush.is_floor_pale {
        DARK_OUTLINE
    } else {
        OUTLINE
    });
    draw_fills(brush, context, tints);
    draw_leaders(brush, context, outline);
    draw_outlines(brush, context, outline);
}

/// Draws a diamond on each warned tile, which grows as its blow comes nearer.
fn draw_fills(brush: &mut Brush<'_>, context: &DrawContext<'_>, tints: &TileTints) {
    let ink = if brush.is_floor_pale {
        DANGER.scaled(0.8)
    } else {
        FILL
    };
    for (tile, urgency) in tints.warnings() {
        if !is_shown(tile, context) {
            continue;
        }
        let place = brush.tiles_at(tile.into()).scaled(0.08 + 0.88 * urgency);
        let opacity = if is_floor(tile, context) { 0.85 } else { 0.3 };
        let paint = Paint::plain(ink).faded(opacity);
        brush.put(LooseCell {
            printed: Some((place.pixel(), '×')),
            ..LooseCell::new(LooseCell::BLOCK, Face::Mono, place, paint)
        });
    }
}

/// Outlines each warning. The next blow has the boldest outline, over all the others.
fn draw_outlines(brush: &mut Brush<'_>, context: &DrawContext<'_>, usual: Paint) {
    let warnings = context.state.warnings.iter();
    let soonest = warnings
        .map(|warning| warning.countdown.left().seconds())
        .fold(f32::MAX, f32::min);
    let bold = Paint {
        weight: 1.1,
        ..Paint::plain(Rgb::WHITE).edged(DARK_OUTLINE, 1.2)
    };

    for wants_next in [false, true] {
        let paint = if wants_next { bold } else { usual };
        each_side(context, |tile, side, seconds_left| {
            let is_next = seconds_left < soonest + TOGETHER_SECONDS;
            if is_next == wants_next {
                let opacity = if is_floor(tile, context) { 1.0 } else { 0.35 };
                brush.put(brush.edge(tile, side, paint.faded(opacity)));
            }
        });
    }
}

/// Draws a dotted line from each monster to a warning that does not begin at its feet.
fn draw_leaders(brush: &mut Brush<'_>, context: &DrawContext<'_>, paint: Paint) {
    for warning in context.state.warnings.iter() {
        let Some(Leader { from, to }) = warning.leader else {
            continue;
        };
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

/// Draws again, over the figures, the sides of warnings that a boss stands in front of.
/// Terrain hides no part of a warning.
pub fn trace_hidden_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let Some(boss) = context.state.boss() else {
        return;
    };
    let feet = brush.rows_at(context.place_of(&boss.body));
    let [reach, height] = context.art.worn_by(boss).extent;
    let [left, top] = feet.shifted([-reach, -height]).pixel();
    let [right, bottom] = feet.shifted([reach, 0.0]).pixel();
    let is_hidden = |[x, y]: Pixel| (left..right).contains(&x) && (top..bottom).contains(&y);
    each_side(context, |tile, side, _| {
        let edge = brush.edge(tile, side, Paint::plain(OUTLINE).faded(0.5));
        if is_hidden(edge.place.pixel()) {
            brush.put(edge);
        }
    });
}

/// Visits each outer side of each warning in view, with the seconds until its blow.
/// Each warning keeps its own outline, so that two that overlap can be told apart.
fn each_side(context: &DrawContext<'_>, mut visit: impl FnMut(Tile, Direction, f32)) {
    for warning in context.state.warnings.iter() {
        let seconds_left = warning.countdown.left().seconds();
        for &tile in &warning.tiles {
            if !context.shows(tile.into(), 2) || !is_shown(tile, context) {
                continue;
            }
            for side in Direction::CARDINAL {
                // A warning's tiles are sorted.
                if warning.tiles.binary_search(&(tile + side)).is_err() {
                    visit(tile, side, seconds_left);
                }
            }
        }
    }
}

/// Whether a warned tile is on the floor's plan or next to it. A missile over a gap can graze the brink, and erased
/// floor comes back. Further out a warning can hit nobody.
fn is_shown(tile: Tile, context: &DrawContext<'_>) -> bool {
    tile.around(1)
        .tiles()
        .any(|near| context.state.floor.plan.is_walkable(near))
}

fn is_floor(tile: Tile, context: &DrawContext<'_>) -> bool {
    context.block(tile).ground.is_walkable()
}
