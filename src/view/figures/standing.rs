//! A figure on the floor of a room: lit by it, casting a shadow on it, and hidden by its walls.

use super::figure::Figure;
use super::material::{Look, Material};
use super::motion::{Pose, Stance};
use crate::cell::{Paint, Rgb, Transform};
use crate::game::{Body, Percent};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::FROST;
use crate::view::projection::WorldPos;

/// What is left of a figure that terrain hides.
const HIDDEN_OPACITY: f32 = 0.6;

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

    pub fn formed(self, formed: f32) -> Self {
        Self {
            look: Look {
                formed,
                ..self.look
            },
            ..self
        }
    }

    pub fn overhead(&self, rows: f32) -> WorldPos {
        self.feet + WorldPos::upright(0.0, self.figure.extent[1] + rows)
    }

    /// Returns how strongly it flashes.
    pub(super) fn show_status(&mut self, body: &Body, context: &DrawContext<'_>) -> f32 {
        // It fades early, so that what is hit again and again still shows its own colours.
        let flash = (1.6 * (1.0 - body.flash.progress()) - 0.3).clamp(0.0, 1.0);
        if flash > 0.0 {
            self.look.tint = (Rgb::WHITE, flash * context.flash_strength());
        } else if body.slowness > Percent::ZERO {
            self.look.tint = (FROST, 0.3);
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

    /// Lays its shadow, and gives its place and its look in this room, if it is in the picture.
    pub(super) fn place_and_light(&mut self, standing: &Standing<'_>) -> Option<(Transform, Look)> {
        let &Standing {
            figure,
            feet,
            pose,
            look,
            casts_shadow,
        } = standing;
        let place = self.rows_at(feet);
        if look.formed <= 0.0
            || !self.viewport.shows(
                place.pixel(),
                2 + figure.extent[0].max(figure.extent[1]) as i32,
            )
        {
            return None;
        }
        if self
            .lattice
            .hides(place.shifted([0.0, -figure.extent[1] / 2.0]).pixel(), feet)
        {
            let opacity = HIDDEN_OPACITY * look.opacity;
            let highlight = Some(Paint::OUTLINE.mixed(Rgb::WHITE, 0.8));
            return (figure.material != Material::Stone).then_some((
                place,
                Look {
                    opacity,
                    highlight,
                    ..look
                },
            ));
        }
        if casts_shadow && !self.lattice.shows_void(place.pixel()) {
            let strength = if self.is_floor_pale { 0.42 } else { 0.36 };
            figure.cast_shadow(
                &mut self.frame.loose,
                place,
                &pose,
                strength * look.formed.powi(3) * look.opacity,
                look.letter,
            );
        }
        Some((
            place,
            Look {
                light: self.lightmap.at(feet),
                rim: self.lightmap.rim(feet),
                ..look
            },
        ))
    }
}
