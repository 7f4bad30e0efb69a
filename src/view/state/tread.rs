//! How the hero's figure follows the floor, which changes height all at once as it walks onto a tile.

use crate::game::{RenderState, Tile};
use crate::view::projection::WorldPos;

/// The share of the way up a stair that is left after each tick.
const CLIMB_LEFT: f32 = 0.5;
/// The speed that a drop gains in each tick, in levels a tick.
const GRAVITY: f32 = 0.055;

pub struct Tread {
    tile: Tile,
    /// How far above its floor the figure is, in levels, and was a tick ago.
    lag: f32,
    last_lag: f32,
    fall_speed: f32,
}

impl Tread {
    pub fn new(state: &RenderState) -> Self {
        Self {
            tile: state.hero.body.tile(),
            lag: 0.0,
            last_lag: 0.0,
            fall_speed: 0.0,
        }
    }

    pub fn tick(&mut self, state: &RenderState) {
        let glide = state.hero.body.glide;
        let level = |tile| WorldPos::from(tile).on(&state.floor).z;
        let has_walked_on = glide.step.is_ready() && self.tile.steps_to(glide.tile) == 1;
        if has_walked_on {
            self.lag += level(self.tile) - level(glide.tile);
        }
        self.tile = glide.tile;

        self.last_lag = self.lag;
        if self.lag > 0.0 {
            self.fall_speed += GRAVITY;
            self.lag = (self.lag - self.fall_speed).max(0.0);
        } else {
            self.fall_speed = 0.0;
            self.lag *= CLIMB_LEFT;
        }
    }

    pub fn lag(&self, blend: f32) -> f32 {
        self.last_lag + (self.lag - self.last_lag) * blend
    }
}
