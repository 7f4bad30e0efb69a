//! The lines of `sim --trace`: what happened to which object.

use super::aura::Aura;
use super::bodies::Bodies;
use super::hero::Hero;
use super::missile::{Missile, Payload};
use super::monster::Monster;
use super::patch::Patch;
use super::pickup::Pickup;
use super::pools::Objects;
use super::strike::{Blow, Strike};
use crate::engine::{Damage, Id, Pooled};
use crate::game::content::{Content, MonsterKind, Surface, Trap};
use crate::game::parse::Named;
use crate::game::space::{Tile, TileState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceEvent {
    pub id: Id,
    pub label: Label,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spawn,
    Step(Tile),
    /// A monster has marked its tiles, and its blow is due in this many ticks.
    WindUp(u32),
    /// A body has gone down a ledge, from one height to another.
    Fall {
        from: u8,
        to: u8,
    },
    Hit(Damage),
    /// A monster has lost its poise, and any wind-up with it.
    Stagger,
    /// A tile has another surface now.
    Surface(Tile, Surface),
    /// A tile has broken or been used up, and is this ground now.
    Ground(Tile, TileState),
    Enter(Id),
    Exit(Id),
    Dead,
    Freed,
}

/// What an object is called in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Monster(MonsterKind),
    Trap(Trap),
    Other(&'static str),
}

impl Label {
    pub const HERO: Self = Self::Other("hero");

    /// An object has its label until it is freed.
    pub fn of(id: Id, bodies: &Bodies, objects: &Objects) -> Self {
        let label = match id.pool() {
            Hero::TAG => Some(Self::HERO),
            Monster::TAG => bodies
                .monsters
                .get_even_dead(id)
                .map(|monster| Self::Monster(monster.kind)),
            Missile::TAG => objects.missiles.get_even_dead(id).map(Self::of_missile),
            Strike::TAG => objects.strikes.get_even_dead(id).map(Self::of_strike),
            Patch::TAG => Some(Self::Other("patch")),
            Pickup::TAG => Some(Self::Other("pickup")),
            Aura::TAG => Some(Self::Other("aura")),
            _ => Some(Self::Other("damage_text")),
        };
        label.unwrap_or(Self::Other("freed"))
    }

    fn of_missile(missile: &Missile) -> Self {
        match &missile.payload {
            Payload::Attack(attack) => Self::Other(attack.shape.name()),
            Payload::Shot(_) => Self::Other("shot"),
        }
    }

    fn of_strike(strike: &Strike) -> Self {
        match &strike.blow {
            Blow::Area(attack) | Blow::Dash(attack, _) | Blow::Arc(attack, ..) => {
                Self::Other(attack.shape.name())
            }
            Blow::Hazard(hazard) => hazard.trap.map_or(Self::Other("blast"), Self::Trap),
            Blow::Mine(..) => Self::Other("mine"),
            Blow::Harmless(trap) => Self::Trap(*trap),
            Blow::Crush => Self::Other("crush"),
        }
    }

    /// What a change to a tile is traced as.
    pub const TILE: Self = Self::Other("tile");

    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Monster(kind) => content.id(kind),
            Self::Trap(trap) => content.id(trap),
            Self::Other(name) => name,
        }
    }
}
