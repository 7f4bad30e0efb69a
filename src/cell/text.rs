//! A frame as plain text.

use std::fmt;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::chord::Chord;
use super::frame::{Frame, Label, Layer};
use super::grid::Cell;
use super::loose::LooseCell;
use super::slope::Slope;
use super::transform::Pixel;

/// Fainter glyphs than this would only be noise in text.
const FAINTEST: f32 = 0.38;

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

/// Whether a terminal would take it for an order, and not show it.
pub fn is_obeyed(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Edges have private code points, which no one else's font would show.
fn plain(glyph: char) -> char {
    let slope = Slope::from_glyph(glyph)
        .or(Slope::from_line(glyph))
        .map(Slope::as_text);
    slope
        .or(Chord::from_glyph(glyph).map(Chord::as_text))
        .unwrap_or(glyph)
}

impl Frame {
    /// At the world's cell size. A UI with cells of another size is centred on the page.
    fn page(&self) -> Page {
        let width = self.world_cell.width();
        let height = self.world_cell.height();
        let seen = [self.size[0] as i32 / width, self.size[1] as i32 / height];
        let [columns, rows] = [seen[0].max(self.ui.columns()), seen[1].max(self.ui.rows())];
        let mut page = Page(vec![vec![' '; columns as usize]; rows as usize]);
        let cell_of = |[x, y]: Pixel, scroll: Pixel| {
            [
                (x + scroll[0]).div_euclid(width),
                (y + scroll[1]).div_euclid(height),
            ]
        };
        let write_labels = |page: &mut Page, layer| {
            let is_seen = |label: &Label| {
                label.layer == layer && f32::from(label.opacity) >= 255.0 * FAINTEST
            };
            for (label, text) in self.labels().filter(|(label, _)| is_seen(label)) {
                let [column, row] = cell_of(
                    label.centre,
                    if layer == Layer::UnderUi {
                        self.scroll
                    } else {
                        [0, 0]
                    },
                );
                page.write(
                    [column + label.start(text.width() as f32) as i32, row],
                    text,
                );
            }
        };
        let write_loose = |page: &mut Page, cells: &[LooseCell], scroll| {
            let seen = cells.iter().filter(|cell| cell.paint.opacity >= FAINTEST);
            seen.filter_map(|cell| cell.printed)
                .for_each(|(pixel, glyph)| page.put(cell_of(pixel, scroll), plain(glyph)));
        };
        for (row, line) in (0..).zip(self.world.lines()) {
            for (column, cell) in (0..).zip(line) {
                page.put([column, row], plain(cell.glyph));
            }
        }
        write_loose(&mut page, &self.loose, self.scroll);
        write_labels(&mut page, Layer::UnderUi);
        for (row, line) in ((rows - self.ui.rows()) / 2..).zip(self.ui.lines()) {
            for (column, cell) in ((columns - self.ui.columns()) / 2..)
                .zip(line)
                .filter(|(_, cell)| !cell.is_clear())
            {
                page.put([column, row], cell.glyph);
            }
        }
        write_loose(&mut page, &self.overlay, [0, 0]);
        write_labels(&mut page, Layer::OverUi);
        page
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
