//! How a figure is tinted when its body is hit, slowed or burning.

use crate::cell::Rgb;
use crate::game::{Mark, Percent, SeenBody};
use crate::view::context::DrawContext;
use crate::view::figures::Tint;
use crate::view::palette::{FROST, mark_colour};
use crate::view::standing::Standing;

const SLOWED_TINT: Tint = Tint {
    colour: FROST,
    strength: 0.3,
};

impl Standing<'_> {
    /// Tints the figure if its body has just been hit, or is slowed. Returns how strongly it flashes, from 0 to 1.
    pub(super) fn show_status(&mut self, body: &SeenBody, context: &DrawContext<'_>) -> f32 {
        // The flash fades early, so that what is hit again and again still shows its own colours.
        let flash = (1.6 * (1.0 - body.flash.progress()) - 0.3).clamp(0.0, 1.0);
        if flash > 0.0 {
            self.look.tint = Tint {
                colour: Rgb::WHITE,
                strength: flash * context.flash_strength(),
            };
        } else if body.slowness > Percent::ZERO {
            self.look.tint = SLOWED_TINT;
        }
        flash
    }
}

pub fn burning_tint() -> Tint {
    Tint {
        colour: mark_colour(Mark::Burn),
        strength: 0.18,
    }
}
