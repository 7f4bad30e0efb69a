//! A figure on the floor of a room: lit by it, casting a shadow on it, and hidden by its walls.

use crate::cell::{Paint, Rgb, Transform};
use crate::game::Mark;
use crate::game::{Percent, SeenBody};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::{Figure, Look, Material, Pose, Stance, Tint};
use crate::view::palette::FROST;
use crate::view::palette::mark_colour;
use crate::view::projection::WorldPos;

/// The opacity of a figure that terrain hides.
const HIDDEN_OPACITY: f32 = 0.6;
const SLOWED_TINT: Tint = Tint {
    colour: FROST,
    strength: 0.3,
};

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub figure: &'a Figure,
    pub feet: WorldPos,
    pub pose: Pose,
    pub look: Look,
    pub casts_shadow: bool,
}

impl<'a> Standing<'a> {
    pub fn new(figure: &'a Figure, feet: WorldPos, stance: &Stance) -> Self {
        Self {
            figure,
            feet,
            pose: figure.motion.pose(stance),
            look: Look::default(),
            casts_shadow: true,
        }
    }

    pub fn formed(mut self, formed: f32) -> Self {
        self.look.formed = formed;
        self
    }

    /// The point this many rows above the figure's head.
    pub fn overhead(&self, rows: f32) -> WorldPos {
        self.feet + WorldPos::upright(0.0, self.figure.extent[1] + rows)
    }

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

impl Brush<'_> {
    pub fn figure(&mut self, standing: &Standing<'_>) {
        if let Some((feet, look)) = self.place_and_light(standing) {
            standing
                .figure
                .draw(&mut self.frame.loose, feet, &standing.pose, &look);
        }
    }

    /// Lays a figure's shadow, and returns its place and its look in this room, or `None` if it is not to be drawn.
    pub(super) fn place_and_light(&mut self, standing: &Standing<'_>) -> Option<(Transform, Look)> {
        let &Standing {
            figure,
            feet,
            pose,
            mut look,
            casts_shadow,
        } = standing;
        let place = self.rows_at(feet);
        let [reach, height] = figure.extent;
        let margin_rows = 2 + reach.max(height) as i32;
        if look.formed <= 0.0 || !self.viewport.shows(place.pixel(), margin_rows) {
            return None;
        }

        // Behind terrain, a figure is a silhouette, and scenery is left out.
        let middle = place.shifted([0.0, -height / 2.0]).pixel();
        if self.lattice.hides(middle, feet) {
            if figure.material == Material::Stone {
                return None;
            }
            look.opacity *= HIDDEN_OPACITY;
            look.highlight = Some(Paint::OUTLINE.mixed(Rgb::WHITE, 0.8));
            return Some((place, look));
        }

        if casts_shadow && !self.lattice.shows_void(place.pixel()) {
            let darkest = if self.is_floor_pale { 0.42 } else { 0.36 };
            let strength = darkest * look.formed.powi(3) * look.opacity;
            figure.cast_shadow(&mut self.frame.loose, place, &pose, strength, look.letter);
        }
        look.light = self.lightmap.at(feet);
        look.rim = self.lightmap.rim(feet);
        Some((place, look))
    }
}

pub fn burning_tint() -> Tint {
    Tint {
        colour: mark_colour(Mark::Burn),
        strength: 0.18,
    }
}
