//! How a replay records a grid of tiles: its size, and then, row by row, runs of tiles that have all become one value.

use super::prelude::*;

/// A file with a wider or taller grid is damaged.
const MAX_SIDE: usize = 1024;
/// The columns of a run: the unchanged tiles before it, its length, and the code of its value.
const RUN_COLUMNS: [&str; 3] = ["gap", "length", "glyph"];
const GAP: usize = 0;
const LENGTH: usize = 1;
const CODE: usize = 2;

/// What a grid holds for each tile, as a number in a file.
pub trait TileCode: Copy + Default + PartialEq {
    fn code(self) -> u64;
    fn from_code(code: usize) -> Self;
}

/// The code of each look, in the order of `TileLook::ALL`. A code is the look's glyph in the base game,
/// or a Latin letter in place of a Greek one.
const LOOK_CODES: &[u8; TileLook::ALL.len()] = b" .,\"*=~:^P?%#TBNWIDSFGMEcbkvuisopxetrhmdlazfw";

impl TileCode for TileLook {
    fn code(self) -> u64 {
        LOOK_CODES[self as usize].into()
    }

    /// A look that a later version has added is drawn as floor.
    fn from_code(code: usize) -> Self {
        let index = LOOK_CODES
            .iter()
            .position(|&known| usize::from(known) == code);
        index.map_or(Self::Floor, |index| Self::ALL[index])
    }
}

impl TileCode for u8 {
    fn code(self) -> u64 {
        self.into()
    }

    fn from_code(code: usize) -> Self {
        code.try_into().unwrap_or(0)
    }
}

fields!(TilePaint { colour, pattern });

impl<T: TileCode> Recorded for TileGrid<T> {
    fn blank() -> Self {
        Self::default()
    }

    fn parts() -> Vec<Layout> {
        RUN_COLUMNS.map(Layout::bare).into()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let gaps = column.own_part(GAP);
        let lengths = column.own_part(LENGTH);
        let codes = column.own_part(CODE);

        let [width, height] = self.size();
        if known.size() != [width, height] {
            known.renew(width, height);
        }

        let now = self.values();
        let before = known.values();
        let mut runs = 0;
        let mut passed = 0;
        while let Some(start) = (passed..now.len()).find(|&index| now[index] != before[index]) {
            let length = now[start..]
                .iter()
                .take_while(|&&value| value == now[start])
                .count();
            out.number(gaps, (start - passed) as u64);
            out.number(lengths, length as u64);
            out.number(codes, now[start].code());
            passed = start + length;
            runs += 1;
        }

        out.number(column, width as u64);
        out.number(column, height as u64);
        out.number(column, runs);
        known.copy_from(self);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let gaps = column.part(GAP).ok_or(Damaged)?;
        let lengths = column.part(LENGTH).ok_or(Damaged)?;
        let codes = column.part(CODE).ok_or(Damaged)?;

        let width = from.size(column)?;
        let height = from.size(column)?;
        let runs = from.size(column)?;
        if width.max(height) > MAX_SIDE {
            return Err(Damaged);
        }
        if self.size() != [width as i32, height as i32] {
            from.make_room::<T>(width * height)?;
            self.renew(width as i32, height as i32);
        }

        let mut rest = self.values_mut();
        for _ in 0..runs {
            let gap = from.size(gaps)?;
            rest = rest.get_mut(gap..).ok_or(Damaged)?;
            let length = from.size(lengths)?;
            let (run, after) = rest.split_at_mut_checked(length).ok_or(Damaged)?;
            run.fill(T::from_code(from.size(codes)?));
            rest = after;
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.renew(0, 0);
    }
}
