//! A blow on an area that lands by itself: a dash, a burst, an arc, an echo, a trap.

use crate::engine::{Id, PoolTag, Pooled, Time, Timer, Vec2};
use crate::game::lines::Attack;
use crate::game::parse::named;
use crate::game::space::{Area, Tile, Zone};

named! {
    pub enum Trap as "trap" {
        Spikes = "spikes",
        Press = "stamp",
        Fire = "fire",
        Erasure = "erasure",
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum Blow {
    /// Hits what is in the zone.
    Area(Attack),
    /// Like `Area`, but its spawner fires at this tile if it hits nothing.
    Dash(Attack, Tile),
    /// Jumps from a point to one monster, wherever that has gone.
    Arc(Attack, Vec2, Id),
    /// Hurts the hero and monsters alike, by this much. Its fuse is its warning.
    Trap(Trap, i32),
}

#[derive(Clone, Debug, Hash)]
pub struct Strike {
    pub blow: Blow,
    pub zone: Zone,
    pub fuse: Timer,
}

impl Strike {
    pub fn trap(trap: Trap, damage: i32, tile: Tile, warning: Time) -> Self {
        Self {
            blow: Blow::Trap(trap, damage),
            zone: Zone::around(tile, Area::SPOT),
            fuse: Timer::running(warning),
        }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.blow, Blow::Trap(..))
    }
}

impl Pooled for Strike {
    const TAG: PoolTag = PoolTag(3);
    type Description = Self;

    fn create(strike: Self) -> Self {
        strike
    }
}
