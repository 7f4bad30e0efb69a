//! The glyphs of a grid, at its cells' exact size, each rasterised the first time it is asked for.

use unicode_width::UnicodeWidthChar;

use super::device::Gpu;
use super::fonts::Fonts;
use super::sort::Sort;
use crate::cell::{Cell, CellSize, Cut, weights_of};

/// The columns and rows of an atlas. Together they hold several times what any one frame shows.
const MAX_CAPACITY: [i32; 2] = [64, 32];
/// Stands for a glyph that has not been rasterised yet.
const UNSEEN: AtlasCell = [u8::MAX; 2];
/// The first cell of the atlas stays blank, for the space.
pub const BLANK: AtlasCell = [0, 0];

/// Glyphs beyond the basic plane are in no font.
const GLYPHS: usize = 1 << 16;
/// Only these first code points are set beside a cut, or in several weights.
const ASCII: usize = 128;
// The index of `places` has each glyph alone, then each in its four weights, and then each with every cut.
const FIRST_WEIGHTED: usize = GLYPHS;
const FIRST_CUT: usize = FIRST_WEIGHTED + ASCII;

/// A column and a row of the atlas.
pub type AtlasCell = [u8; 2];

pub struct Atlas {
    pub cell: CellSize,
    pub texture: wgpu::Texture,
    places: Vec<AtlasCell>,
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
                .max(4)
        });
        let size = [0, 1].map(|axis| (capacity[axis] * sides[axis]) as u32);
        let mut atlas = Self {
            cell,
            texture: gpu.lookup_texture(size, wgpu::TextureFormat::Rgba8Unorm),
            places: vec![UNSEEN; FIRST_CUT + Cut::COUNT * ASCII],
            next: [0, 0],
            capacity,
            has_overflowed: false,
            last_found: BLANK,
        };
        atlas.add(' ' as usize, &[Sort::whole(' ')], gpu, fonts);
        atlas
    }

    /// Empties the atlas if a glyph did not fit, and returns whether it did so. The space stays.
    pub fn empty_if_overflowed(&mut self) -> bool {
        if self.has_overflowed {
            self.places.fill(UNSEEN);
            self.places[' ' as usize] = BLANK;
            self.next = [1, 0];
        }
        std::mem::take(&mut self.has_overflowed)
    }

    /// Where a glyph is in the atlas. Ask in reading order, as the tail of a wide glyph is found
    /// from its head.
    #[inline]
    pub fn find(&mut self, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        self.last_found = match self.places[..GLYPHS].get(glyph as usize) {
            Some(&found) if found != UNSEEN => found,
            _ => self.find_slowly(glyph, gpu, fonts),
        };
        self.last_found
    }

    /// Where the lightest weight of an ASCII glyph is. The three others follow it.
    #[inline]
    pub fn find_weights(&mut self, glyph: u8, gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        let index = FIRST_WEIGHTED + usize::from(glyph);
        match self.places[index] {
            UNSEEN => self.add(
                index,
                &weights_of(glyph.into()).map(Sort::whole),
                gpu,
                fonts,
            ),
            found => found,
        }
    }

    /// Where a cut is, with as much of `glyph` as can be set beside it.
    #[inline]
    pub fn find_cut(&mut self, cut: Cut, glyph: char, gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        let glyph = if glyph.is_ascii() && cut.leaves_room() {
            glyph
        } else {
            ' '
        };
        let index = FIRST_CUT + cut.index() * ASCII + glyph as usize;
        match self.places[index] {
            UNSEEN => self.add(
                index,
                &[Sort {
                    cut: Some(cut),
                    ..Sort::whole(glyph)
                }],
                gpu,
                fonts,
            ),
            found => found,
        }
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
        if glyph as usize >= GLYPHS {
            return self.find('?', gpu, fonts);
        }

        let halves = [0, 1].map(|half| Sort {
            half,
            ..Sort::whole(glyph)
        });
        let cells = if glyph.width() == Some(2) { 2 } else { 1 };
        self.add(glyph as usize, &halves[..cells], gpu, fonts)
    }

    /// Rasterises `sorts` side by side, and notes under `index` where the first is.
    #[cold]
    fn add(&mut self, index: usize, sorts: &[Sort], gpu: &Gpu, fonts: &mut Fonts) -> AtlasCell {
        if self.next[0] + sorts.len() as i32 > self.capacity[0] {
            self.next = [0, self.next[1] + 1];
        }
        if self.next[1] >= self.capacity[1] {
            self.has_overflowed = true;
            return BLANK;
        }

        self.places[index] = self.next.map(|part| part as u8);
        let size = [self.cell.width(), self.cell.height()];
        for sort in sorts {
            let corner = [0, 1].map(|axis| (self.next[axis] * size[axis]) as u32);
            let texels = sort.cast(self.cell, fonts);
            gpu.write_texture(
                &self.texture,
                corner,
                size.map(|side| side as u32),
                texels.as_flattened(),
            );
            self.next[0] += 1;
        }
        self.places[index]
    }
}
