//! The sentence that a won run ends the book with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::content::{Clause, ClauseSpec, Content};
use crate::game::world::World;

/// A last line is kept as the ids of its clauses, so that it reads in any language.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LastLine {
    /// The number of the win, from 1.
    pub win: u32,
    pub clauses: Vec<String>,
    /// The winner's build, as the text in which it is shared, without its boons.
    pub build: String,
}

impl LastLine {
    /// The ids of all the clauses that are true of a run as it stands.
    pub(in crate::game) fn clauses_that_fit(world: &World) -> Vec<String> {
        let content = &*world.content;
        let bosses = &world.run.itinerary.bosses;
        let has_met = |boss| bosses.iter().any(|id| id == content.id(boss));
        let fits = |&clause: &Clause| {
            let spec = &content[clause];
            spec.met.is_none_or(has_met) && world.all_hold(&spec.when)
        };
        let fitting = content.clauses.keys().filter(fits);
        fitting.map(|it| content.id(it).to_owned()).collect()
    }

    /// For each place, takes the one of the `fitting` clauses that is least used in the `earlier` lines.
    pub(super) fn choose_clauses(
        fitting: &[String],
        earlier: &[Self],
        content: &Content,
    ) -> Vec<String> {
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for id in earlier.iter().flat_map(|line| &line.clauses) {
            *uses.entry(id).or_default() += 1;
        }
        let clause_in = |place| {
            let is_for_it = |id: &&String| {
                content
                    .clauses
                    .get(id)
                    .is_some_and(|it| content[it].place == place)
            };
            let ids = fitting.iter().filter(is_for_it);
            ids.min_by_key(|id| uses.get(id.as_str())).cloned()
        };
        (1..=ClauseSpec::PLACES).filter_map(clause_in).collect()
    }
}
