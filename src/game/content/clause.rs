//! The clauses that the last line of a won run is made of.

use super::reader::{Node, Table};
use super::{Condition, Key, MonsterKind};

pub type Clause = Key<ClauseSpec>;

#[derive(Debug)]
pub struct ClauseSpec {
    /// Where the clause stands in the sentence, from 1. A sentence has one clause for each place.
    pub place: usize,
    pub when: Vec<Condition>,
    /// A boss that the run has to have met.
    pub met: Option<MonsterKind>,
}

impl ClauseSpec {
    pub const PLACES: usize = 5;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            place: table.need("place").int(1..=Self::PLACES as i32) as usize,
            when: Condition::read_list(table, "when"),
            met: table.get("met").and_then(Node::key),
        }
    }
}
