//! The numbers that a passive can change.

use super::{Condition, Holder};
use crate::game::content::reader::Node;
use crate::game::parse::{Named, named};

named! {
    /// Each is a sum of percentage points, unless it says otherwise.
    pub enum Stat as "stat" {
        Damage = "damage",
        Armour = "armour",
        WalkSpeed = "walk_speed",
        AttackSpeed = "attack_speed",
        /// In points.
        MaxHealth = "max_health",
        /// In shots.
        Ink = "ink",
        BladeDamage = "blade_damage",
        BoltDamage = "bolt_damage",
        DashDamage = "dash_damage",
        /// Of a Bolt that is paid for with ink, on top of `BoltDamage`.
        ShotDamage = "shot_damage",
        DashRecharge = "dash_recharge",
        CritChance = "crit_chance",
        /// A switch.
        SureCrit = "sure_crit",
        /// The share of its health under which a foe dies.
        Execute = "execute",
        Gold = "gold",
        /// A monster's health.
        Toughness = "toughness",
        /// How many more times each move is made.
        Repeats = "repeats",
        /// A switch: it cannot be knocked back.
        Steady = "steady",
        /// A switch: asleep, it passes for a chest.
        Disguise = "disguise",
    }
}

impl Stat {
    fn holder(self) -> Holder {
        use Stat::*;
        match self {
            Damage | Armour | WalkSpeed | AttackSpeed => Holder::Either,
            MaxHealth | Ink | BladeDamage | BoltDamage | DashDamage | ShotDamage | DashRecharge
            | CritChance | SureCrit | Execute | Gold => Holder::Hero,
            Toughness | Repeats | Steady | Disguise => Holder::Monster,
        }
    }

    /// Whether it is read only once, when a boon is taken or a monster is made.
    fn is_fixed(self) -> bool {
        matches!(self, Self::MaxHealth | Self::Ink | Self::Toughness | Self::Disguise)
    }

    fn is_switch(self) -> bool {
        matches!(self, Self::SureCrit | Self::Steady | Self::Disguise)
    }
}

#[derive(Clone, Debug)]
pub struct StatChange {
    pub stat: Stat,
    pub amount: i32,
    pub when: Vec<Condition>,
}

impl StatChange {
    const MAX_AMOUNT: i32 = 1000;

    pub(super) fn read(node: Node<'_>, holder: Holder) -> Option<Self> {
        node.tagged(Stat::NOUN, Stat::ALL.iter().map(|stat| stat.name()), |index, value, table| {
            let (stat, when) = (Stat::ALL[index], Condition::read_when(table, holder));
            let name = stat.name();
            node.check(holder.admit(name, stat.holder()));
            if stat.is_fixed() && !when.is_empty() {
                node.fail(format!("`{name}` is read only once, so it cannot have a `when`"));
            }
            let amount = match value {
                None if stat.is_switch() => 1,
                None => node.check(Err(format!("`{name}` needs an amount, as in `{{ {name} = 10 }}`")))?,
                Some(value) if stat.is_switch() => value.flag().into(),
                Some(value) => value.int(-Self::MAX_AMOUNT..=Self::MAX_AMOUNT),
            };
            Some(Self { stat, amount, when })
        })
    }
}
