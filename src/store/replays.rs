//! The files of replays, and the budget that they are kept within.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::folder::allow_missing;
use crate::replay::{EXTENSION, FileFault, MAX_FILE_BYTES, Replay, check_header};

pub const REPLAYS: &str = "replays";
const BUDGET_FILES: usize = 200;
/// Room for that many won Floods.
const BUDGET_BYTES: u64 = 4 << 30;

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

    /// Files with names that the game does not give are the player's own. Those of other versions wait for that version.
    fn prune(&self, folder: &Path) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some((id, metadata)) = id_in(&name).zip(entry.metadata().ok())
                && matches!(other_version(&entry.path()), Ok(None))
            {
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

/// As much of it as is good.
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
        return Err(FileFault::TooLong);
    }
    let file = File::open(path).map_err(fault)?;
    Replay::read(BufReader::new(file))
}

/// For a replay of another version than this one writes: whether it is older or newer. It is an error if that cannot
/// be told just now, and then the file must be left alone.
pub(super) fn other_version(path: &Path) -> io::Result<Option<FileFault>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {}
        // Opening a pipe would wait for ever.
        not_a_file => return allow_missing(not_a_file.map(drop)).map(|()| None),
    }
    match check_header(BufReader::new(File::open(path)?)) {
        Err(fault @ (FileFault::Older | FileFault::Newer)) => Ok(Some(fault)),
        Err(FileFault::Unreadable(reason)) => Err(io::Error::other(reason)),
        Ok(())
        | Err(FileFault::Missing | FileFault::NotAReplay | FileFault::Damaged | FileFault::TooLong) => {
            Ok(None)
        }
    }
}
