//! What a boon, a trait, an elite, a hero, an objective or a phase does by itself.

use super::{Condition, Holder, RuleAction, Site, Stat, StatChange, Trigger, read_sign};
use crate::engine::{Percent, Time};
use crate::game::content::reader::{Node, Table};
use crate::game::content::registry::{Key, Link};
use crate::game::parse::{Named, named};

const MAX_IN_A_LIST: usize = 8;
const MAX_AURA_RADIUS: i32 = 6;

pub type Trait = Key<TraitSpec>;
pub type RuleKey = Key<Rule>;

#[derive(Debug, Default)]
pub struct Passive {
    pub stats: Vec<StatChange>,
    pub rules: Vec<(Trigger, RuleKey)>,
    pub aura: Option<AuraSpec>,
    /// The traits that come with the passive. Their passives count too.
    pub traits: Vec<Trait>,
}

/// An aura: the other monsters within `radius` have the trait for as long as they stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AuraSpec {
    pub radius: i32,
    pub grants: Trait,
}

/// A passive with a name, which can be shared, granted and asked about.
#[derive(Debug)]
pub struct TraitSpec {
    pub passive: Passive,
    /// A glyph that is shown over whoever has been granted the trait.
    pub sign: Option<char>,
    /// The figure that a monster wears while it has been granted the trait.
    pub figure: Option<Link>,
}

#[derive(Debug)]
pub struct Rule {
    /// The name by which a save knows the rule, as in `boons/reprieve/1`.
    pub name: String,
    pub when: Vec<Condition>,
    pub limit: Limit,
    pub then: Vec<RuleAction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    /// The rule acts once in this many times that it could.
    pub every: u16,
    pub cooldown: Time,
    pub once: Option<Once>,
    pub chance: Percent,
}

named! {
    /// The span in which a rule acts only once. For a monster, either means once in its life.
    pub enum Once as "span" {
        Fight = "fight",
        Run = "run",
    }
}

impl Limit {
    /// Whether the rule's holder has to remember its uses.
    pub fn needs_memory(self) -> bool {
        self.every > 1 || self.cooldown > Time::ZERO || self.once.is_some()
    }
}

impl Passive {
    pub fn read(table: &mut Table<'_>, holder: Holder) -> Self {
        Self {
            traits: table.list("traits", MAX_IN_A_LIST, Node::key),
            ..Self::read_own(table, holder)
        }
    }

    pub fn read_own(table: &mut Table<'_>, holder: Holder) -> Self {
        let read_aura = |aura: &mut Table<'_>| {
            let radius = aura.need("radius").int(1..=MAX_AURA_RADIUS);
            Some(AuraSpec {
                radius,
                grants: aura.need("grants").key()?,
            })
        };
        Self {
            stats: table.list("stats", MAX_IN_A_LIST, |change| {
                StatChange::read(change, holder)
            }),
            rules: table.list("rules", MAX_IN_A_LIST, |rule| {
                rule.table(|rule| Rule::read(rule, holder))
            }),
            aura: table.get("aura").and_then(|aura| aura.table(read_aura)),
            traits: Vec::new(),
        }
    }

    /// Checks a passive that comes and goes, which is too late for a stat that is read only once.
    pub fn transient(self, table: &Table<'_>) -> Self {
        self.too_late_for(Stat::is_fixed, table)
    }

    fn too_late_for(self, is_refused: fn(Stat) -> bool, table: &Table<'_>) -> Self {
        if let Some(change) = self.stats.iter().find(|change| is_refused(change.stat)) {
            let name = change.stat.name();
            table.node().fail(format!(
                "`{name}` is read only once, so it cannot be on something that comes and goes"
            ));
        }
        self
    }

    /// The sum of the changes to `stat` that are always the same.
    pub fn flat(&self, stat: Stat) -> i32 {
        let changes = self
            .stats
            .iter()
            .filter(|change| change.stat == stat && change.is_flat());
        changes.map(|change| change.amount).sum()
    }

    pub fn listens_for(&self, trigger: Trigger) -> bool {
        self.rules_on(trigger).next().is_some()
    }

    pub fn rules_on(&self, trigger: Trigger) -> impl Iterator<Item = RuleKey> {
        let listening = self.rules.iter().filter(move |(on, _)| *on == trigger);
        listening.map(|&(_, rule)| rule)
    }

    /// Whether a monster with this passive has to be looked at from time to time, and not only when
    /// it is struck.
    pub fn needs_upkeep(&self) -> bool {
        let triggers = [Trigger::Time, Trigger::Wake, Trigger::AllyDeath];
        let needs_renewing = |change: &StatChange| {
            change.stat == Stat::Redact || (change.stat.is_kept() && !change.is_flat())
        };
        self.aura.is_some()
            || triggers
                .into_iter()
                .any(|trigger| self.listens_for(trigger))
            || self.stats.iter().any(needs_renewing)
    }
}

impl TraitSpec {
    pub fn read(table: &mut Table<'_>) -> Self {
        let sign = table.get("sign").and_then(read_sign);
        // A monster is made with its traits, but a hero's come later, with a weapon or a grant.
        let is_the_heros = |stat| matches!(stat, Stat::MaxHealth | Stat::Ink);
        Self {
            passive: Passive::read_own(table, Holder::Either).too_late_for(is_the_heros, table),
            sign,
            figure: table.get("figure").and_then(Node::link),
        }
    }
}

impl Rule {
    fn read(table: &mut Table<'_>, holder: Holder) -> Option<(Trigger, RuleKey)> {
        let on = table.need("on");
        let trigger = on.named::<Trigger>();
        let rule = Self {
            name: String::new(),
            when: Condition::read_when(table, holder),
            limit: Limit {
                every: table.int("every", 1..=1000, 1) as u16,
                cooldown: table.time("cooldown"),
                once: table.named("once"),
                chance: Percent(table.int("chance", 1..=100, 100)),
            },
            then: match trigger {
                Some(trigger) => RuleAction::read_list(table, "then", Site::Rule(holder, trigger)),
                None => Vec::new(),
            },
        };
        // A missing list reads as empty, so this is what reports that it is missing.
        table.need("then");

        let trigger = trigger?;
        let mut rules = on.reader.rules.borrow_mut();
        on.check(holder.admit(trigger.name(), trigger.holder()));
        if rules.len() == RuleKey::COUNT {
            return on.check(Err("there is no room for another rule".into()));
        }
        rules.push(rule);
        Some((trigger, Key::at(rules.len() - 1)))
    }
}
