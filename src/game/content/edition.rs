//! The rules that a harder run adds. An edition has its own, and those of all before it.

use super::difficulty::Scaling;
use super::language::{Holder, Passive, Trait};
use super::reader::{Node, Table};

#[derive(Debug)]
pub struct EditionSpec {
    /// What the hero has in this edition.
    pub passive: Passive,
    /// A trait that every hostile monster but a swarmer has.
    pub foes: Option<Trait>,
    pub scaling: Scaling,
    /// How many more monsters may wind up at once.
    pub turns: usize,
}

impl EditionSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            passive: Passive::read(table, Holder::Hero),
            foes: table.get("foes").and_then(Node::key),
            scaling: table
                .get("scaling")
                .map_or(Scaling::NONE, |scaling| Scaling::read(scaling, 200)),
            turns: table.int("turns", 0..=4, 0) as usize,
        }
    }
}
