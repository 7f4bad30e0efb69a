//! The packs that there are, and which of them new runs are played with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::Assets;
use crate::game::{ContentError, Pack, brief};
use crate::store::{installed_packs, read_pack};
use crate::view::Words;

#[derive(Clone)]
pub struct PackEntry {
    pub pack: Arc<Pack>,
    /// Whether the pack was named on the command line. Such a pack is on whatever the settings say.
    pub is_given: bool,
    /// Why the pack was left out, when it was last tried.
    pub errors: Vec<ContentError>,
}

/// Why a list of packs cannot be loaded.
pub enum Unavailable {
    /// The ids of the packs that are not there.
    Missing(Vec<String>),
    Broken(Vec<ContentError>),
}

impl Unavailable {
    pub fn describe(&self, words: &Words) -> String {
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
    /// Every pack that was found, in the order in which they load.
    pub entries: Vec<PackEntry>,
    /// The folders of the packs that were named on the command line.
    given: Vec<PathBuf>,
    data_folder: Option<PathBuf>,
}

impl Library {
    /// A library with no packs but `base`.
    pub fn bare(base: Assets) -> Self {
        Self {
            active: base.clone(),
            base,
            entries: Vec::new(),
            given: Vec::new(),
            data_folder: None,
        }
    }

    /// Finds the given and the installed packs. No pack is active until [`Self::switch_on`].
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

    /// Reads every pack from disk. A given pack takes the place of an installed one with its id.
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
        let installed = self.data_folder().map(installed_packs).unwrap_or_default();

        let is_shadowed = |pack: &Pack| given.iter().any(|other| other.pack.id == pack.id);
        self.entries = installed
            .into_iter()
            .filter(|pack| !is_shadowed(pack))
            .map(|pack| to_entry(pack, false))
            .collect();
        self.entries.extend(given);
    }

    /// Makes the given packs and the packs with these ids the active ones, but for any that has
    /// errors.
    pub fn switch_on(&mut self, ids: &[String]) {
        for entry in &mut self.entries {
            entry.errors.clear();
        }
        let is_on = |entry: &PackEntry| {
            entry.errors.is_empty() && (entry.is_given || ids.contains(&entry.pack.id))
        };

        // Each round that fails leaves one more pack out.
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
            let entry = &self.entries[index];
            if !self.is_active(entry) && entry.errors.is_empty() {
                self.entries[index].errors = self.errors_if_switched_on(index);
            }
        }
    }

    fn errors_if_switched_on(&self, index: usize) -> Vec<ContentError> {
        let packs: Vec<&Pack> = self
            .entries
            .iter()
            .enumerate()
            .filter(|&(other, entry)| other == index || self.is_active(entry))
            .map(|(_, entry)| &*entry.pack)
            .collect();
        Assets::load(&packs).err().unwrap_or_default()
    }

    pub fn is_active(&self, entry: &PackEntry) -> bool {
        entry.errors.is_empty() && self.active.content.packs.contains(&entry.pack.id)
    }

    /// Loads the packs with these ids and no others, whether they are switched on or not.
    pub fn exactly(&self, ids: &[String]) -> Result<Assets, Unavailable> {
        let mut packs = Vec::new();
        let mut missing = Vec::new();
        for id in ids {
            match self.find(id) {
                Some(pack) => packs.push(pack),
                None => missing.push(id.clone()),
            }
        }

        if !missing.is_empty() {
            return Err(Unavailable::Missing(missing));
        }
        self.load(&packs).map_err(Unavailable::Broken)
    }

    /// Loads the packs with these ids, but for any that is gone or has errors.
    pub fn nearest_to(&self, ids: &[String]) -> Assets {
        let mut packs: Vec<&Pack> = Vec::new();
        for id in ids {
            if let Some(pack) = self.find(id)
                && packs.iter().all(|listed| listed.id != pack.id)
            {
                packs.push(pack);
            }
        }

        loop {
            match self.load(&packs) {
                Ok(assets) => return assets,
                Err(errors) => {
                    let blamed = to_blame(&packs, &errors);
                    packs.remove(blamed);
                }
            }
        }
    }

    /// Returns `ids`, followed by the ids of the given packs that are not among them.
    pub fn with_given(&self, ids: &[String]) -> Vec<String> {
        let mut all = ids.to_vec();
        for entry in &self.entries {
            if entry.is_given && !ids.contains(&entry.pack.id) {
                all.push(entry.pack.id.clone());
            }
        }
        all
    }

    fn find(&self, id: &str) -> Option<&Pack> {
        let entry = self.entries.iter().find(|entry| entry.pack.id == id)?;
        Some(&entry.pack)
    }

    fn load(&self, packs: &[&Pack]) -> Result<Assets, Vec<ContentError>> {
        if packs.is_empty() {
            Ok(self.base.clone())
        } else {
            Assets::load(packs)
        }
    }
}

/// The index of the first of `packs` that has one of `errors`. There is at least one pack, as the
/// base game alone loads.
fn to_blame(packs: &[&Pack], errors: &[ContentError]) -> usize {
    let has_error = |pack: &&Pack| errors.iter().any(|error| error.origin.pack == pack.label);
    // An error in the base game is the doing of a pack that has replaced a part of it.
    packs.iter().position(has_error).unwrap_or(packs.len() - 1)
}
