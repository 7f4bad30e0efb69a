//! The distance fields of loose glyphs, each made the first time it is asked for.

use std::collections::BTreeMap;

use etagere::{AtlasAllocator, size2};

use super::device::Gpu;
use super::field::{Field, MARGIN, TEXELS_PER_UNIT};
use super::fonts::Fonts;
use crate::cell::{Face, Point};

/// The most that WebGL2 promises. It holds some 500 glyphs, and a busy frame has about 150.
pub const SIDE: u32 = 2048;

#[derive(Clone, Copy)]
pub struct Entry {
    /// The texel at the glyph's origin.
    pub origin: Point,
    /// See [`Field::ink`].
    pub ink: [f32; 4],
}

pub struct FieldAtlas {
    pub texture: wgpu::Texture,
    /// A glyph with no ink has none.
    entries: BTreeMap<(char, Face), Option<Entry>>,
    room: AtlasAllocator,
    /// Something did not fit, so the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
}

impl FieldAtlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            texture: gpu.lookup_texture([SIDE; 2], wgpu::TextureFormat::Rgba8Unorm),
            entries: BTreeMap::new(),
            room: AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
            has_overflowed: false,
        }
    }

    /// Returns whether it had.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.entries.clear();
            self.room.clear();
        }
        std::mem::take(&mut self.has_overflowed)
    }

    pub fn entry(
        &mut self,
        glyph: char,
        face: Face,
        gpu: &Gpu,
        fonts: &mut Fonts,
    ) -> Option<Entry> {
        if let Some(&entry) = self.entries.get(&(glyph, face)) {
            return entry;
        }
        let entry = if self.has_overflowed {
            None
        } else {
            self.add(Field::of(glyph, face, fonts), gpu)
        };
        self.entries.insert((glyph, face), entry);
        entry
    }

    fn add(&mut self, field: Option<Field>, gpu: &Gpu) -> Option<Entry> {
        let Field { size, texels, ink } = field?;
        let place = self.room.allocate(size2(size[0] as i32, size[1] as i32));
        self.has_overflowed = place.is_none();
        let corner = place?.rectangle.min.to_array().map(|texels| texels as u32);
        gpu.write_texture(
            &self.texture,
            corner,
            size.map(|side| side as u32),
            texels.as_flattened(),
        );
        let origin =
            [0, 1].map(|axis| (corner[axis] + MARGIN as u32) as f32 - ink[axis] * TEXELS_PER_UNIT);
        Some(Entry { origin, ink })
    }
}
