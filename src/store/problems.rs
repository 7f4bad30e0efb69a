//! What the player is told about the files.

/// Something that was wrong with a file when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file was damaged or missing, and its previous copy has taken its place.
    Recovered { file: String },
    /// The file was damaged, with no good copy to take its place.
    Lost { file: String },
    /// A saved run's replay is of version 1, so the run can go on but its replay has to begin again.
    OlderRunReplay,
    /// A line of the settings could not be understood. Lines count from 1.
    BadSetting { line: usize, reason: String },
}

/// Why the game is not saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveBlocker {
    NewerVersion,
    OtherCopy,
    /// A file could not be opened. It may be whole, so nothing is written over it.
    CannotRead,
    CannotWrite,
}

impl SaveBlocker {
    /// Whether saving is worth trying again, without reading the files afresh.
    pub(super) fn may_pass(self) -> bool {
        matches!(self, Self::OtherCopy | Self::CannotWrite)
    }
}
