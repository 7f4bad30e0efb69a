//! Something that lies on one tile for a while: a trail, a hole, a wall or a rise.

use super::commands::Lifetime;
use crate::engine::{Object, PoolTag, Pooled, Time, Timer};
use crate::game::space::{Tile, TileState};

const PULSE: Time = Time::ms(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatchKind {
    /// A trail that `_` has left. Each pulse hurts monsters by this much, but spares companions.
    Trail(i32),
    /// A hole in the floor. The tile becomes this again when the patch ends.
    Hole(TileState),
    /// A wall. The tile becomes this again when the patch ends.
    Wall(TileState),
    /// Floor that has risen from this height, to which it sinks again when the patch ends.
    Rise(u8),
}

impl PatchKind {
    /// How many steps a rise lifts its tile: a ledge, which a dash can climb.
    pub const RISE: u8 = 3;

    /// What a tile was before a hole or a wall covered it.
    pub fn covered(self) -> Option<TileState> {
        match self {
            Self::Trail(_) | Self::Rise(_) => None,
            Self::Hole(covered) | Self::Wall(covered) => Some(covered),
        }
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Patch {
    pub kind: PatchKind,
    pub tile: Tile,
    pub life: Timer,
    pulse: Timer,
    /// Whether the patch hurts in this tick.
    pub is_pulsing: bool,
}

impl Patch {
    pub fn new(kind: PatchKind, tile: Tile) -> Self {
        let life = Time::ms(match kind {
            PatchKind::Trail(_) => 2100,
            PatchKind::Rise(_) => 3000,
            PatchKind::Hole(_) => 4000,
            PatchKind::Wall(_) => 5000,
        });
        Self {
            kind,
            tile,
            life: Timer::running(life),
            pulse: Timer::running(PULSE),
            is_pulsing: false,
        }
    }

    /// Whether the patch can stand in a hero's way.
    pub fn is_hostile(&self) -> bool {
        !matches!(self.kind, PatchKind::Trail(_))
    }

    /// Merges a newer patch into this trail, as a tile holds only one. A second trail renews the
    /// first, and anything else takes its place.
    pub fn absorb(&mut self, newer: Self) {
        self.kind = match (self.kind, newer.kind) {
            (PatchKind::Trail(old), PatchKind::Trail(new)) => PatchKind::Trail(old.max(new)),
            (_, hostile) => hostile,
        };
        self.life = newer.life;
    }
}

impl Object<Lifetime<'_>> for Patch {
    fn tick_components(&mut self, dt: Time, lifetime: Lifetime<'_>) {
        self.is_pulsing = self.pulse.tick(dt);
        if self.is_pulsing {
            self.pulse.start(PULSE);
        }
        let is_over = self.life.tick(dt);
        if is_over {
            lifetime.end();
        }
    }
}

impl Pooled for Patch {
    const TAG: PoolTag = PoolTag(4);
}
