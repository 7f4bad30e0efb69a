//! Deeds that open something for later runs.

use super::boon::Boon;
use super::hero::HeroKind;
use super::language::read_mark;
use super::reader::{Form, Table};
use super::registry::Key;
use super::weapon::Weapon;
use super::{Fact, Quest, Task};
use crate::game::lines::{Class, Mark};

pub type Feat = Key<FeatSpec>;

/// Something that a feat opens. It stays locked until one of the feats that open it has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unlock {
    Kit(Weapon),
    Hero(HeroKind),
    Mark(Mark),
    Boon(Boon),
}

#[derive(Debug)]
pub struct FeatSpec {
    pub task: Task,
    pub opens: Unlock,
}

impl FeatSpec {
    /// The quest that this feat is the prize of, if it waits for nothing else.
    pub fn quest(&self) -> Option<Quest> {
        if let &[Fact::Done(quest)] = self.task.facts()? {
            Some(quest)
        } else {
            None
        }
    }

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        const UNLOCKS: &[(&str, Form<Unlock>)] = &[
            ("kit", Form::With(|id, _| id.key().map(Unlock::Kit))),
            ("hero", Form::With(|id, _| id.key().map(Unlock::Hero))),
            (
                "mark",
                Form::With(|mark, _| read_mark(mark).map(Unlock::Mark)),
            ),
            ("boon", Form::With(|id, _| id.key().map(Unlock::Boon))),
        ];
        let opens = table.need("opens");
        let unlock = opens.form("prize", UNLOCKS);
        let always_open = [Unlock::Kit(Key::default()), Unlock::Hero(Key::default())];
        if unlock.is_some_and(|unlock| always_open.contains(&unlock)) {
            opens.fail("the first kit and the first hero are always open; name another");
        } else if matches!(unlock, Some(Unlock::Mark(mark)) if mark.class() != Class::Grammar) {
            opens.fail("modifiers and spawners are always open; name a grammar mark");
        }
        Self {
            task: Task::read(table),
            opens: unlock.unwrap_or(Unlock::Kit(Key::default())),
        }
    }
}
