//! What lies behind the rooms: mist, and lines of the book that drift and fall apart, in layers of parallax.

use super::texture::MANUSCRIPT;
use crate::cell::{Cell, Face, LooseCell, Paint, Pixel, Rgb, Transform};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::{NoiseHash, smooth_row};

/// One sheet of drifting text.
struct ParallaxLayer {
    /// The share of the camera's motion that the layer follows.
    parallax: f32,
    brightness: f32,
}

const LAYERS: [ParallaxLayer; 3] = [
    ParallaxLayer {
        parallax: 0.2,
        brightness: 0.13,
    },
    ParallaxLayer {
        parallax: 0.4,
        brightness: 0.22,
    },
    ParallaxLayer {
        parallax: 0.62,
        brightness: 0.36,
    },
];
/// Each plot of the void, this many cells across and down, holds one scrap of text.
const PLOT: [i32; 2] = [56, 21];
/// The letters in a scrap of text.
const SCRAP: i32 = 16;

/// The mist far below, which slides past more slowly than the rooms.
pub struct Mist {
    /// The mist's colours, from the thinnest to the thickest.
    shades: [Rgb; 128],
    /// How far the mist has drifted across and down, both in columns.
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

    /// Paints one row of cells, which begins at this column of the world.
    pub fn paint(&self, line: &mut [Cell], column: i32, row: i32) {
        const SCALE: [f32; 2] = [0.022, 0.03];
        let x = column as f32 - self.drift[0];
        let y = 2.0 * row as f32 - self.drift[1];
        let thicknesses = smooth_row(x * SCALE[0], SCALE[0], y * SCALE[1], 13);
        for (cell, mist) in line.iter_mut().zip(thicknesses) {
            let paper = self.shades[usize::from((127.0 * mist + 0.5) as u8).min(127)];
            *cell = Cell::new(' ', paper, paper);
        }
    }
}

pub fn draw_void(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let viewport = context.viewport;
    let cell = [viewport.cell.width(), viewport.cell.height()];
    for (index, layer) in (0..).zip(LAYERS) {
        let sunk = context.seconds() * layer.parallax * 0.7 * cell[1] as f32;
        let corner = [
            (viewport.corner[0] as f32 * layer.parallax) as i32,
            (viewport.corner[1] as f32 * layer.parallax - sunk) as i32,
        ];
        let plots = |axis: usize| {
            let side = PLOT[axis] * cell[axis];
            let first = corner[axis].div_euclid(side) - 1;
            let last = (corner[axis] + viewport.size[axis]).div_euclid(side);
            first..=last
        };

        for down in plots(1) {
            for across in plots(0) {
                let noise = |salt: i32| NoiseHash::at(across, down, 8 * salt + index);
                let column = across * PLOT[0] + noise(0).below((PLOT[0] - SCRAP) as usize) as i32;
                let row = down * PLOT[1] + noise(1).below(PLOT[1] as usize) as i32;
                let start = [column * cell[0] - corner[0], row * cell[1] - corner[1]];
                draw_scrap(brush, context, start, layer.brightness, noise);
            }
        }
    }
}

/// Draws a line of the book, which holds at its start and lets go towards its end, one letter at a time.
/// `noise` gives the scrap's own hash for a salt.
fn draw_scrap(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    [left, top]: Pixel,
    brightness: f32,
    noise: impl Fn(i32) -> NoiseHash,
) {
    let cell = context.viewport.cell;
    let ink = context.theme.sky.mixed(context.theme.coping, 0.4);
    let first_letter = noise(2).below(MANUSCRIPT.len());
    let text = MANUSCRIPT.iter().cycle().skip(first_letter);

    for (index, &letter) in (0..SCRAP).zip(text) {
        let own = noise(3 + index);
        let looseness = (index as f32 / SCRAP as f32).powi(2);
        let fall = (context.seconds() * 0.06 + own.share()).fract();
        let fallen = (looseness * fall * fall * 14.0 * cell.height() as f32) as i32;
        let pixel = [left + index * cell.width(), top + fallen];
        if brush.viewport.shows(pixel, 1) && brush.lattice.shows_void(pixel) {
            let turn = 3.0 * looseness * fall * own.signed();
            let place = Transform::upright(pixel, cell.height() as f32).turned(turn);
            let opacity = brightness * (12.0 * fall).min(1.0) * (1.0 - fall * fall);
            let paint = Paint::plain(ink).faded(opacity);
            brush.put(LooseCell::new(letter.into(), Face::Text, place, paint));
        }
    }
}
