//! Something that lies on one tile for a while: a trail, a fire, a hole or a wall.

use super::commands::Lifetime;
use crate::engine::{Object, Percent, PoolTag, Pooled, Time, Timer};
use crate::game::space::{Tile, TileState};

const FIRE_DAMAGE: Percent = Percent(50);
const PULSE: Time = Time::ms(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatchKind {
    /// A trail that `_` has left. Each pulse hurts monsters by this much, but spares companions.
    Trail(i32),
    /// A fire, whose pulses hurt heroes and monsters alike.
    Fire(i32),
    /// A hole in the floor. The tile becomes this again when the patch ends.
    Hole(TileState),
    /// A wall. The tile becomes this again when the patch ends.
    Wall(TileState),
}

impl PatchKind {
    /// What a tile was before a hole or a wall covered it.
    pub fn covered(self) -> Option<TileState> {
        match self {
            Self::Trail(_) | Self::Fire(_) => None,
            Self::Hole(covered) | Self::Wall(covered) => Some(covered),
        }
    }

    /// The fire that a blow of this much damage leaves.
    pub fn fire_from(damage: i32) -> Self {
        Self::Fire(FIRE_DAMAGE.of(damage))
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
            PatchKind::Fire(_) => 3100,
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

    /// Whether the patch can hurt a hero, or stand in its way.
    pub fn is_hostile(&self) -> bool {
        !matches!(self.kind, PatchKind::Trail(_))
    }

    /// Merges a newer patch into this one, as a tile holds only one. A second trail renews the
    /// first, and anything hostile takes the place of a trail or a fire.
    pub fn absorb(&mut self, newer: Self) {
        self.kind = match (self.kind, newer.kind) {
            (PatchKind::Trail(old), PatchKind::Trail(new)) => PatchKind::Trail(old.max(new)),
            (PatchKind::Hole(_) | PatchKind::Wall(_), _)
            | (PatchKind::Fire(_), PatchKind::Trail(_)) => {
                return;
            }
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
