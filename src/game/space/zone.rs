//! The shapes of attacks.

use super::map::DASH_TILES;
use super::tile::Tile;
use crate::engine::Vec2;

/// A shape, in tiles, around an origin and along an aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    /// A disc of this radius.
    Disc(i32),
    /// A ring: the radius that is left safe, and the outer radius.
    Ring(i32, i32),
    /// A cone: its radius, and its degrees to either side of the aim.
    Cone(i32, i32),
    /// A line along the aim: its length and its width.
    Line(i32, i32),
    /// Arms of this length along both axes.
    Cross(i32),
    /// Arms along both diagonals, within a radius.
    Saltire(i32),
    /// Blocks of two by two, within a radius.
    Checker(i32),
    /// Bands two tiles wide across the aim's main axis, within a radius.
    Stripes(i32),
}

impl Area {
    pub const SPOT: Self = Self::Disc(0);
    pub const DASH: Self = Self::Line(DASH_TILES, 1);

    pub fn radius(mut self) -> i32 {
        *self.radius_mut()
    }

    pub fn with_radius(mut self, radius: i32) -> Self {
        *self.radius_mut() = radius;
        self
    }

    fn radius_mut(&mut self) -> &mut i32 {
        let (Self::Disc(radius)
        | Self::Ring(_, radius)
        | Self::Cone(radius, _)
        | Self::Line(radius, _)
        | Self::Cross(radius)
        | Self::Saltire(radius)
        | Self::Checker(radius)
        | Self::Stripes(radius)) = self;
        radius
    }
}

/// An [`Area`] put down on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zone {
    pub area: Area,
    pub origin: Tile,
    pub aim: Vec2,
}

impl Zone {
    pub fn around(origin: Tile, area: Area) -> Self {
        Self {
            area,
            origin,
            aim: Vec2::new(Vec2::UNIT, 0),
        }
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        self.origin
            .around(self.area.radius())
            .tiles()
            .filter(move |&tile| self.contains(tile))
    }

    pub fn contains(self, tile: Tile) -> bool {
        if !tile.is_within(self.area.radius(), self.origin) {
            return false;
        }

        let x = tile.x - self.origin.x;
        let y = tile.y - self.origin.y;
        let offset = tile.centre() - self.origin.centre();
        let even_band = |along: i32| along.div_euclid(2) % 2 == 0;
        match self.area {
            Area::Disc(_) => true,
            Area::Ring(safe, _) => !tile.is_within(safe, self.origin),
            Area::Cone(_, degrees) => tile != self.origin && self.aim.within_angle(offset, degrees),
            Area::Line(_, width) => {
                // The tiles whose centres a square of this width would sweep over.
                let half_side = i64::from(width * Vec2::UNIT / 2 - 1);
                let swept = half_side * i64::from(self.aim.x.abs() + self.aim.y.abs());
                self.aim.dot(offset) > 0 && self.aim.cross(offset).abs() <= swept
            }
            Area::Cross(_) => x == 0 || y == 0,
            Area::Saltire(_) => x.abs() == y.abs(),
            Area::Checker(_) => even_band(x) == even_band(y),
            Area::Stripes(_) if self.aim.x.abs() > self.aim.y.abs() => even_band(x),
            Area::Stripes(_) => even_band(y),
        }
    }
}
