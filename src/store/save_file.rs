//! A JSON save and its previous copy. The steps of each change are ordered so that a kill between any
//! two leaves either the state before it or the state after it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{Refusal, seal, unseal};
use super::folder::{allow_missing, is_present, tagged};
use super::text::read_typed;
use super::trouble::Notice;

/// What reading the files has brought to light. Reading changes nothing on disk.
#[derive(Debug, Default)]
pub struct Findings {
    pub notices: Vec<Notice>,
    pub damaged: Vec<PathBuf>,
    pub has_newer: bool,
}

#[derive(Debug)]
pub struct SaveFile {
    name: &'static str,
    format: &'static str,
    main: PathBuf,
    previous: PathBuf,
}

impl SaveFile {
    pub fn new(folder: &Path, name: &'static str, format: &'static str) -> Self {
        let main = folder.join(name);
        Self { name, format, previous: tagged(&main, "previous"), main }
    }

    /// The newest copy that is whole and that `check` accepts.
    pub fn read<T: DeserializeOwned>(
        &self,
        check: impl Fn(&T) -> Result<(), String>,
        findings: &mut Findings,
    ) -> Option<T> {
        let (mut has_newer, mut has_damage) = (false, false);
        let [main, previous] = [&self.main, &self.previous].map(|path| {
            if !is_present(path) {
                return None;
            }
            match self.read_copy(path, &check) {
                Ok(value) => return Some(value),
                Err(Refusal::Newer) => has_newer = true,
                Err(Refusal::Damaged(reason)) => {
                    log::warn!("{} is damaged: {reason}", path.display());
                    findings.damaged.push(path.clone());
                    has_damage = true;
                }
            }
            None
        });
        findings.has_newer |= has_newer;
        if main.is_some() || has_newer {
            return main;
        }
        if previous.is_some() {
            findings.notices.push(Notice::Recovered { file: self.name });
        } else if has_damage {
            findings.notices.push(Notice::Lost { file: self.name });
        }
        previous
    }

    fn read_copy<T: DeserializeOwned>(
        &self,
        path: &Path,
        check: &impl Fn(&T) -> Result<(), String>,
    ) -> Result<T, Refusal> {
        let text = read_typed(path).map_err(|error| Refusal::Damaged(error.to_string()))?;
        let value: T = unseal(self.format, &text)?;
        check(&value).map_err(Refusal::Damaged)?;
        Ok(value)
    }

    pub fn write(&self, data: &impl Serialize) -> io::Result<()> {
        let text = seal(self.format, data)?;
        let old = read_typed(&self.main).ok();
        if old.as_ref() == Some(&text) {
            return Ok(());
        }
        let mut file = AtomicWriteFile::open(&self.main)?;
        file.write_all(text.as_bytes())?;
        // A full disk may show only now, and must do so before either copy is touched.
        file.sync_all()?;
        // Copied and not renamed, so that the main file is there at every instant.
        if let Some(old) = old {
            let mut previous = AtomicWriteFile::open(&self.previous)?;
            previous.write_all(old.as_bytes())?;
            previous.commit()?;
        }
        file.commit()
    }

    /// The previous copy goes first: left alone, it would be recovered.
    pub fn remove(&self) -> io::Result<()> {
        for path in [&self.previous, &self.main] {
            allow_missing(fs::remove_file(path))?;
            // Keeps the order through a power cut. Not every system can sync a folder.
            if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
                let _ = folder.sync_all();
            }
        }
        Ok(())
    }
}
