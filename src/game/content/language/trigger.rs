//! The moments at which a rule can act.

use super::Holder;
use crate::game::parse::named;

named! {
    pub enum Trigger as "trigger" {
        /// The holder's attack has hurt the other party.
        Hit = "hit",
        /// The holder has been hurt by the other party.
        Hurt = "hurt",
        /// Every tenth of a second of a fight.
        Time = "time",
        /// An attack has had its first hit.
        Land = "land",
        /// A swing of Blade has hit something.
        Swing = "swing",
        Shot = "shot",
        Dash = "dash",
        /// A dash has begun on a tile that was under threat.
        Dodge = "dodge",
        /// A blow has come while a dash or a parry kept the hero safe.
        Parry = "parry",
        Drink = "drink",
        /// The other party has died, by whatever cause.
        Kill = "kill",
        /// A blow has taken the last of the hero's health.
        Fatal = "fatal",
        FightStart = "fight_start",
        FightWon = "fight_won",
        Wake = "wake",
        /// The holder's move has struck the marked tiles, or its missile has come down on one.
        Strike = "strike",
        Death = "death",
        /// The other party has died nearby.
        AllyDeath = "ally_death",
        /// The other party has died, and was one of the holder's parts.
        PartDeath = "part_death",
    }
}

impl Trigger {
    pub(super) fn holder(self) -> Holder {
        use Trigger::*;
        match self {
            Hit | Hurt | Time => Holder::Either,
            Land | Swing | Shot | Dash | Dodge | Parry | Drink | Kill | Fatal | FightStart
            | FightWon => Holder::Hero,
            Wake | Strike | Death | AllyDeath | PartDeath => Holder::Monster,
        }
    }
}
