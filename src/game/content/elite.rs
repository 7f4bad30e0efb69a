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
    /// The mark that the elite wears, and drops.
    pub mark: Mark,
}

#[derive(Debug)]
pub struct EliteSpec {
    /// The elite's mark. An elite with none is never drawn for a fight, but a stage can give it any mark.
    pub mark: Option<Mark>,
    /// The glyph that is drawn on the monster's letter. With `None`, its mark is drawn.
    pub accent: Option<char>,
    pub passive: Passive,
    /// Traits that the elite has, and gives to whatever it summons.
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
