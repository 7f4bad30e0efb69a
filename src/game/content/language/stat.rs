//! The numbers that a passive can change.

use super::{Condition, Holder};
use crate::game::content::reader::Node;
use crate::game::parse::{Named, named};

named! {
    /// A number that passives add to. Each is a sum of percentage points, unless it says otherwise.
    pub enum Stat as "stat" {
        Damage = "damage",
        Armour = "armour",
        WalkSpeed = "walk_speed",
        AttackSpeed = "attack_speed",
        /// The hero's maximum health, in points.
        MaxHealth = "max_health",
        /// What the inkwell holds, in shots.
        Ink = "ink",
        BladeDamage = "blade_damage",
        BoltDamage = "bolt_damage",
        DashDamage = "dash_damage",
        /// The damage of a Bolt that is paid for with ink, on top of `BoltDamage`.
        ShotDamage = "shot_damage",
        DashRecharge = "dash_recharge",
        CritChance = "crit_chance",
        /// What a critical hit adds.
        CritDamage = "crit_damage",
        /// The weight of every modifier.
        Weight = "weight",
        /// The weight of a modifier that is the first mark of its line.
        FirstWeight = "first_weight",
        LastWeight = "last_weight",
        SpawnerPrice = "spawner_price",
        /// The cap on what `%` heals.
        Drain = "drain",
        /// A switch: the hero's hits are critical.
        SureCrit = "sure_crit",
        /// The share of its health under which a foe dies.
        Execute = "execute",
        Gold = "gold",
        /// A switch: Dash does not move the hero, and guards for longer.
        Parries = "parries",
        /// Switches: the line cannot be used.
        NoBlade = "no_blade",
        NoBolt = "no_bolt",
        /// How many slots are not read, at the end of each line. The first three always are.
        Blot = "blot",
        /// A switch: every second cast of a line is read backwards.
        Turnabout = "turnabout",
        /// A monster's health.
        Toughness = "toughness",
        /// How many more times each move is made.
        Repeats = "repeats",
        /// How many marks are blacked out, at the end of each of the hero's lines.
        Redact = "redact",
        /// How many steps further the bot will go to attack the monster. This stands for what a
        /// player learns.
        Priority = "priority",
        /// A switch: the monster cannot be knocked back.
        Steady = "steady",
        /// A switch: the monster passes for a chest while it is asleep.
        Disguise = "disguise",
    }
}

named! {
    /// What the amount of a change can be multiplied by. The first four are counted in the attack's
    /// line, or in Blade if there is no attack.
    pub enum Count as "count" {
        EmptySlot = "empty_slot",
        Spawner = "spawner",
        Grammar = "grammar",
        Idiom = "idiom",
        /// The attack's ancestors.
        Generation = "generation",
        /// Other monsters within two tiles of the holder.
        Neighbour = "neighbour",
        /// Tiles between the holder and the other party.
        Tile = "tile",
        /// Tenths of the holder's health that are gone.
        Wound = "wound",
        TenGold = "ten_gold",
        /// The holder's parts that are left.
        Part = "part",
    }
}

impl Stat {
    /// Whether a monster keeps a note of the stat, which has to be renewed if it can change.
    pub fn is_kept(self) -> bool {
        matches!(
            self,
            Self::WalkSpeed | Self::AttackSpeed | Self::Repeats | Self::Redact | Self::Priority
        )
    }

    fn holder(self) -> Holder {
        use Stat::*;
        match self {
            Damage | Armour | WalkSpeed | AttackSpeed => Holder::Either,
            MaxHealth | Ink | BladeDamage | BoltDamage | DashDamage | ShotDamage | DashRecharge
            | CritChance | CritDamage | Weight | FirstWeight | LastWeight | SpawnerPrice
            | Drain | SureCrit | Execute | Gold | Parries | NoBlade | NoBolt | Blot | Turnabout => {
                Holder::Hero
            }
            Toughness | Repeats | Redact | Priority | Steady | Disguise => Holder::Monster,
        }
    }

    /// Whether the stat is read only once, when a boon is taken or a monster is made.
    pub(super) fn is_fixed(self) -> bool {
        matches!(
            self,
            Self::MaxHealth | Self::Ink | Self::Toughness | Self::Disguise
        )
    }

    pub fn is_switch(self) -> bool {
        matches!(
            self,
            Self::SureCrit
                | Self::Parries
                | Self::NoBlade
                | Self::NoBolt
                | Self::Turnabout
                | Self::Steady
                | Self::Disguise
        )
    }
}

#[derive(Clone, Debug)]
pub struct StatChange {
    pub stat: Stat,
    pub amount: i32,
    pub per: Option<Count>,
    pub when: Vec<Condition>,
}

impl StatChange {
    const MAX_AMOUNT: i32 = 1000;

    /// Whether the change is always the same.
    pub fn is_flat(&self) -> bool {
        self.when.is_empty() && self.per.is_none()
    }

    pub(super) fn read(node: Node<'_>, holder: Holder) -> Option<Self> {
        let names = Stat::ALL.iter().map(|stat| stat.name());
        node.tagged(Stat::NOUN, names, |index, value, table| {
            let stat = Stat::ALL[index];
            let name = stat.name();
            let when = Condition::read_when(table, holder);
            let per = table.named("per");

            node.check(holder.admit(name, stat.holder()));
            if stat.is_fixed() && (!when.is_empty() || per.is_some()) {
                node.fail(format!(
                    "`{name}` is read only once, so it cannot have a `when` or a `per`"
                ));
            }

            let amount = match value {
                None if stat.is_switch() => 1,
                None => node.check(Err(format!(
                    "`{name}` needs an amount, as in `{{ {name} = 10 }}`"
                )))?,
                Some(value) if stat.is_switch() => value.flag().into(),
                Some(value) => value.int(-Self::MAX_AMOUNT..=Self::MAX_AMOUNT),
            };
            Some(Self {
                stat,
                amount,
                per,
                when,
            })
        })
    }
}
