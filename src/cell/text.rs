//! A frame as plain text.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::frame::Frame;
use super::grid::Cell;
use super::label::Layer;
use super::loose::LooseCell;
use super::slope::Slope;
use super::surface::{Facing, Script};
use super::transform::Pixel;

/// The least opacity that is written. Fainter glyphs would only be noise in text.
const FAINTEST: f32 = 0.38;

/// Rows of characters. What is put outside them is dropped.
struct Page(Vec<Vec<char>>);

impl Page {
    fn put(&mut self, [column, row]: [i32; 2], glyph: char) {
        if let Some(place) = self
            .0
            .get_mut(row as usize)
            .and_then(|line| line.get_mut(column as usize))
        {
            *place = glyph;
        }
    }

    fn write(&mut self, [mut column, row]: [i32; 2], text: &str) {
        for glyph in text.chars() {
            self.put([column, row], glyph);
            if glyph.width() == Some(2) {
                column += 1;
                self.put([column, row], Cell::WIDE_TAIL);
            }
            column += 1;
        }
    }
}

/// Whether a terminal would obey `letter` as a command, and not show it.
pub fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A cell of the world as plain text, in which only what matters to a fight has a letter.
fn plain(cell: &Cell) -> char {
    let surface = cell.surface;
    match (surface.script, surface.cut) {
        (Script::Warning, _) => '×',
        (Script::Ornament, _) => ' ',
        (_, Some(cut)) => cut.slope.as_text(),
        (Script::Prose, None) => ' ',
        (Script::Hatching, None) if surface.facing == Facing::Up => ' ',
        (Script::Hatching, None) if surface.facing == Facing::South => ':',
        (Script::Hatching, None) => '.',
        // A line along a slope has a private code point, which no one else's font would show.
        (Script::Plain | Script::Ripple, None) => {
            Slope::from_line(cell.glyph).map_or(cell.glyph, Slope::as_text)
        }
    }
}

impl Frame {
    /// The page's columns and rows, which are the world's cells.
    fn page_size(&self) -> [i32; 2] {
        [
            (self.size[0] as i32 / self.world_cell.width()).max(self.ui.columns()),
            (self.size[1] as i32 / self.world_cell.height()).max(self.ui.rows()),
        ]
    }

    /// The column and row at which the UI starts. A UI with larger cells than the world's is centred on the page.
    fn ui_start(&self) -> [i32; 2] {
        let [columns, rows] = self.page_size();
        [
            (columns - self.ui.columns()) / 2,
            (rows - self.ui.rows()) / 2,
        ]
    }

    fn page(&self) -> Page {
        let [columns, rows] = self.page_size();
        let mut page = Page(vec![vec![' '; columns as usize]; rows as usize]);

        for (row, line) in (0..).zip(self.world.lines()) {
            for (column, cell) in (0..).zip(line) {
                page.put([column, row], plain(cell));
            }
        }
        self.write_loose(&mut page, &self.loose, Layer::UnderUi);
        self.write_labels(&mut page, Layer::UnderUi);

        let [left, top] = self.ui_start();
        for (row, line) in (top..).zip(self.ui.lines()) {
            for (column, cell) in (left..).zip(line) {
                if !cell.is_clear() {
                    page.put([column, row], cell.glyph);
                }
            }
        }
        self.write_loose(&mut page, &self.overlay, Layer::OverUi);
        self.write_labels(&mut page, Layer::OverUi);
        page
    }

    fn write_loose(&self, page: &mut Page, cells: &[LooseCell], layer: Layer) {
        for cell in cells {
            if cell.paint.opacity >= FAINTEST
                && let Some((pixel, glyph)) = cell.printed
            {
                let [column, row] = self.place_on_page(pixel, layer);
                let [across, down] = cell.printed_aside.map(i32::from);
                page.put([column + across, row + down], glyph);
            }
        }
    }

    fn write_labels(&self, page: &mut Page, layer: Layer) {
        for (label, text) in self.labels() {
            if label.layer == layer && f32::from(label.opacity) >= 255.0 * FAINTEST {
                let [column, row] = self.place_on_page(label.centre, layer);
                let start = column + label.start(text.width() as f32) as i32;
                page.write([start, row], text);
            }
        }
    }

    /// The column and row that a pixel falls in. What lies under the UI scrolls with the world, and what lies over
    /// it keeps its place in the UI.
    fn place_on_page(&self, [x, y]: Pixel, layer: Layer) -> [i32; 2] {
        let (start, corner, cell) = match layer {
            Layer::UnderUi => ([0, 0], self.scroll.map(|pixels| -pixels), self.world_cell),
            Layer::OverUi => (self.ui_start(), self.ui_corner(), self.ui_cell),
        };
        [
            start[0] + (x - corner[0]).div_euclid(cell.width()),
            start[1] + (y - corner[1]).div_euclid(cell.height()),
        ]
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.page().0 {
            let mut text = String::new();
            for (column, &glyph) in line.iter().enumerate() {
                // Half of a wide glyph that something has been drawn over would shift the rest of its line.
                let is_whole = |head: usize| {
                    line[head].width() == Some(2) && line.get(head + 1) == Some(&Cell::WIDE_TAIL)
                };
                match glyph {
                    Cell::WIDE_TAIL if column > 0 && is_whole(column - 1) => {}
                    Cell::WIDE_TAIL => text.push(' '),
                    _ if is_obeyed(glyph) => text.push(' '),
                    _ if glyph.width() == Some(2) && !is_whole(column) => text.push(' '),
                    _ => text.push(glyph),
                }
            }
            writeln!(formatter, "{text}")?;
        }
        Ok(())
    }
}
