//! Events: a question that is put in a room, and the answers that it and a talk can have.

use super::Fact;
use super::boon::Boon;
use super::language::Condition;
use super::loot::Loot;
use super::person::Person;
use super::reader::{Form, Node, Table};
use super::registry::Key;
use super::talk::Talk;
use crate::engine::Percent;
use crate::game::lines::Line;

pub type EventKind = Key<EventSpec>;

#[derive(Debug)]
pub struct EventSpec {
    /// Who puts the question. With `None`, it is written on a page that lies in the room.
    pub person: Option<Person>,
    /// The talk that comes before the question, if it has not been heard.
    pub greeting: Option<Talk>,
    pub answers: Vec<Answer>,
}

#[derive(Debug)]
pub struct Answer {
    pub when: Vec<Condition>,
    /// What has to be true of the past. Only home knows the past, so elsewhere this closes the answer.
    pub once: Vec<Fact>,
    /// The chance that `then` happens, and not `otherwise`.
    pub chance: Percent,
    pub then: Vec<Deed>,
    pub otherwise: Vec<Deed>,
    /// The talk that follows. With `None`, the conversation ends.
    pub next: Option<Talk>,
}

/// What an answer does. A number below zero is a price, which the hero has to be able to pay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Gold(i32),
    Health(i32),
    MaxHealth(i32),
    Potions(i32),
    Drop(Loot),
    Boon(Boon),
    Slot,
    /// Erases the line's last mark.
    Erase(Line),
    /// Copies the line's last mark.
    Copy(Line),
    /// Recasts the line's last mark.
    Recast(Line),
    /// Recasts every mark of the line.
    Rewrite(Line),
    /// Sells the spare marks, for this much gold each.
    SellSpares(i32),
}

const DEEDS: &[(&str, Form<Deed>)] = &[
    (
        "gold",
        Form::With(|gold, _| Some(Deed::Gold(gold.int(-1000..=1000)))),
    ),
    (
        "health",
        Form::With(|health, _| Some(Deed::Health(health.int(-1000..=1000)))),
    ),
    (
        "max_health",
        Form::With(|health, _| Some(Deed::MaxHealth(health.int(-1000..=1000)))),
    ),
    (
        "potions",
        Form::With(|count, _| Some(Deed::Potions(count.int(-9..=9)))),
    ),
    (
        "drop",
        Form::With(|loot, _| Loot::read(loot).map(Deed::Drop)),
    ),
    ("boon", Form::With(|id, _| id.key().map(Deed::Boon))),
    ("slot", Form::Word(Deed::Slot)),
    ("erase", Form::With(|line, _| line.named().map(Deed::Erase))),
    ("copy", Form::With(|line, _| line.named().map(Deed::Copy))),
    (
        "recast",
        Form::With(|line, _| line.named().map(Deed::Recast)),
    ),
    (
        "rewrite",
        Form::With(|line, _| line.named().map(Deed::Rewrite)),
    ),
    (
        "sell_spares",
        Form::With(|gold, _| Some(Deed::SellSpares(gold.int(1..=1000)))),
    ),
];

impl EventSpec {
    /// The talks that the event leads to.
    pub(super) fn talks(&self) -> impl Iterator<Item = Talk> {
        let nexts = self.answers.iter().filter_map(|answer| answer.next);
        nexts.chain(self.greeting)
    }

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let read_answer = |answer: &mut Table<'_>| {
            answer.need_list("then", Answer::MAX_DEEDS, Some);
            Answer::read(answer)
        };
        Self {
            person: table.get("person").and_then(Node::key),
            greeting: table.get("greeting").and_then(Node::key),
            answers: table.need_list("answers", Answer::MAX, |answer| {
                Some(answer.table(read_answer))
            }),
        }
    }
}

impl Answer {
    /// The most answers to one event or talk.
    pub const MAX: usize = 3;
    const MAX_DEEDS: usize = 3;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let deed = |deed: Node<'_>| deed.form("deed", DEEDS);
        if table.get("otherwise").is_some() {
            table.need("chance");
        }
        Self {
            when: Condition::read_list(table, "when"),
            once: Fact::read_list(table, "once"),
            chance: Percent(table.int("chance", 1..=99, 100)),
            then: table.list("then", Self::MAX_DEEDS, deed),
            otherwise: table.list("otherwise", Self::MAX_DEEDS, deed),
            next: table.get("next").and_then(Node::key),
        }
    }

    /// An answer that does nothing, and ends the conversation.
    pub(super) fn plain() -> Self {
        Self {
            when: Vec::new(),
            once: Vec::new(),
            chance: Percent::WHOLE,
            then: Vec::new(),
            otherwise: Vec::new(),
            next: None,
        }
    }

    pub fn has_conditions(&self) -> bool {
        !self.when.is_empty() || !self.once.is_empty()
    }

    pub fn has_deeds(&self) -> bool {
        !self.then.is_empty() || !self.otherwise.is_empty()
    }
}
