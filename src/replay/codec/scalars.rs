//! Numbers, flags and text.

use super::{Column, Damaged, Reader, Recorded, Writer};

/// The most letters that are kept of a string. No id or word is anywhere near this long.
const MAX_LETTERS: usize = 1024;

/// A number is written as the amount by which it has changed.
macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Recorded for $type {
            fn blank() -> Self {
                0
            }

            fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
                out.signed(column, (*self as i64).wrapping_sub(*known as i64));
                *known = *self;
            }

            fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
                *self = (*self as i64).wrapping_add(from.signed(column)?) as Self;
                Ok(())
            }
        }
    )+};
}

numbers!(u8, u32, u64, usize, i32);

impl Recorded for bool {
    fn blank() -> Self {
        false
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        out.number(column, u64::from(*self));
        *known = *self;
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        *self = from.number(column)? != 0;
        Ok(())
    }
}

impl Recorded for char {
    fn blank() -> Self {
        ' '
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        out.number(column, u64::from(*self));
        *known = *self;
    }

    /// Reads a control character as `�`: no glyph is one, and a frame may be written out to a
    /// terminal.
    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let letter = char::from_u32(from.size(column)? as u32).ok_or(Damaged)?;
        *self = if letter.is_control() {
            char::REPLACEMENT_CHARACTER
        } else {
            letter
        };
        Ok(())
    }
}

impl Recorded for String {
    fn blank() -> Self {
        Self::new()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let letters = self.chars().take(MAX_LETTERS);
        out.number(column, letters.clone().count() as u64);
        for letter in letters {
            letter.write(&mut char::blank(), column, out);
        }
        known.clone_from(self);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let count = from.size(column)?;
        if count > MAX_LETTERS {
            return Err(Damaged);
        }
        from.make_room::<char>(count)?;
        self.clear();
        for _ in 0..count {
            let mut letter = char::blank();
            letter.read(column, from)?;
            self.push(letter);
        }
        Ok(())
    }
}
