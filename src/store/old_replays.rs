//! The replays in the data folder that are still of version 1, and putting a converted one in the place of each.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::folder::RUN_REPLAY;
use super::replays::{REPLAYS, other_version};
use super::run_replay::ReplayLock;
use crate::replay::{EXTENSION, FileFault, Replay};

/// It can be taken to another thread.
#[derive(Clone, Debug)]
pub struct OldReplays {
    pub(super) folder: PathBuf,
    pub(super) lock: ReplayLock,
}

impl OldReplays {
    pub fn of_saved_run(&self) -> Option<PathBuf> {
        Some(self.folder.join(RUN_REPLAY)).filter(|path| is_old(path))
    }

    /// With any that the player has renamed, or been sent. The newest come first.
    pub fn of_finished_runs(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(self.folder.join(REPLAYS)).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_replay =
            |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION));
        let mut old: Vec<_> = paths.filter(|path| is_replay(path) && is_old(path)).collect();
        old.sort_by_cached_key(|path| {
            std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        old
    }

    /// In one step, so that a kill leaves one or the other. It keeps the file's age, which pruning goes by.
    pub fn replace(&self, path: &Path, replay: &Replay) -> io::Result<()> {
        let target = fs::canonicalize(path)?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(&replay.to_bytes())?;
        file.set_modified(fs::metadata(&target)?.modified()?)?;
        let _held = self.lock.hold();
        // A new run may have put it aside in the meantime.
        if is_old(&target) { file.commit() } else { file.discard().and(Err(io::ErrorKind::NotFound.into())) }
    }
}

fn is_old(path: &Path) -> bool {
    matches!(other_version(path), Ok(Some(FileFault::Older)))
}
