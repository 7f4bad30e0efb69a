//! Writing in a rectangle of the UI grid.

use std::fmt::{self, Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::pane::Pane;
use crate::cell::{Cell, Grid, Rgb};
use crate::view::palette::{PANEL, RAISED, TEXT};

/// The glyph in the last cell of a row that had no room for all of its text.
pub const CUT_SHORT: char = '»';
/// The opacity of paper that hides the world.
pub const SOLID: u8 = u8::MAX;
/// The opacity of a strip of text, through which the world just shows.
pub const NEARLY_SOLID: u8 = 240;
const KEY_CAP: Rgb = Rgb::hex(0xd4d0e8);

/// The columns that a text takes.
pub fn width(text: &str) -> i32 {
    text.width() as i32
}

/// How many rows [`Pen::wrap`] takes.
pub fn wrapped_rows(text: &str, columns: i32) -> i32 {
    let mut rows = 1;
    let mut x = 0;
    for word in text.split(' ') {
        if x > 0 && x + width(word) > columns {
            rows += 1;
            x = 0;
        }
        // A word that is longer than a row is broken.
        let breaks = (width(word) - 1).max(0) / columns.max(1);
        rows += breaks;
        x += width(word) - breaks * columns + 1;
    }
    rows
}

/// Writes in a pane. Its place, `x` and `y`, is counted from the pane's corner, and moves on as it writes.
pub struct Pen<'a> {
    grid: &'a mut Grid,
    pane: Pane,
    pub x: i32,
    pub y: i32,
    ink: Rgb,
    paper: Option<Rgb>,
}

impl<'a> Pen<'a> {
    pub fn new(grid: &'a mut Grid, pane: Pane) -> Self {
        Self {
            grid,
            pane,
            x: 0,
            y: 0,
            ink: TEXT,
            paper: None,
        }
    }

    pub fn at(&mut self, x: i32, y: i32) -> &mut Self {
        self.x = x;
        self.y = y;
        self
    }

    pub fn gap(&mut self, cells: i32) -> &mut Self {
        self.at(self.x + cells, self.y)
    }

    /// Writes on the paper that is already there.
    pub fn put(&mut self, ink: Rgb, text: impl Display) -> &mut Self {
        self.ink = ink;
        // A pen's writing cannot fail.
        _ = write!(self, "{text}");
        self
    }

    /// Writes on paper of its own.
    pub fn chip(&mut self, ink: Rgb, paper: Rgb, text: impl Display) -> &mut Self {
        self.paper = Some(paper);
        self.put(ink, text);
        self.paper = None;
        self
    }

    /// Writes a key cap, and a space.
    pub fn key(&mut self, name: &str) -> &mut Self {
        self.chip(PANEL, KEY_CAP, format_args!(" {name} ")).gap(1)
    }

    pub fn centre(&mut self, y: i32, ink: Rgb, text: &str) -> &mut Self {
        self.at(((self.pane.width - width(text)) / 2).max(0), y)
            .put(ink, text)
    }

    pub fn right(&mut self, y: i32, ink: Rgb, text: &str) -> &mut Self {
        self.at((self.pane.width - width(text)).max(0), y)
            .put(ink, text)
    }

    /// Writes a paragraph, which breaks at spaces. The pen ends at the start of the next row.
    pub fn wrap(&mut self, ink: Rgb, text: &str) -> &mut Self {
        let margin = self.x;
        for word in text.split(' ') {
            if self.x > margin && self.x + width(word) > self.pane.width {
                self.at(margin, self.y + 1);
            }
            // A path or an id may be longer than a row.
            for glyph in word.chars() {
                if self.x > margin && self.x + glyph.width().unwrap_or(1) as i32 > self.pane.width {
                    self.at(margin, self.y + 1);
                }
                self.put(ink, glyph);
            }
            self.gap(1);
        }
        self.at(margin, self.y + 1)
    }

    /// Draws a bar that is filled to an eighth of a cell. Any share above nothing shows.
    pub fn bar(&mut self, cells: i32, share: f32, ink: Rgb) -> &mut Self {
        let eighths = (share * 8.0 * cells as f32).ceil() as i32;
        for cell in 0..cells {
            let filled = (eighths - 8 * cell).clamp(0, 8);
            let glyph = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'][filled as usize];
            self.chip(ink, RAISED, glyph);
        }
        self
    }

    /// Draws a thin line, of which `share` is in `ink`.
    pub fn rule(&mut self, cells: i32, share: f32, ink: Rgb) -> &mut Self {
        for cell in 0..cells {
            let is_filled = (cell as f32) < share * cells as f32;
            self.put(if is_filled { ink } else { RAISED }, '▔');
        }
        self
    }

    /// Covers the whole pane.
    pub fn fill(&mut self, paper: Rgb, opacity: u8) -> &mut Self {
        let blank = Cell {
            opacity,
            ..Cell::new(' ', TEXT, paper)
        };
        for y in 0..self.pane.height {
            for x in 0..self.pane.width {
                if let Some(cell) = self.grid.get_mut(self.pane.left + x, self.pane.top + y) {
                    *cell = blank;
                }
            }
        }
        self
    }

    pub fn border(&mut self, ink: Rgb) -> &mut Self {
        let right = self.pane.width - 1;
        let bottom = self.pane.height - 1;
        for x in 1..right {
            self.at(x, 0).put(ink, '─').at(x, bottom).put(ink, '─');
        }
        for y in 1..bottom {
            self.at(0, y).put(ink, '│').at(right, y).put(ink, '│');
        }
        self.at(0, 0).put(ink, '╭');
        self.at(right, 0).put(ink, '╮');
        self.at(0, bottom).put(ink, '╰');
        self.at(right, bottom).put(ink, '╯')
    }

    fn set(&mut self, x: i32, y: i32, glyph: char) {
        if let Some(cell) = self.grid.get_mut(self.pane.left + x, self.pane.top + y) {
            *cell = match self.paper {
                Some(paper) => Cell::new(glyph, self.ink, paper),
                None => Cell {
                    glyph,
                    ink: self.ink,
                    ..*cell
                },
            };
        }
    }
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for glyph in text.chars() {
            // A seed can hold anything, and what has no width has no cell.
            let cells = glyph.width().unwrap_or(0);
            let glyph = if cells == 0 { '?' } else { glyph };
            let cells = cells.clamp(1, 2) as i32;
            if self.x + cells > self.pane.width || self.y >= self.pane.height {
                self.set(
                    self.pane.width - 1,
                    self.y.min(self.pane.height - 1),
                    CUT_SHORT,
                );
                return Ok(());
            }
            self.set(self.x, self.y, glyph);
            if cells == 2 {
                self.set(self.x + 1, self.y, Cell::WIDE_TAIL);
            }
            self.x += cells;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rows_that_are_counted_are_those_that_are_written() {
        for text in [
            "",
            "one two three four",
            "a folder/with/a/long/name b",
            "exactly_10 letters_20_in_a_word x",
        ] {
            let mut grid = Grid::default();
            grid.reset(10, 10);
            let pane = Pane::whole(&grid);
            assert_eq!(
                Pen::new(&mut grid, pane).wrap(Rgb::WHITE, text).y,
                wrapped_rows(text, 10),
                "{text}"
            );
        }
    }
}
