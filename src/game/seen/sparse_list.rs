//! A list in which each item keeps its slot from tick to tick, as its object does in its pool.

/// A list with gaps. A slot that falls empty keeps its last item out of sight, so that filling it
/// again allocates nothing.
#[derive(Clone, Debug)]
pub struct SparseList<T> {
    items: Vec<T>,
    is_used: Vec<bool>,
}

impl<T> Default for SparseList<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            is_used: Vec::new(),
        }
    }
}

impl<T> SparseList<T> {
    pub fn get(&self, slot: usize) -> Option<&T> {
        self.items.get(slot).filter(|_| self.is_used[slot])
    }

    /// The items, in the order of their slots.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.with_slots().map(|(_, item)| item)
    }

    pub fn with_slots(&self) -> impl Iterator<Item = (usize, &T)> + Clone {
        self.items
            .iter()
            .enumerate()
            .filter(|&(slot, _)| self.is_used[slot])
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items
            .iter_mut()
            .zip(&self.is_used)
            .filter_map(|(item, is_used)| is_used.then_some(item))
    }

    /// How many slots there are, used or not.
    pub fn slot_count(&self) -> usize {
        self.items.len()
    }

    pub fn clear(&mut self) {
        self.is_used.fill(false);
    }

    pub fn remove(&mut self, slot: usize) {
        if let Some(is_used) = self.is_used.get_mut(slot) {
            *is_used = false;
        }
    }

    /// Removes each item that `keep` refuses. `keep` may also change the item.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for (item, is_used) in self.items.iter_mut().zip(&mut self.is_used) {
            if *is_used {
                *is_used = keep(item);
            }
        }
    }

    /// Puts `slot` in use, and returns its item. That is whatever it last held, or a `blank` if the
    /// slot is new.
    pub fn occupy(&mut self, slot: usize, blank: impl FnMut() -> T) -> &mut T {
        if slot >= self.items.len() {
            self.items.resize_with(slot + 1, blank);
            self.is_used.resize(slot + 1, false);
        }
        self.is_used[slot] = true;
        &mut self.items[slot]
    }
}

impl<T: Copy> SparseList<T> {
    pub fn insert(&mut self, slot: usize, item: T) {
        *self.occupy(slot, || item) = item;
    }
}

impl<T: PartialEq> PartialEq for SparseList<T> {
    fn eq(&self, other: &Self) -> bool {
        self.with_slots().eq(other.with_slots())
    }
}
