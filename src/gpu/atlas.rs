//! Glyphs at one cell size, each rasterised the first time it is asked for.

use unicode_width::UnicodeWidthChar;

use super::device::Gpu;
use super::fonts::Fonts;
use super::tiling;
use crate::cell::{Cell, CellSize};

/// Columns and rows of slots. Together they hold several times what any one frame shows.
const SLOTS: [u32; 2] = [32, 24];
const UNSEEN: [u8; 2] = [u8::MAX; 2];

/// A column and a row of the atlas.
pub type Slot = [u8; 2];

pub struct Atlas {
    pub cell: CellSize,
    pub texture: wgpu::Texture,
    /// By code point. Glyphs beyond the basic plane are in neither font.
    slots: Vec<Slot>,
    next: [u32; 2],
    capacity: [u32; 2],
    /// A glyph did not fit, so the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
    last_slot: Slot,
}

impl Atlas {
    pub fn new(gpu: &Gpu, cell: CellSize) -> Self {
        let slot = slot_size(cell);
        let capacity = [0, 1].map(|axis| SLOTS[axis].min(gpu.largest_side() / slot[axis]).max(2));
        let texture =
            gpu.lookup_texture([0, 1].map(|axis| capacity[axis] * slot[axis]), wgpu::TextureFormat::Rg8Unorm);
        let mut atlas = Self {
            cell,
            texture,
            slots: vec![UNSEEN; 1 << 16],
            next: [0, 0],
            capacity,
            has_overflowed: true,
            last_slot: [0, 0],
        };
        atlas.empty_if_overflowed();
        atlas
    }

    /// Returns whether it had. The first slot stays blank, for the space.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.slots.fill(UNSEEN);
            (self.slots[' ' as usize], self.next) = ([0, 0], [1, 0]);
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
            let size = slot_size(self.cell);
            let texels = draw_slot(glyph, half as i32, self.cell, fonts);
            gpu.write_texture(
                &self.texture,
                [0, 1].map(|axis| self.next[axis] * size[axis]),
                size,
                texels.as_flattened(),
            );
            self.next[0] += 1;
        }
        self.slots[glyph as usize]
    }
}

/// Room around a cell for its halo.
pub fn padding(cell: CellSize) -> i32 {
    (cell.width() + 2) / 4 + 1
}

pub fn slot_size(cell: CellSize) -> [u32; 2] {
    [cell.width(), cell.height()].map(|side| (side + 2 * padding(cell)) as u32)
}

/// The cover and the halo of each texel of one cell of a glyph.
fn draw_slot(glyph: char, half: i32, cell: CellSize, fonts: &mut Fonts) -> Vec<[u8; 2]> {
    let ([width, height], padding) = (slot_size(cell).map(|side| side as i32), padding(cell));
    let mut texels = vec![[0; 2]; (width * height) as usize];
    let mut plot = |x: i32, y: i32, cover: u8| {
        let x = x - half * cell.width();
        if (0..cell.width()).contains(&x) && (0..cell.height()).contains(&y) {
            texels[((y + padding) * width + x + padding) as usize][0] = cover;
        }
    };
    if tiling::cover(glyph, cell, 0, 0).is_some() {
        for (x, y) in (0..cell.height()).flat_map(|y| (0..cell.width()).map(move |x| (x, y))) {
            plot(x, y, (tiling::cover(glyph, cell, x, y).unwrap_or(0.0) * 255.0).round() as u8);
        }
    } else {
        fonts.rasterise(glyph, cell, plot);
    }
    add_halo(&mut texels, width as usize, padding as f32);
    texels
}

/// The halo fades with distance from the strokes, which two sweeps of a chamfer transform find.
fn add_halo(texels: &mut [[u8; 2]], width: usize, reach: f32) {
    let mut distances: Vec<_> =
        texels.iter().map(|texel| if texel[0] > 70 { 0.0 } else { reach + 1.0 }).collect();
    for _ in 0..2 {
        for index in width + 1..distances.len() {
            let straight = distances[index - 1].min(distances[index - width]) + 1.0;
            let diagonal = distances[index - width - 1].min(distances[index - width + 1]) + 1.4;
            distances[index] = distances[index].min(straight).min(diagonal);
        }
        distances.reverse();
    }
    for (texel, distance) in texels.iter_mut().zip(distances) {
        texel[1] = (((reach + 0.4 - distance) / (0.5 * reach)).clamp(0.0, 1.0) * 255.0) as u8;
    }
}
