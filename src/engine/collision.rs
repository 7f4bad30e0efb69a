//! Swept box collision with enter, stay and exit.

use std::hash::{Hash, Hasher};

use super::broad_phase::{Bounds, Buckets};
use super::fixed::Vec2;
use super::pool::Id;

const GROUPS: usize = 8;
/// Moments within a tick run from 0 to this.
const TICK_END: i64 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(pub u8);

/// Which groups meet.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroupMatrix([u8; GROUPS]);

impl GroupMatrix {
    pub const NONE: Self = Self([0; GROUPS]);

    pub const fn with(mut self, one: Group, other: Group) -> Self {
        self.0[one.0 as usize] |= 1 << other.0;
        self.0[other.0 as usize] |= 1 << one.0;
        self
    }

    fn meet(self, one: usize, other: usize) -> bool {
        self.0[one] & (1 << other) != 0
    }
}

/// A square that moved in a straight line during this tick.
#[derive(Clone, Copy, Debug)]
pub struct Collider {
    pub id: Id,
    pub from: Vec2,
    pub to: Vec2,
    pub half_side: i32,
}

impl Collider {
    fn swept_bounds(&self) -> Bounds {
        let Self {
            from,
            to,
            half_side,
            ..
        } = *self;
        Bounds {
            min: Vec2::new(from.x.min(to.x) - half_side, from.y.min(to.y) - half_side),
            max: Vec2::new(from.x.max(to.x) + half_side, from.y.max(to.y) + half_side),
        }
    }

    /// The first moment of the tick at which the two colliders overlap. Their whole paths are
    /// tried, so a fast one cannot tunnel.
    fn impact(&self, other: &Self) -> Option<u16> {
        let gap = other.from - self.from;
        let closing = (self.to - self.from) - (other.to - other.from);
        let reach = i64::from(self.half_side + other.half_side);
        let mut first = 0;
        let mut last = TICK_END;
        for (gap, closing) in [(gap.x, closing.x), (gap.y, closing.y)] {
            let gap = i64::from(gap);
            let closing = i64::from(closing);
            if closing != 0 {
                let [one, other] = [gap - reach, gap + reach].map(|edge| edge * TICK_END / closing);
                first = first.max(one.min(other));
                last = last.min(one.max(other));
            } else if gap.abs() > reach {
                return None;
            }
        }
        (first <= last).then_some(first as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Touch {
    Enter,
    Stay,
    Exit,
}

/// One side's view of a contact. Contacts sort by object, and then by moment of impact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contact {
    pub id: Id,
    pub moment: u16,
    pub other: Id,
    pub touch: Touch,
}

#[derive(Clone, Debug, Default)]
struct Layer {
    colliders: Vec<Collider>,
    bounds: Vec<Bounds>,
}

#[derive(Clone, Debug, Default)]
pub struct Collisions {
    layers: [Layer; GROUPS],
    buckets: Buckets,
    /// The pairs that touch in this tick, sorted, each with its lower id first and its moment of
    /// impact. Only touching pairs are remembered.
    touching: Vec<((Id, Id), u16)>,
    /// The pairs that touched in the tick before, kept as in `touching`.
    touched: Vec<((Id, Id), u16)>,
    contacts: Vec<Contact>,
}

/// Only the touching pairs last from one tick to the next.
impl Hash for Collisions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.touching.hash(state);
    }
}

impl Collisions {
    /// Enters a collider in the next [`Self::detect`]. An object that is left out ends all its
    /// contacts.
    pub fn add(&mut self, group: Group, collider: Collider) {
        let layer = &mut self.layers[usize::from(group.0)];
        layer.bounds.push(collider.swept_bounds());
        layer.colliders.push(collider);
    }

    pub fn detect(&mut self, matrix: GroupMatrix) {
        std::mem::swap(&mut self.touching, &mut self.touched);
        self.touching.clear();
        for one in 0..GROUPS {
            for other in (one..GROUPS).filter(|&other| matrix.meet(one, other)) {
                self.pair_up(one, other);
            }
        }
        for layer in &mut self.layers {
            layer.colliders.clear();
            layer.bounds.clear();
        }
        sort_by_id(&mut self.touching, |entry| entry.0.0);
        self.list_contacts();
    }

    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    fn pair_up(&mut self, one: usize, other: usize) {
        let mut layers = [&self.layers[one], &self.layers[other]];
        // Sorting the smaller side into buckets is the cheaper way round.
        layers.sort_by_key(|layer| layer.colliders.len());
        let [few, many] = layers;
        self.buckets.rebuild(&few.bounds);
        for &[query, position] in self.buckets.overlapping(&many.bounds) {
            let collider = &many.colliders[query as usize];
            let found = &few.colliders[position as usize];
            // Within one group every pair comes up twice, and every object meets itself.
            if one != other || found.id < collider.id {
                let pair = (found.id.min(collider.id), found.id.max(collider.id));
                if let Some(moment) = collider.impact(found) {
                    self.touching.push((pair, moment));
                }
            }
        }
    }

    /// Turns the pairs into contacts. Both lists of pairs are sorted, so one walk along the two
    /// tells new pairs from old and ended ones.
    fn list_contacts(&mut self) {
        self.contacts.clear();
        let mut list = |(low, high), moment, touch| {
            let sides = [(low, high), (high, low)];
            self.contacts.extend(sides.map(|(id, other)| Contact {
                id,
                moment,
                other,
                touch,
            }));
        };
        let mut earlier = self.touched.iter().map(|entry| entry.0).peekable();
        for &(pair, moment) in &self.touching {
            while let Some(ended) = earlier.next_if(|&old| old < pair) {
                list(ended, 0, Touch::Exit);
            }
            let was_touching = earlier.next_if_eq(&pair).is_some();
            let touch = if was_touching {
                Touch::Stay
            } else {
                Touch::Enter
            };
            list(pair, moment, touch);
        }
        for ended in earlier {
            list(ended, 0, Touch::Exit);
        }
        sort_by_id(&mut self.contacts, |contact| contact.id);
    }
}

/// Sorts as `sort_unstable` does, for items that begin with an id. Few items share an id, and an id
/// alone is far quicker to compare.
fn sort_by_id<T: Ord>(items: &mut [T], id: impl Fn(&T) -> Id) {
    items.sort_unstable_by_key(&id);
    for run in items.chunk_by_mut(|one, other| id(one) == id(other)) {
        run.sort_unstable();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Pool;
    use crate::engine::pool::tests::Note;

    const MATRIX: GroupMatrix = GroupMatrix::NONE
        .with(Group(0), Group(1))
        .with(Group(1), Group(1));

    fn ids(count: usize) -> Vec<Id> {
        let mut pool = Pool::<Note>::default();
        (0..count).map(|_| pool.take(Note(Vec::new()))).collect()
    }

    /// The touches that a box at the origin and one that moves along x each get.
    fn touches(collisions: &mut Collisions, from: i32, to: i32) -> Vec<Touch> {
        let ids = ids(2);
        collisions.add(
            Group(0),
            Collider {
                id: ids[0],
                from: Vec2::ZERO,
                to: Vec2::ZERO,
                half_side: 100,
            },
        );
        let [from, to] = [from, to].map(|x| Vec2::new(x, 0));
        collisions.add(
            Group(1),
            Collider {
                id: ids[1],
                from,
                to,
                half_side: 100,
            },
        );
        collisions.detect(MATRIX);
        collisions
            .contacts()
            .iter()
            .map(|contact| contact.touch)
            .collect()
    }

    #[test]
    fn both_sides_enter_stay_and_exit_once() {
        let mut collisions = Collisions::default();
        assert_eq!(touches(&mut collisions, 900, 900), []);
        assert_eq!(touches(&mut collisions, 150, 150), [Touch::Enter; 2]);
        assert_eq!(touches(&mut collisions, 50, 50), [Touch::Stay; 2]);
        assert_eq!(touches(&mut collisions, 900, 900), [Touch::Exit; 2]);
        assert_eq!(touches(&mut collisions, 900, 900), []);
        assert!(collisions.touching.is_empty());
    }

    #[test]
    fn a_fast_box_does_not_tunnel() {
        assert_eq!(
            touches(&mut Collisions::default(), -50_000, 50_000),
            [Touch::Enter; 2]
        );
    }

    proptest! {
        #![proptest_config(crate::engine::seeded_cases())]

        #[test]
        fn the_grid_finds_the_same_pairs_as_trying_them_all(
            boxes in prop::collection::vec((0..3u8, [-9000..9000, -9000..9000, -2000..2000, -2000..2000, 1..1500]), 0..80)
        ) {
            let colliders: Vec<_> = boxes.iter().zip(ids(boxes.len())).map(|(&(group, [x, y, dx, dy, half_side]), id)| {
                (group, Collider { id, from: Vec2::new(x, y), to: Vec2::new(x + dx, y + dy), half_side })
            }).collect();
            let mut collisions = Collisions::default();
            let mut expected = Vec::new();
            for &(group, one) in &colliders {
                collisions.add(Group(group), one);
                for &(other_group, other) in &colliders {
                    let meet = MATRIX.meet(group.into(), other_group.into());
                    if meet && one.id != other.id && one.impact(&other).is_some() {
                        expected.push((one.id, other.id));
                    }
                }
            }
            collisions.detect(MATRIX);
            let mut found: Vec<_> = collisions.contacts().iter().map(|contact| (contact.id, contact.other)).collect();
            found.sort();
            prop_assert_eq!(found, expected);
        }
    }
}
