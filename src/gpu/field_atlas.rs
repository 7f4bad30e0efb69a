//! The distance fields of loose glyphs, each made the first time it is asked for.

use std::collections::BTreeMap;

use etagere::{AtlasAllocator, size2};

use super::device::Gpu;
use super::field::{Field, MARGIN, TEXELS_PER_UNIT};
use super::fonts::Fonts;
use crate::cell::{Face, Point};

/// The side of the atlas in texels, which is the most that WebGL2 promises. The atlas holds some
/// 500 glyphs, and a busy frame has about 150.
pub const SIDE: u32 = 2048;

/// Where a glyph's field lies in the atlas.
#[derive(Clone, Copy)]
pub struct PlacedField {
    /// The texel at the glyph's origin.
    pub origin: Point,
    /// See [`Field::ink`].
    pub ink: [f32; 4],
}

pub struct FieldAtlas {
    pub texture: wgpu::Texture,
    /// Every glyph that has been asked for. One with no ink, or that did not fit, has `None`.
    fields: BTreeMap<(char, Face), Option<PlacedField>>,
    room: AtlasAllocator,
    /// Whether a glyph did not fit, so that the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
}

impl FieldAtlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            texture: gpu.lookup_texture([SIDE; 2], wgpu::TextureFormat::Rgba8Unorm),
            fields: BTreeMap::new(),
            room: AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
            has_overflowed: false,
        }
    }

    /// Empties the atlas if a glyph did not fit, and returns whether it did so.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.fields.clear();
            self.room.clear();
        }
        std::mem::take(&mut self.has_overflowed)
    }

    pub fn field(
        &mut self,
        glyph: char,
        face: Face,
        gpu: &Gpu,
        fonts: &mut Fonts,
    ) -> Option<PlacedField> {
        if let Some(&placed) = self.fields.get(&(glyph, face)) {
            return placed;
        }
        let placed = if self.has_overflowed {
            None
        } else {
            self.add(Field::of(glyph, face, fonts), gpu)
        };
        self.fields.insert((glyph, face), placed);
        placed
    }

    fn add(&mut self, field: Option<Field>, gpu: &Gpu) -> Option<PlacedField> {
        let Field { size, texels, ink } = field?;
        let place = self.room.allocate(size2(size[0] as i32, size[1] as i32));
        let Some(place) = place else {
            self.has_overflowed = true;
            return None;
        };

        let corner = place.rectangle.min.to_array().map(|texels| texels as u32);
        gpu.write_texture(
            &self.texture,
            corner,
            size.map(|side| side as u32),
            texels.as_flattened(),
        );
        let origin =
            [0, 1].map(|axis| (corner[axis] + MARGIN as u32) as f32 - ink[axis] * TEXELS_PER_UNIT);
        Some(PlacedField { origin, ink })
    }
}
