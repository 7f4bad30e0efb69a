//! Draws the marks that are acting, large, each as the thing that it does, and the caption that they then form.

use super::gestures::{Flight, Spot, gesture};
use crate::cell::{LooseCell, Paint, Rgb};
use crate::game::Mark;
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::mark_glyph;
use crate::view::projection::WorldPos;
use crate::view::state::{Act, CaptionPlace, SHOWN_TICKS};

/// How long a mark acts, and how much of that a glyph takes to get to its place.
const ACTING_TICKS: f32 = 22.0;
const FLYING_TICKS: f32 = 10.0;
/// How long a mark takes to rise to the caption, while its other copies fade.
const RISING_TICKS: f32 = 7.0;
const FADING_TICKS: f32 = 8.0;
/// How much larger a mark is for each further copy of it in the line.
const GROWTH: f32 = 0.14;
/// The height of a mark in a caption, and the distance from one to the next, in rows.
const CAPTION_ROWS: f32 = 2.0;
/// Where a caption begins, in rows to the right of its victim's feet, and above them.
const CAPTION_START: [f32; 2] = [-2.5, 7.6];

/// One glyph of an act, at the moment that is drawn.
#[derive(Clone, Copy)]
struct Shown {
    glyph: Option<char>,
    at: WorldPos,
    rows: f32,
    turn: f32,
    /// How far the ink is from the mark's colour towards white.
    whiteness: f32,
    opacity: f32,
}

/// `has_captions` is false in a picture that has no room for them. A mark then stays where it has acted.
pub fn draw_acts(brush: &mut Brush<'_>, context: &DrawContext<'_>, has_captions: bool) {
    let hero = context.hero_feet();
    for (act, place) in context.effects.reading.acts_at(context.time) {
        let age = context.time - act.since;
        let risen = eased((age - ACTING_TICKS) / RISING_TICKS);
        for (index, flight) in gesture(act.mark).iter().enumerate() {
            let Some(mut shown) = in_flight(act, flight, age, hero) else {
                continue;
            };
            let is_the_first = index == 0;
            if is_the_first && has_captions {
                shown = rising(shown, act, *place, risen);
            }
            shown.opacity = if is_the_first || !has_captions {
                ((SHOWN_TICKS - age) / FADING_TICKS).min(1.0)
            } else {
                1.0 - risen
            };
            put(brush, act.mark, shown);
        }
    }
}

/// A share that runs from 0 to 1 with `progress`, quickly at first.
fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

fn size_of(act: &Act) -> f32 {
    1.0 + GROWTH * act.copies.saturating_sub(1) as f32
}

/// A glyph on its flight, or `None` if it has yet to appear.
fn in_flight(act: &Act, flight: &Flight, age: f32, hero: WorldPos) -> Option<Shown> {
    let ticks = age - flight.delay * ACTING_TICKS;
    let flown = eased(ticks / FLYING_TICKS);
    let between = |[start, end]: [f32; 2]| start + (end - start) * flown;
    let [from, to] = flight.spots.map(|spot| place_of(spot, act, hero));
    let hop = WorldPos::upright(0.0, 4.0 * flight.hop * flown * (1.0 - flown));
    let aim = if flight.is_aimed {
        act.way.bearing()
    } else {
        0.0
    };
    (ticks >= 0.0).then(|| Shown {
        glyph: flight.glyph,
        at: from.mixed(to, flown) + hop,
        rows: between(flight.rows) * size_of(act),
        turn: aim + between(flight.turns),
        whiteness: 0.5 * (1.0 - flown),
        opacity: 1.0,
    })
}

/// A glyph that is `risen` of the way to its place in the caption, where it stands upright.
fn rising(shown: Shown, act: &Act, place: CaptionPlace, risen: f32) -> Shown {
    let [right, up] = CAPTION_START;
    let home = place.over + WorldPos::upright(2.0 * (right + CAPTION_ROWS * place.turn as f32), up);
    Shown {
        at: shown.at.mixed(home, risen),
        rows: shown.rows + (CAPTION_ROWS * size_of(act) - shown.rows) * risen,
        turn: shown.turn * (1.0 - risen),
        ..shown
    }
}

/// A mark is flat, so that it is not taken for a figure.
fn put(brush: &mut Brush<'_>, mark: Mark, shown: Shown) {
    let cell = mark_glyph(
        mark,
        brush
            .rows_at(shown.at)
            .turned(shown.turn)
            .scaled(shown.rows),
    );
    let ink = cell.paint.ink.mixed(Rgb::WHITE, shown.whiteness);
    let paint = Paint {
        weight: cell.paint.weight,
        ..Paint::plain(ink).edged(Paint::OUTLINE, 0.08 * brush.viewport.row_height())
    };
    let flat = LooseCell {
        glyph: shown.glyph.unwrap_or(cell.glyph),
        paint: paint.faded(shown.opacity),
        ..cell
    };
    brush.put(flat.unprinted());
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
