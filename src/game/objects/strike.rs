//! A blow on an area that lands by itself: a dash, a burst, an arc, an echo, a mine, a trap.

use super::disturbance::Arrival;
use super::tally::Cause;
use crate::engine::{Id, Object, PoolTag, Pooled, Time, Timer, Vec2};
use crate::game::content::Trap;
use crate::game::lines::Attack;
use crate::game::space::{Area, Tile, Zone};

/// One tile of a trap, of a monster's blast, or of a surface that is about to arrive.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Hazard {
    pub cause: Cause,
    pub damage: i32,
    /// The trap, which gives the look and what is left behind. A plain blast has none.
    pub trap: Option<Trap>,
    /// The surface that the hazard warns of, which then does the harm.
    pub brings: Option<Arrival>,
}

impl Hazard {
    pub fn of_trap(trap: Trap, damage: i32) -> Self {
        Self {
            cause: Cause::Trap(trap),
            damage,
            trap: Some(trap),
            brings: None,
        }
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
    /// Makes this many of the attack when a monster comes near. The strike's fuse is the mine's
    /// life.
    Mine(Attack, i32),
    /// Hurts heroes and monsters alike. The strike's fuse is its warning.
    Hazard(Hazard),
    /// Furniture that is falling breaks the furniture on the tile.
    Crush,
    /// A trap that does no harm carries out its actions, with no warning.
    Harmless(Trap),
}

#[derive(Clone, Debug, Hash)]
pub struct Strike {
    pub blow: Blow,
    pub zone: Zone,
    pub fuse: Timer,
}

impl Strike {
    pub fn hazard(hazard: Hazard, tile: Tile, warning: Time) -> Self {
        Self {
            blow: Blow::Hazard(hazard),
            zone: Zone::around(tile, Area::SPOT),
            fuse: Timer::running(warning),
        }
    }

    pub fn is_hostile(&self) -> bool {
        matches!(self.blow, Blow::Hazard(_))
    }
}

impl Object<()> for Strike {
    fn tick_components(&mut self, dt: Time, (): ()) {
        self.fuse.tick(dt);
    }
}

impl Pooled for Strike {
    const TAG: PoolTag = PoolTag(3);
}
