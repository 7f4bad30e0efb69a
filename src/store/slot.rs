//! Which files a saved run lives in. A run keeps its files until it ends, so beginning another moves nothing.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::entries_in;

/// The place of one saved run. The first slot is `run.json`, and the rest are `run-2.json` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(u32);

impl Slot {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=u32::MAX).map(Self)
    }

    /// The slots that have any file in `folder`.
    pub fn all_in(folder: &Path) -> BTreeSet<Self> {
        entries_in(folder)
            .filter_map(|entry| Self::of_file(entry.file_name().to_str()?))
            .collect()
    }

    /// The slot that has a save, a previous copy or a replay of this name.
    pub fn of_file(name: &str) -> Option<Self> {
        let (stem, extension) = name.split_once('.')?;
        let slot = match stem.strip_prefix("run-") {
            Some(number) => Self(number.parse().ok()?),
            None => Self::FIRST,
        };
        let is_known = ["json", "previous.json", "replay"].contains(&extension);
        (is_known && stem == slot.stem()).then_some(slot)
    }

    pub fn save_name(self) -> String {
        format!("{}.json", self.stem())
    }

    pub fn replay_name(self) -> String {
        format!("{}.replay", self.stem())
    }

    fn stem(self) -> String {
        if self == Self::FIRST {
            "run".into()
        } else {
            format!("run-{}", self.0)
        }
    }
}
