//! The texels of a glyph or a body: how much each is covered, and how near it is to the shape.

use super::fonts::Fonts;
use super::tiling;
use crate::cell::{CellSize, Outline};

/// In cell widths: a body's skin bridges gaps of twice this.
const TAUTNESS: f32 = 0.72;
/// In cell widths: how far a body stands out from its glyphs.
const FLESH: f32 = 0.08;

pub struct Stencil {
    pub size: [i32; 2],
    /// Cover and nearness, as `shaders/common.wgsl` reads them.
    pub texels: Vec<[u8; 2]>,
    /// The left, top, right and bottom of all that is covered.
    pub inked: [i32; 4],
}

/// Room around a cell for its halo.
pub fn glyph_margin(cell: CellSize) -> i32 {
    (cell.width() + 2) / 4 + 1
}

/// Room around a body for its rim and its highlight.
pub fn body_margin(cell: CellSize) -> i32 {
    cell.width() + 2
}

impl Stencil {
    /// One cell of a glyph: `half` is 1 for the second cell of a wide one.
    pub fn of_glyph(glyph: char, half: i32, cell: CellSize, fonts: &mut Fonts) -> Self {
        let margin = glyph_margin(cell);
        let mut cover = Field::blank([1, 1], cell, margin);
        cover.print(glyph, half, [margin; 2], cell, fonts);
        let distances = cover.distances_to(|cover| cover > 0.3);
        Self::of(&cover, distances.values.iter().map(|distance| 1.0 - distance / margin as f32))
    }

    /// The glyphs are swollen until they meet, their holes are filled, and the whole is shrunk back.
    pub fn of_body(outline: &Outline, cell: CellSize, fonts: &mut Fonts) -> Self {
        let (margin, width) = (body_margin(cell), cell.width() as f32);
        let mut cover = Field::blank(outline.size, cell, margin);
        for &([column, row], glyph) in &outline.glyphs {
            let corner =
                [(column - outline.first[0]) * cell.width(), (row - outline.first[1]) * cell.height()];
            cover.print(glyph, 0, corner.map(|pixels| pixels + margin), cell, fonts);
        }
        let swelling = TAUTNESS * width;
        let mut from_skin = cover.distances_to(|cover| cover > 0.3);
        let from_outside = from_skin.open_air(swelling).distances_to(|air| air > 0.0);
        for (distance, &depth) in from_skin.values.iter_mut().zip(&from_outside.values) {
            *distance =
                distance.min(if depth > 0.0 { swelling + 0.5 - depth } else { f32::MAX }) - FLESH * width;
        }
        from_skin.soften();
        // Paler towards the head and the middle, as if round and lit from above.
        let [across, down] = cover.size;
        for ((index, cover), distance) in (0..).zip(&mut cover.values).zip(&from_skin.values) {
            let (depth, lowness) = ((-distance / width).min(1.0), (index / across) as f32 / down as f32);
            *cover = (0.5 - distance).clamp(0.0, 1.0) * (0.8 + 0.2 * depth) * (1.1 - 0.4 * lowness).min(1.0);
        }
        Self::of(&cover, from_skin.values.iter().map(|distance| 1.0 - distance / width))
    }

    fn of(cover: &Field, nearness: impl Iterator<Item = f32>) -> Self {
        let texel = |(cover, nearness): (&f32, f32)| {
            [85.0 * (cover + 1.0), 255.0 * nearness].map(|part| part.round() as u8)
        };
        let covered = (0..).zip(&cover.values).filter(|(_, cover)| **cover > 0.0);
        let inked = covered
            .map(|(index, _)| [index % cover.size[0], index / cover.size[0]])
            .map(|[x, y]| [x, y, x + 1, y + 1])
            .reduce(|all, one| {
                [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
            });
        Self {
            size: cover.size,
            texels: cover.values.iter().zip(nearness).map(texel).collect(),
            inked: inked.unwrap_or_default(),
        }
    }
}

/// A number for each pixel, row by row.
struct Field {
    size: [i32; 2],
    values: Vec<f32>,
}

impl Field {
    fn blank([columns, rows]: [i32; 2], cell: CellSize, margin: i32) -> Self {
        let size = [columns * cell.width() + 2 * margin, rows * cell.height() + 2 * margin];
        Self { size, values: vec![0.0; (size[0] * size[1]) as usize] }
    }

    fn print(&mut self, glyph: char, half: i32, [left, top]: [i32; 2], cell: CellSize, fonts: &mut Fonts) {
        let mut plot = |x: i32, y: i32, cover: f32| {
            let x = x - half * cell.width();
            if (0..cell.width()).contains(&x) && (0..cell.height()).contains(&y) {
                self.values[((top + y) * self.size[0] + left + x) as usize] = cover;
            }
        };
        if tiling::cover(glyph, cell, 0, 0).is_some() {
            for (x, y) in (0..cell.height()).flat_map(|y| (0..cell.width()).map(move |x| (x, y))) {
                plot(x, y, tiling::cover(glyph, cell, x, y).unwrap_or(0.0));
            }
        } else {
            fonts.rasterise(glyph, cell, |x, y, cover| plot(x, y, f32::from(cover) / 255.0));
        }
    }

    /// In pixels, by two sweeps of a chamfer transform. Rows run into each other, which the margins make harmless.
    fn distances_to(&self, is_source: impl Fn(f32) -> bool) -> Self {
        let width = self.size[0] as usize;
        let steps = [(1, 1.0), (width, 1.0), (width - 1, 1.41), (width + 1, 1.41)];
        let mut values: Vec<_> =
            self.values.iter().map(|&value| if is_source(value) { 0.0 } else { 1e4_f32 }).collect();
        for _ in 0..2 {
            for index in width + 1..values.len() {
                values[index] = steps
                    .iter()
                    .fold(values[index], |least, (back, length)| least.min(values[index - back] + length));
            }
            values.reverse();
        }
        Self { size: self.size, values }
    }

    /// Of distances: 1 wherever a ball of this radius can roll from the corner, and 0 elsewhere.
    fn open_air(&self, radius: f32) -> Self {
        let (width, mut values, mut edge) =
            (self.size[0] as usize, vec![0.0; self.values.len()], vec![0_usize]);
        while let Some(index) = edge.pop() {
            if self.values.get(index).is_some_and(|&distance| distance > radius) && values[index] == 0.0 {
                values[index] = 1.0;
                edge.extend([index.wrapping_sub(width), index + width, index.wrapping_sub(1), index + 1]);
            }
        }
        Self { size: self.size, values }
    }

    /// Takes the steps of the pixels out of an edge.
    fn soften(&mut self) {
        for step in [1, self.size[0] as usize] {
            let before = self.values.clone();
            for index in step..before.len() - step {
                self.values[index] = (before[index - step] + before[index] + before[index + step]) / 3.0;
            }
        }
    }
}
