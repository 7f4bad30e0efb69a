//! The one language in which content says what happens. `game/rules` and `game/battle` carry it
//! out, and `docs/language.md` describes it for authors.

mod action;
mod action_forms;
mod condition;
mod free_attack;
mod passive;
mod site;
mod stat;
mod trigger;
mod values;

pub use action::{
    Affect, Amount, Basis, Earthwork, Effect, HeroAction, MonsterAction, Recipient, RecipientGroup,
    RuleAction,
};
pub use condition::{Condition, Pattern};
pub use free_attack::{FreeAttack, FreeCast, Spot};
pub use passive::{AuraSpec, Once, Passive, Rule, RuleKey, Trait, TraitSpec};
pub use site::Site;
pub use stat::{Count, Stat, StatChange};
pub use trigger::Trigger;
pub use values::{
    MAX_DAMAGE, MAX_RADIUS, read_area, read_ground, read_mark, read_reach, read_sentence,
    read_sign, read_terrain,
};

/// Who can have a passive, or use a part of the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Hero,
    Monster,
    Either,
}

impl Holder {
    /// Refuses something called `name` that is only for the other side.
    fn admit(self, name: &str, is_for: Self) -> Result<(), String> {
        match (self, is_for) {
            (Self::Hero, Self::Monster) => Err(format!(
                "`{name}` is only for monsters, and this is the hero's"
            )),
            (Self::Monster, Self::Hero) => Err(format!(
                "`{name}` is only for the hero, and this is a monster's"
            )),
            (Self::Hero, Self::Hero)
            | (Self::Monster, Self::Monster)
            | (Self::Either, _)
            | (_, Self::Either) => Ok(()),
        }
    }
}
