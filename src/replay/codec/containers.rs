//! Options, arrays and lists. Each writes what has become of its items, and has one column under it for them all.

use super::{Column, Damaged, Layout, Reader, Recorded, Writer};
use crate::game::SparseList;

fn item_layout<T: Recorded>() -> Vec<Layout> {
    vec![Layout::of::<T>("item")]
}

fn item_column(column: &Column) -> Result<&Column, Damaged> {
    column.part(0).ok_or(Damaged)
}

/// An option is written as whether it has an item, and then how the item differs from the last one,
/// or from a blank one.
impl<T: Recorded> Recorded for Option<T> {
    fn blank() -> Self {
        None
    }

    fn parts() -> Vec<Layout> {
        item_layout::<T>()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        out.number(column, u64::from(self.is_some()));
        match self {
            Some(item) => item.write(known.get_or_insert_with(T::blank), column.own_part(0), out),
            None => *known = None,
        }
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        if from.number(column)? == 0 {
            *self = None;
            return Ok(());
        }
        self.get_or_insert_with(T::blank)
            .read(item_column(column)?, from)
    }
}

/// An array is written as a mask of the items that have changed, and then those items.
impl<T: Recorded, const N: usize> Recorded for [T; N] {
    fn blank() -> Self {
        std::array::from_fn(|_| T::blank())
    }

    fn parts() -> Vec<Layout> {
        item_layout::<T>()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let mut mask = 0;
        for (index, (item, known)) in self.iter().zip(known).enumerate() {
            if item != known {
                mask |= 1 << index;
                item.write(known, column.own_part(0), out);
            }
        }
        out.number(column, mask);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let mask = from.number(column)?;
        if mask >> N != 0 {
            return Err(Damaged);
        }
        for (index, item) in self.iter_mut().enumerate() {
            if mask >> index & 1 == 1 {
                item.read(item_column(column)?, from)?;
            }
        }
        Ok(())
    }
}

/// A list is written as how many of its first items stay, how many others follow them, and then
/// those others. Each is a difference from the item that was in its place, if there was one.
impl<T: Recorded> Recorded for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }

    fn parts() -> Vec<Layout> {
        item_layout::<T>()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let kept = self
            .iter()
            .zip(known.iter())
            .take_while(|(item, known)| item == known)
            .count();
        out.number(column, kept as u64);
        out.number(column, (self.len() - kept) as u64);
        known.truncate(self.len());
        for (index, item) in self.iter().enumerate().skip(kept) {
            item.write(item_or_guess(known, index), column.own_part(0), out);
        }
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let kept = from.size(column)?.min(self.len());
        let length = kept.saturating_add(from.size(column)?);
        from.make_room::<T>(length.saturating_sub(self.capacity()))?;
        self.truncate(length);
        self.reserve_exact(length - self.len());
        for index in kept..length {
            item_or_guess(self, index).read(item_column(column)?, from)?;
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.clear();
    }
}

/// The item at `index`. If `index` is one past the end, which is the most that it may be, a guess
/// at the item is added first.
fn item_or_guess<T: Recorded>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index == list.len() {
        list.push(list.last().map_or_else(T::blank, T::guess_next));
    }
    &mut list[index]
}

/// A sparse list is written as a number for each slot that has changed: twice the step from the
/// last such slot, plus one if the slot is in use. A zero ends the numbers. An item is written as a
/// difference from whatever its slot last held.
impl<T: Recorded> Recorded for SparseList<T> {
    fn blank() -> Self {
        Self::default()
    }

    fn parts() -> Vec<Layout> {
        item_layout::<T>()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        let mut passed = 0;
        for slot in 0..self.slot_count().max(known.slot_count()) {
            let item = self.get(slot);
            if item == known.get(slot) {
                continue;
            }
            let step = slot + 1 - passed;
            passed = slot + 1;
            out.number(column, 2 * step as u64 + u64::from(item.is_some()));
            match item {
                Some(item) => item.write(known.occupy(slot, T::blank), column.own_part(0), out),
                None => known.remove(slot),
            }
        }
        out.number(column, 0);
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let mut passed: usize = 0;
        loop {
            let change = from.size(column)?;
            if change < 2 {
                return Ok(());
            }
            passed = passed.checked_add(change / 2).ok_or(Damaged)?;
            if change % 2 == 1 {
                from.make_room::<T>(passed.saturating_sub(self.slot_count()))?;
                self.occupy(passed - 1, T::blank)
                    .read(item_column(column)?, from)?;
            } else {
                self.remove(passed - 1);
            }
        }
    }

    fn reset(&mut self) {
        for slot in 0..self.slot_count() {
            self.occupy(slot, T::blank).reset();
        }
        self.clear();
    }
}
