//! The packs that there are, and those of them that new runs are played with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::Assets;
use crate::game::{ContentError, Pack, brief};
use crate::store::{installed_packs, read_pack};
use crate::view::Words;

#[derive(Clone)]
pub struct PackEntry {
    pub pack: Arc<Pack>,
    /// It was named on the command line, and is on whatever the settings say.
    pub is_given: bool,
    /// Why it was left out, when it was last tried.
    pub errors: Vec<ContentError>,
}

/// Why a list of packs cannot be had.
pub enum Unavailable {
    Missing(Vec<String>),
    Broken(Vec<ContentError>),
}

impl Unavailable {
    pub(super) fn describe(&self, words: &Words) -> String {
        match self {
            Self::Missing(ids) => {
                words.with("reason-missing-packs", &[("packs", &brief(ids.join(", ")))])
            }
            Self::Broken(errors) => words.with(
                "reason-errors",
                &[("first", &errors[0]), ("count", &errors.len())],
            ),
        }
    }
}

#[derive(Clone)]
pub struct Library {
    pub base: Assets,
    /// The base game with every pack that is on and has no errors.
    pub active: Assets,
    /// In the order in which they load.
    pub entries: Vec<PackEntry>,
    given: Vec<PathBuf>,
    data_folder: Option<PathBuf>,
}

impl Library {
    pub fn bare(base: Assets) -> Self {
        Self {
            active: base.clone(),
            base,
            entries: Vec::new(),
            given: Vec::new(),
            data_folder: None,
        }
    }

    /// No pack is active until [`Self::switch_on`].
    pub fn open(base: Assets, given: &[PathBuf], data_folder: Option<&Path>) -> Self {
        let mut library = Self {
            given: given.to_vec(),
            data_folder: data_folder.map(Path::to_owned),
            ..Self::bare(base)
        };
        library.read_again();
        library
    }

    pub fn data_folder(&self) -> Option<&Path> {
        self.data_folder.as_deref()
    }

    /// A pack that is given takes the place of an installed one with its id.
    pub fn read_again(&mut self) {
        let to_entry = |pack, is_given| PackEntry {
            pack: Arc::new(pack),
            is_given,
            errors: Vec::new(),
        };
        let given: Vec<_> = self
            .given
            .iter()
            .map(|folder| to_entry(read_pack(folder), true))
            .collect();
        let installed = self
            .data_folder
            .iter()
            .flat_map(|folder| installed_packs(folder));
        let is_shadowed = |pack: &Pack| given.iter().any(|other| other.pack.id == pack.id);
        self.entries = installed
            .filter(|pack| !is_shadowed(pack))
            .map(|pack| to_entry(pack, false))
            .collect();
        self.entries.extend(given);
    }

    /// The given packs and these become the active ones, but for any that has errors.
    pub fn switch_on(&mut self, ids: &[String]) {
        self.entries
            .iter_mut()
            .for_each(|entry| entry.errors.clear());
        let is_on = |entry: &PackEntry| {
            entry.errors.is_empty() && (entry.is_given || ids.contains(&entry.pack.id))
        };
        self.active = loop {
            let on: Vec<_> = self
                .entries
                .iter()
                .filter(|entry| is_on(entry))
                .map(|entry| &*entry.pack)
                .collect();
            let errors = match self.load(&on) {
                Ok(assets) => break assets,
                Err(errors) => errors,
            };
            let label = on[to_blame(&on, &errors)].label.clone();
            let is_its_own = |error: &ContentError| {
                [label.as_str(), Pack::BASE_ID].contains(&error.origin.pack.as_str())
            };
            if let Some(blamed) = self
                .entries
                .iter_mut()
                .find(|entry| is_on(entry) && entry.pack.label == label)
            {
                blamed.errors = errors.into_iter().filter(is_its_own).collect();
            }
        };
    }

    /// Finds out what would be wrong with each pack that is off, if it were switched on.
    pub fn check_the_rest(&mut self) {
        for index in 0..self.entries.len() {
            if !self.is_active(&self.entries[index]) && self.entries[index].errors.is_empty() {
                let with_it = self
                    .entries
                    .iter()
                    .enumerate()
                    .filter(|&(other, it)| other == index || self.is_active(it));
                let errors =
                    Assets::load(&with_it.map(|(_, it)| &*it.pack).collect::<Vec<_>>()).err();
                self.entries[index].errors = errors.unwrap_or_default();
            }
        }
    }

    pub fn is_active(&self, entry: &PackEntry) -> bool {
        entry.errors.is_empty() && self.active.content.packs.contains(&entry.pack.id)
    }

    /// These packs and no others, whether they are switched on or not.
    pub fn exactly(&self, ids: &[String]) -> Result<Assets, Unavailable> {
        let find = |id: &String| {
            self.entries
                .iter()
                .find(|entry| entry.pack.id == *id)
                .map(|entry| &*entry.pack)
        };
        let missing: Vec<_> = ids
            .iter()
            .filter(|id| find(id).is_none())
            .cloned()
            .collect();
        if !missing.is_empty() {
            return Err(Unavailable::Missing(missing));
        }
        self.load(&ids.iter().filter_map(find).collect::<Vec<_>>())
            .map_err(Unavailable::Broken)
    }

    /// Those of these packs that are still there and have no errors.
    pub fn nearest_to(&self, ids: &[String]) -> Assets {
        let mut packs: Vec<&Pack> = Vec::new();
        for entry in ids
            .iter()
            .filter_map(|id| self.entries.iter().find(|entry| entry.pack.id == *id))
        {
            if packs.iter().all(|pack| pack.id != entry.pack.id) {
                packs.push(&entry.pack);
            }
        }
        loop {
            match self.load(&packs) {
                Ok(assets) => return assets,
                Err(errors) => _ = packs.remove(to_blame(&packs, &errors)),
            }
        }
    }

    /// `ids`, and then those of the given packs that are not among them.
    pub fn with_given(&self, ids: &[String]) -> Vec<String> {
        let given = self
            .entries
            .iter()
            .filter(|entry| entry.is_given)
            .map(|entry| &entry.pack.id);
        ids.iter()
            .chain(given.filter(|id| !ids.contains(id)))
            .cloned()
            .collect()
    }

    fn load(&self, packs: &[&Pack]) -> Result<Assets, Vec<ContentError>> {
        if packs.is_empty() {
            Ok(self.base.clone())
        } else {
            Assets::load(packs)
        }
    }
}

/// The index of the first of `packs` that has one of `errors`. There is at least one pack, as the base game alone loads.
fn to_blame(packs: &[&Pack], errors: &[ContentError]) -> usize {
    let has_error = |pack: &&Pack| errors.iter().any(|error| error.origin.pack == pack.label);
    // An error in the base game is the doing of a pack that has replaced a part of it.
    packs.iter().position(has_error).unwrap_or(packs.len() - 1)
}
