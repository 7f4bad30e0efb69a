//! What is painted on the floor, and what is about to land on it.

use super::furniture::fixture;
use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Mark, Rect, SeenGoal, StrikeLook, Tile};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::palette::{INK, MAGIC, mark_colour};
use crate::view::projection::WorldPos;

/// Draws the blows that are on their way: a press that is coming down, an echo that waits, and mines.
pub fn draw_pending_blows(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for strike in context.state.strikes.iter() {
        let at = context.on_floor(strike.tile);
        let progress = strike.fuse.progress();
        match strike.look {
            StrikeLook::Press => {
                let height = 3.0 * (1.0 - progress.powi(8));
                let mut stamp = fixture("stamp", at.raised(height), at.tile(), context);
                stamp.look.opacity = (2.0 * progress).min(0.8);
                brush.figure(&stamp);
            }
            StrikeLook::Echo => draw_waiting_echo(brush, at, progress),
            StrikeLook::Mine => draw_mine(brush, at, progress, strike.fuse.elapsed().seconds()),
            // A double is drawn with the hero.
            StrikeLook::Double(_) => {}
        }
    }
}

/// Draws four semicolons that close in on a spot.
fn draw_waiting_echo(brush: &mut Brush<'_>, at: WorldPos, progress: f32) {
    let stamp = Stamp::new(';', mark_colour(Mark::Echo));
    for quarter in 0..4 {
        let angle = quarter as f32 * std::f32::consts::FRAC_PI_2;
        let around = WorldPos::towards(angle, 1.4 * (1.0 - progress));
        brush.stamp(at + around.raised(0.3), stamp);
    }
}

/// Draws three dots that hop in turn, as if the mine were about to say something.
fn draw_mine(brush: &mut Brush<'_>, at: WorldPos, progress: f32, seconds: f32) {
    let hopping = (seconds * 4.0) as i32 % 3;
    let opacity = (6.0 * (1.0 - progress)).min(1.0);
    let paint = Paint::rimmed(mark_colour(Mark::Ellipsis)).faded(opacity);
    for dot in 0..3 {
        let across = 0.5 * (dot - 1) as f32;
        let down = if dot == hopping { -0.2 } else { 0.0 };
        let place = brush.rows_at(at).shifted([across, down]).scaled(0.36);
        brush.put_behind_terrain(at, LooseCell::new('.', Face::Serif, place, paint));
    }
}

pub fn draw_aura_rims(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let line = Stamp::new(' ', MAGIC);
    let auras = &context.state.auras;
    // Auras that overlap share one rim.
    let is_inside = |tile: Tile| {
        auras
            .iter()
            .any(|aura| tile.is_within(aura.radius, aura.centre))
    };
    for aura in auras.iter() {
        draw_rim(
            brush,
            context,
            aura.centre.around(aura.radius),
            is_inside,
            line,
        );
    }
}

/// Draws the place that a fight asks the hero to hold. Warnings crowd there, so it goes over them.
pub fn draw_held_ring(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    if let Some(room) = context.state.arena()
        && let Some(SeenGoal::Hold { radius }) =
            context.state.objective().map(|objective| objective.goal)
    {
        let line = Stamp {
            glow: 70,
            ..Stamp::new(' ', INK)
        };
        let is_inside = |tile: Tile| tile.is_within(radius, room.centre);
        draw_rim(brush, context, room.centre.around(radius), is_inside, line);
    }
}

fn draw_rim(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    bounds: Rect,
    is_inside: impl Fn(Tile) -> bool,
    line: Stamp,
) {
    let map = &context.state.floor.map;
    for tile in bounds.tiles() {
        if is_inside(tile) && map.is_walkable(tile) {
            brush.outline(context.on_floor(tile), line, |beyond| !is_inside(beyond));
        }
    }
}
