//! Rectangles of the UI grid, and ways to cut one out of another.

use crate::cell::Grid;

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

    /// A part of this pane. A negative `x` or `y` counts from the right or the bottom.
    pub fn part(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let from = |offset: i32, length: i32| if offset < 0 { length + offset } else { offset };
        Self {
            left: self.left + from(x, self.width),
            top: self.top + from(y, self.height),
            width,
            height,
        }
    }

    /// Some of this pane's rows, at its full width. A negative `first` counts from the bottom.
    pub fn rows(self, first: i32, count: i32) -> Self {
        self.part(0, first, self.width, count)
    }

    /// One of this pane's rows. A negative `y` counts from the bottom.
    pub fn row(self, y: i32) -> Self {
        self.rows(y, 1)
    }

    /// A pane of this size, with the same middle.
    pub fn centred(self, width: i32, height: i32) -> Self {
        Self {
            left: self.left + (self.width - width) / 2,
            top: self.top + (self.height - height) / 2,
            width,
            height,
        }
    }

    /// This pane with a margin taken off each side. A negative margin widens it.
    pub fn inset(self, columns: i32, rows: i32) -> Self {
        self.centred(self.width - 2 * columns, self.height - 2 * rows)
    }

    pub fn contains(self, column: i32, row: i32) -> bool {
        (self.left..self.left + self.width).contains(&column)
            && (self.top..self.top + self.height).contains(&row)
    }
}
