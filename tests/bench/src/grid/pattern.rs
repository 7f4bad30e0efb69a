//! The screens that every renderer draws in turn.

use glyphfall::bench::{Cell, CellSize, Rgb, Rng};

pub const COLUMNS: usize = 160;
pub const ROWS: usize = 45;
pub const SCREENS: usize = 8;
/// The glyphs are ASCII, for which beamterm has a fast path. There is no space, which glyphon would
/// skip.
const GLYPHS: std::ops::RangeInclusive<u8> = b'!'..=b'~';

pub fn cell_size(size: [u32; 2]) -> CellSize {
    CellSize::fitting(size, COLUMNS as u32, ROWS as u32)
}

/// The screens, each row by row. From one to the next, every cell gets another glyph and new
/// colours.
pub fn screens() -> Vec<Vec<Cell>> {
    let glyphs: Vec<_> = GLYPHS.map(char::from).collect();
    let mut rng = Rng::new("grid", 0);
    let firsts: Vec<_> = (0..COLUMNS * ROWS)
        .map(|_| rng.below(glyphs.len()))
        .collect();
    let mut colour = |least: i32, max: i32| Rgb([(); 3].map(|()| rng.range(least..=max) as u8));
    let mut screens = vec![Vec::new(); SCREENS];
    for (number, screen) in screens.iter_mut().enumerate() {
        for first in &firsts {
            screen.push(Cell::new(
                glyphs[(first + 11 * number) % glyphs.len()],
                colour(96, 255),
                colour(0, 80),
            ));
        }
    }
    screens
}
