//! A map: its size, and then runs of tiles that have all become one ground, row by row.

use super::prelude::*;

const MAX_SIDE: usize = 1024;
/// The columns of a run: the unchanged tiles before it, its length, and the code of its value.
const RUN: [&str; 3] = ["gap", "length", "glyph"];

/// What a grid holds for each tile, as a number in a file.
pub trait TileCode: Copy + Default + PartialEq {
    fn code(self) -> u64;
    fn from_code(code: usize) -> Self;
}

/// The code of each look, in the order of `TileLook::ALL`. It is the look's glyph in the base game.
const LOOK_CODES: &[u8; TileLook::ALL.len()] = b" .,\"*=~:^P?%#TBNWIDSF";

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
        RUN.map(Layout::bare).into()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let [gaps, lengths, glyphs] = [0, 1, 2].map(|index| column.own_part(index));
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
                .take_while(|&&ground| ground == now[start])
                .count();
            out.number(gaps, (start - passed) as u64);
            out.number(lengths, length as u64);
            out.number(glyphs, now[start].code());
            passed = start + length;
            runs += 1;
        }
        for number in [width as u64, height as u64, runs] {
            out.number(column, number);
        }
        known.copy_from(self);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let [Some(gaps), Some(lengths), Some(glyphs)] = [0, 1, 2].map(|index| column.part(index))
        else {
            return Err(Damaged);
        };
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
            rest = rest.get_mut(from.size(gaps)?..).ok_or(Damaged)?;
            let (run, after) = rest
                .split_at_mut_checked(from.size(lengths)?)
                .ok_or(Damaged)?;
            run.fill(T::from_code(from.size(glyphs)?));
            rest = after;
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.renew(0, 0);
    }
}
