//! Everything that one picture of the world is drawn from.

use super::art::Art;
use super::effects::Effects;
use super::projection::{Viewport, WorldPos};
use super::theme::Theme;
use crate::game::{Body, RenderState, TICKS_PER_SECOND};
use crate::settings::{Setting, Settings};

pub struct DrawContext<'a> {
    pub state: &'a RenderState,
    pub effects: &'a Effects,
    pub art: &'a Art,
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub viewport: Viewport,
    /// How far from the last tick but one to the last, from 0 to 1.
    pub blend: f32,
    /// In ticks, on the effects' clock.
    pub time: f32,
}

impl DrawContext<'_> {
    pub fn seconds(&self) -> f32 {
        self.time / TICKS_PER_SECOND as f32
    }

    pub fn place_of(&self, body: &Body) -> WorldPos {
        WorldPos::between(body.glide.last_position, body.position(), self.blend)
    }

    /// With flashes turned off, what would flash only glimmers.
    pub fn flash_strength(&self) -> f32 {
        if self.settings.is_on(Setting::Flashes) {
            1.0
        } else {
            0.25
        }
    }
}
