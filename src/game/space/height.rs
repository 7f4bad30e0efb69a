//! What a difference in height means, to a walker and to a line of sight.

use super::map::Map;
use super::tile::Tile;

/// The most tiles that high ground adds to a shot or a charge.
pub const MAX_HEAD_START: i32 = 3;

/// How far one tile lies above another, in steps of half a level. A way down is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rise(pub i32);

impl Rise {
    const STAIR: i32 = 1;
    const HIGHEST_LEDGE: i32 = 3;

    pub fn can_be_walked(self) -> bool {
        self.0 <= Self::STAIR
    }

    pub fn can_be_dashed(self) -> bool {
        self.0 <= Self::HIGHEST_LEDGE
    }

    /// Whether the way leads down a ledge or a cliff.
    pub fn is_a_drop(self) -> bool {
        self.0 < -Self::STAIR
    }

    /// Whether the way is flat, or a stair in either direction.
    pub fn is_gentle(self) -> bool {
        self.can_be_walked() && !self.is_a_drop()
    }

    /// The tiles that a shot or a charge gains by going down this far.
    pub fn head_start(self) -> i32 {
        (-self.0).clamp(0, MAX_HEAD_START)
    }
}

/// A line of sight or of flight, followed a tile at a time.
///
/// It passes down anything, and up stairs. Over a ledge it reaches the brink, and further the
/// further back it began, so a ledge is cover from below.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Sightline {
    origin: Tile,
    /// The height of the highest floor so far.
    highest: u8,
    /// The most steps from the origin that can be seen.
    furthest: u16,
}

impl Sightline {
    pub fn from(origin: Tile, map: &Map) -> Self {
        Self {
            origin,
            highest: map.height(origin),
            furthest: u16::MAX,
        }
    }

    pub fn origin(self) -> Tile {
        self.origin
    }

    /// Follows the line onto its next tile. Returns whether a ledge hides that tile.
    pub fn meets_cover(&mut self, tile: Tile, map: &Map) -> bool {
        let steps = self.origin.steps_to(tile);
        if !map.get(tile).is_gap() {
            let height = map.height(tile);
            let rise = Rise(i32::from(height) - i32::from(self.highest));
            if !rise.can_be_walked() {
                self.furthest = self.furthest.min((steps + steps / rise.0) as u16);
            }
            self.highest = self.highest.max(height);
        }
        steps > i32::from(self.furthest)
    }
}
