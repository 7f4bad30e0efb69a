//! Deeds that open something for later runs.

use super::hero::HeroKind;
use super::language::Condition;
use super::reader::{Form, Table};
use super::registry::Key;
use super::weapon::Weapon;

pub type Feat = Key<FeatSpec>;

/// It is locked for as long as a feat opens it and none has been done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Kit(Weapon),
    Hero(HeroKind),
}

#[derive(Debug)]
pub struct FeatSpec {
    pub when: Vec<Condition>,
    pub opens: Unlock,
}

impl FeatSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        const UNLOCKS: &[(&str, Form<Unlock>)] = &[
            ("kit", Form::With(|id, _| id.key().map(Unlock::Kit))),
            ("hero", Form::With(|id, _| id.key().map(Unlock::Hero))),
        ];
        let opens = table.need("opens");
        let unlock = opens.form("prize", UNLOCKS);
        if [Unlock::Kit(Key::default()), Unlock::Hero(Key::default())].map(Some).contains(&unlock) {
            opens.fail("the first kit and the first hero are always open; name another");
        }
        table.need("when");
        Self {
            when: Condition::read_list(table, "when"),
            opens: unlock.unwrap_or(Unlock::Kit(Key::default())),
        }
    }
}
