//! An open book, which the larger screens are set in.

use super::canvas::{Canvas, HEADING_ROWS};
use super::pane::Pane;
use super::pen::SOLID;
use crate::cell::Rgb;
use crate::view::palette::{BORDER, GOLD, PAGE};

const MOST_COLUMNS: i32 = 122;
const MOST_ROWS: i32 = 31;
/// The rows under the book, which are the footer's.
const FOOTER_ROWS: i32 = 2;
/// The right-hand page has to hold a line of marks. In a narrow picture, the left-hand one gives way.
const LEAST_RIGHT_COLUMNS: i32 = 58;
/// The columns at either side that show the boards, and the edges of the leaves.
const EDGE_COLUMNS: i32 = 2;
/// How much light a page keeps in each column from the spine.
const GUTTER: [f32; 5] = [0.35, 0.6, 0.78, 0.9, 0.96];

const LEATHER: Rgb = Rgb::hex(0x54341f);
const GILT: Rgb = Rgb::hex(0xb08c48);

/// The insides of an open book's two pages.
pub struct Spread {
    /// What is left of the left-hand page, under its heading.
    pub left: Pane,
    pub right: Pane,
}

impl Canvas<'_> {
    /// Draws an open book, with `title` at the head of its left-hand page.
    pub fn spread(&mut self, title: &str) -> Spread {
        let screen = self.screen();
        let room = screen.rows(0, screen.height - FOOTER_ROWS);
        let book = room.centred(room.width.min(MOST_COLUMNS), room.height.min(MOST_ROWS));
        self.pen(book).fill(LEATHER, SOLID);

        let pages = book.inset(EDGE_COLUMNS, 0);
        let right_columns = (pages.width / 2).max(LEAST_RIGHT_COLUMNS);
        let spine = pages.width - right_columns;
        for column in 0..pages.width {
            let from_spine = if column < spine {
                spine - 1 - column
            } else {
                column - spine
            };
            self.page_column(pages.part(column, 0, 1, pages.height), from_spine as usize);
        }
        let mut pen = self.pen(book);
        for row in 1..book.height - 1 {
            pen.at(1, row).chip(LEATHER, GILT, '▌');
            pen.at(book.width - 2, row).chip(LEATHER, GILT, '▐');
        }

        let left = pages.part(2, 1, spine - 5, pages.height - 2);
        self.page_heading(left.rows(0, HEADING_ROWS), title);
        self.flourish(left.row(HEADING_ROWS));
        Spread {
            left: left.rows(HEADING_ROWS + 1, left.height - HEADING_ROWS - 1),
            right: pages.part(spine + 3, 1, right_columns - 5, pages.height - 2),
        }
    }

    /// Draws a column of a page, which darkens and dips as it nears the spine.
    fn page_column(&mut self, column: Pane, from_spine: usize) {
        let paper = PAGE.scaled(GUTTER.get(from_spine).copied().unwrap_or(1.0));
        let head = ['▁', '▂', '▃', '▄'].get(from_spine).unwrap_or(&'▅');
        let foot = ['▁', '▂', '▃'].get(from_spine).unwrap_or(&'▄');
        let mut pen = self.pen(column);
        pen.fill(paper, SOLID);
        pen.at(0, 0).chip(paper, LEATHER, head);
        pen.at(0, column.height - 1).chip(LEATHER, paper, foot);
    }

    /// Draws a rule across a row, with a lozenge in its middle.
    pub fn flourish(&mut self, row: Pane) {
        let mut pen = self.pen(row);
        for _ in 0..row.width {
            pen.put(BORDER, '─');
        }
        pen.centre(0, GOLD, " ◆ ");
    }
}
