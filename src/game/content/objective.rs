//! What a fight asks for.

use super::language::{Holder, Passive};
use super::reader::{Form, Table};
use super::registry::Key;
use crate::engine::Time;

pub type Objective = Key<ObjectiveSpec>;

/// For all but `Clear`, the waves keep coming.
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
}

#[derive(Debug)]
pub struct ObjectiveSpec {
    pub goal: Goal,
    /// The hero has it for the length of the fight.
    pub passive: Passive,
}

impl ObjectiveSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        const GOALS: &[(&str, Form<Goal>)] = &[
            ("clear", Form::Word(Goal::Clear)),
            ("survive", Form::With(|time, _| Some(Goal::Survive(time.time(1000))))),
            ("kill", Form::With(|count, _| Some(Goal::Kill(count.int(1..=1000) as u32)))),
            (
                "hold",
                Form::With(|time, table| {
                    Some(Goal::Hold { radius: table.int("radius", 1..=6, 2), time: time.time(1000) })
                }),
            ),
        ];
        let goal = table.need("goal").form("goal", GOALS).unwrap_or(Goal::Clear);
        Self { goal, passive: Passive::read(table, Holder::Hero) }
    }
}
