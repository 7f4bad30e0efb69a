//! A figure on the floor of a room: lit by it, casting a shadow on it, and hidden by its walls.

use super::brush::Brush;
use super::figures::{Figure, Look, Material, Pose, Stance};
use super::projection::WorldPos;
use crate::cell::{Paint, Rgb, Transform};

/// The opacity of a figure that terrain hides.
const HIDDEN_OPACITY: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub figure: &'a Figure,
    pub feet: WorldPos,
    pub pose: Pose,
    pub look: Look,
    pub casts_shadow: bool,
    /// What the figure's size is multiplied by.
    pub scale: f32,
}

impl<'a> Standing<'a> {
    pub fn new(figure: &'a Figure, feet: WorldPos, stance: &Stance) -> Self {
        Self {
            figure,
            feet,
            pose: figure.motion.pose(stance),
            look: Look::default(),
            casts_shadow: true,
            scale: 1.0,
        }
    }

    pub fn formed(mut self, formed: f32) -> Self {
        self.look.formed = formed;
        self
    }

    /// The point this many rows above the figure's head.
    pub fn overhead(&self, rows: f32) -> WorldPos {
        self.feet + WorldPos::upright(0.0, self.scale * self.figure.extent[1] + rows)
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
    pub fn place_and_light(&mut self, standing: &Standing<'_>) -> Option<(Transform, Look)> {
        let &Standing {
            figure,
            feet,
            mut look,
            casts_shadow,
            scale,
            ..
        } = standing;
        let place = self.rows_at(feet).scaled(scale);
        let [reach, height] = figure.extent;
        let margin_rows = 2 + reach.max(height) as i32;
        if look.formed <= 0.0 || !self.viewport.shows(place.pixel(), margin_rows) {
            return None;
        }

        // Behind terrain, a figure is a silhouette, and scenery is left out.
        let middle = place.shifted([0.0, -height / 2.0]).pixel();
        if self.hides(middle, feet) {
            if figure.material == Material::Stone {
                return None;
            }
            look.opacity *= HIDDEN_OPACITY;
            look.highlight = Some(Paint::OUTLINE.mixed(Rgb::WHITE, 0.8));
            return Some((place, look));
        }

        if casts_shadow {
            let radius = (0.28 + 0.2 * reach.min(height)) * scale;
            self.shadow(feet, radius, look.formed.powi(3) * look.opacity);
        }
        look.lit_at = Some(place.pixel());
        Some((place, look))
    }
}
