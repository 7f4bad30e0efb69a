//! Tiles and the eight directions between them.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::engine::Vec2;
use crate::game::parse::{Named, named};

named! {
    /// The eight directions, in clockwise order. East is +x and south is +y.
    pub enum Direction as "direction" {
        East = "east",
        SouthEast = "southeast",
        South = "south",
        SouthWest = "southwest",
        West = "west",
        NorthWest = "northwest",
        North = "north",
        NorthEast = "northeast",
    }
}

impl Direction {
    pub const CARDINAL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::East => (1, 0),
            Self::SouthEast => (1, 1),
            Self::South => (0, 1),
            Self::SouthWest => (-1, 1),
            Self::West => (-1, 0),
            Self::NorthWest => (-1, -1),
            Self::North => (0, -1),
            Self::NorthEast => (1, -1),
        }
    }

    pub fn from_signs(x: i32, y: i32) -> Option<Self> {
        use Direction::*;
        let compass = [
            [Some(NorthWest), Some(North), Some(NorthEast)],
            [Some(West), None, Some(East)],
            [Some(SouthWest), Some(South), Some(SouthEast)],
        ];
        compass[(y.signum() + 1) as usize][(x.signum() + 1) as usize]
    }

    /// The direction closest in angle to `vector`.
    pub fn nearest(vector: Vec2) -> Option<Self> {
        // tan 22.5° is close to 5/12.
        let counts = |part: i32, other: i32| {
            if part.abs() * 12 > other.abs() * 5 {
                part
            } else {
                0
            }
        };
        Self::from_signs(counts(vector.x, vector.y), counts(vector.y, vector.x))
    }

    pub fn vector(self) -> Vec2 {
        let (x, y) = self.offset();
        Vec2::new(x * Vec2::UNIT, y * Vec2::UNIT)
    }

    /// This direction, turned clockwise by `eighths` of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    /// The shortest turn to `other`, in eighths: from −3 to 4.
    pub fn turn_to(self, other: Self) -> i32 {
        (other as i32 - self as i32 + 3).rem_euclid(8) - 3
    }

    pub fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn containing(point: Vec2) -> Self {
        Self::new(
            point.x.div_euclid(Vec2::UNIT),
            point.y.div_euclid(Vec2::UNIT),
        )
    }

    pub fn centre(self) -> Vec2 {
        Vec2::new(
            self.x * Vec2::UNIT + Vec2::UNIT / 2,
            self.y * Vec2::UNIT + Vec2::UNIT / 2,
        )
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// The number of steps to `other` on open floor.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` is within a round `radius`. A radius of 1 takes in all eight neighbours.
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * radius + radius
    }

    /// The tiles that a hero's body touches on a step: the next, and for a diagonal the two beside it.
    pub fn passed(self, step: Direction) -> impl Iterator<Item = Self> {
        let aside = i32::from(step.is_diagonal());
        (-aside..=aside).map(move |eighths| self + step.turned(eighths))
    }

    /// The square of tiles at most `radius` steps away.
    pub fn around(self, radius: i32) -> Rect {
        Rect {
            min: self.shifted(-radius, -radius),
            max: self.shifted(radius, radius),
        }
    }

    /// This tile and then ever larger square rings around it, up to `radius`.
    pub fn spiral(self, radius: i32) -> impl Iterator<Item = Self> {
        let ring = move |r: i32| (-r..r).flat_map(move |i| [(i, -r), (r, i), (-i, r), (-r, -i)]);
        std::iter::once((0, 0))
            .chain((1..=radius).flat_map(ring))
            .map(move |(x, y)| self.shifted(x, y))
    }

    /// Each tile that a line from this tile's centre to `other`'s enters. Through a corner, the
    /// line goes between the two tiles beside it.
    pub fn crossed_to(self, other: Self) -> impl Iterator<Item = Self> {
        let across = other.x - self.x;
        let down = other.y - self.y;
        let next = move |&(x, y): &(i32, i32)| {
            if x == across.abs() && y == down.abs() {
                return None;
            }
            // These are in proportion to how far along the line the next column and row begin.
            let column = (2 * x + 1) * down.abs();
            let row = (2 * y + 1) * across.abs();
            Some((x + i32::from(column <= row), y + i32::from(row <= column)))
        };
        std::iter::successors(Some((0, 0)), next)
            .skip(1)
            .map(move |(x, y)| self.shifted(x * across.signum(), y * down.signum()))
    }
}

impl Add<Direction> for Tile {
    type Output = Self;
    fn add(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        self.shifted(x, y)
    }
}

impl From<[i32; 2]> for Tile {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i32; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

/// A rectangle of tiles, with both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub min: Tile,
    pub max: Tile,
}

impl Rect {
    pub fn contains(self, tile: Tile) -> bool {
        (self.min.x..=self.max.x).contains(&tile.x) && (self.min.y..=self.max.y).contains(&tile.y)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Tile::new(x, y)))
    }

    /// The part of this rectangle that is in `other`. It may have no tiles.
    pub fn within(self, other: Self) -> Self {
        Self {
            min: Tile::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: Tile::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    pub fn grown(self, margin: i32) -> Self {
        Self {
            min: self.min.shifted(-margin, -margin),
            max: self.max.shifted(margin, margin),
        }
    }

    pub fn middle(self) -> Tile {
        Tile::new(
            (self.min.x + self.max.x + 1) / 2,
            (self.min.y + self.max.y + 1) / 2,
        )
    }
}
