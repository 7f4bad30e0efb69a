//! What a rule is told when its trigger comes.

use crate::engine::{Damage, Id, Vec2};
use crate::game::content::{EliteKind, MonsterKind};
use crate::game::lines::Attack;
use crate::game::space::Tile;

/// All that decides which passives a monster was made with. Its missiles keep it, as they can outlive it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub kind: MonsterKind,
    pub phase: u8,
    pub elite: Option<EliteKind>,
    /// The elite whose traits were passed on to it, which may be itself.
    pub heritage: Option<EliteKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Hero,
    Monster(Id, Variant),
}

/// The tiles that a warning has covered, which is where an action may leave something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marked {
    None,
    /// Those of the holder's move.
    ByMove,
    One(Tile),
}

#[derive(Clone, Copy, Debug)]
pub struct RuleContext {
    /// Whose rule it is.
    pub holder: Actor,
    pub other: Option<Actor>,
    /// Where it happened.
    pub at: Tile,
    pub marked: Marked,
    pub damage: Damage,
    /// The hero's, if one was made or has hit.
    pub attack: Option<Attack>,
    /// The way that the attack was going.
    pub push: Vec2,
    /// Whether the monster that died went over an edge.
    pub fell: bool,
    /// Whether the holder is a monster that has just hurt the hero.
    pub has_hit_hero: bool,
}

impl RuleContext {
    pub fn of(holder: Actor, at: Tile) -> Self {
        Self {
            holder,
            other: None,
            at,
            marked: Marked::None,
            damage: Damage::default(),
            attack: None,
            push: Vec2::ZERO,
            fell: false,
            has_hit_hero: false,
        }
    }

    pub fn between(holder: Actor, other: Actor, at: Tile) -> Self {
        Self {
            other: Some(other),
            ..Self::of(holder, at)
        }
    }

    /// As the other party sees it.
    pub fn reversed(&self) -> Option<Self> {
        Some(Self {
            holder: self.other?,
            other: Some(self.holder),
            has_hit_hero: false,
            ..*self
        })
    }
}
