//! The store as the rest of the game sees it.

use std::path::Path;
use std::sync::Arc;

use super::disk::{Disk, Loaded, Pending};
use super::records::Records;
use super::trouble::{Hindrance, Notice};
use crate::game::{Content, Mode, Snapshot};
use crate::settings::Settings;

/// All that lasts from one start of the game to the next. It works the same whether or not it can save.
#[derive(Debug)]
pub struct Store {
    pub settings: Settings,
    pub records: Records,
    run: Option<Snapshot>,
    notices: Vec<Notice>,
    disk: Option<Disk>,
}

impl Store {
    /// A store that touches no file.
    pub fn in_memory() -> Self {
        Self::new(None, Loaded::default())
    }

    pub fn open(folder: &Path, content: &Arc<Content>) -> Self {
        let (disk, loaded) = Disk::open(folder, content);
        Self::new(Some(disk), loaded)
    }

    fn new(disk: Option<Disk>, Loaded { settings, records, run, notices }: Loaded) -> Self {
        Self { settings, records, run, notices, disk }
    }

    /// Keeps the settings, and from here on touches no file: a bot's run is not the player's.
    pub fn detached(self) -> Self {
        Self { settings: self.settings, notices: self.notices, ..Self::in_memory() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.disk.as_ref().map(Disk::path)
    }

    pub fn run(&self) -> Option<&Snapshot> {
        self.run.as_ref()
    }

    /// A stage cannot be restored, so it never takes the place of a run.
    pub fn save_run(&mut self, snapshot: Snapshot) {
        if snapshot.mode != Mode::Stage {
            self.run = Some(snapshot);
            self.save(|pending| pending.run = true);
        }
    }

    /// Ends the save and its previous copy.
    pub fn end_run(&mut self) {
        if self.run.take().is_some() {
            self.save(|pending| (pending.ending, pending.run) = (true, false));
        }
    }

    pub fn save_records(&mut self) {
        self.save(|pending| pending.records = true);
    }

    pub fn save_settings(&mut self) {
        self.save(|pending| pending.settings = true);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn hindrance(&self) -> Option<Hindrance> {
        self.disk.as_ref().and_then(Disk::hindrance)
    }

    fn save(&mut self, ask: impl FnOnce(&mut Pending)) {
        if let Some(disk) = &mut self.disk {
            ask(&mut disk.pending);
            disk.catch_up(&self.settings, &self.records, self.run.as_ref());
        }
    }
}
