//! The files of replays, and the budget that the finished ones are kept within.

use std::cmp::Reverse;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::open_replacement;
use super::text::read_bytes;
use crate::replay::{EXTENSION, FileFault, Limit, MAX_FILE_BYTES, Replay, check_header};

pub const REPLAYS: &str = "replays";
const BUDGET_FILES: usize = 200;
/// Room for `BUDGET_FILES` replays of Floods that were won.
const BUDGET_BYTES: u64 = 4 << 30;

/// The file name of a finished replay, as in `12-0123abcd.replay`. The hash keeps it apart from the name of another player's run with the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayName {
    id: u32,
    /// The first eight digits of the hash that the run ended on.
    hash: u32,
}

impl ReplayName {
    pub fn new(id: u32, hash: u64) -> Self {
        Self {
            id,
            hash: (hash >> 32) as u32,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (id, rest) = text.split_once('-')?;
        let name = Self {
            id: id.parse().ok()?,
            hash: u32::from_str_radix(rest.get(..8)?, 16).ok()?,
        };
        (name.to_string() == text).then_some(name)
    }

    pub fn path_in(self, data_folder: &Path) -> PathBuf {
        data_folder.join(REPLAYS).join(self.to_string())
    }

    /// Whether the game gave the file this name. A player's own name can look like one of the game's, as `1-20270102` does, but it will not fit the replay.
    fn is_the_games_own(self, data_folder: &Path) -> bool {
        let hash = read_replay(&self.path_in(data_folder))
            .ok()
            .and_then(|replay| replay.last_hash());
        hash.is_some_and(|hash| Self::new(self.id, hash) == self)
    }
}

impl fmt::Display for ReplayName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:08x}.{EXTENSION}", self.id, self.hash)
    }
}

/// The replay of a run that has just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedReplay {
    pub name: ReplayName,
    pub replay: Replay,
    /// The best runs' replays, which are the last to give way to this one.
    pub protected: Vec<ReplayName>,
}

impl FinishedReplay {
    pub fn write(&self, data_folder: &Path) -> io::Result<()> {
        fs::create_dir_all(data_folder.join(REPLAYS))?;
        write_replay(&self.name.path_in(data_folder), &self.replay)?;
        self.prune(data_folder)
    }

    /// Deletes the replays of least worth that are over the budget. Age goes by the runs' numbers, as clocks and copies
    /// change the files' times. A replay of another version is left for that version.
    fn prune(&self, data_folder: &Path) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(data_folder.join(REPLAYS))?.flatten() {
            if let Some(name) = entry.file_name().to_str().and_then(ReplayName::parse)
                && let Ok(metadata) = entry.metadata()
                && matches!(other_version(&entry.path()), Ok(None))
            {
                files.push((name, metadata.len()));
            }
        }
        files.sort_by_key(|&(name, _)| Reverse(self.worth(name)));

        let mut total = 0;
        for (index, (name, bytes)) in files.into_iter().enumerate() {
            total += bytes;
            let is_over_budget = index >= BUDGET_FILES || total > BUDGET_BYTES;
            if is_over_budget && name.is_the_games_own(data_folder) {
                // What stays is tried again after the next run.
                let _ = fs::remove_file(name.path_in(data_folder));
            }
        }
        Ok(())
    }

    fn worth(&self, name: ReplayName) -> Worth {
        Worth {
            is_newest: name == self.name,
            is_protected: self.protected.contains(&name),
            is_of_these_records: name.id < self.name.id,
            id: name.id,
        }
    }
}

/// How much a finished replay is worth keeping. Replays are compared field by field, from the top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    is_newest: bool,
    is_protected: bool,
    /// Numbers begin again when the records are erased, so a number above the newest is from before that.
    is_of_these_records: bool,
    id: u32,
}

/// Writes a replay. A file that already holds its beginning is added to, which needs no room for a second copy.
pub(super) fn write_replay(path: &Path, replay: &Replay) -> io::Result<()> {
    let bytes = replay.to_bytes();
    if let Some(rest) = lacking_from(path, &bytes) {
        return append(path, rest);
    }
    let mut file = open_replacement(path)?;
    file.write_all(&bytes)?;
    file.commit()
}

/// The rest of `bytes`, if the file holds their beginning.
pub(super) fn lacking_from<'a>(path: &Path, bytes: &'a [u8]) -> Option<&'a [u8]> {
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return None;
    }
    let beginning = read_bytes(path, bytes.len()).ok()?;
    bytes.strip_prefix(beginning.as_slice())
}

/// Adds to the end of a replay's file. A kill leaves a part of a block at the end, which a reader passes over.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}

/// Reads as much of a replay as is good.
pub fn read_replay(path: &Path) -> Result<Replay, FileFault> {
    let fault = |error: io::Error| {
        if error.kind() == io::ErrorKind::NotFound {
            FileFault::Missing
        } else {
            FileFault::Unreadable(error.to_string())
        }
    };
    let metadata = fs::metadata(path).map_err(fault)?;
    if metadata.is_dir() {
        return Err(FileFault::NotAReplay);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(FileFault::TooLong(Limit::Bytes));
    }
    let file = File::open(path).map_err(fault)?;
    Replay::read(BufReader::new(file))
}

/// Whether the replay at `path` is `Older` or `Newer` than this version writes, if either. It is an error if that cannot
/// be told just now, and then the file must be left alone.
pub(super) fn other_version(path: &Path) -> io::Result<Option<FileFault>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {}
        // Opening a pipe would wait for ever.
        Ok(_) => return Ok(None),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    }
    match check_header(BufReader::new(File::open(path)?)) {
        Err(fault @ (FileFault::Older | FileFault::Newer)) => Ok(Some(fault)),
        Err(FileFault::Unreadable(reason)) => Err(io::Error::other(reason)),
        Ok(())
        | Err(
            FileFault::Missing | FileFault::NotAReplay | FileFault::Damaged | FileFault::TooLong(_),
        ) => Ok(None),
    }
}
