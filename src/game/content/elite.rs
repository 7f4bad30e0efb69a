//! What makes a monster an elite.

use super::language::{Holder, Passive, Trait, read_mark, read_sign};
use super::monster::MonsterKind;
use super::reader::{Node, Table};
use super::registry::Key;
use crate::game::lines::Mark;

pub type EliteKind = Key<EliteSpec>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Elite {
    pub kind: EliteKind,
    /// Which it wears, and drops.
    pub mark: Mark,
}

#[derive(Debug)]
pub struct EliteSpec {
    /// With none it is never drawn for a fight. A stage can give such an elite any mark.
    pub mark: Option<Mark>,
    /// Drawn on its letter. With none, its mark is.
    pub accent: Option<char>,
    pub passive: Passive,
    /// It has these, and so has whatever it summons.
    pub passes_on: Vec<Trait>,
    pub never_on: Vec<MonsterKind>,
}

impl EliteSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            mark: table.get("mark").and_then(read_mark),
            accent: table.get("accent").and_then(read_sign),
            passive: Passive::read(table, Holder::Monster),
            passes_on: table.list("passes_on", 8, Node::key),
            never_on: table.list("never_on", 256, Node::key),
        }
    }
}
