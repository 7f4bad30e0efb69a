//! Cells, and rectangles of them.

use super::colour::Rgb;
use super::surface::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: char,
    pub ink: Rgb,
    pub paper: Rgb,
    /// How much light the ink spills on its surroundings.
    pub glow: u8,
    /// How opaque the paper is. The world grid is always opaque.
    pub opacity: u8,
    /// How much of the ink's colour needs no light.
    pub ink_radiance: u8,
    /// How much of the paper's colour needs no light.
    pub paper_radiance: u8,
    pub surface: Surface,
}

impl Cell {
    pub const CLEAR: Self = Self {
        opacity: 0,
        ..Self::new(' ', Rgb::BLACK, Rgb::BLACK)
    };

    /// The stand-in for the second cell of a glyph that takes two, such as Hangul.
    pub const WIDE_TAIL: char = '\u{e0ff}';

    /// An opaque cell that shows its own colours, whatever the light.
    pub const fn new(glyph: char, ink: Rgb, paper: Rgb) -> Self {
        Self {
            glyph,
            ink,
            paper,
            glow: 0,
            opacity: u8::MAX,
            ink_radiance: u8::MAX,
            paper_radiance: u8::MAX,
            surface: Surface::NONE,
        }
    }

    pub fn is_clear(&self) -> bool {
        self.opacity == 0 && self.glyph == ' '
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    columns: i32,
    rows: i32,
    cells: Vec<Cell>,
}

impl Grid {
    /// Clears every cell, and keeps the memory.
    pub fn reset(&mut self, columns: i32, rows: i32) {
        self.columns = columns.max(1);
        self.rows = rows.max(1);
        self.cells.clear();
        self.cells
            .resize((self.columns * self.rows) as usize, Cell::CLEAR);
    }

    pub fn columns(&self) -> i32 {
        self.columns
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn get_mut(&mut self, column: i32, row: i32) -> Option<&mut Cell> {
        self.index(column, row).map(|index| &mut self.cells[index])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    pub fn lines(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.columns.max(1) as usize)
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| (row * self.columns + column) as usize)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cell_stays_within_twenty_four_bytes() {
        assert!(size_of::<super::Cell>() <= 24);
    }
}
