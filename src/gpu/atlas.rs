//! The glyphs of a grid, at its cells' exact size, each rasterised the first time it is asked for.

use unicode_width::UnicodeWidthChar;

use super::device::Gpu;
use super::fonts::{BASELINE, Fonts};
use super::tiling;
use crate::cell::{Cell, CellSize, Face};

/// Columns and rows of slots. Together they hold several times what any one frame shows.
const SLOTS: [i32; 2] = [64, 12];
const UNSEEN: [u8; 2] = [u8::MAX; 2];

/// A column and a row of the atlas.
pub type Slot = [u8; 2];

pub struct Atlas {
    pub cell: CellSize,
    pub texture: wgpu::Texture,
    /// By code point. Glyphs beyond the basic plane are in no font.
    slots: Vec<Slot>,
    next: [i32; 2],
    capacity: [i32; 2],
    /// Something did not fit, so the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
    last_slot: Slot,
}

impl Atlas {
    pub fn new(gpu: &Gpu, cell: CellSize, fonts: &mut Fonts) -> Self {
        let sides = [cell.width(), cell.height()];
        let capacity = [0, 1].map(|axis| {
            SLOTS[axis]
                .min(gpu.largest_side() as i32 / sides[axis])
                .max(2)
        });
        let size = [0, 1].map(|axis| (capacity[axis] * sides[axis]) as u32);
        let mut atlas = Self {
            cell,
            // Only red is read, but a software rasteriser has a quick way with this format alone.
            texture: gpu.lookup_texture(size, wgpu::TextureFormat::Rgba8Unorm),
            slots: vec![UNSEEN; 1 << 16],
            next: [0, 0],
            capacity,
            has_overflowed: true,
            last_slot: [0, 0],
        };
        atlas.write_next(' ', 0, gpu, fonts);
        atlas.empty_if_overflowed();
        atlas
    }

    /// Returns whether it had. The first slot stays blank, for the space.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.slots.fill(UNSEEN);
            self.slots[' ' as usize] = [0, 0];
            self.next = [1, 0];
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

    #[cold]
    fn find_slowly(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> Slot {
        if glyph == Cell::WIDE_TAIL {
            return [
                self.last_slot[0] + u8::from(self.last_slot != [0, 0]),
                self.last_slot[1],
            ];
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
        (0..cells).for_each(|half| self.write_next(glyph, half, gpu, fonts));
        self.slots[glyph as usize]
    }

    /// `half` is 1 for the second cell of a wide glyph.
    fn write_next(&mut self, glyph: char, half: i32, gpu: &Gpu, fonts: &mut Fonts) {
        let cell = self.cell;
        let [width, height] = [self.cell.width(), self.cell.height()];
        let image = fonts
            .rasterise(glyph, Face::Text, width as f32)
            .unwrap_or_default();
        let place = image.placement;
        let baseline = (height as f32 * BASELINE).round() as i32;
        let from_font = |x: i32, y: i32| {
            let x = x + half * width - place.left;
            let y = y - baseline + place.top;
            let is_inside =
                (0..place.width as i32).contains(&x) && (0..place.height as i32).contains(&y);
            if is_inside {
                f32::from(image.data[(y * place.width as i32 + x) as usize]) / 255.0
            } else {
                0.0
            }
        };
        // As `cover_of` in `shaders/common.wgsl` reads it.
        let texel = |x, y| {
            (85.0 * (1.0 + tiling::cover(glyph, cell, x, y).unwrap_or_else(|| from_font(x, y))))
                .round()
        };
        let texels: Vec<_> = (0..width * height)
            .map(|index| [texel(index % width, index / width) as u8; 4])
            .collect();
        let corner = [self.next[0] * width, self.next[1] * height].map(|texels| texels as u32);
        gpu.write_texture(
            &self.texture,
            corner,
            [width as u32, height as u32],
            texels.as_flattened(),
        );
        self.next[0] += 1;
    }
}
