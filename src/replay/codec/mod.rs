//! Writes a value as its differences from the one before, and reads it back.
//!
//! Every field has a named column of numbers of its own. Like numbers lie together, so they compress well, and a reader
//! finds each field by its name: it passes over a column that it does not know, and leaves blank a field that has none.

mod columns;
mod containers;
mod layout;
mod macros;
mod scalars;

pub use columns::{Damaged, Reader, Writer};
pub use layout::{Column, Layout};
pub(super) use macros::{by_name, fields, variants};

/// A value that a replay can hold.
pub trait Recorded: PartialEq + Sized {
    /// The value that a file means by saying nothing. It is part of the format, so it never
    /// changes.
    fn blank() -> Self;

    /// The columns under the value's own column.
    fn parts() -> Vec<Layout> {
        Vec::new()
    }

    /// Writes how this value differs from `known`, and makes `known` equal to it.
    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer);

    /// Applies what one [`Self::write`] wrote. After an error the value must not be used.
    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged>;

    /// Makes the value blank. Override this only to keep buffers.
    fn reset(&mut self) {
        *self = Self::blank();
    }

    /// What the next item of a list is written as a difference from.
    fn guess_next(&self) -> Self {
        Self::blank()
    }
}
