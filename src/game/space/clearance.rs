//! How far a hero can walk within its tile, and when that makes it another tile.

use super::tile::Direction;
use crate::engine::Vec2;

/// How far from the middle of its tile a hero can go towards something that blocks it.
pub const LEEWAY: i32 = Vec2::UNIT / 4;
const EDGE: i32 = Vec2::UNIT / 2;
/// A walking hero is this far over an edge before its tile changes, so the tile never flickers.
const LATENESS: i32 = Vec2::UNIT / 10;
/// How far in a tick a hero is moved away from something that has come too near, such as a monster.
const GIVING_WAY: i32 = Vec2::UNIT / 8;

/// A walk along one axis, measured towards the edge that it ends nearest to.
#[derive(Clone, Copy)]
struct Approach {
    sign: i32,
    before: i32,
    after: i32,
}

impl Approach {
    fn of(before: i32, after: i32) -> Self {
        let sign = after.signum();
        Self {
            sign,
            before: sign * before,
            after: sign * after,
        }
    }

    /// The sign of the side that the hero's body reaches into, or 0.
    fn overhang(self) -> i32 {
        if self.after > LEEWAY { self.sign } else { 0 }
    }

    /// Stops the walk short of the edge, and returns how much of it is lost.
    fn stop(&mut self) -> i32 {
        let lost = (self.after - self.before.max(LEEWAY)).max(0);
        self.after = self.after.min(LEEWAY.max(self.before - GIVING_WAY));
        lost
    }
}

/// Where a walk from `before` to `wanted` ends, if it slides along the sides that are not open, and
/// round their corners. All three are measured from the middle of the hero's tile.
pub fn fit(before: Vec2, wanted: Vec2, is_open: impl Fn(Direction) -> bool) -> Vec2 {
    let is_shut = |x, y| Direction::from_signs(x, y).is_some_and(|side| !is_open(side));
    let mut x = Approach::of(before.x, wanted.x);
    let mut y = Approach::of(before.y, wanted.y);
    if is_shut(x.overhang(), 0) {
        x.stop();
    }
    if is_shut(0, y.overhang()) {
        y.stop();
    }

    let is_in_a_corner = x.overhang() != 0 && y.overhang() != 0;
    if is_in_a_corner && is_shut(x.sign, y.sign) {
        let (met, beside) = if x.before <= y.before {
            (&mut x, &mut y)
        } else {
            (&mut y, &mut x)
        };
        let lost = met.stop();
        if beside.after <= beside.before {
            beside.after = (beside.after - lost).max(LEEWAY);
        }
    }
    Vec2::new(x.sign * x.after, y.sign * y.after)
}

/// The step that a hero has made by coming to `offset`. One that stands still is on the tile under it.
pub fn step_made(offset: Vec2, is_walking: bool) -> Option<Direction> {
    let limit = if is_walking { EDGE + LATENESS } else { EDGE };
    let beyond = |part: i32| if part.abs() > limit { part } else { 0 };
    Direction::from_signs(beyond(offset.x), beyond(offset.y))
}
