//! All that the GPU needs to light a frame's cells: the lamps, and the heights that cast shadows.

use super::colour::Rgb;
use super::surface::GRAIN;

/// A place in the world: east and south in tiles, and up in levels.
pub type Place = [f32; 3];

/// How finely light is worked out. Every quality uses the same shaders, with other numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// Low on an adapter that draws in software, and high on any other.
    #[default]
    Automatic,
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub at: Place,
    pub colour: Rgb,
    pub strength: f32,
    /// The lamp's reach, in tiles.
    pub radius: f32,
    /// Whether the lamp casts shadows at every quality.
    pub is_major: bool,
}

/// A window, through which the sky throws a shaft of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shaft {
    /// The middle of the glass.
    pub at: Place,
    /// The way into the room, east and south. It is one tile long.
    pub inward: [f32; 2],
    pub strength: f32,
}

/// The height of whatever stands highest, over a square of the world.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skyline {
    /// The square's north-west corner, and the lowest height that it can hold, in cubes.
    pub corner: [i32; 3],
    pub side: i32,
    /// Row by row, each height above the corner, in halves of a cube.
    pub heights: Vec<u8>,
}

impl Skyline {
    /// The side of the square that one height stands for, in cubes.
    pub const PITCH: i32 = 2;

    /// Covers a square of `tiles` a side with nothing, and keeps the memory.
    pub fn reset(&mut self, corner: [i32; 3], tiles: i32) {
        self.corner = corner;
        self.side = tiles * GRAIN / Self::PITCH;
        self.heights.clear();
        self.heights.resize((self.side * self.side) as usize, 0);
    }

    /// Stands a block on the square. Its corners are in cubes.
    pub fn raise(&mut self, min: [i32; 3], max: [i32; 3]) {
        let span = |axis: usize| {
            let index = |cubes: i32| {
                (cubes - self.corner[axis])
                    .div_euclid(Self::PITCH)
                    .clamp(0, self.side) as usize
            };
            index(min[axis])..index(max[axis] + 1)
        };
        let height = (2 * (max[2] - self.corner[2])).clamp(0, u8::MAX.into()) as u8;
        let [across, down] = [span(0), span(1)];
        for row in down {
            for old in &mut self.heights[row * self.side as usize..][across.clone()] {
                *old = height.max(*old);
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lighting {
    /// The column and the row of the projected world at which the grid begins.
    pub origin: [i32; 2],
    /// The red, green and blue light that is everywhere under the open sky.
    pub ambient: [f32; 3],
    /// The colour of the shafts.
    pub sky: Rgb,
    /// How strong bloom and the haze in shafts are, from 0, for none, to 1.
    pub glow: f32,
    pub quality: Quality,
    pub lamps: Vec<Lamp>,
    pub shafts: Vec<Shaft>,
    pub skyline: Skyline,
}

impl Lighting {
    /// Puts out every light, and keeps the memory.
    pub fn clear(&mut self) {
        self.glow = 0.0;
        self.lamps.clear();
        self.shafts.clear();
        self.skyline.reset([0; 3], 1);
    }
}
