//! Glyphs and bodies at one cell size, each rasterised the first time it is asked for.

use std::collections::HashMap;
use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use unicode_width::UnicodeWidthChar;

use super::device::Gpu;
use super::fonts::Fonts;
use super::stencil::{Stencil, glyph_margin};
use crate::cell::{Cell, CellSize, Outline, Pixel};

/// Columns and rows of slots. Together they hold several times what any one frame shows.
const SLOTS: [i32; 2] = [64, 12];
const UNSEEN: [u8; 2] = [u8::MAX; 2];

/// A column and a row of the atlas.
pub type Slot = [u8; 2];

/// A rectangle of texels.
#[derive(Clone, Copy, Default)]
pub struct Region {
    pub corner: Pixel,
    pub size: Pixel,
}

pub struct Atlas {
    pub cell: CellSize,
    pub texture: wgpu::Texture,
    /// By code point. Glyphs beyond the basic plane are in neither font.
    slots: Vec<Slot>,
    /// What is covered in each slot, from the corner of its cell.
    inked: Vec<Region>,
    next: [i32; 2],
    capacity: [i32; 2],
    /// By the outline's address, which holding it keeps from being used again.
    bodies: HashMap<usize, (Arc<Outline>, Region)>,
    /// Packs bodies into the part of the texture that is below the glyphs.
    body_room: AtlasAllocator,
    /// Something did not fit, so the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
    last_slot: Slot,
}

impl Atlas {
    /// `body_rows` is the room for bodies, below the glyphs, in rows of slots.
    pub fn new(gpu: &Gpu, cell: CellSize, body_rows: i32, fonts: &mut Fonts) -> Self {
        // Beyond this a texture would take more memory than the rare overflow is worth.
        const LARGEST_SIDE: u32 = 8192;
        let (blank, largest) =
            (Stencil::of_glyph(' ', 0, cell, fonts), gpu.largest_side().min(LARGEST_SIDE) as i32);
        let capacity = [0, 1].map(|axis| SLOTS[axis].min(largest / blank.size[axis]).max(2));
        let size = [capacity[0] * blank.size[0], ((capacity[1] + body_rows) * blank.size[1]).min(largest)];
        let mut atlas = Self {
            cell,
            texture: gpu.lookup_texture(size.map(|side| side as u32), wgpu::TextureFormat::Rg8Unorm),
            slots: vec![UNSEEN; 1 << 16],
            inked: vec![Region::default(); (SLOTS[0] * SLOTS[1]) as usize],
            next: [0, 0],
            capacity,
            bodies: HashMap::new(),
            body_room: AtlasAllocator::new(size2(size[0], (size[1] - capacity[1] * blank.size[1]).max(1))),
            has_overflowed: true,
            last_slot: [0, 0],
        };
        atlas.write(gpu, [0, 0], &blank);
        atlas.empty_if_overflowed();
        atlas
    }

    /// Returns whether it had. The first slot stays blank, for the space.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.slots.fill(UNSEEN);
            (self.slots[' ' as usize], self.next) = ([0, 0], [1, 0]);
            self.bodies.clear();
            self.body_room.clear();
        }
        std::mem::take(&mut self.has_overflowed)
    }

    /// Cells are asked for in reading order, so the tail of a wide glyph follows its head.
    #[inline]
    pub fn slot(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> Slot {
        self.last_slot = match self.slots.get(glyph as usize) {
            Some(&slot) if slot != UNSEEN => slot,
            _ => self.find_slowly(glyph, gpu, fonts),
        };
        self.last_slot
    }

    /// The texel at the corner of a glyph's cell, and what the glyph covers from there.
    pub fn glyph(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> (Pixel, Region) {
        let slot = self.slot(glyph, gpu, fonts).map(i32::from);
        (
            self.slot_corner(slot).map(|texels| texels + glyph_margin(self.cell)),
            self.inked[(slot[1] * SLOTS[0] + slot[0]) as usize],
        )
    }

    /// With its margin. There is none while the atlas is full.
    pub fn body(&mut self, outline: &Arc<Outline>, gpu: &Gpu, fonts: &mut Fonts) -> Option<Region> {
        let key = Arc::as_ptr(outline).addr();
        if !self.bodies.contains_key(&key) && !self.has_overflowed {
            let stencil = Stencil::of_body(outline, self.cell, fonts);
            let region = self.pack(stencil.size);
            self.has_overflowed = region.is_none();
            self.write(gpu, region?.corner, &stencil);
            self.bodies.insert(key, (outline.clone(), region?));
        }
        self.bodies.get(&key).map(|entry| entry.1)
    }

    fn pack(&mut self, size: Pixel) -> Option<Region> {
        let corner = self.body_room.allocate(size2(size[0], size[1]))?.rectangle.min;
        Some(Region { corner: [corner.x, corner.y + self.slot_corner([0, self.capacity[1]])[1]], size })
    }

    #[cold]
    fn find_slowly(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> Slot {
        if glyph == Cell::WIDE_TAIL {
            return [self.last_slot[0] + u8::from(self.last_slot != [0, 0]), self.last_slot[1]];
        }
        if glyph as usize >= self.slots.len() {
            return self.slot('?', gpu, fonts);
        }
        let cells = if glyph.width() == Some(2) { 2 } else { 1 };
        if self.next[0] + cells > self.capacity[0] {
            self.next = [0, self.next[1] + 1];
        }
        if self.next[1] >= self.capacity[1] {
            self.has_overflowed = true;
            return [0, 0];
        }
        self.slots[glyph as usize] = self.next.map(|part| part as u8);
        for half in 0..cells {
            let stencil = Stencil::of_glyph(glyph, half, self.cell, fonts);
            let [left, top, right, bottom] = stencil.inked.map(|texels| texels - glyph_margin(self.cell));
            self.inked[(self.next[1] * SLOTS[0] + self.next[0]) as usize] =
                Region { corner: [left, top], size: [right - left, bottom - top] };
            self.write(gpu, self.slot_corner(self.next), &stencil);
            self.next[0] += 1;
        }
        self.slots[glyph as usize]
    }

    fn slot_corner(&self, [column, row]: [i32; 2]) -> Pixel {
        let margins = 2 * glyph_margin(self.cell);
        [column * (self.cell.width() + margins), row * (self.cell.height() + margins)]
    }

    fn write(&self, gpu: &Gpu, corner: Pixel, stencil: &Stencil) {
        let [corner, size] = [corner, stencil.size].map(|pair| pair.map(|texels| texels as u32));
        gpu.write_texture(&self.texture, corner, size, stencil.texels.as_flattened());
    }
}
