//! The replays of the saved runs, as far as they have been played. Each grows by appending.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{first_free, move_aside, move_file, remove};
use super::replays::{REPLAYS, ReplayName, append, lacking_from, other_version, write_replay};
use super::saved_run::Ended;
use super::slot::Slot;
use crate::replay::{EXTENSION, FileFault, Replay};

/// Begins the name of a finished replay that is still in the data folder. Its slot is free then, whether or not the
/// folder of replays can be written.
const WAITING: &str = "waiting-";

#[derive(Debug)]
pub struct RunReplays {
    folder: PathBuf,
    /// What this copy of the game wrote last, and how long that left its file.
    written: Option<(Replay, u64)>,
}

impl RunReplays {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            written: None,
        }
    }

    pub fn path(&self, slot: Slot) -> PathBuf {
        self.folder.join(slot.replay_name())
    }

    /// Whether the file holds the inputs that release 0.1.0 wrote.
    pub fn is_older(&self, slot: Slot) -> bool {
        matches!(other_version(&self.path(slot)), Ok(Some(FileFault::Older)))
    }

    pub fn write(&mut self, slot: Slot, replay: &Replay) -> io::Result<()> {
        let path = self.path(slot);
        let length = || fs::metadata(&path).map(|file| file.len());
        let is_as_left = |(earlier, bytes): &(Replay, u64)| {
            replay.continues(earlier) && length().ok() == Some(*bytes)
        };
        match self.written.take().filter(is_as_left) {
            Some((earlier, _)) => append(&path, &replay.bytes_after(&earlier))?,
            None => {
                if other_version(&path)?.is_some() {
                    self.keep_unfinished(&path)?;
                }
                write_replay(&path, replay)?;
            }
        }
        self.written = Some((replay.clone(), length()?));
        Ok(())
    }

    /// If there was no room for the finished replay, which is then `unwritten`, this file takes its place. It gets as
    /// much of the rest as there is room for.
    pub fn end(&mut self, ended: &Ended, unwritten: Option<&Replay>) -> io::Result<()> {
        let path = self.path(ended.slot);
        self.written = None;
        if !matches!(other_version(&path), Ok(None)) {
            // The slot has to be freed even if the folder of replays cannot be written.
            return self
                .keep_unfinished(&path)
                .or_else(|_| move_aside(&path, "unfinished").map(drop));
        }
        if let Some(bytes) = unwritten.map(Replay::to_bytes)
            && let Some(rest) = lacking_from(&path, &bytes)
        {
            // The whole replay is tried again later.
            _ = append(&path, rest);
        }
        match ended
            .replay
            .filter(|name| path.is_file() && !name.path_in(&self.folder).exists())
        {
            Some(name) => move_file(&path, &self.folder.join(format!("{WAITING}{name}"))),
            None => remove(&path),
        }
    }

    /// Moves the replays that are waiting in among the finished ones. What stays is tried again at the next start.
    pub fn file_waiting(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let file_name = entry.file_name();
            let name = file_name
                .to_str()
                .and_then(|name| ReplayName::parse(name.strip_prefix(WAITING)?));
            let Some(finished) = name.map(|name| name.path_in(&self.folder)) else {
                continue;
            };
            _ = if finished.exists() {
                remove(&entry.path())
            } else {
                self.file_as(&entry.path(), &finished)
            };
        }
    }

    /// A replay that this version could not go on from joins the finished ones, under a name that is never pruned.
    fn keep_unfinished(&self, path: &Path) -> io::Result<()> {
        let unfinished = |number| {
            self.folder
                .join(REPLAYS)
                .join(format!("unfinished-{number}.{EXTENSION}"))
        };
        self.file_as(path, &first_free(unfinished)?)
    }

    fn file_as(&self, path: &Path, finished: &Path) -> io::Result<()> {
        fs::create_dir_all(self.folder.join(REPLAYS))?;
        move_file(path, finished)
    }
}
