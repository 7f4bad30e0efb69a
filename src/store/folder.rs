//! The data folder: where it is, what is in it, and which copy of the game may write there.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::problems::SaveBlocker;
use super::replays::{REPLAYS, id_in};

pub const SETTINGS: &str = "settings.toml";
pub const RUN: &str = "run.json";
pub const RECORDS: &str = "records.json";
/// The records as they are to be, for as long as a run's end is being written.
pub const ENDING: &str = "ending.json";
/// The saved run as far as it has been played.
pub const RUN_REPLAY: &str = "run.replay";
pub const LOCK: &str = "lock";

/// `None` if the user has no home folder.
pub fn default_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("glyphfall"))
}

/// The length and age of the run and of the records.
type Stamps = [Option<(u64, Option<SystemTime>)>; 2];

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends, so it is never stale.
    lock: Option<File>,
    first_seen: Stamps,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), lock: None, first_seen: stamps(path) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes the folder if need be, and locks it for as long as this value lives.
    pub fn claim(&mut self) -> Result<(), SaveBlocker> {
        let cannot_write = |error: io::Error| {
            log::warn!("cannot write to {}: {error}", self.path.display());
            SaveBlocker::CannotWrite
        };
        fs::create_dir_all(&self.path).map_err(cannot_write)?;
        if self.lock.is_some() {
            return Ok(());
        }
        let opened = File::options().write(true).create(true).truncate(false).open(self.path.join(LOCK));
        let lock = opened.map_err(cannot_write)?;
        // Any other error is a file system without locks, which is no reason not to save.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        // Another copy may have come, saved and gone since this one read the files.
        if is_taken || stamps(&self.path) != self.first_seen {
            return Err(SaveBlocker::OtherCopy);
        }
        self.lock = Some(lock);
        Ok(())
    }

    /// Removes the temporary files of writes that were killed. Only for the copy that holds the lock.
    pub fn sweep(&self) {
        let folders = [self.path.clone(), self.path.join(REPLAYS)];
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_temporary) {
                // What stays is tried again at the next start.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn stamps(folder: &Path) -> Stamps {
    [RUN, RECORDS]
        .map(|name| fs::metadata(folder.join(name)).ok().map(|file| (file.len(), file.modified().ok())))
}

/// `atomic-write-file` names them like `.run.json.x7Kq2B`.
fn is_temporary(name: &str) -> bool {
    name.strip_prefix('.').and_then(|name| name.rsplit_once('.')).is_some_and(|(file, suffix)| {
        let is_random = suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_known =
            [SETTINGS, RUN, RECORDS, ENDING, RUN_REPLAY].contains(&file.replace(".previous", "").as_str());
        is_random && (is_known || id_in(file).is_some())
    })
}

/// Whether anything has this name, even something that cannot be read.
pub fn is_present(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// Counts it as done when the file to be moved or removed is not there.
pub fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

/// `run.json` with the tag `previous` is `run.previous.json`.
pub fn tagged(path: &Path, tag: &str) -> PathBuf {
    path.with_extension(format!("{tag}.{}", path.extension().unwrap_or_default().display()))
}

/// Moves a damaged file to a name that nothing else has.
pub fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..=u32::MAX).map(|number| tagged(path, &format!("damaged-{number}")));
    let free = names.find(|name| !is_present(name)).ok_or(io::ErrorKind::AlreadyExists)?;
    allow_missing(fs::rename(path, free))
}
