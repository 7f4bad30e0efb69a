//! The light that bright glyphs spill. It is worked out for each cell and added to the cell's own colours,
//! so it costs nothing for each pixel.

use crate::cell::{Frame, LooseCell, Rgb};

/// The share of a cell's light that reaches the next column. A row is two columns tall.
const FALL_OFF: f32 = 0.62;
const STRENGTH: f32 = 0.1;

/// The red, green and blue light that has spilt on a cell. The fourth number only fills the vector
/// register.
type Spill = [f32; 4];

#[derive(Default)]
pub struct Glow {
    /// The light of each cell of the world grid.
    light: Vec<Spill>,
    /// The light once it has been blurred along the rows.
    spread: Vec<Spill>,
    /// The light that each column carries from one row to the next.
    carried: Vec<Spill>,
}

impl Glow {
    /// For each cell of the world grid, the share of the way to white that each channel of its colours
    /// goes.
    pub fn gather(&mut self, frame: &Frame) -> impl Iterator<Item = Spill> {
        let columns = frame.world.columns() as usize;
        let rows = frame.world.rows() as usize;
        self.light.clear();
        self.light.resize(columns * rows, [0.0; 4]);

        for (index, cell) in frame.world.cells().iter().enumerate() {
            if cell.glow > 0 {
                self.add(index, cell.ink, f32::from(cell.glow) / 255.0);
            }
        }
        for cell in &frame.loose {
            if cell.paint.glow > 0 {
                self.add_loose(cell, frame);
            }
        }
        self.blur_rows(columns);
        self.blur_columns(columns);

        // Light saturates softly, so that a crowd of sparks never whites the screen out.
        let strength = STRENGTH * frame.glow;
        self.light
            .iter()
            .map(move |light| light.map(|part| part * strength / (1.0 + 1.5 * part * strength)))
    }

    /// Shares a loose cell's light between four cells of the grid, so that it moves as smoothly as the
    /// glyph.
    fn add_loose(&mut self, cell: &LooseCell, frame: &Frame) {
        let columns = frame.world.columns() as usize;
        let rows = frame.world.rows() as usize;
        let sides = [frame.world_cell.width(), frame.world_cell.height()];
        let [x, y] = [0, 1].map(|axis| {
            (cell.place.origin[axis] + frame.scroll[axis] as f32) / sides[axis] as f32 - 0.5
        });
        let is_on_grid =
            (0.0..columns as f32 - 1.0).contains(&x) && (0.0..rows as f32 - 1.0).contains(&y);
        if !is_on_grid {
            return;
        }

        let ink = cell.paint.ink;
        let amount = f32::from(cell.paint.glow) * cell.paint.opacity / 255.0;
        let index = y as usize * columns + x as usize;
        let right = x.fract();
        let down = y.fract();
        for (offset, share) in [(0, 1.0 - down), (columns, down)] {
            self.add(index + offset, ink, amount * share * (1.0 - right));
            self.add(index + offset + 1, ink, amount * share * right);
        }
    }

    fn add(&mut self, index: usize, ink: Rgb, amount: f32) {
        for (light, part) in self.light[index].iter_mut().zip(ink.parts()) {
            *light += part * amount;
        }
    }

    /// Carries an exponential fall-off each way along the rows, from `light` into `spread`.
    fn blur_rows(&mut self, columns: usize) {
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
    }

    /// Carries an exponential fall-off each way along the columns, from `spread` back into `light`.
    fn blur_columns(&mut self, columns: usize) {
        let rows = self.light.len() / columns;
        for is_upward in [false, true] {
            self.carried.clear();
            self.carried.resize(columns, [0.0; 4]);
            for step in 0..rows {
                let row = if is_upward { rows - 1 - step } else { step };
                let first = columns * row;
                let lights = self.light[first..first + columns]
                    .iter_mut()
                    .zip(&self.spread[first..first + columns]);
                for ((light, &spread), carried) in lights.zip(&mut self.carried) {
                    let so_far = if is_upward { *light } else { spread };
                    *light = carry(*carried, FALL_OFF * FALL_OFF, so_far);
                    *carried = carry(*carried, FALL_OFF * FALL_OFF, spread);
                }
            }
        }
    }
}

fn carry(carried: Spill, share: f32, light: Spill) -> Spill {
    // The tiny constant keeps fading light from becoming denormal, which is slow.
    [0, 1, 2, 3].map(|part| carried[part] * share + (light[part] + 1e-9))
}
