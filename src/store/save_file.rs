//! A JSON save and its previous copy. The steps of each change are ordered so that a kill between any
//! two leaves either the state before it or the state after it.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Format, Refusal, seal, unseal};
use super::files::{follow_links, open_replacement, remove, tagged};
use super::folder::{ENDING, RECORDS};
use super::problems::{Notice, SaveBlocker};
use super::slot::Slot;
use super::text::{MAX_BYTES, TextFault, decode, read_bytes};

/// What reading the files has brought to light. Reading changes nothing on disk.
#[derive(Debug, Default)]
pub struct Findings {
    pub notices: Vec<Notice>,
    pub damaged: Vec<PathBuf>,
    pub blocker: Option<SaveBlocker>,
}

/// Calls `attempt` until it succeeds, for about half a second, which outlasts a virus scanner's hold on a file.
pub fn retry<T>(has_failed: impl Fn(&T) -> bool, mut attempt: impl FnMut() -> T) -> T {
    const RETRIES: u32 = 5;
    const PAUSE: Duration = Duration::from_millis(100);
    for _ in 0..RETRIES {
        let result = attempt();
        if !has_failed(&result) {
            return result;
        }
        thread::sleep(PAUSE);
    }
    attempt()
}

/// The bytes of one of the game's own files, or `None` if there is no such file.
pub fn read_stored(path: &Path, max_bytes: usize) -> Result<Option<Vec<u8>>, TextFault> {
    let is_held = |read: &Result<Vec<u8>, TextFault>| matches!(read, Err(TextFault::System(_)));
    match retry(is_held, || read_bytes(path, max_bytes)) {
        // What a link leads to may be on a disk that is away, and whole.
        Err(TextFault::Missing)
            if path.is_symlink() && !follow_links(path).with_file_name(".").is_dir() =>
        {
            Err(TextFault::System(io::ErrorKind::NotFound.into()))
        }
        Err(TextFault::Missing) => Ok(None),
        result => result.map(Some),
    }
}

/// What came of reading one copy of a save. It is `Ok(None)` if there is no such file.
type ReadCopy<T> = Result<Option<T>, Refusal>;

/// What forbids saving, given what came of reading the two copies.
fn blocker_of<T>(main: &ReadCopy<T>, previous: &ReadCopy<T>) -> Option<SaveBlocker> {
    match (main, previous) {
        (Err(Refusal::Newer), _) | (_, Err(Refusal::Newer)) => Some(SaveBlocker::NewerVersion),
        (Ok(Some(_)), _) => None,
        (Err(Refusal::Unreadable), _) | (_, Err(Refusal::Unreadable)) => {
            Some(SaveBlocker::CannotRead)
        }
        (Ok(None) | Err(Refusal::Damaged(_)), Ok(_) | Err(Refusal::Damaged(_))) => None,
    }
}

#[derive(Debug)]
pub struct SaveFile {
    name: String,
    format: Format,
    main: PathBuf,
    previous: PathBuf,
}

impl SaveFile {
    pub fn of_run(folder: &Path, slot: Slot) -> Self {
        Self::new(folder, slot.save_name(), Format::Run)
    }

    pub fn of_records(folder: &Path) -> Self {
        Self::new(folder, RECORDS.into(), Format::Records)
    }

    pub fn of_ending(folder: &Path) -> Self {
        Self::new(folder, ENDING.into(), Format::Ending)
    }

    fn new(folder: &Path, name: String, format: Format) -> Self {
        let main = folder.join(&name);
        Self {
            name,
            format,
            previous: tagged(&main, "previous"),
            main,
        }
    }

    /// The newest copy that is whole and that `check` accepts.
    pub fn read<T: DeserializeOwned>(
        &self,
        check: impl Fn(&T) -> Result<(), String>,
        findings: &mut Findings,
    ) -> Option<T> {
        let main = self.read_copy(&self.main, &check);
        let previous = self.read_copy(&self.previous, &check);

        let mut has_damage = false;
        for (path, copy) in [(&self.main, &main), (&self.previous, &previous)] {
            if let Err(Refusal::Damaged(reason)) = copy {
                log::warn!("{} is damaged: {reason}", path.display());
                findings.damaged.push(path.clone());
                has_damage = true;
            }
        }

        let blocker = blocker_of(&main, &previous);
        findings.blocker = findings.blocker.or(blocker);
        let main = main.ok().flatten();
        if main.is_some() || blocker.is_some() {
            return main;
        }

        let previous = previous.ok().flatten();
        if previous.is_some() {
            findings.notices.push(Notice::Recovered {
                file: self.name.clone(),
            });
        } else if has_damage {
            findings.notices.push(Notice::Lost {
                file: self.name.clone(),
            });
        }
        previous
    }

    fn read_copy<T: DeserializeOwned>(
        &self,
        path: &Path,
        check: &impl Fn(&T) -> Result<(), String>,
    ) -> ReadCopy<T> {
        let refusal = |fault: TextFault| {
            if matches!(fault, TextFault::System(_)) {
                Refusal::Unreadable
            } else {
                Refusal::Damaged(fault.to_string())
            }
        };
        let Some(bytes) = read_stored(path, MAX_BYTES).map_err(refusal)? else {
            return Ok(None);
        };
        let value: T = unseal(self.format, &decode(&bytes).map_err(refusal)?)?;
        check(&value).map_err(Refusal::Damaged)?;
        Ok(Some(value))
    }

    /// Saves `data`, and keeps what the file held as its previous copy.
    pub fn write(&self, data: &impl Serialize) -> io::Result<()> {
        let text = seal(self.format, data)?;
        if text.len() > MAX_BYTES {
            return Err(io::Error::other("it would be too large to open"));
        }

        let old = match read_bytes(&self.main, MAX_BYTES) {
            Err(TextFault::System(error)) => return Err(error),
            old => old.ok(),
        };
        if old.as_deref() == Some(text.as_bytes()) {
            return Ok(());
        }

        let mut file = open_replacement(&self.main)?;
        file.write_all(text.as_bytes())?;
        // A full disk may show only now, and must do so before either copy is touched.
        file.sync_all()?;
        // The old text is copied and not renamed, so that the main file is there at every instant.
        if let Some(old) = old {
            let mut previous = open_replacement(&self.previous)?;
            previous.write_all(&old)?;
            previous.commit()?;
        }
        file.commit()
    }

    pub fn remove_previous(&self) -> io::Result<()> {
        remove(&self.previous)
    }

    /// Removes both copies. The previous copy goes first: left alone, it would be recovered.
    pub fn remove(&self) -> io::Result<()> {
        for path in [&self.previous, &self.main] {
            remove(path)?;
            // Syncing the folder keeps the order through a power cut. Not every system can sync a folder.
            if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
                let _ = folder.sync_all();
            }
        }
        Ok(())
    }
}
