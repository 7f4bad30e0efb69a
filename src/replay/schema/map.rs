//! A map: its size, and then runs of tiles that have all become one ground, row by row.

use super::prelude::*;

const MAX_SIDE: usize = 1024;
/// The columns of a run: the unchanged tiles before it, its length, and its ground's glyph in a stage's map.
const RUN: [&str; 3] = ["gap", "length", "glyph"];

impl Recorded for Map {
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
            out.number(glyphs, now[start].glyph().into());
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
            from.make_room::<Ground>(width * height)?;
            self.renew(width as i32, height as i32);
        }
        let mut rest = self.values_mut();
        for _ in 0..runs {
            rest = rest.get_mut(from.size(gaps)?..).ok_or(Damaged)?;
            let (run, after) = rest
                .split_at_mut_checked(from.size(lengths)?)
                .ok_or(Damaged)?;
            let glyph = char::from_u32(from.size(glyphs)? as u32);
            run.fill(glyph.and_then(Ground::from_glyph).unwrap_or(Ground::Floor));
            rest = after;
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.renew(0, 0);
    }
}
