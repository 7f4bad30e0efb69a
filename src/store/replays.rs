//! The files of replays, and the budget that they are kept within.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::text::{Fault, MAX_BYTES, read_bytes};
use crate::replay::{EXTENSION, FileFault, Replay};

pub const REPLAYS: &str = "replays";
const BUDGET_BYTES: u64 = 64 << 20;
const BUDGET_FILES: usize = 200;

/// The replay of a run that has just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub name: String,
    pub replay: Replay,
    /// The names of the best runs' replays, which are the last to give way to it.
    pub protected: Vec<String>,
}

impl Finished {
    pub fn write(&self, data_folder: &Path) -> io::Result<()> {
        let folder = data_folder.join(REPLAYS);
        fs::create_dir_all(&folder)?;
        write_replay(&folder.join(&self.name), &self.replay)?;
        self.prune(&folder)
    }

    /// Files with names that the game does not give are the player's own.
    fn prune(&self, folder: &Path) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some((id, metadata)) = id_in(&name).zip(entry.metadata().ok()) {
                // Ids begin again when the records are erased, so they only break ties.
                let worth = (name == self.name, self.protected.contains(&name), metadata.modified().ok(), id);
                files.push((Reverse(worth), metadata.len(), entry.path()));
            }
        }
        files.sort();
        let mut total = 0;
        for (index, (_, bytes, path)) in files.into_iter().enumerate() {
            total += bytes;
            if index >= BUDGET_FILES || total > BUDGET_BYTES {
                // What stays is tried again after the next run.
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// The run's, if this is a name that [`super::Record::replay`] gives.
pub(super) fn id_in(name: &str) -> Option<u32> {
    let (id, hash) = name.strip_suffix(EXTENSION)?.strip_suffix('.')?.split_once('-')?;
    id.parse().ok().filter(|_| hash.len() == 8 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

pub(super) fn write_replay(path: &Path, replay: &Replay) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&replay.to_bytes())?;
    file.commit()
}

pub fn read_replay(path: &Path) -> Result<Replay, FileFault> {
    Replay::from_bytes(&read_bytes(path, MAX_BYTES).map_err(|fault| match fault {
        Fault::Missing => FileFault::Missing,
        Fault::TooLarge(_) => FileFault::TooLong,
        Fault::System(error) => FileFault::Unreadable(error.to_string()),
        Fault::Folder | Fault::NotUtf8(_) | Fault::NotText => FileFault::NotAReplay,
    })?)
}
