//! Bringing the folder's files into line with what is in memory, whenever that is allowed and possible.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::{Folder, RECORDS, RUN, set_aside};
use super::preferences::SettingsFile;
use super::records::Records;
use super::save_file::{Findings, SaveFile};
use super::trouble::{Hindrance, Notice};
use crate::game::{Content, Snapshot};
use crate::settings::Settings;

pub const RUN_FORMAT: &str = "glyphfall-run";
pub const RECORDS_FORMAT: &str = "glyphfall-records";

/// What has been asked for and is not yet on disk.
#[derive(Debug, Default, PartialEq)]
pub struct Pending {
    pub ending: bool,
    pub run: bool,
    pub records: bool,
    pub settings: bool,
}

/// What the files held.
#[derive(Debug, Default)]
pub struct Loaded {
    pub settings: Settings,
    pub records: Records,
    pub run: Option<Snapshot>,
    pub notices: Vec<Notice>,
}

#[derive(Debug)]
pub struct Disk {
    pub pending: Pending,
    folder: Folder,
    settings: SettingsFile,
    records: SaveFile,
    run: SaveFile,
    /// Nothing is written until these have been set aside.
    damaged: Vec<PathBuf>,
    hindrance: Option<Hindrance>,
}

impl Disk {
    /// Reads everything before it repairs anything, as one newer file forbids touching any.
    pub fn open(path: &Path, content: &Arc<Content>) -> (Self, Loaded) {
        let mut folder = Folder::new(path);
        // A folder that is not there yet is made by the first save.
        let claim = path.exists().then(|| folder.claim());

        let mut findings = Findings::default();
        let (settings_file, settings) = SettingsFile::open(path, &mut findings);
        let records_file = SaveFile::new(path, RECORDS, RECORDS_FORMAT);
        let records = records_file.read(|_: &Records| Ok(()), &mut findings).unwrap_or_default();
        let run_file = SaveFile::new(path, RUN, RUN_FORMAT);
        let run = run_file.read(|run: &Snapshot| run.restore(Arc::clone(content)).map(drop), &mut findings);

        let Findings { notices, damaged, has_newer } = findings;
        let was_recovered = |file: &'static str| notices.contains(&Notice::Recovered { file });
        let mut disk = Self {
            pending: Pending {
                run: was_recovered(RUN),
                records: was_recovered(RECORDS),
                ..Pending::default()
            },
            folder,
            settings: settings_file,
            records: records_file,
            run: run_file,
            damaged,
            hindrance: if has_newer { Some(Hindrance::NewerVersion) } else { claim.and_then(Result::err) },
        };
        if claim.is_some() && disk.hindrance.is_none() {
            disk.folder.sweep();
            disk.catch_up(&settings, &records, run.as_ref());
        }
        (disk, Loaded { settings, records, run, notices })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn hindrance(&self) -> Option<Hindrance> {
        self.hindrance
    }

    /// Tries all that is pending, so the hindrance clears only when nothing is left unsaved.
    pub fn catch_up(&mut self, settings: &Settings, records: &Records, run: Option<&Snapshot>) {
        if matches!(self.hindrance, Some(Hindrance::NewerVersion | Hindrance::OtherCopy)) {
            return;
        }
        self.hindrance = self.folder.claim().err();
        if self.hindrance.is_some() {
            return;
        }
        self.damaged.retain(|path| failed(set_aside(path)));
        let pending = &mut self.pending;
        if self.damaged.is_empty() {
            pending.ending = pending.ending && failed(self.run.remove());
            // Until the old run has gone, writing the new one would keep it as the previous copy.
            if pending.run && !pending.ending {
                pending.run = run.is_some_and(|run| failed(self.run.write(run)));
            }
            pending.records = pending.records && failed(self.records.write(records));
            pending.settings = pending.settings && failed(self.settings.write(settings));
        }
        if !self.damaged.is_empty() || *pending != Pending::default() {
            self.hindrance = Some(Hindrance::CannotWrite);
            self.folder.sweep();
        }
    }
}

fn failed(result: io::Result<()>) -> bool {
    result.inspect_err(|error| log::warn!("cannot save: {error}")).is_err()
}
