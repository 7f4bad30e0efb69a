//! What a rule, a move, a phase or a trap can do.

use super::free_attack::{FreeAttack, FreeCast};
use super::passive::Trait;
use crate::engine::{Percent, Time};
use crate::game::content::Surface;
use crate::game::content::loot::Loot;
use crate::game::content::monster::MonsterKind;
use crate::game::content::trap::Trap;
use crate::game::parse::named;
use crate::game::space::{Area, TileState};

#[derive(Clone, Debug, PartialEq)]
pub enum RuleAction {
    /// Changes the marked tiles for a few seconds.
    Leave(Earthwork),
    /// Lays a surface over an area, or else over the marked tiles. It goes on for `reach` tiles.
    Spill {
        surface: Surface,
        area: Option<Area>,
        is_central: bool,
        reach: Option<u16>,
    },
    /// Brings a surface, or else fire, to those of the marked tiles that it reacts with.
    Touch(Option<Surface>),
    /// Changes the floor of an area, or else of the marked tiles.
    Ground {
        ground: TileState,
        area: Option<Area>,
        is_central: bool,
    },
    Drop(Loot),
    Affect(Affect),
    Hero(HeroAction),
    Monster(MonsterAction),
}

/// An action that only a hero can do.
#[derive(Clone, Debug, PartialEq)]
pub enum HeroAction {
    /// Makes a line's attack for nothing, without moving.
    Cast(FreeCast),
    Attack(FreeAttack),
    /// Lays a trail over an area, or else back along the way that the attack came.
    Trail(Amount, Option<Area>),
    /// Nothing hurts the hero for this long.
    Guard(Time),
    Ink(Percent),
    RechargeDash,
    Gold(i32),
    /// Leaves the hero this much health.
    Revive(i32),
    /// Brings companions of this kind to the hero, until there are this many.
    Companion(MonsterKind, u8),
}

/// An action that only a monster can do.
#[derive(Clone, Debug, PartialEq)]
pub enum MonsterAction {
    /// Hurts the monster's enemies on the marked tiles.
    Strike,
    /// Sends a missile down each marked line, at this many tiles a second.
    Shoot(i32),
    /// Runs to the end of the marked line.
    Charge,
    /// Lands where the move was aimed.
    Leap,
    /// The monster's ally lands where the move was aimed.
    Throw,
    /// Drags in the body that the monster has hit.
    Pull,
    /// Marks an area, and strikes everyone in it when the warning runs out.
    Blast {
        damage: i32,
        area: Area,
        is_on_hero: bool,
        trap: Option<Trap>,
    },
    Summon(MonsterKind, u8),
    /// Like `Summon`, however crowded the room is. With no kind, the monster splits into its own.
    Split(Option<MonsterKind>, u8),
    /// Brings back the ally that has died, with this share of its health.
    Raise(Percent),
    /// Vanishes, and gathers again about this many steps from the hero.
    Blink(i32),
    Explode,
}

named! {
    pub enum Earthwork as "earthwork" {
        Hole = "hole",
        Wall = "wall",
        Rise = "rise",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Affect {
    pub effect: Effect,
    pub target: Recipient,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Heal(Amount),
    Hurt(Amount),
    Burn(Amount),
    /// Slows the target to this speed, for this long.
    Slow(Percent, Time),
    Stun(Time),
    /// Knocks the target back by this many tiles, away from where the rule was set off. Below zero
    /// it pulls.
    Knock(i32),
    /// Grants a trait for this long, or with no time for the rest of the fight.
    Grant(Trait, Option<Time>),
    Revoke(Trait),
}

impl Effect {
    pub fn harms(self) -> bool {
        match self {
            Self::Hurt(_) | Self::Burn(_) | Self::Slow(..) | Self::Stun(_) | Self::Knock(_) => true,
            Self::Heal(_) | Self::Grant(..) | Self::Revoke(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Flat(i32),
    Share(Percent, Basis),
}

named! {
    pub enum Basis as "amount" {
        /// The target's maximum health.
        Health = "health",
        /// The damage of the hit.
        Damage = "damage",
        /// What is left of the other party's burn.
        Burn = "burn",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipient {
    Holder,
    Other,
    /// The monster that summoned the holder, or that the holder is a part of.
    Parent,
    /// The monsters that are nearest to where the rule was set off, other than the holder.
    Near {
        group: RecipientGroup,
        radius: i32,
        max: usize,
        kind: Option<MonsterKind>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecipientGroup {
    /// Every monster that a hero could aim at from there.
    Monsters,
    /// The foes and parts, in sight or not. A companion's allies are the other companions.
    Allies,
    /// The holder's own parts.
    Parts,
    /// The foes and parts on the marked tiles.
    Marked,
}

impl RuleAction {
    /// Whether a move with this action has to mark its tiles first.
    pub fn needs_marked_tiles(&self) -> bool {
        let reaches_the_marked = matches!(
            self,
            Self::Affect(Affect {
                target: Recipient::Near {
                    group: RecipientGroup::Marked,
                    ..
                },
                ..
            })
        );
        self.is_only_for_a_move() || self.changes_marked_tiles() || reaches_the_marked
    }

    pub(super) fn is_only_for_a_move(&self) -> bool {
        use MonsterAction::{Charge, Leap, Shoot, Strike, Throw};
        matches!(
            self,
            Self::Monster(Strike | Shoot(_) | Charge | Leap | Throw)
        )
    }

    pub fn changes_marked_tiles(&self) -> bool {
        matches!(
            self,
            Self::Leave(_)
                | Self::Touch(_)
                | Self::Spill { area: None, .. }
                | Self::Ground { area: None, .. }
        )
    }

    pub fn makes_monsters(&self) -> bool {
        matches!(
            self,
            Self::Monster(MonsterAction::Summon(..) | MonsterAction::Split(..))
        )
    }

    pub fn slows(&self) -> bool {
        matches!(
            self,
            Self::Affect(Affect {
                effect: Effect::Slow(..),
                ..
            })
        )
    }
}
