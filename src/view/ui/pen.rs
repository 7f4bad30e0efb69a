//! Writing in a rectangle of the UI grid.

use std::fmt::{self, Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cell::{Cell, Grid, Rgb};
use crate::view::palette::{PANEL, RAISED, TEXT};

/// Stands in the last cell of a row that had no room for all of its text.
pub const CUT_SHORT: char = '»';

/// A rectangle of UI cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pane {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Pane {
    pub fn whole(grid: &Grid) -> Self {
        Self {
            left: 0,
            top: 0,
            width: grid.columns(),
            height: grid.rows(),
        }
    }

    /// A part of this one. A negative `x` or `y` counts from the right or the bottom.
    pub fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let from = |offset: i32, length: i32| if offset < 0 { length + offset } else { offset };
        Self {
            left: self.left + from(x, self.width),
            top: self.top + from(y, self.height),
            width,
            height,
        }
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        Self {
            left: self.left + (self.width - width) / 2,
            top: self.top + (self.height - height) / 2,
            width,
            height,
        }
    }

    pub fn inset(self, columns: i32, rows: i32) -> Self {
        self.centred(self.width - 2 * columns, self.height - 2 * rows)
    }

    pub fn contains(self, column: i32, row: i32) -> bool {
        (self.left..self.left + self.width).contains(&column)
            && (self.top..self.top + self.height).contains(&row)
    }
}

pub fn width(text: &str) -> i32 {
    text.width() as i32
}

/// How many rows [`Pen::wrap`] takes.
pub fn wrapped_rows(text: &str, columns: i32) -> i32 {
    let place = |(rows, x), word| {
        let (rows, x) = if x > 0 && x + width(word) > columns {
            (rows + 1, 0)
        } else {
            (rows, x)
        };
        // A word that is longer than a row is broken.
        let more = (width(word) - 1).max(0) / columns.max(1);
        (rows + more, x + width(word) - more * columns + 1)
    };
    text.split(' ').fold((1, 0), place).0
}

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

    /// On the paper that is already there.
    pub fn put(&mut self, ink: Rgb, text: impl Display) -> &mut Self {
        self.ink = ink;
        // A pen's writing cannot fail.
        _ = write!(self, "{text}");
        self
    }

    pub fn chip(&mut self, ink: Rgb, paper: Rgb, text: impl Display) -> &mut Self {
        self.paper = Some(paper);
        self.put(ink, text).paper = None;
        self
    }

    /// A key cap, and a space.
    pub fn key(&mut self, name: &str) -> &mut Self {
        self.chip(PANEL, Rgb::hex(0xd4d0e8), format_args!(" {name} "))
            .gap(1)
    }

    pub fn centre(&mut self, y: i32, ink: Rgb, text: &str) -> &mut Self {
        self.at(((self.pane.width - width(text)) / 2).max(0), y)
            .put(ink, text)
    }

    pub fn right(&mut self, y: i32, ink: Rgb, text: &str) -> &mut Self {
        self.at((self.pane.width - width(text)).max(0), y)
            .put(ink, text)
    }

    /// Breaks at spaces, and ends at the start of the next row.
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

    /// Filled to an eighth of a cell. Anything above nothing shows.
    pub fn bar(&mut self, cells: i32, share: f32, ink: Rgb) -> &mut Self {
        let eighths = (share * 8.0 * cells as f32).ceil() as i32;
        for cell in 0..cells {
            let glyph = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█']
                [(eighths - 8 * cell).clamp(0, 8) as usize];
            self.chip(ink, RAISED, glyph);
        }
        self
    }

    pub fn rule(&mut self, cells: i32, share: f32, ink: Rgb) -> &mut Self {
        for cell in 0..cells {
            self.put(
                if (cell as f32) < share * cells as f32 {
                    ink
                } else {
                    RAISED
                },
                '▔',
            );
        }
        self
    }

    /// Covers the whole pane.
    pub fn fill(&mut self, paper: Rgb, opacity: u8) -> &mut Self {
        for (x, y) in (0..self.pane.height).flat_map(|y| (0..self.pane.width).map(move |x| (x, y)))
        {
            if let Some(cell) = self.grid.get_mut(self.pane.left + x, self.pane.top + y) {
                *cell = Cell {
                    opacity,
                    ..Cell::new(' ', TEXT, paper)
                };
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
        self.at(0, 0)
            .put(ink, '╭')
            .at(right, 0)
            .put(ink, '╮')
            .at(0, bottom)
            .put(ink, '╰')
            .at(right, bottom)
            .put(ink, '╯')
    }

    fn set(&mut self, x: i32, y: i32, glyph: char) {
        if let Some(cell) = self.grid.get_mut(self.pane.left + x, self.pane.top + y) {
            *cell = self.paper.map_or(
                Cell {
                    glyph,
                    ink: self.ink,
                    ..*cell
                },
                |paper| Cell::new(glyph, self.ink, paper),
            );
        }
    }
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for glyph in text.chars() {
            // A seed can hold anything, and what has no width has no cell.
            let (glyph, cells) = glyph
                .width()
                .filter(|&cells| cells > 0)
                .map_or(('?', 1), |cells| (glyph, cells.min(2) as i32));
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
