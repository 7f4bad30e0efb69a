//! `run.replay`, the saved run as far as it has been played, which grows by appending.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::folder::{RUN_REPLAY, allow_missing, is_present};
use super::replays::{REPLAYS, other_version, write_replay};
use crate::replay::{EXTENSION, FileFault, Replay};

#[derive(Debug)]
pub struct RunReplayFile {
    folder: PathBuf,
    /// What this copy of the game has put in the file, and how many bytes that came to.
    written: Option<(Replay, u64)>,
}

impl RunReplayFile {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), written: None }
    }

    /// Whether the file holds the inputs that release 0.1.0 wrote.
    pub fn is_older(&self) -> bool {
        matches!(other_version(&self.folder.join(RUN_REPLAY)), Ok(Some(FileFault::Older)))
    }

    pub fn write(&mut self, replay: &Replay) -> io::Result<()> {
        let path = self.folder.join(RUN_REPLAY);
        let length = || fs::metadata(&path).map(|file| file.len());
        let is_as_left =
            |(earlier, bytes): &(Replay, u64)| replay.continues(earlier) && length().ok() == Some(*bytes);
        match self.written.take().filter(is_as_left) {
            Some((earlier, _)) => append(&path, &replay.bytes_after(&earlier))?,
            None => {
                self.keep_other_version()?;
                write_replay(&path, replay)?;
            }
        }
        self.written = Some((replay.clone(), length()?));
        Ok(())
    }

    pub fn remove(&mut self) -> io::Result<()> {
        self.written = None;
        self.keep_other_version()?;
        allow_missing(fs::remove_file(self.folder.join(RUN_REPLAY)))
    }

    /// A replay that this version could not go on from joins the finished ones, under a name that is never pruned.
    fn keep_other_version(&self) -> io::Result<()> {
        let path = self.folder.join(RUN_REPLAY);
        if other_version(&path)?.is_none() {
            return Ok(());
        }
        let folder = self.folder.join(REPLAYS);
        fs::create_dir_all(&folder)?;
        let mut names = (1..=u32::MAX).map(|number| folder.join(format!("unfinished-{number}.{EXTENSION}")));
        fs::rename(path, names.find(|name| !is_present(name)).ok_or(io::ErrorKind::AlreadyExists)?)
    }
}

/// A kill leaves a part of a block at the end, which a reader passes over.
fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.is_empty() {
        return Ok(());
    }
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
