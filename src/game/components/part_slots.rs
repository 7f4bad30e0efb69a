//! Which of a monster's parts are left.

use crate::game::content::MonsterSpec;

/// One part's place in its parent's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PartSlot {
    /// Which list of parts the slot is in. A phase with parts of its own begins a new list.
    list: u8,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct PartSlots {
    list: u8,
    /// A bit for each place that has a part.
    taken: u16,
}

impl PartSlots {
    pub fn count(self) -> u8 {
        self.taken.count_ones() as u8
    }

    pub fn vacancies(self) -> impl Iterator<Item = PartSlot> {
        let free =
            (0..MonsterSpec::MAX_PARTS as u8).filter(move |index| self.taken & (1 << index) == 0);
        free.map(move |index| PartSlot {
            list: self.list,
            index,
        })
    }

    pub fn holds(self, slot: PartSlot) -> bool {
        slot.list == self.list
    }

    pub fn fill(&mut self, slot: PartSlot) {
        self.taken |= 1 << slot.index;
    }

    pub fn release(&mut self, slot: PartSlot) {
        self.taken &= !(1 << slot.index);
    }

    /// Begins a new, empty list. The parts that the monster had no longer count as its own.
    pub fn begin_anew(&mut self) {
        *self = Self {
            list: self.list + 1,
            taken: 0,
        };
    }
}
