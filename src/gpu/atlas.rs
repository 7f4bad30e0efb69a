//! The glyphs of a grid, at its cells' exact size, each rasterised the first time it is asked for.

use unicode_width::UnicodeWidthChar;

use super::device::Gpu;
use super::fonts::{BASELINE, Fonts};
use super::tiling;
use crate::cell::{Cell, CellSize, Face};

/// The columns and rows of an atlas. Together they hold several times what any one frame shows.
const MAX_CAPACITY: [i32; 2] = [64, 12];
/// Stands for a glyph that has not been rasterised yet.
const UNSEEN: AtlasCell = [u8::MAX; 2];
/// The first cell of the atlas stays blank, for the space.
const BLANK: AtlasCell = [0, 0];

/// A column and a row of the atlas.
pub type AtlasCell = [u8; 2];

pub struct Atlas {
    pub cell: CellSize,
    pub texture: wgpu::Texture,
    /// Where each glyph is, by its code point. Glyphs beyond the basic plane are in no font.
    by_glyph: Vec<AtlasCell>,
    /// The column and row that the next glyph is written to.
    next: [i32; 2],
    capacity: [i32; 2],
    /// Whether a glyph did not fit, so that the frame has to be prepared again on an emptied atlas.
    has_overflowed: bool,
    last_found: AtlasCell,
}

impl Atlas {
    pub fn new(gpu: &Gpu, cell: CellSize, fonts: &mut Fonts) -> Self {
        let sides = [cell.width(), cell.height()];
        let capacity = [0, 1].map(|axis| {
            MAX_CAPACITY[axis]
                .min(gpu.largest_side() as i32 / sides[axis])
                .max(2)
        });
        let size = [0, 1].map(|axis| (capacity[axis] * sides[axis]) as u32);
        let mut atlas = Self {
            cell,
            // Only red is read, but a software rasteriser has a quick way with this format alone.
            texture: gpu.lookup_texture(size, wgpu::TextureFormat::Rgba8Unorm),
            by_glyph: vec![UNSEEN; 1 << 16],
            next: [0, 0],
            capacity,
            has_overflowed: false,
            last_found: BLANK,
        };
        atlas.write_next(' ', 0, gpu, fonts);
        atlas.empty();
        atlas
    }

    /// Empties the atlas if a glyph did not fit, and returns whether it did so.
    pub fn empty_if_overflowed(&mut self) -> bool {
        let has_overflowed = self.has_overflowed;
        if has_overflowed {
            self.empty();
        }
        has_overflowed
    }

    /// Forgets every glyph but the space.
    fn empty(&mut self) {
        self.by_glyph.fill(UNSEEN);
        self.by_glyph[' ' as usize] = BLANK;
        self.next = [1, 0];
        self.has_overflowed = false;
    }

    /// Where a glyph is in the atlas. Ask in reading order, as the tail of a wide glyph is found
    /// from its head.
    #[inline]
    pub fn find(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        self.last_found = match self.by_glyph.get(glyph as usize) {
            Some(&found) if found != UNSEEN => found,
            _ => self.find_slowly(glyph, gpu, fonts),
        };
        self.last_found
    }

    #[cold]
    fn find_slowly(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        if glyph == Cell::WIDE_TAIL {
            if self.last_found == BLANK {
                return BLANK;
            }
            let [column, row] = self.last_found;
            return [column + 1, row];
        }
        if glyph as usize >= self.by_glyph.len() {
            return self.find('?', gpu, fonts);
        }

        let cells = if glyph.width() == Some(2) { 2 } else { 1 };
        if self.next[0] + cells > self.capacity[0] {
            self.next = [0, self.next[1] + 1];
        }
        if self.next[1] >= self.capacity[1] {
            self.has_overflowed = true;
            return BLANK;
        }

        self.by_glyph[glyph as usize] = self.next.map(|part| part as u8);
        for half in 0..cells {
            self.write_next(glyph, half, gpu, fonts);
        }
        self.by_glyph[glyph as usize]
    }

    /// Rasterises a glyph into the next free cell. `half` is 1 for the second cell of a wide glyph.
    fn write_next(&mut self, glyph: char, half: i32, gpu: &Gpu, fonts: &mut Fonts) {
        let cell = self.cell;
        let width = cell.width();
        let height = cell.height();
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
        // A cover from −1 to 2 fills a byte, as `cover_of` in `shaders/common.wgsl` reads it.
        let texel = |x, y| {
            let cover = tiling::cover(glyph, cell, x, y).unwrap_or_else(|| from_font(x, y));
            (85.0 * (1.0 + cover)).round()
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
