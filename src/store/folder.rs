//! The data folder: where it is, what is in it, and which copy of the game may write there.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::files::entries_in;
use super::problems::SaveBlocker;
use super::replays::{REPLAYS, ReplayName};
use super::slot::Slot;

pub const SETTINGS: &str = "settings.toml";
pub const RECORDS: &str = "records.json";
/// Holds the new records for as long as a run's end is being written.
pub const ENDING: &str = "ending.json";
pub const LOCK: &str = "lock";

/// The platform's data folder for the game, or `None` if the user has no home folder.
pub fn default_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("glyphfall"))
}

/// The length and age of the records and of each saved run, which show whether anyone has saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamps(BTreeMap<String, Stamp>);

#[derive(Clone, Debug, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamps {
    pub fn of(folder: &Path) -> Self {
        let runs = Slot::all_in(folder).into_iter().map(Slot::save_name);
        let mut stamps = BTreeMap::new();
        for name in runs.chain([RECORDS.to_owned()]) {
            if let Ok(file) = fs::metadata(folder.join(&name)) {
                let stamp = Stamp {
                    length: file.len(),
                    modified: file.modified().ok(),
                };
                stamps.insert(name, stamp);
            }
        }
        Self(stamps)
    }
}

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The system lets go of the lock when the process ends, however it ends, so the lock is never stale.
    lock: Option<File>,
    /// The stamps that the files had when this copy read them, or last let go of them.
    known: Stamps,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            lock: None,
            known: Stamps::of(path),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn known(&self) -> &Stamps {
        &self.known
    }

    /// Makes the folder if need be, and locks it until [`Self::release`].
    pub fn claim(&mut self) -> Result<(), SaveBlocker> {
        let cannot_write = |error: io::Error| {
            log::warn!("cannot write to {}: {error}", self.path.display());
            SaveBlocker::CannotWrite
        };
        fs::create_dir_all(&self.path).map_err(cannot_write)?;
        if self.lock.is_some() {
            return Ok(());
        }
        let opened = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.path.join(LOCK));
        let lock = opened.map_err(cannot_write)?;
        // Any other error is a file system without locks, which is no reason not to save.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        // Another copy may have come, saved and gone since this one read the files.
        if is_taken || Stamps::of(&self.path) != self.known {
            return Err(SaveBlocker::OtherCopy);
        }
        self.lock = Some(lock);
        Ok(())
    }

    pub fn release(&mut self) {
        if self.lock.is_some() {
            self.known = Stamps::of(&self.path);
            self.lock = None;
        }
    }

    /// Removes the temporary files of writes that were killed. Only the copy that holds the lock may call this.
    pub fn sweep(&self) {
        let folders = [self.path.clone(), self.path.join(REPLAYS)];
        for entry in folders.iter().flat_map(|folder| entries_in(folder)) {
            if entry.file_name().to_str().is_some_and(is_temporary) {
                // What stays is tried again at the next start.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Whether `name` is that of one of the game's temporary files, which `atomic-write-file` names like `.run.json.x7Kq2B`.
fn is_temporary(name: &str) -> bool {
    let Some(name) = name.strip_prefix('.') else {
        return false;
    };
    let Some((file, suffix)) = name.rsplit_once('.') else {
        return false;
    };
    let is_random = suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let main_file = file.replace(".previous", "");
    let is_ours = [SETTINGS, RECORDS, ENDING].contains(&main_file.as_str())
        || Slot::of_file(file).is_some()
        || ReplayName::parse(file).is_some();
    is_random && is_ours
}
