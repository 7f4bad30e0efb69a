//! What the player has chosen for the next run, and the [`Start`] that comes of it.

use super::Context;
use crate::game::{Build, Difficulty, HeroKind, Mode, Person, Start, Unlock, Weapon};
use crate::settings::Setting;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SeedKind {
    #[default]
    Random,
    Typed,
}

/// The next run, as the menus last had it.
#[derive(Clone, Default)]
pub struct NextRun {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub hero: HeroKind,
    pub kit: Weapon,
    pub edition: usize,
    pub seed: SeedKind,
    /// The seed that was last typed, which is kept while a random seed is chosen.
    pub typed_seed: String,
}

impl NextRun {
    /// The player's own seed, or `None` if the seed is to be random.
    pub fn own_seed(&self) -> Option<&str> {
        let has_own_seed = self.seed == SeedKind::Typed && !self.typed_seed.trim().is_empty();
        has_own_seed.then_some(&self.typed_seed)
    }
}

impl Context {
    /// The chosen edition, or the last that is open if that is lower. The Flood has no editions.
    pub(in crate::scene) fn next_edition(&self) -> usize {
        let open = self.store.records.last_open_edition(&self.assets.content);
        if self.next_run.mode.rules().has_chapters {
            self.next_run.edition.min(open)
        } else {
            0
        }
    }

    /// Mixes the time into the source of random seeds, so that each run gets another seed.
    pub(in crate::scene) fn stir_entropy(&mut self) {
        self.host.entropy = self
            .host
            .entropy
            .wrapping_mul(31)
            .wrapping_add(self.ticks.into());
    }

    /// The start of the run that the menus have set up.
    pub(in crate::scene) fn next_start(&self) -> Start {
        let next_run = &self.next_run;
        let start = self.for_this_player(Start {
            mode: next_run.mode,
            hero: next_run.hero,
            kit: next_run.kit,
            difficulty: next_run.difficulty,
            edition: self.next_edition(),
            ..Start::story()
        });

        match next_run.own_seed() {
            // A seed that can be shared makes the same offers for everyone.
            Some(seed) => Start {
                feats_to_do: Vec::new(),
                brought_home: Vec::new(),
                ..start.with_seed(seed)
            },
            None => start.with_seed(&Start::short_seed(self.host.entropy)),
        }
    }

    /// The start of today's run. It uses the base game alone, so that it is the same for everyone.
    pub(in crate::scene) fn daily_start(&self) -> Start {
        Start::daily(&self.host.date(), &self.library.base.content)
    }

    /// The start of a visit to the Bindery. The first hero always lives there, whoever is sent out.
    pub(in crate::scene) fn home_start(&self) -> Start {
        let records = &self.store.records;
        let content = &*self.assets.content;
        let is_open = records
            .feat_needed_for(Unlock::Kit(self.next_run.kit), content)
            .is_none();
        Start {
            mode: Mode::Bindery,
            kit: if is_open {
                self.next_run.kit
            } else {
                Weapon::default()
            },
            feats_to_do: records.feats_to_do(content),
            chronicle: Some(Arc::new(records.chronicle.clone())),
            ..Start::story()
        }
    }

    /// The build of the last run, or the default build if that cannot be read.
    pub(in crate::scene) fn last_build(&self) -> Build {
        let last = self.store.records.recent.first();
        let details = last.and_then(|record| record.details.as_ref());
        details
            .and_then(|details| self.read_build(&details.build).ok())
            .unwrap_or_default()
    }

    /// Returns `start` with what the records and the options add to a run.
    pub(in crate::scene) fn for_this_player(&self, start: Start) -> Start {
        let records = &self.store.records;
        let content = &*self.assets.content;
        let is_found = |&person: &Person| content.people.is_among(person, &records.chronicle.found);
        let is_assisted = self.store.settings.is_on(Setting::Assist);
        Start {
            has_early_grammar: records.has_finished_a_run(),
            setbacks: is_assisted.then_some(records.setbacks),
            feats_to_do: records.feats_to_do(content),
            brought_home: content.finds().filter(is_found).collect(),
            last_winner: records
                .last_winner(content)
                .filter(|_| start.mode.rules().has_chapters),
            ..start
        }
    }
}
