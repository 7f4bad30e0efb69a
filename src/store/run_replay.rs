//! The replays of the saved runs, as far as they have been played. Each grows by appending.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{entries_in, first_free, move_aside, move_file, remove};
use super::replays::{REPLAYS, ReplayName, append, lacking_from, other_version, write_replay};
use super::saved_run::EndedRun;
use super::slot::Slot;
use crate::replay::{EXTENSION, FileFault, Replay};

/// Begins the name of a finished replay that is still in the data folder. Its run's slot is free then, whether or not the
/// folder of replays can be written.
const WAITING: &str = "waiting-";

#[derive(Debug)]
pub struct RunReplays {
    folder: PathBuf,
    last_written: Option<Written>,
}

/// A replay that this copy of the game has written, and how long that left its file.
#[derive(Debug)]
struct Written {
    replay: Replay,
    file_length: u64,
}

impl RunReplays {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            last_written: None,
        }
    }

    pub fn path(&self, slot: Slot) -> PathBuf {
        self.folder.join(slot.replay_name())
    }

    /// Whether the slot's replay is of an older version, which cannot be played or added to.
    pub fn is_older(&self, slot: Slot) -> bool {
        matches!(other_version(&self.path(slot)), Ok(Some(FileFault::Older)))
    }

    /// Appends to the file if it is as this copy left it, and otherwise writes it anew.
    pub fn write(&mut self, slot: Slot, replay: &Replay) -> io::Result<()> {
        let path = self.path(slot);
        let file_length = || fs::metadata(&path).map(|file| file.len());
        let last_written = self.last_written.take();
        if let Some(earlier) = last_written
            && replay.continues(&earlier.replay)
            && file_length().ok() == Some(earlier.file_length)
        {
            append(&path, &replay.bytes_after(&earlier.replay))?;
        } else {
            if other_version(&path)?.is_some() {
                self.keep_unfinished(&path)?;
            }
            write_replay(&path, replay)?;
        }

        self.last_written = Some(Written {
            replay: replay.clone(),
            file_length: file_length()?,
        });
        Ok(())
    }

    /// Frees the slot of a run that has ended. If there was no room for the finished replay, which is then `unwritten`,
    /// the slot's file takes its place, and gets as much of the rest as there is room for.
    pub fn end(&mut self, ended: &EndedRun, unwritten: Option<&Replay>) -> io::Result<()> {
        let path = self.path(ended.slot);
        self.last_written = None;

        let may_be_another_version = !matches!(other_version(&path), Ok(None));
        if may_be_another_version {
            if self.keep_unfinished(&path).is_err() {
                // The slot has to be freed even if the folder of replays cannot be written.
                move_aside(&path, "unfinished")?;
            }
            return Ok(());
        }

        if let Some(bytes) = unwritten.map(Replay::to_bytes)
            && let Some(rest) = lacking_from(&path, &bytes)
        {
            // If this fails, the whole replay is tried again later.
            _ = append(&path, rest);
        }

        if let Some(name) = ended.replay
            && path.is_file()
            && !name.path_in(&self.folder).exists()
        {
            move_file(&path, &self.folder.join(format!("{WAITING}{name}")))
        } else {
            remove(&path)
        }
    }

    /// Moves the replays that are waiting in among the finished ones. What stays is tried again at the next start.
    pub fn file_waiting(&self) {
        for entry in entries_in(&self.folder) {
            let file_name = entry.file_name();
            let name = file_name
                .to_str()
                .and_then(|name| ReplayName::parse(name.strip_prefix(WAITING)?));
            let Some(finished) = name.map(|name| name.path_in(&self.folder)) else {
                continue;
            };
            // A failure leaves the replay waiting.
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
