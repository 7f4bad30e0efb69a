//! The sentence that a won run ends the book with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::build::Likeness;
use crate::game::content::{Clause, ClauseSpec};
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
    /// For each place, takes the clause that fits the run and is least used in the `earlier` lines.
    pub(super) fn write(world: &World, win: u32, earlier: &[Self]) -> Self {
        let content = &*world.content;
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for id in earlier.iter().flat_map(|line| &line.clauses) {
            *uses.entry(id).or_default() += 1;
        }
        let bosses = &world.run.itinerary.bosses;
        let fits = |clause: Clause| {
            let spec = &content[clause];
            let has_met = |boss| bosses.iter().any(|id| id == content.id(boss));
            spec.met.is_none_or(has_met) && world.all_hold(&spec.when)
        };
        let clause_in = |place| {
            let of_the_place = content
                .clauses
                .keys()
                .filter(|&it| content[it].place == place);
            let ids = of_the_place.filter(|&it| fits(it)).map(|it| content.id(it));
            ids.min_by_key(|id| uses.get(id)).map(str::to_owned)
        };

        Self {
            win,
            clauses: (1..=ClauseSpec::PLACES).filter_map(clause_in).collect(),
            build: Likeness::of(world.hero()).text(content),
        }
    }
}
