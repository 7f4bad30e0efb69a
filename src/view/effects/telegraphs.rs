//! Ties each warning to the monster that it comes from. The warnings themselves are a part of the terrain.

use crate::cell::Rgb;
use crate::game::Leader;
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::palette::DANGER;

/// The distance between two dots of a leader, in tiles.
const DOT_SPACING: f32 = 0.3;

/// Draws a dotted line from each monster to a warning that does not begin at its feet.
pub fn draw_leaders(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for warning in context.state.warnings.iter() {
        let Some(Leader { from, to }) = warning.leader else {
            continue;
        };
        let from = context.on_floor(from);
        let way = context.on_floor(to) - from;
        let dots = (way.length() / DOT_SPACING) as i32;
        for dot in 1..dots {
            let along = dot as f32 / dots as f32;
            // The line is an arc, so that it clears a ledge between the two.
            let at = (from + way * along).raised(2.0 * along * (1.0 - along));
            brush.stamp(at, Stamp::new('●', DANGER.mixed(Rgb::WHITE, 0.3)));
        }
    }
}
