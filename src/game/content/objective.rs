//! Objectives: what a fight asks of the hero.

use super::language::{Condition, Holder, Passive, Trait};
use super::loot::Loot;
use super::monster::{MonsterKind, Role};
use super::reader::{Form, Node, Table};
use super::registry::Key;
use crate::engine::{Percent, Time};

pub type Objective = Key<ObjectiveSpec>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Clear,
    Survive(Time),
    Kill(u32),
    /// Stand this near to the middle of the room, for this long in all.
    Hold {
        radius: i32,
        time: Time,
    },
    /// Clear the waves. For the bonus, break props of this kind in the order of a word.
    Spell(MonsterKind),
    /// Clear the waves. For the bonus, kill more than a prop of this kind, which kills this often.
    Rival(MonsterKind, Time),
    /// Each wave is copies of one monster, which vanish when the one that differs is killed.
    Misprint,
    /// Kill an elite that has this trait.
    Champion(Trait),
}

impl Goal {
    /// Whether the waves keep coming until the goal is reached.
    pub fn is_endless(self) -> bool {
        matches!(
            self,
            Self::Survive(_) | Self::Kill(_) | Self::Hold { .. } | Self::Champion(_)
        )
    }
}

#[derive(Debug)]
pub struct ObjectiveSpec {
    pub goal: Goal,
    /// The words for [`Goal::Spell`], of which one is drawn.
    pub words: Vec<String>,
    /// How many waves the fight has, if not the chapter's number.
    pub waves: Option<usize>,
    /// The budget of each wave, as a share of the chapter's.
    pub budget: Percent,
    /// Whether the floor goes from the outside in, as the goal comes nearer.
    pub erases: bool,
    /// A trait that every foe of the fight's waves has.
    pub foes: Option<Trait>,
    pub bonus: Option<Loot>,
    /// The bonus is lost as soon as one of these fails.
    pub bonus_while: Vec<Condition>,
    /// What the hero has for the length of the fight.
    pub passive: Passive,
}

const GOALS: &[(&str, Form<Goal>)] = &[
    ("clear", Form::Word(Goal::Clear)),
    (
        "survive",
        Form::With(|time, _| Some(Goal::Survive(time.time(1000)))),
    ),
    (
        "kill",
        Form::With(|count, _| Some(Goal::Kill(count.int(1..=1000) as u32))),
    ),
    (
        "hold",
        Form::With(|time, table| {
            Some(Goal::Hold {
                radius: table.int("radius", 1..=6, 2),
                time: time.time(1000),
            })
        }),
    ),
    (
        "spell",
        Form::With(|id, _| id.monster(&[Role::Prop]).map(Goal::Spell)),
    ),
    (
        "rival",
        Form::With(|id, table| {
            let every = table.need("every").time(500);
            Some(Goal::Rival(id.monster(&[Role::Prop])?, every))
        }),
    ),
    ("misprint", Form::Word(Goal::Misprint)),
    ("champion", Form::With(|id, _| id.key().map(Goal::Champion))),
];

impl ObjectiveSpec {
    pub const LONGEST_WORD: usize = 8;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let goal = table
            .need("goal")
            .form("goal", GOALS)
            .unwrap_or(Goal::Clear);
        let word = |word: Node<'_>| {
            let text = word.short_text(Self::LONGEST_WORD);
            if text.is_empty() || !text.chars().all(|letter| letter.is_ascii_graphic()) {
                word.fail_expected("a word in plain Latin letters");
            }
            Some(text.to_owned())
        };
        Self {
            goal,
            words: if matches!(goal, Goal::Spell(_)) {
                table.need_list("words", 64, word)
            } else {
                Vec::new()
            },
            waves: table.get("waves").map(|waves| waves.int(1..=12) as usize),
            budget: Percent(table.int("budget", 10..=400, 100)),
            erases: table.flag("erases"),
            foes: table.get("foes").and_then(Node::key),
            bonus: table.get("bonus").and_then(Loot::read),
            bonus_while: Condition::read_list(table, "bonus_while"),
            passive: Passive::read(table, Holder::Hero).transient(table),
        }
    }
}
