//! The settings on disk.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::lines::SettingsText;
use crate::settings::Settings;
use crate::store::files::{open_replacement, set_aside_damaged};
use crate::store::folder::SETTINGS;
use crate::store::problems::{Notice, SaveBlocker};
use crate::store::save_file::{Findings, read_stored};
use crate::store::text::{LossyText, TextFault, decode_lossy};

/// A complete file takes about 1,500 bytes.
const MAX_BYTES: usize = 1 << 20;
const NOT_UTF8: &str = "unknown text encoding; save the file as UTF-8";

#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// The game's settings as they were at the last read or write.
    saved: Settings,
}

impl SettingsFile {
    pub fn open(folder: &Path, findings: &mut Findings) -> (Self, Settings) {
        let path = folder.join(SETTINGS);
        let contents = match read_text(&path) {
            Ok(contents) => contents,
            Err(TextFault::System(_)) => {
                findings.blocker = Some(SaveBlocker::CannotRead);
                LossyText::default()
            }
            Err(_) => {
                findings.damaged.push(path.clone());
                findings.notices.push(Notice::Lost {
                    file: SETTINGS.into(),
                });
                LossyText::default()
            }
        };

        let parsed = SettingsText::parse(&contents.text).read();
        if parsed.is_newer {
            // What this version does not know in a newer file is no typo, so nothing is reported.
            findings.blocker = Some(SaveBlocker::NewerVersion);
        } else {
            if let Some(line) = contents.first_bad_line {
                let reason = NOT_UTF8.to_owned();
                findings.notices.push(Notice::BadSetting { line, reason });
            }
            findings.notices.extend(parsed.notices);
        }

        let file = Self {
            path,
            saved: parsed.settings.clone(),
        };
        (file, parsed.settings)
    }

    /// Reads the file afresh before it writes, as the player may have edited it while the game ran.
    pub fn write(&mut self, settings: &Settings) -> io::Result<()> {
        let old = match read_text(&self.path) {
            Ok(contents) => contents,
            Err(TextFault::System(error)) => return Err(error),
            Err(_) => {
                set_aside_damaged(&self.path)?;
                LossyText::default()
            }
        };

        let mut lines = if old.text.trim().is_empty() {
            SettingsText::complete(&self.saved)
        } else {
            SettingsText::parse(&old.text)
        };
        lines.update(&self.saved, settings);

        let text = lines.text();
        if text != old.text {
            let mut file = open_replacement(&self.path)?;
            file.write_all(text.as_bytes())?;
            if old.first_bad_line.is_some() {
                // The new text lacks the bytes that could not be read, so the old file is kept.
                set_aside_damaged(&self.path)?;
            }
            file.commit()?;
        }
        self.saved = settings.clone();
        Ok(())
    }
}

/// The ids of the packs that the settings switch on. This opens no other file, and changes nothing.
pub fn switched_on_packs(folder: &Path) -> Vec<String> {
    let (_, settings) = SettingsFile::open(folder, &mut Findings::default());
    settings.packs
}

/// The text is empty if there is no file. Names and values are ASCII, so a comment that cannot be read costs no setting.
fn read_text(path: &Path) -> Result<LossyText, TextFault> {
    let bytes = read_stored(path, MAX_BYTES)?.unwrap_or_default();
    decode_lossy(&bytes)
}
