//! The blocks that one frame is built of.

use std::hash::{Hash, Hasher};

use super::coating::Coating;
use super::marks::TileMark;
use super::skin::Skin;
use crate::cell::{Facing, Rgb};
use crate::game::Tile;
use crate::view::lattice::{Cuboid, Facet, Lattice, Tier};
use crate::view::projection::WorldPos;

#[derive(Clone, Copy)]
pub struct Solid {
    pub cuboid: Cuboid,
    pub tier: Tier,
    pub top: Skin,
    /// The south side, and the east.
    pub sides: [Skin; 2],
    /// The heights that the two sides go down to. Below those, other blocks hide them.
    pub feet: [i32; 2],
    /// The tile that the block belongs to.
    pub tile: Tile,
    pub coating: Option<Coating>,
    pub mark: TileMark,
    /// How far the block has been written in, from 0 to 1.
    pub presence: f32,
    /// What all the block's colours are multiplied by.
    pub shade: f32,
    /// The height at which the block begins to fade into the mist, in cubes.
    pub fades_below: i32,
}

impl Solid {
    /// A block of a room, wholly there and of one skin.
    pub fn new(cuboid: Cuboid, skin: Skin) -> Self {
        Self {
            cuboid,
            tier: Tier::Room,
            top: skin,
            sides: [skin; 2],
            feet: [cuboid.min[2]; 2],
            tile: Tile::default(),
            coating: None,
            mark: TileMark::None,
            presence: 1.0,
            shade: 1.0,
            fades_below: i32::MIN / 2,
        }
    }

    pub fn skin(&self, facing: Facing) -> &Skin {
        match facing {
            Facing::Away | Facing::Up => &self.top,
            Facing::South => &self.sides[0],
            Facing::East => &self.sides[1],
        }
    }

    /// A number that two faces share if no edge lies between them.
    fn signature(&self, facing: Facing) -> u32 {
        let skin = self.skin(facing);
        let (plane, outline) = match facing {
            Facing::Away | Facing::Up => (self.cuboid.max[2], self.mark.outline()),
            Facing::South => (self.cuboid.max[1], 0),
            Facing::East => (self.cuboid.max[0], 0),
        };
        let mut mixer = Mixer(facing as u64);
        let [red, green, blue] = skin.colour.0;
        (plane, outline, u32::from_le_bytes([red, green, blue, 1])).hash(&mut mixer);
        skin.covering.kin().hash(&mut mixer);
        (mixer.finish() >> 32) as u32 | 1
    }
}

/// A hasher that costs one multiplication for each field.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let number = bytes
            .iter()
            .take(8)
            .fold(0, |number, &byte| number << 8 | u64::from(byte));
        self.0 = (self.0.rotate_left(23) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A fire that burns on a block, and lights the room.
#[derive(Clone, Copy)]
pub struct Flame {
    /// The middle of the flame's foot.
    pub at: WorldPos,
    /// Half of the flame's width, in cells.
    pub size: i32,
    pub colour: Rgb,
    /// How much of the flame is there, from 0 to 1.
    pub strength: f32,
    pub is_unseen: bool,
}

/// All that a frame's terrain is built of. It keeps its memory from frame to frame.
#[derive(Default)]
pub struct Structure {
    pub solids: Vec<Solid>,
    /// The signature of each face, by [`Facet::face`]. The void's is 0.
    pub signatures: Vec<u32>,
    pub flames: Vec<Flame>,
    pub lattice: Lattice,
}

impl Structure {
    pub fn reset(&mut self, origin: [i32; 2], size: [i32; 2]) {
        self.solids.clear();
        self.signatures.clear();
        self.flames.clear();
        self.lattice.reset(origin, size);
    }

    pub fn add(&mut self, solid: Solid) {
        if self.solids.len() == Facet::MAX_BLOCKS {
            return;
        }
        self.lattice
            .paint(self.solids.len(), solid.cuboid, solid.feet, solid.tier);
        let [top, south, east] =
            [Facing::Up, Facing::South, Facing::East].map(|facing| solid.signature(facing));
        self.signatures.extend([0, top, south, east]);
        self.solids.push(solid);
    }

    pub fn signature(&self, facet: Facet) -> u32 {
        self.signatures.get(facet.face()).copied().unwrap_or(0)
    }
}
