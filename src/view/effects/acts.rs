//! Draws the marks that are acting, large, each as the thing that it does.

use super::gestures::{Flight, Spot, gesture};
use crate::cell::{LooseCell, Paint, Rgb};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::mark_glyph;
use crate::view::projection::WorldPos;
use crate::view::state::Act;

/// The share of an act that a glyph takes to get to its place. It then stays, so that it can be read.
const FLYING: f32 = 0.35;
/// The share of an act, at its end, over which it fades.
const FADING: f32 = 0.25;
/// How much larger a mark is for each further copy of it in the line.
const GROWTH: f32 = 0.14;

pub fn draw_acts(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let hero = context.hero_feet();
    for (act, progress) in context.effects.reading.acts_at(context.time) {
        for flight in gesture(act.mark) {
            if progress >= flight.delay {
                draw_flight(brush, act, flight, progress, hero);
            }
        }
    }
}

fn draw_flight(brush: &mut Brush<'_>, act: &Act, flight: &Flight, progress: f32, hero: WorldPos) {
    let flown = 1.0 - (1.0 - ((progress - flight.delay) / FLYING).min(1.0)).powi(3);
    let between = |[start, end]: [f32; 2]| start + (end - start) * flown;
    let [from, to] = flight.spots.map(|spot| place_of(spot, act, hero));
    let hop = WorldPos::upright(0.0, 4.0 * flight.hop * flown * (1.0 - flown));
    let aim = if flight.is_aimed {
        act.way.bearing()
    } else {
        0.0
    };
    let rows = between(flight.rows) * (1.0 + GROWTH * act.copies.saturating_sub(1) as f32);
    let square = brush
        .rows_at(from.mixed(to, flown) + hop)
        .turned(aim + between(flight.turns))
        .scaled(rows);

    // A mark is flat and has a heavy edge, so that it is not taken for a figure.
    let cell = mark_glyph(act.mark, square);
    let ink = cell.paint.ink.mixed(Rgb::WHITE, 0.5 * (1.0 - flown));
    let paint = Paint {
        weight: cell.paint.weight,
        ..Paint::plain(ink).edged(Paint::OUTLINE, 0.11 * brush.viewport.row_height())
    };
    brush.put(
        LooseCell {
            glyph: flight.glyph.unwrap_or(cell.glyph),
            paint: paint.faded(((1.0 - progress) / FADING).min(1.0)),
            ..cell
        }
        .unprinted(),
    );
}

/// Where a spot is. One that the hero would hide is lifted over its head.
fn place_of(spot: Spot, act: &Act, hero: WorldPos) -> WorldPos {
    /// The spots under this height lie on the floor, or hug their victim, and stay there.
    const LOW_ROWS: f32 = 2.0;
    /// How far to each side the hero hides a mark, and how high a mark has to be to clear it, in rows.
    const HERO_ROWS: [f32; 2] = [3.2, 5.6];

    let feet = if spot.is_at_hero { hero } else { act.at };
    let side = if act.way.column() < 0.0 { -1.0 } else { 1.0 };
    let at = feet + act.way * spot.onward + WorldPos::upright(2.0 * side * spot.right, spot.up);
    if spot.is_at_hero || spot.up < LOW_ROWS {
        return at;
    }
    let apart = at - hero;
    let nearness = (HERO_ROWS[0] - apart.column().abs() / 2.0).clamp(0.0, 1.0);
    let is_below_it = apart.row() > 1.0;
    let lift = if is_below_it {
        0.0
    } else {
        (HERO_ROWS[1] + apart.row()).max(0.0)
    };
    at + WorldPos::upright(0.0, nearness * lift)
}
