//! How a replay records the small values that all else is made of.
//!
//! Their ranges are wider than play needs, and narrow enough to draw.

use std::ops::RangeInclusive;

use super::prelude::*;

/// No tile is further than this from the origin, on either axis.
const FURTHEST_TILE: i32 = 1024;
/// No point is further than this from the origin, on either axis.
pub const FURTHEST: i32 = FURTHEST_TILE * Vec2::UNIT;
const TILES: RangeInclusive<i32> = -FURTHEST_TILE..=FURTHEST_TILE;
pub(super) const RADII: RangeInclusive<i32> = 0..=64;
/// The range of an area's other number: a ring's safe radius, a cone's degrees or a line's width.
const BREADTHS: RangeInclusive<i32> = 0..=360;

fields!(Tile { x in TILES, y in TILES, } like its neighbour);
fields!(Vec2 { x in -FURTHEST..=FURTHEST, y in -FURTHEST..=FURTHEST, });
fields!(Rect { min, max });
fields!(Damage { amount, critical });
fields!(Health { now in 0..=i32::MAX, max in 0..=i32::MAX, });

by_name! {
    Bargain::Flesh,
    Bulk::Normal,
    Difficulty::Normal,
    Direction::East,
    Force::Plain,
    Line::Blade,
    Mark::Might,
    Mode::Story,
    Reward::Mark,
    Role::Foe,
    Shape::Blade,
    Stroke::Forehand,
}

variants!(Area, blank: Area::SPOT, {
    Disc(radius),
    Ring(safe, radius),
    Cone(radius, degrees),
    Line(length, width),
    Cross(radius),
    Saltire(radius),
    Checker(radius),
    Stripes(radius),
});

variants!(Loot, blank: Loot::Chest, {
    Gold(amount),
    Heart(amount),
    Potion,
    Offer,
    Mark(mark),
    Weapon(weapon),
    Chest,
    Shrine(bargain),
    Stairs,
    Boon,
    Page,
    Person(person),
});

/// Records a type as a plainer one. `from` returns `None` for a value that the game cannot have written.
macro_rules! recorded_as {
    ($type:ty $(where $generic:ident)?, $plain:ty, to: $to:expr, from: $from:expr) => {
        impl$(<$generic>)? Recorded for $type {
            fn blank() -> Self {
                $from(<$plain>::blank()).expect("a blank is in range")
            }

            fn parts() -> Vec<Layout> {
                <$plain>::parts()
            }

            fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
                $to(*self).write(&mut $to(*known), column, out);
                *known = *self;
            }

            fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
                let mut plain: $plain = $to(*self);
                plain.read(column, from)?;
                *self = $from(plain).ok_or(Damaged)?;
                Ok(())
            }
        }
    };
}

pub(super) use recorded_as;

recorded_as!(Percent, i32, to: |share: Percent| share.0, from: |share| Some(Percent(share)));
recorded_as!(NearTiles, u64, to: |tiles: NearTiles| tiles.0, from: |bits| Some(NearTiles(bits)));
recorded_as!(Key<T> where T, usize, to: Key::index, from: Key::checked);
recorded_as!(Timer, PlainTimer, to: PlainTimer::of, from: PlainTimer::timer);
recorded_as!(Zone, PlainZone, to: PlainZone::of, from: PlainZone::zone);
recorded_as!(
    Sentence,
    [Option<Mark>; Sentence::LONGEST],
    to: |sentence: Sentence| sentence.0,
    from: |slots| Some(Sentence(slots))
);
recorded_as!(
    Slots,
    [bool; Sentence::LONGEST],
    to: |slots: Slots| std::array::from_fn::<_, { Sentence::LONGEST }, _>(|slot| slots.has(slot)),
    from: |has: [bool; Sentence::LONGEST]| Some((0..Sentence::LONGEST).filter(|&slot| has[slot]).collect())
);

/// A timer as two numbers, in 256ths of a tick.
#[derive(PartialEq)]
struct PlainTimer {
    length: i32,
    elapsed: i32,
}

fields!(PlainTimer { length in 0..=i32::MAX, elapsed in 0..=i32::MAX, });

impl PlainTimer {
    fn of(timer: Timer) -> Self {
        Self {
            length: timer.length().parts(),
            elapsed: timer.elapsed().parts(),
        }
    }

    fn timer(self) -> Option<Timer> {
        Some(Timer::resume(
            Time::from_parts(self.length),
            Time::from_parts(self.elapsed),
        ))
    }
}

/// A zone that has yet to be checked for an area too large to draw.
#[derive(PartialEq)]
struct PlainZone {
    area: Area,
    origin: Tile,
    aim: Vec2,
}

fields!(PlainZone { area, origin, aim });

impl PlainZone {
    fn of(Zone { area, origin, aim }: Zone) -> Self {
        Self { area, origin, aim }
    }

    fn zone(self) -> Option<Zone> {
        let Self { area, origin, aim } = self;
        let is_breadth_possible = match area {
            Area::Ring(breadth, _) | Area::Cone(_, breadth) | Area::Line(_, breadth) => {
                BREADTHS.contains(&breadth)
            }
            Area::Disc(_)
            | Area::Cross(_)
            | Area::Saltire(_)
            | Area::Checker(_)
            | Area::Stripes(_) => true,
        };
        let is_possible = RADII.contains(&area.radius()) && is_breadth_possible;
        is_possible.then_some(Zone { area, origin, aim })
    }
}

/// A set of marks is recorded as a mask with a bit for each mark. The file names each bit after its mark, as it names
/// the bits of a struct's mask after its fields.
impl Recorded for MarkSet {
    fn blank() -> Self {
        Self::default()
    }

    fn parts() -> Vec<Layout> {
        Mark::parts()
    }

    fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
        out.number(column, self.iter().map(|mark| 1 << mark as u64).sum());
        *known = *self;
    }

    fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
        let mask = from.number(column)?;
        *self = Mark::ALL
            .iter()
            .copied()
            .filter(|&mark| column.part_in(mask, mark as usize).is_some())
            .collect();
        Ok(())
    }
}
