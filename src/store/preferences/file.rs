//! The settings on disk.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::mem::{decode_latin1, encode_latin1_lossy};

use super::document::Document;
use crate::settings::Settings;
use crate::store::files::{open_replacement, set_aside_damaged};
use crate::store::folder::SETTINGS;
use crate::store::problems::{Notice, SaveBlocker};
use crate::store::save_file::{Findings, read_stored};
use crate::store::text::{Fault, decode};

/// A complete file takes about 1,500 bytes.
const MAX_BYTES: usize = 1 << 20;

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
        let contents = Contents::read(&path).unwrap_or_else(|fault| {
            if matches!(fault, Fault::System(_)) {
                findings.blocker = Some(SaveBlocker::CannotRead);
            } else {
                findings.damaged.push(path.clone());
                findings.notices.push(Notice::Lost {
                    file: SETTINGS.into(),
                });
            }
            Contents::default()
        });
        let reading = Document::parse(&contents.text).read();
        if reading.is_newer {
            // What this version does not know there is no typo.
            findings.blocker = Some(SaveBlocker::NewerVersion);
        } else {
            findings.notices.extend(reading.notices);
        }
        (
            Self {
                path,
                saved: reading.settings.clone(),
            },
            reading.settings,
        )
    }

    /// Reads the file afresh, as it may have been edited while the game ran.
    pub fn write(&mut self, settings: &Settings) -> io::Result<()> {
        let old = match Contents::read(&self.path) {
            Ok(contents) => contents,
            Err(Fault::System(error)) => return Err(error),
            Err(_) => {
                set_aside_damaged(&self.path)?;
                Contents::default()
            }
        };
        let is_blank = old.text.trim().is_empty();
        let mut document = if is_blank {
            Document::complete(&self.saved)
        } else {
            Document::parse(&old.text)
        };
        document.update(&self.saved, settings);
        let text = document.text();
        if text != old.text {
            Contents {
                text,
                is_bytes: old.is_bytes,
            }
            .write(&self.path)?;
        }
        self.saved = settings.clone();
        Ok(())
    }
}

/// Opens nothing else, and changes nothing.
pub fn switched_on_packs(folder: &Path) -> Vec<String> {
    SettingsFile::open(folder, &mut Findings::default()).1.packs
}

impl Contents {
    /// Empty if there is no file.
    fn read(path: &Path) -> Result<Self, Fault> {
        let bytes = read_stored(path, MAX_BYTES)?.unwrap_or_default();
        match decode(&bytes) {
            Err(Fault::NotUtf8(_)) if !bytes.contains(&0) => Ok(Self {
                text: decode_latin1(&bytes).into_owned(),
                is_bytes: true,
            }),
            text => Ok(Self {
                text: text?,
                is_bytes: false,
            }),
        }
    }

    fn write(self, path: &Path) -> io::Result<()> {
        let bytes = if self.is_bytes {
            encode_latin1_lossy(&self.text)
        } else {
            self.text.as_bytes().into()
        };
        let mut file = open_replacement(path)?;
        file.write_all(&bytes)?;
        file.commit()
    }
}
