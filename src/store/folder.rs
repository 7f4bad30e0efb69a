//! The data folder: where it is, what is in it, and which copy of the game may write there.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::problems::SaveBlocker;
use super::replays::{REPLAYS, ReplayName};
use super::slot::Slot;

pub const SETTINGS: &str = "settings.toml";
pub const RECORDS: &str = "records.json";
/// The records as they are to be, for as long as a run's end is being written.
pub const ENDING: &str = "ending.json";
pub const LOCK: &str = "lock";

/// `None` if the user has no home folder.
pub fn default_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("glyphfall"))
}

/// The length and age of the records and of each saved run, which show whether anyone has saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stamps(BTreeMap<String, (u64, Option<SystemTime>)>);

impl Stamps {
    pub fn of(folder: &Path) -> Self {
        let names = Slot::all_in(folder)
            .into_iter()
            .map(Slot::save_name)
            .chain([RECORDS.into()]);
        let stamp = |name: String| {
            let file = fs::metadata(folder.join(&name)).ok()?;
            Some((name, (file.len(), file.modified().ok())))
        };
        Self(names.filter_map(stamp).collect())
    }
}

#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// The system lets go of it when the process ends, however it ends, so it is never stale.
    lock: Option<File>,
    /// As they were when this copy read the files, or last let go of them.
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

/// `atomic-write-file` names them like `.run.json.x7Kq2B`.
fn is_temporary(name: &str) -> bool {
    name.strip_prefix('.')
        .and_then(|name| name.rsplit_once('.'))
        .is_some_and(|(file, suffix)| {
            let is_random =
                suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric());
            let is_known =
                [SETTINGS, RECORDS, ENDING].contains(&file.replace(".previous", "").as_str());
            is_random
                && (is_known || Slot::of_file(file).is_some() || ReplayName::parse(file).is_some())
        })
}
