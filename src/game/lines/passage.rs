//! A part of a line, and the direction in which it is read.

use std::ops::{BitOr, BitOrAssign, Sub};

use super::mark::Mark;
use super::sentence::Sentence;

/// Some of a line's slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(u8);

const _: () = assert!(
    Sentence::LONGEST <= u8::BITS as usize,
    "`Slots` has a bit for each slot"
);

impl Slots {
    pub const NONE: Self = Self(0);

    pub fn only(slot: usize) -> Self {
        Self(1 << slot)
    }

    pub fn has(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn lowest(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    fn highest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|slot| slot as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..Sentence::LONGEST).filter(move |&slot| self.has(slot))
    }
}

impl BitOr for Slots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Slots {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Slots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        slots
            .into_iter()
            .map(Self::only)
            .fold(Self::NONE, BitOr::bitor)
    }
}

/// Some of a sentence's marks.
/// As an iterator, a passage gives them with their slots in the order of reading, and keeps the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Passage {
    pub sentence: Sentence,
    /// The slots that are still to be read. Each holds a mark.
    pub slots: Slots,
    pub is_backwards: bool,
}

impl Passage {
    pub fn with_slots(self, slots: Slots) -> Self {
        Self { slots, ..self }
    }

    /// The first slot that holds `wanted`, or no slot.
    pub fn first(self, wanted: Mark) -> Slots {
        self.filter(|&(_, mark)| mark == wanted)
            .take(1)
            .map(|(slot, _)| slot)
            .collect()
    }

    /// The mark in a slot, after the neighbour that is read just before it.
    pub fn pair_ending_at(self, slot: usize) -> Option<[Mark; 2]> {
        let before = if self.is_backwards {
            slot + 1
        } else {
            slot.checked_sub(1)?
        };
        let first = self.sentence.0.get(before).copied().flatten()?;
        let second = self.sentence.0[slot]?;
        Some([first, second])
    }
}

impl Iterator for Passage {
    type Item = (usize, Mark);

    fn next(&mut self) -> Option<(usize, Mark)> {
        let slot = if self.is_backwards {
            self.slots.highest()
        } else {
            self.slots.lowest()
        }?;
        self.slots = self.slots - Slots::only(slot);
        Some((slot, self.sentence.0[slot]?))
    }
}

impl Sentence {
    /// The clause of the `turn`th cast, from 0. Each but the first begins with its comma.
    pub fn clause(self, turn: usize) -> Passage {
        let number = turn % self.clauses();
        let mut commas = 0;
        let mut slots = Slots::NONE;
        for (slot, mark) in self.0.into_iter().enumerate() {
            if mark == Some(Mark::Comma) {
                commas += 1;
            }
            if commas == number && mark.is_some() {
                slots |= Slots::only(slot);
            }
        }
        Passage {
            sentence: self,
            slots,
            is_backwards: false,
        }
    }

    pub fn clauses(self) -> usize {
        1 + self.marks().filter(|&mark| mark == Mark::Comma).count()
    }
}
