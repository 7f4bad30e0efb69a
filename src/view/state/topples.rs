//! The furniture that is falling over. The rules have already taken it off the map.

use crate::game::{Direction, Tile, TileLook};

/// The most pieces that are seen to fall at once.
const MOST: usize = 12;
/// A piece falls for as long as its warning lasts, and then lies for a moment.
const FALLING_TICKS: f32 = 31.0;
const LYING_TICKS: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Topple {
    pub tile: Tile,
    pub look: TileLook,
    pub way: Direction,
    /// The tick in which the piece was struck.
    pub since: f32,
}

impl Topple {
    /// How far the piece leans at `time`, in radians. It starts with a jolt and gathers speed.
    pub fn lean(&self, time: f32) -> f32 {
        let fallen = ((time - self.since) / FALLING_TICKS).clamp(0.0, 1.0);
        std::f32::consts::FRAC_PI_2 * (0.12 + 0.88 * fallen * fallen)
    }
}

#[derive(Default)]
pub struct Topples([Option<Topple>; MOST]);

impl Topples {
    pub fn add(&mut self, topple: Topple) {
        if let Some(free) = self.0.iter_mut().find(|place| place.is_none()) {
            *free = Some(topple);
        }
    }

    pub fn drop_fallen(&mut self, clock: f32) {
        for place in &mut self.0 {
            place.take_if(|topple| clock - topple.since > FALLING_TICKS + LYING_TICKS);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Topple> {
        self.0.iter().flatten()
    }
}
