//! What lies behind the rooms: mist, and lines of the book that drift and fall apart, in layers of parallax.

use super::texture::MANUSCRIPT;
use crate::cell::{Cell, Face, LooseCell, Paint, Rgb, Transform};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::{NoiseHash, smooth_row};

/// How much of the camera's motion each layer follows, and how bright it is.
const LAYERS: [(f32, f32); 3] = [(0.2, 0.13), (0.4, 0.22), (0.62, 0.36)];
/// Each plot of the void, this many cells across and down, holds one scrap of text.
const PLOT: [i32; 2] = [56, 21];
const SCRAP: i32 = 16;

/// It is far below, and slides past more slowly than the rooms.
pub struct Mist {
    /// From the thinnest to the thickest.
    shades: [Rgb; 128],
    /// In columns, across and down.
    drift: [f32; 2],
}

impl Mist {
    pub fn new(context: &DrawContext<'_>) -> Self {
        const LAG: f32 = 0.7;
        let DrawContext {
            viewport, theme, ..
        } = context;
        let lag = viewport
            .corner
            .map(|pixels| LAG * pixels as f32 / viewport.cell.width() as f32);
        let shade = |index| {
            theme
                .void
                .mixed(theme.mist, 0.8 * (index as f32 / 127.0).powi(2))
        };
        Self {
            shades: std::array::from_fn(shade),
            drift: [lag[0], lag[1] - context.seconds()],
        }
    }

    /// `line` begins at this column of the world.
    pub fn paint(&self, line: &mut [Cell], column: i32, row: i32) {
        const SCALE: [f32; 2] = [0.022, 0.03];
        let x = column as f32 - self.drift[0];
        let y = 2.0 * row as f32 - self.drift[1];
        for (cell, mist) in
            line.iter_mut()
                .zip(smooth_row(x * SCALE[0], SCALE[0], y * SCALE[1], 13))
        {
            let paper = self.shades[usize::from((127.0 * mist + 0.5) as u8).min(127)];
            *cell = Cell::new(' ', paper, paper);
        }
    }
}

pub fn draw_void(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let viewport = context.viewport;
    let seconds = context.seconds();
    let cell = [viewport.cell.width(), viewport.cell.height()];
    let ink = context.theme.sky.mixed(context.theme.coping, 0.4);
    for (layer, (parallax, brightness)) in (0..).zip(LAYERS) {
        let sunk = seconds * parallax * 0.7 * cell[1] as f32;
        let corner = [
            (viewport.corner[0] as f32 * parallax) as i32,
            (viewport.corner[1] as f32 * parallax - sunk) as i32,
        ];
        let plots = |axis: usize| {
            let side = PLOT[axis] * cell[axis];
            corner[axis].div_euclid(side) - 1
                ..=(corner[axis] + viewport.size[axis]).div_euclid(side)
        };
        for (across, down) in plots(1).flat_map(|down| plots(0).map(move |across| (across, down))) {
            let noise = |salt| NoiseHash::at(across, down, 8 * salt + layer);
            let left = (across * PLOT[0] + noise(0).below((PLOT[0] - SCRAP) as usize) as i32)
                * cell[0]
                - corner[0];
            let top =
                (down * PLOT[1] + noise(1).below(PLOT[1] as usize) as i32) * cell[1] - corner[1];
            let scrap = MANUSCRIPT
                .iter()
                .cycle()
                .skip(noise(2).below(MANUSCRIPT.len()));
            for (index, &letter) in (0..SCRAP).zip(scrap) {
                // The line holds at its start and lets go towards its end, one letter at a time.
                let looseness = (index as f32 / SCRAP as f32).powi(2);
                let fall = (seconds * 0.06 + noise(3 + index).share()).fract();
                let pixel = [
                    left + index * cell[0],
                    top + (looseness * fall * fall * 14.0 * cell[1] as f32) as i32,
                ];
                let opacity = brightness * (12.0 * fall).min(1.0) * (1.0 - fall * fall);
                if brush.viewport.shows(pixel, 1) && brush.lattice.shows_void(pixel) {
                    let place = Transform::upright(pixel, cell[1] as f32)
                        .turned(3.0 * looseness * fall * noise(3 + index).signed());
                    brush.put(LooseCell::new(
                        letter.into(),
                        Face::Text,
                        place,
                        Paint::plain(ink).faded(opacity),
                    ));
                }
            }
        }
    }
}
