//! Short-lived light: flashes that light the room, shockwaves, and the tiles that an attack has swept.

use crate::cell::Rgb;
use crate::game::Tile;
use crate::view::projection::WorldPos;

const MAX_FLASHES: usize = 8;
const MAX_SHOCKWAVES: usize = 4;
const MAX_SWEPT_TILES: usize = 400;
/// Light that swells this gently, however often it is asked for, stays under three flashes a second.
const FLASH_TICKS: f32 = 24.0;
pub const SHOCKWAVE_TICKS: f32 = 20.0;
const SWEEP_TICKS: f32 = 20.0;
/// How strongly a tile is tinted just as it is swept.
const SWEEP_STRENGTH: f32 = 0.12;

/// How bright a flash is, and how far it reaches.
#[derive(Clone, Copy)]
pub struct FlashSize {
    pub strength: f32,
    /// The reach, in tiles.
    pub radius: f32,
}

/// A lamp that fades as soon as it is lit.
pub struct Flash {
    pub at: WorldPos,
    pub colour: Rgb,
    pub size: FlashSize,
    /// The tick in which the flash began.
    since: f32,
}

impl Flash {
    /// The share of the flash's light that is left at `clock`.
    pub fn share_left(&self, clock: f32) -> f32 {
        fade_out(clock - self.since, FLASH_TICKS)
    }
}

/// The shape and the colour of a line of light on the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Ring(Rgb),
    /// A ring that thins to nothing, `spread` radians to each side of `bearing`, which is clockwise from east.
    Crescent {
        colour: Rgb,
        bearing: f32,
        spread: f32,
    },
}

/// A ring of light that runs outwards.
#[derive(Clone, Copy)]
pub struct Shockwave {
    pub at: WorldPos,
    pub kind: Wave,
    /// The reach, in tiles.
    pub radius: f32,
    /// The tick in which the shockwave began.
    pub since: f32,
}

/// A tile that is tinted because an attack has just passed over it.
pub struct SweptTile {
    pub tile: Tile,
    pub colour: Rgb,
    /// The tick in which the tile was swept.
    since: f32,
}

impl SweptTile {
    /// How strongly the tile is tinted at `clock`.
    pub fn strength(&self, clock: f32) -> f32 {
        SWEEP_STRENGTH * fade_out(clock - self.since, SWEEP_TICKS)
    }
}

/// Each list has a cap and never grows past it. What does not fit is not shown.
pub struct Lights {
    flashes: Vec<Flash>,
    shockwaves: Vec<Shockwave>,
    swept_tiles: Vec<SweptTile>,
}

impl Default for Lights {
    fn default() -> Self {
        Self {
            flashes: Vec::with_capacity(MAX_FLASHES),
            shockwaves: Vec::with_capacity(MAX_SHOCKWAVES),
            swept_tiles: Vec::with_capacity(MAX_SWEPT_TILES),
        }
    }
}

impl Lights {
    pub fn flashes(&self) -> &[Flash] {
        &self.flashes
    }

    pub fn shockwaves(&self) -> &[Shockwave] {
        &self.shockwaves
    }

    pub fn swept_tiles(&self) -> &[SweptTile] {
        &self.swept_tiles
    }

    pub(super) fn add_flash(&mut self, at: WorldPos, colour: Rgb, size: FlashSize, since: f32) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash {
                at,
                colour,
                size,
                since,
            });
        }
    }

    pub(super) fn add_shockwave(&mut self, at: WorldPos, kind: Wave, radius: f32, since: f32) {
        if self.shockwaves.len() < MAX_SHOCKWAVES {
            self.shockwaves.push(Shockwave {
                at,
                kind,
                radius,
                since,
            });
        }
    }

    pub(super) fn add_swept_tile(&mut self, tile: Tile, colour: Rgb, since: f32) {
        if self.swept_tiles.len() < MAX_SWEPT_TILES {
            self.swept_tiles.push(SweptTile {
                tile,
                colour,
                since,
            });
        }
    }

    pub(super) fn drop_faded(&mut self, clock: f32) {
        self.flashes
            .retain(|flash| clock - flash.since < FLASH_TICKS);
        self.shockwaves
            .retain(|wave| clock - wave.since < SHOCKWAVE_TICKS);
        self.swept_tiles
            .retain(|swept| clock - swept.since < SWEEP_TICKS);
    }
}

/// A share that falls from 1 to 0, quickly at first, as `age` goes from 0 to `length`.
pub fn fade_out(age: f32, length: f32) -> f32 {
    (1.0 - age / length).max(0.0).powi(2)
}
