//! Which actions may be written where. This is what keeps a pack's monsters fair: nothing reaches a
//! hero but through a warning.

use super::action::{Affect, Effect, HeroAction, MonsterAction, Recipient, RuleAction};
use super::{Holder, Trigger};

/// Where an action is written, which decides what it may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Rule(Holder, Trigger),
    Move,
    /// A move's `on_hit`, which is carried out when the move has hurt a body.
    OnHit,
    Phase,
    Trap,
}

impl Site {
    /// Refuses an action that may not be written here, and says where it belongs.
    pub(super) fn admit(self, action: &RuleAction) -> Result<(), String> {
        match action {
            RuleAction::Leave(_)
            | RuleAction::Touch(_)
            | RuleAction::Spill { area: None, .. }
            | RuleAction::Ground { area: None, .. } => require(
                self.has_marked_tiles(),
                "this needs marked tiles, so it belongs in a move, a trap, or a rule on `strike`",
            ),
            RuleAction::Ground { .. } | RuleAction::Spill { .. } => Ok(()),
            _ if self == Self::Trap => Err(
                "a trap can only `leave`, `spill`, `touch`, `light_oil` or change the `ground`"
                    .into(),
            ),
            RuleAction::Drop(_) => Ok(()),
            RuleAction::Hero(HeroAction::Revive(_)) => require(
                self.trigger() == Some(Trigger::Fatal),
                "this belongs in a rule on `fatal`",
            ),
            RuleAction::Hero(_) => require(
                self.holder() != Holder::Monster,
                "only the hero can do this",
            ),
            RuleAction::Monster(MonsterAction::Raise(_)) => require(
                self.trigger() == Some(Trigger::AllyDeath),
                "this belongs in a rule on `ally_death`",
            ),
            RuleAction::Monster(_) if action.is_only_for_a_move() => require(
                self == Self::Move,
                "this belongs in a move's `then`; elsewhere, a `blast` warns and strikes",
            ),
            RuleAction::Monster(MonsterAction::Pull) => require(
                self.follows_a_hit() && self.holder() != Holder::Hero,
                "this belongs in a monster's `on_hit`, or its rule on `hit`",
            ),
            RuleAction::Monster(_) => {
                require(self.holder() != Holder::Hero, "only a monster can do this")
            }
            RuleAction::Affect(_) if action.needs_marked_tiles() => require(
                self.has_marked_tiles(),
                "`marked` belongs in a move, or a rule on `strike`",
            ),
            RuleAction::Affect(affect) => self.admit_affect(affect),
        }
    }

    fn admit_affect(self, affect: &Affect) -> Result<(), String> {
        if let Effect::Knock(_) = affect.effect {
            return require(self.holder() == Holder::Hero, "only the hero can do this");
        }

        let is_about_an_ally = matches!(
            self.trigger(),
            Some(Trigger::AllyDeath | Trigger::PartDeath)
        );
        let can_reach_a_hero = affect.target == Recipient::Other
            && self.holder() == Holder::Monster
            && !is_about_an_ally;
        require(
            !can_reach_a_hero || self.follows_a_hit(),
            "a monster reaches the hero only by a hit; put this in `on_hit` or a rule on `hit`, or give it a `to`",
        )
    }

    /// Who carries out the actions that are written here.
    fn holder(self) -> Holder {
        match self {
            Self::Rule(Holder::Either, trigger) => trigger.holder(),
            Self::Rule(holder, _) => holder,
            Self::Move | Self::OnHit | Self::Phase | Self::Trap => Holder::Monster,
        }
    }

    fn trigger(self) -> Option<Trigger> {
        match self {
            Self::Rule(_, trigger) => Some(trigger),
            Self::Move | Self::OnHit | Self::Phase | Self::Trap => None,
        }
    }

    fn follows_a_hit(self) -> bool {
        self == Self::OnHit || self.trigger() == Some(Trigger::Hit)
    }

    fn has_marked_tiles(self) -> bool {
        matches!(self, Self::Move | Self::Trap) || self.trigger() == Some(Trigger::Strike)
    }
}

fn require(is_allowed: bool, reason: &str) -> Result<(), String> {
    if is_allowed {
        Ok(())
    } else {
        Err(reason.into())
    }
}
