//! The settings on disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::document::Document;
use crate::settings::Settings;
use crate::store::folder::{SETTINGS, is_present, set_aside};
use crate::store::save_file::Findings;
use crate::store::text::{Fault, decode, read_bytes};
use crate::store::trouble::Notice;

#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// The game's settings as they were at the last read or write.
    saved: Settings,
}

#[derive(Default)]
struct Contents {
    text: String,
    /// In an older encoding, and held as one character for each byte. Names and values are ASCII, so
    /// the settings can be read and the comments written back without knowing which encoding it is.
    is_bytes: bool,
}

impl SettingsFile {
    pub fn open(folder: &Path, findings: &mut Findings) -> (Self, Settings) {
        let path = folder.join(SETTINGS);
        let contents = Contents::read(&path).unwrap_or_else(|| {
            findings.damaged.push(path.clone());
            findings.notices.push(Notice::Lost { file: SETTINGS });
            Contents::default()
        });
        let reading = Document::parse(&contents.text).read();
        if reading.is_newer {
            // What this version does not know there is no typo.
            findings.has_newer = true;
        } else {
            findings.notices.extend(reading.notices);
        }
        (Self { path, saved: reading.settings.clone() }, reading.settings)
    }

    /// Reads the file afresh, as it may have been edited while the game ran.
    pub fn write(&mut self, settings: &Settings) -> io::Result<()> {
        let old = match Contents::read(&self.path) {
            Some(contents) => contents,
            None => {
                set_aside(&self.path)?;
                Contents::default()
            }
        };
        let is_blank = old.text.trim().is_empty();
        let mut document =
            if is_blank { Document::complete(&self.saved) } else { Document::parse(&old.text) };
        document.update(&self.saved, settings);
        let text = document.text();
        if text != old.text {
            Contents { text, is_bytes: old.is_bytes }.write(&self.path)?;
        }
        self.saved = settings.clone();
        Ok(())
    }
}

impl Contents {
    /// Empty if there is no file, and `None` if there is one that is not text.
    fn read(path: &Path) -> Option<Self> {
        if !is_present(path) {
            return Some(Self::default());
        }
        let bytes = read_bytes(path).ok()?;
        match decode(&bytes) {
            Ok(text) => Some(Self { text, is_bytes: false }),
            Err(Fault::NotUtf8(_)) => {
                Some(Self { text: bytes.into_iter().map(char::from).collect(), is_bytes: true })
            }
            Err(_) => None,
        }
    }

    fn write(self, path: &Path) -> io::Result<()> {
        let bytes: Vec<u8> = if self.is_bytes {
            self.text.chars().map(|letter| letter as u8).collect()
        } else {
            self.text.into_bytes()
        };
        // People link their settings from elsewhere, and the link should stay one.
        let target = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(&bytes)?;
        file.commit()
    }
}
