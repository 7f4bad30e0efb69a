//! The light that bright glyphs spill. It is worked out for each cell and added to the cell's own colours,
//! so it costs nothing for each pixel.

use crate::cell::{Frame, Rgb};

/// The share of a cell's light that reaches the next column. A row is two columns tall.
const FALL_OFF: f32 = 0.62;
const STRENGTH: f32 = 0.1;

/// The fourth part only fills the vector register.
type Light = [f32; 4];

#[derive(Default)]
pub struct Glow {
    light: Vec<Light>,
    spread: Vec<Light>,
    carried: Vec<Light>,
}

impl Glow {
    /// For each cell of the world grid, the share of the way to white that each part of its colours goes.
    pub fn gather(&mut self, frame: &Frame) -> impl Iterator<Item = Light> {
        let columns = frame.world.columns() as usize;
        let rows = frame.world.rows() as usize;
        self.light.clear();
        self.light.resize(columns * rows, [0.0; 4]);
        for (index, cell) in frame
            .world
            .cells()
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.glow > 0)
        {
            self.add(index, cell.ink, f32::from(cell.glow) / 255.0);
        }
        let sides = [frame.world_cell.width(), frame.world_cell.height()];
        for cell in frame.loose.iter().filter(|cell| cell.paint.glow > 0) {
            // Shared between four cells, so that it moves as smoothly as the glyph.
            let [x, y] = [0, 1].map(|axis| {
                (cell.place.origin[axis] + frame.scroll[axis] as f32) / sides[axis] as f32 - 0.5
            });
            let amount = f32::from(cell.paint.glow) * cell.paint.opacity / 255.0;
            if (0.0..columns as f32 - 1.0).contains(&x) && (0.0..rows as f32 - 1.0).contains(&y) {
                let index = y as usize * columns + x as usize;
                let right = x.fract();
                let down = y.fract();
                for (offset, share) in [(0, 1.0 - down), (columns, down)] {
                    self.add(
                        index + offset,
                        cell.paint.ink,
                        amount * share * (1.0 - right),
                    );
                    self.add(index + offset + 1, cell.paint.ink, amount * share * right);
                }
            }
        }
        self.blur(columns);
        // Light saturates softly, so that a crowd of sparks never whites the screen out.
        let strength = STRENGTH * frame.glow;
        self.light
            .iter()
            .map(move |light| light.map(|part| part * strength / (1.0 + 1.5 * part * strength)))
    }

    fn add(&mut self, index: usize, ink: Rgb, amount: f32) {
        for (light, part) in self.light[index].iter_mut().zip(ink.parts()) {
            *light += part * amount;
        }
    }

    /// An exponential fall-off, carried each way along the rows and then along the columns.
    fn blur(&mut self, columns: usize) {
        self.spread.resize(self.light.len(), [0.0; 4]);
        for (row, spread) in self
            .light
            .chunks(columns)
            .zip(self.spread.chunks_mut(columns))
        {
            let mut carried = [0.0; 4];
            for (light, spread) in row.iter().zip(spread.iter_mut()) {
                carried = carry(carried, FALL_OFF, *light);
                *spread = carried;
            }
            carried = [0.0; 4];
            for (light, spread) in row.iter().zip(spread).rev() {
                *spread = carry(carried, FALL_OFF, *spread);
                carried = carry(carried, FALL_OFF, *light);
            }
        }
        let rows = self.light.len() / columns;
        for is_upward in [false, true] {
            self.carried.clear();
            self.carried.resize(columns, [0.0; 4]);
            for row in (0..rows).map(|row| columns * if is_upward { rows - 1 - row } else { row }) {
                let lights = self.light[row..row + columns]
                    .iter_mut()
                    .zip(&self.spread[row..row + columns]);
                for ((light, &spread), carried) in lights.zip(&mut self.carried) {
                    *light = carry(
                        *carried,
                        FALL_OFF * FALL_OFF,
                        if is_upward { *light } else { spread },
                    );
                    *carried = carry(*carried, FALL_OFF * FALL_OFF, spread);
                }
            }
        }
    }
}

fn carry(carried: Light, share: f32, light: Light) -> Light {
    // The tiny constant keeps fading light from becoming denormal, which is slow.
    [0, 1, 2, 3].map(|part| carried[part] * share + (light[part] + 1e-9))
}
