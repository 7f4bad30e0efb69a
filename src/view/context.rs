//! Everything that one picture of the world is drawn from.

use super::art::Art;
use super::projection::{Viewport, WorldPos};
use super::state::{Effects, TileBlock};
use super::theme::Theme;
use crate::game::{RenderState, SeenBody, TICKS_PER_SECOND, Tile};
use crate::settings::{Setting, Settings};

pub struct DrawContext<'a> {
    pub state: &'a RenderState,
    pub effects: &'a Effects,
    pub art: &'a Art,
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub viewport: Viewport,
    /// The point that the camera looks at.
    pub focus: WorldPos,
    /// How far from the last tick but one to the last, from 0 to 1.
    pub blend: f32,
    /// The moment that is drawn, in ticks on the effects' clock.
    pub time: f32,
}

impl DrawContext<'_> {
    pub fn seconds(&self) -> f32 {
        self.time / TICKS_PER_SECOND as f32
    }

    /// Where a body is drawn, between its last two positions.
    pub fn place_of(&self, body: &SeenBody) -> WorldPos {
        self.effects
            .height_map
            .place_of(body, self.blend, self.time)
    }

    /// Where the hero is drawn, which is on its way up or down any step that it has just walked over.
    pub fn hero_feet(&self) -> WorldPos {
        self.place_of(&self.state.hero.body)
            .raised(self.effects.tread.lag(self.blend))
    }

    /// A point of the map, or the middle of a tile, on the floor as it is shown.
    pub fn on_floor(&self, place: impl Into<WorldPos>) -> WorldPos {
        let at = place.into();
        at.raised(self.effects.height_map.level(at.tile(), self.time))
    }

    /// A point of the map that glides over the floor's steps.
    pub fn over_floor(&self, at: WorldPos) -> WorldPos {
        at.raised(self.effects.height_map.slope_at(at, self.time))
    }

    /// A tile as it is shown at the moment that is drawn.
    pub fn block(&self, tile: Tile) -> TileBlock {
        self.effects.height_map.block(tile, self.time)
    }

    /// How far a tile has written itself in, from 0 to 1.
    pub fn presence(&self, tile: Tile) -> f32 {
        self.block(tile).presence
    }

    /// Whether a point is in the frame, or within `rows` of it.
    pub fn shows(&self, at: WorldPos, rows: i32) -> bool {
        self.viewport.shows(self.viewport.pixel(at), rows)
    }

    /// How strong flashes are, from 0 to 1. With flashes turned off, what would flash only glimmers.
    pub fn flash_strength(&self) -> f32 {
        if self.settings.is_on(Setting::Flashes) {
            1.0
        } else {
            0.25
        }
    }
}
