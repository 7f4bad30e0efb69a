//! Everything that one picture of the world is drawn from.

use super::art::Art;
use super::effects::Effects;
use super::figures::Figure;
use super::projection::{Viewport, WorldPos};
use super::theme::Theme;
use crate::game::{Monster, Mover, TICKS_PER_SECOND, World};
use crate::settings::{Setting, Settings};

pub struct DrawContext<'a> {
    pub world: &'a World,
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

impl<'a> DrawContext<'a> {
    pub fn seconds(&self) -> f32 {
        self.time / TICKS_PER_SECOND as f32
    }

    pub fn figure_of(&self, monster: &Monster) -> &'a Figure {
        self.art.worn_by(monster, self.world.hero().tally.ticks)
    }

    pub fn place_of(&self, mover: &Mover) -> WorldPos {
        WorldPos::between(mover.last_position(), mover.position(), self.blend)
    }

    /// How far through a step it is, if it is moving.
    pub fn step_of(&self, mover: &Mover) -> Option<f32> {
        (mover.last_position() != mover.position()).then(|| mover.step_timer().progress())
    }

    /// With flashes turned off, what would flash only glimmers.
    pub fn flash_strength(&self) -> f32 {
        if self.settings.is_on(Setting::Flashes) { 1.0 } else { 0.25 }
    }
}
