//! What a talk, a quest, a feat or a part of the Bindery can wait for: the player's past, across all runs.

use super::language::read_mark;
use super::reader::{Form, Node, Table};
use super::{Ending, HeroKind, Mode, MonsterKind, Person, Quest, Talk, Unlock, Weapon};
use crate::game::lines::Mark;
use crate::game::parse::named;

const MAX_IN_A_LIST: usize = 8;
const MAX_COUNT: i32 = 100_000;

named! {
    #[derive(Default)]
    pub enum RunEnd as "end" {
        #[default]
        Death = "death",
        Victory = "victory",
        GivenUp = "given_up",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Not(Box<Self>),
    Any(Vec<Self>),
    // These three are minimums.
    Runs(u32),
    Wins(u32),
    Pages(usize),
    Found(Person),
    Heard(Talk),
    /// The quest has been taken, and is not yet done.
    Asked(Quest),
    Done(Quest),
    Ended(Ending),
    Open(Unlock),
    /// The book is whole, as `home.toml` defines that.
    Whole,
    HasPen,
    // These ask about the last run.
    Last(RunEnd),
    LastMode(Mode),
    LastKiller(MonsterKind),
    LastMet(MonsterKind),
    LastChapter(usize),
    LastHero(HeroKind),
    LastWeapon(Weapon),
    LastMark(Mark),
}

const FACTS: &[(&str, Form<Fact>)] = &[
    (
        "not",
        Form::With(|inner, _| Some(Fact::Not(Box::new(Fact::read(inner)?)))),
    ),
    (
        "any",
        Form::With(|inner, _| {
            let nodes = inner.list(MAX_IN_A_LIST).into_iter();
            Some(Fact::Any(nodes.filter_map(Fact::read).collect()))
        }),
    ),
    (
        "runs",
        Form::With(|count, _| Some(Fact::Runs(count.int(1..=MAX_COUNT) as u32))),
    ),
    (
        "wins",
        Form::With(|count, _| Some(Fact::Wins(count.int(1..=MAX_COUNT) as u32))),
    ),
    (
        "pages",
        Form::With(|count, _| Some(Fact::Pages(count.int(1..=MAX_COUNT) as usize))),
    ),
    ("found", Form::With(|id, _| id.key().map(Fact::Found))),
    ("heard", Form::With(|id, _| id.key().map(Fact::Heard))),
    ("asked", Form::With(|id, _| id.key().map(Fact::Asked))),
    ("done", Form::With(|id, _| id.key().map(Fact::Done))),
    ("ended", Form::With(|id, _| id.key().map(Fact::Ended))),
    (
        "hero_open",
        Form::With(|id, _| id.key().map(Unlock::Hero).map(Fact::Open)),
    ),
    (
        "kit_open",
        Form::With(|id, _| id.key().map(Unlock::Kit).map(Fact::Open)),
    ),
    ("whole", Form::Word(Fact::Whole)),
    ("has_pen", Form::Word(Fact::HasPen)),
    ("last", Form::With(|end, _| end.named().map(Fact::Last))),
    (
        "last_mode",
        Form::With(|mode, _| mode.named().map(Fact::LastMode)),
    ),
    (
        "last_killer",
        Form::With(|id, _| id.key().map(Fact::LastKiller)),
    ),
    ("last_met", Form::With(|id, _| id.key().map(Fact::LastMet))),
    (
        "last_chapter",
        Form::With(|number, _| Some(Fact::LastChapter(number.int(1..=1000) as usize))),
    ),
    (
        "last_hero",
        Form::With(|id, _| id.key().map(Fact::LastHero)),
    ),
    (
        "last_weapon",
        Form::With(|id, _| id.key().map(Fact::LastWeapon)),
    ),
    (
        "last_mark",
        Form::With(|mark, _| read_mark(mark).map(Fact::LastMark)),
    ),
];

impl Fact {
    /// Reads a list of facts, all of which have to hold.
    pub(super) fn read_list(table: &mut Table<'_>, key: &'static str) -> Vec<Self> {
        table.list(key, MAX_IN_A_LIST, Self::read)
    }

    fn read(node: Node<'_>) -> Option<Self> {
        node.form("fact", FACTS)
    }

    pub(super) fn asks_if_whole(&self) -> bool {
        if let Self::Not(inner) = self {
            inner.asks_if_whole()
        } else if let Self::Any(inner) = self {
            inner.iter().any(Self::asks_if_whole)
        } else {
            *self == Self::Whole
        }
    }
}
