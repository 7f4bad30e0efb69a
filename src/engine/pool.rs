//! Typed object pools with generational ids.

use std::hash::{Hash, Hasher};

/// Which pool an [`Id`] belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PoolTag(pub u8);

/// The name of one life of one object. Once that life is over, the id finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    const INDEX_BITS: u32 = 22;
    const TAG_BITS: u32 = u8::BITS;

    fn new(tag: PoolTag, index: usize, generation: u32) -> Self {
        let place = u64::from(tag.0) << Self::INDEX_BITS | index as u64;
        Self(u64::from(generation) << (Self::INDEX_BITS + Self::TAG_BITS) | place)
    }

    pub fn pool(self) -> PoolTag {
        PoolTag((self.0 >> Self::INDEX_BITS) as u8)
    }

    /// The object's place in its pool, which a later life may have too.
    pub fn slot(self) -> usize {
        (self.0 & ((1 << Self::INDEX_BITS) - 1)) as usize
    }

    fn generation(self) -> u32 {
        (self.0 >> (Self::INDEX_BITS + Self::TAG_BITS)) as u32
    }

    /// The id as a number, which is unique to this life.
    pub fn number(self) -> u64 {
        self.0
    }
}

/// An object that lives in a [`Pool`]. The pool decides how long it lives, and the object resets
/// itself between lives.
pub trait Pooled: Sized {
    const TAG: PoolTag;

    /// Ends a life, emptying any buffers that the next life keeps.
    fn on_return(&mut self) {}
}

/// What can be done to an object by its id alone, whatever its type.
pub trait AnyPool {
    /// Marks the object dead, and returns whether it was alive until now.
    fn mark_dead(&mut self, id: Id) -> bool;

    /// Returns the object to its pool, unless it is there already.
    fn release(&mut self, id: Id);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Life {
    Alive,
    Dead,
    Free,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    id: Id,
    life: Life,
}

impl Slot {
    fn if_alive<T>((slot, object): (&Self, T)) -> Option<(Id, T)> {
        (slot.life == Life::Alive).then_some((slot.id, object))
    }
}

#[derive(Clone, Debug)]
pub struct Pool<T> {
    /// Each object's id and life. They are kept apart from the objects, so that finding the living
    /// reads little memory.
    slots: Vec<Slot>,
    objects: Vec<T>,
    free: Vec<usize>,
    alive: usize,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            objects: Vec::new(),
            free: Vec::new(),
            alive: 0,
        }
    }
}

impl<T: Pooled> Pool<T> {
    /// Brings `fresh` to life, in a free object if there is one.
    pub fn take(&mut self, fresh: T) -> Id {
        self.take_with(fresh, |fresh| fresh, |old, fresh| *old = fresh)
    }

    /// Like [`Self::take`], for objects that own memory. `make` builds a new object from its
    /// description, and `renew` turns a free object into one, keeping its buffers.
    pub fn take_with<D>(&mut self, description: D, make: fn(D) -> T, renew: fn(&mut T, D)) -> Id {
        self.alive += 1;
        let Some(index) = self.free.pop() else {
            let id = Id::new(T::TAG, self.slots.len(), 0);
            self.slots.push(Slot {
                id,
                life: Life::Alive,
            });
            self.objects.push(make(description));
            return id;
        };
        let slot = &mut self.slots[index];
        slot.id = Id::new(T::TAG, index, slot.id.generation().wrapping_add(1));
        slot.life = Life::Alive;
        renew(&mut self.objects[index], description);
        slot.id
    }

    /// Finds a living object.
    pub fn get(&self, id: Id) -> Option<&T> {
        (self.life(id) == Life::Alive).then(|| &self.objects[id.slot()])
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        (self.life(id) == Life::Alive).then(|| &mut self.objects[id.slot()])
    }

    /// Finds an object that is alive, or dead but not yet freed.
    pub fn get_even_dead(&self, id: Id) -> Option<&T> {
        (self.life(id) != Life::Free).then(|| &self.objects[id.slot()])
    }

    pub fn get_even_dead_mut(&mut self, id: Id) -> Option<&mut T> {
        (self.life(id) != Life::Free).then(|| &mut self.objects[id.slot()])
    }

    /// The living objects, in slot order.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> + Clone {
        self.slots
            .iter()
            .zip(&self.objects)
            .filter_map(Slot::if_alive)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id, &mut T)> {
        self.slots
            .iter()
            .zip(&mut self.objects)
            .filter_map(Slot::if_alive)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.iter().map(|(_, object)| object)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.iter().map(|(id, _)| id)
    }

    pub fn alive(&self) -> usize {
        self.alive
    }

    /// How many objects have ever been needed at once.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    fn life(&self, id: Id) -> Life {
        // Another pool's id is refused by its tag, as reading a slot is likely to miss the cache.
        let slot = self
            .slots
            .get(id.slot())
            .filter(|slot| id.pool() == T::TAG && slot.id == id);
        slot.map_or(Life::Free, |slot| slot.life)
    }
}

/// The free slots count, as they decide the next ids. What a free object last held does not.
impl<T: Hash> Hash for Pool<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slots.len().hash(state);
        for (slot, object) in self.slots.iter().zip(&self.objects) {
            slot.id.hash(state);
            slot.life.hash(state);
            if slot.life != Life::Free {
                object.hash(state);
            }
        }
        for index in &self.free {
            index.hash(state);
        }
    }
}

impl<T: Pooled> AnyPool for Pool<T> {
    fn mark_dead(&mut self, id: Id) -> bool {
        let was_alive = self.life(id) == Life::Alive;
        if was_alive {
            self.slots[id.slot()].life = Life::Dead;
            self.alive -= 1;
        }
        was_alive
    }

    fn release(&mut self, id: Id) {
        self.mark_dead(id);
        if self.life(id) == Life::Dead {
            self.slots[id.slot()].life = Life::Free;
            self.objects[id.slot()].on_return();
            self.free.push(id.slot());
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    /// Keeps a buffer between lives, as monsters do.
    pub struct Note(pub Vec<u8>);

    impl Pooled for Note {
        const TAG: PoolTag = PoolTag(5);

        fn on_return(&mut self) {
            self.0.clear();
        }
    }

    proptest! {
        #![proptest_config(crate::engine::seeded_cases())]

        #[test]
        fn a_pool_behaves_like_a_map_that_never_reuses_keys(steps: Vec<(bool, u8)>) {
            let mut pool = Pool::<Note>::default();
            let mut model = BTreeMap::new();
            let mut issued = Vec::new();
            let mut max = 0;
            for (take, value) in steps {
                if take || issued.is_empty() {
                    let id = pool.take_with(vec![value], Note, |old, fresh| old.0.extend(fresh));
                    prop_assert!(!issued.contains(&id));
                    prop_assert_eq!(id.pool(), Note::TAG);
                    issued.push(id);
                    model.insert(id, vec![value]);
                } else {
                    // Often an id that is stale or already returned.
                    let id = issued[usize::from(value) % issued.len()];
                    pool.release(id);
                    model.remove(&id);
                }
                max = max.max(model.len());
                prop_assert_eq!((pool.alive(), pool.capacity()), (model.len(), max));
                for id in &issued {
                    prop_assert_eq!(pool.get(*id).map(|note| &note.0), model.get(id));
                }
            }
        }
    }
}
