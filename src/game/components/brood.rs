//! Which of a monster's parts are left.

use crate::game::content::MonsterSpec;

/// One part's place in its parent's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Berth {
    /// Which of the parent's lists it is.
    list: u8,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Brood {
    list: u8,
    /// A bit for each place that has a part.
    taken: u16,
}

impl Brood {
    pub fn count(self) -> u8 {
        self.taken.count_ones() as u8
    }

    pub fn vacancies(self) -> impl Iterator<Item = Berth> {
        let free = (0..MonsterSpec::MAX_PARTS as u8).filter(move |index| self.taken & 1 << index == 0);
        free.map(move |index| Berth { list: self.list, index })
    }

    pub fn holds(self, berth: Berth) -> bool {
        berth.list == self.list
    }

    pub fn take(&mut self, berth: Berth) {
        self.taken |= 1 << berth.index;
    }

    pub fn release(&mut self, berth: Berth) {
        self.taken &= !(1 << berth.index);
    }

    /// It no longer holds any of the parts that it had.
    pub fn begin_anew(&mut self) {
        *self = Self { list: self.list + 1, taken: 0 };
    }
}
