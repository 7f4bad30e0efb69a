//! The replays of the saved runs, as far as they have been played. Each grows by appending.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{first_free, move_file, remove};
use super::replays::{REPLAYS, append, lacking_from, other_version, write_replay};
use super::saved_run::Ended;
use super::slot::Slot;
use crate::replay::{EXTENSION, FileFault, Replay};

#[derive(Debug)]
pub struct RunReplays {
    folder: PathBuf,
    /// What this copy of the game wrote last, and how long that left its file.
    written: Option<(Replay, u64)>,
}

impl RunReplays {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), written: None }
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
        let is_as_left =
            |(earlier, bytes): &(Replay, u64)| replay.continues(earlier) && length().ok() == Some(*bytes);
        match self.written.take().filter(is_as_left) {
            Some((earlier, _)) => append(&path, &replay.bytes_after(&earlier))?,
            None => {
                self.keep_other_version(&path)?;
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
        self.keep_other_version(&path)?;
        if let Some(rest) = lacking_from(&path, &unwritten.map(Replay::to_bytes).unwrap_or_default()) {
            // The whole replay is tried again later.
            _ = append(&path, rest);
        }
        match ended.replay.map(|name| name.path_in(&self.folder)) {
            Some(finished) if path.is_file() && !finished.exists() => self.file_as(&path, &finished),
            Some(_) | None => remove(&path),
        }
    }

    /// A replay that this version could not go on from joins the finished ones, under a name that is never pruned.
    fn keep_other_version(&self, path: &Path) -> io::Result<()> {
        if other_version(path)?.is_none() {
            return Ok(());
        }
        let unfinished = |number| self.folder.join(REPLAYS).join(format!("unfinished-{number}.{EXTENSION}"));
        self.file_as(path, &first_free(unfinished)?)
    }

    fn file_as(&self, path: &Path, finished: &Path) -> io::Result<()> {
        fs::create_dir_all(self.folder.join(REPLAYS))?;
        move_file(path, finished)
    }
}
