//! A run that can be continued, and the note of one that has ended.

use serde::{Deserialize, Serialize};

use super::records::Records;
use super::replays::ReplayName;
use super::slot::Slot;
use crate::game::Snapshot;

/// The data of a run's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    #[serde(flatten)]
    pub snapshot: Snapshot,
    /// The run that was played last has the highest recency. A file's time would not do, as clocks and copies change it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub recency: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// A run that has ended, and whose files have yet to go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndedRun {
    pub slot: Slot,
    /// The name that its replay takes among the finished ones.
    pub replay: Option<ReplayName>,
}

/// The data of `ending.json`: the new records, and the runs that they have just counted.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct EndingData {
    #[serde(flatten)]
    pub records: Records,
    pub ended: Vec<EndedRun>,
}
