//! Draws the rings of light that run outwards from a blow.

use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::state::{SHOCKWAVE_TICKS, Shockwave};

pub fn draw_shockwaves(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for &Shockwave {
        at,
        kind,
        radius,
        since,
    } in context.effects.lights.shockwaves()
    {
        let left = context
            .effects
            .share_left(since - context.blend, SHOCKWAVE_TICKS);
        let radius = 0.8 * radius * (1.15 - 0.9 * left * left);
        let strength = (0.4 + 0.6 * context.flash_strength()) * left.sqrt();
        brush.wave(at, kind, radius, strength);
    }
}
