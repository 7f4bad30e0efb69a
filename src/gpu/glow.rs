//! The light that bright glyphs spill, worked out here at two texels a cell: a pass over every pixel costs more.

use crate::cell::{Frame, Rgb};

/// The share of a texel's light that reaches the next one.
const FALL_OFF: f32 = 0.62;
const STRENGTH: f32 = 0.125;

#[derive(Default)]
pub struct Glow {
    light: Vec<[f32; 4]>,
    spread: Vec<[f32; 4]>,
    carried: Vec<[f32; 4]>,
    pub texels: Vec<[u8; 4]>,
}

impl Glow {
    /// Texels are square, so there are two to a cell.
    pub fn size(frame: &Frame) -> [u32; 2] {
        [frame.world.columns() as u32, 2 * frame.world.rows() as u32]
    }

    pub fn gather(&mut self, frame: &Frame) {
        let [width, height] = Self::size(frame).map(|side| side as usize);
        self.light.clear();
        self.light.resize(width * height, [0.0; 4]);
        for (row, line) in frame.world.lines().enumerate() {
            for (column, cell) in line.iter().enumerate().filter(|(_, cell)| cell.glow > 0) {
                self.add(2 * row * width + column, cell.ink, f32::from(cell.glow) / 510.0);
                self.add((2 * row + 1) * width + column, cell.ink, f32::from(cell.glow) / 510.0);
            }
        }
        let side = frame.world_cell.width() as f32;
        for cell in frame.loose.iter().filter(|cell| cell.glow > 0) {
            // Shared between four texels, so that it moves as smoothly as the glyph.
            let [x, y] = [0, 1].map(|axis| (cell.corner[axis] + frame.scroll[axis]) as f32 / side);
            let (y, amount) = (y + 0.5, f32::from(cell.glow) * f32::from(cell.opacity) / (255.0 * 255.0));
            if (0.0..width as f32 - 1.0).contains(&x) && (0.0..height as f32 - 1.0).contains(&y) {
                let (index, right, down) = (y as usize * width + x as usize, x.fract(), y.fract());
                for (offset, share) in [(0, 1.0 - down), (width, down)] {
                    self.add(index + offset, cell.ink, amount * share * (1.0 - right));
                    self.add(index + offset + 1, cell.ink, amount * share * right);
                }
            }
        }
        self.blur(width);
        // Light saturates softly, so that a crowd of sparks never whites the screen out.
        let encode = |part: f32| {
            let part = part * STRENGTH * frame.glow;
            (part / (1.0 + 1.5 * part) * 255.0) as u8
        };
        self.texels.clear();
        self.texels.extend(self.light.iter().map(|light| light.map(encode)));
    }

    fn add(&mut self, index: usize, ink: Rgb, amount: f32) {
        for (light, part) in self.light[index].iter_mut().zip(ink.parts()) {
            *light += part * amount;
        }
    }

    /// An exponential fall-off, carried each way along the rows and then along the columns.
    fn blur(&mut self, width: usize) {
        // The tiny constant keeps fading light from becoming denormal, which is slow.
        let carry = |carried: [f32; 4], light: [f32; 4]| {
            [0, 1, 2, 3].map(|part| carried[part] * FALL_OFF + light[part] + 1e-9)
        };
        self.spread.resize(self.light.len(), [0.0; 4]);
        for (row, spread) in self.light.chunks(width).zip(self.spread.chunks_mut(width)) {
            let mut carried = [0.0; 4];
            for (light, spread) in row.iter().zip(spread.iter_mut()) {
                carried = carry(carried, *light);
                *spread = carried;
            }
            carried = [0.0; 4];
            for (light, spread) in row.iter().zip(spread).rev() {
                *spread = carry(carried, *spread);
                carried = carry(carried, *light);
            }
        }
        for is_upward in [false, true] {
            self.carried.clear();
            self.carried.resize(width, [0.0; 4]);
            let height = self.light.len() / width;
            for row in (0..height).map(|row| width * if is_upward { height - 1 - row } else { row }) {
                let lights = self.light[row..row + width].iter_mut().zip(&self.spread[row..row + width]);
                for ((light, &spread), carried) in lights.zip(&mut self.carried) {
                    *light = carry(*carried, if is_upward { *light } else { spread });
                    *carried = carry(*carried, spread);
                }
            }
        }
    }
}
