//! What heroes and monsters have in common: all that a step, a hit or an effect works on.

use super::ailments::Ailments;
use super::health::Health;
use super::jolt::Jolt;
use super::memory::Memory;
use super::mover::Mover;
use crate::engine::{Status, Vec2};
use crate::game::content::Role;
use crate::game::space::{Bulk, Tile};

/// The side that a body is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Faction {
    /// The heroes and their companions.
    Heroes,
    Foes,
    /// Pots and dummies. A hero can hit them, but no brain goes for them.
    Bystanders,
}

impl Faction {
    pub fn of(role: Role) -> Self {
        match role {
            Role::Companion => Self::Heroes,
            Role::Foe | Role::Boss | Role::Part => Self::Foes,
            Role::Dummy | Role::Prop => Self::Bystanders,
        }
    }

    /// The faction that this one's moves and missiles land on.
    pub fn enemy(self) -> Self {
        match self {
            Self::Heroes => Self::Foes,
            Self::Foes | Self::Bystanders => Self::Heroes,
        }
    }
}

/// A hero is a body that an `Input` drives, and a monster is one that a brain drives.
#[derive(Clone, Debug, Hash)]
pub struct Body {
    pub faction: Faction,
    /// How the body takes up room among the others.
    pub bulk: Bulk,
    pub flies: bool,
    pub mover: Mover,
    pub health: Health,
    pub status: Status,
    pub ailments: Ailments,
    pub jolt: Jolt,
    pub memory: Memory,
}

impl Body {
    /// A body of normal bulk that walks.
    pub fn new(faction: Faction, mover: Mover, health: Health) -> Self {
        Self {
            faction,
            bulk: Bulk::Normal,
            flies: false,
            mover,
            health,
            status: Status::default(),
            ailments: Ailments::default(),
            jolt: Jolt::default(),
            memory: Memory::default(),
        }
    }

    pub fn tile(&self) -> Tile {
        self.mover.tile()
    }

    pub fn position(&self) -> Vec2 {
        self.mover.position()
    }

    /// A body that is killed stays in its pool until the tick ends, so this has to be asked.
    pub fn is_alive(&self) -> bool {
        !self.health.is_spent()
    }

    /// Whether marks behind a `|` act on this body.
    pub fn is_ailing(&self) -> bool {
        self.ailments.is_burning() || self.ailments.is_stunned() || self.status.is_slowed()
    }
}
