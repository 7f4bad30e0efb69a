//! Draws the rings and crescents of light that run outwards from a blow.

use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::state::{SHOCKWAVE_TICKS, Shockwave, Wave};

pub fn draw_shockwaves(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for &Shockwave {
        at,
        kind,
        radius,
        since,
    } in context.effects.lights.shockwaves()
    {
        // A blade's crescent is near its full reach at once, and soon gone.
        let is_crescent = matches!(kind, Wave::Crescent { .. });
        let ticks = if is_crescent {
            0.7 * SHOCKWAVE_TICKS
        } else {
            SHOCKWAVE_TICKS
        };
        let growth = if is_crescent { 0.15 } else { 0.9 };

        let left = context.effects.share_left(since - context.blend, ticks);
        let radius = 0.8 * radius * (1.15 - growth * left * left);
        let strength = (0.4 + 0.6 * context.flash_strength()) * left.sqrt();
        brush.wave(at, kind, radius, strength);
    }
}
