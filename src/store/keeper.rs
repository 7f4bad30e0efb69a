//! The store as the rest of the game sees it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Change, Disk, Loaded};
use super::records::Records;
use super::saver::Saver;
use super::trouble::{Notice, SaveBlocker};
use crate::game::{Content, Mode, Snapshot};
use crate::settings::Settings;

/// All that lasts from one start of the game to the next. It works the same whether or not it can save.
#[derive(Debug)]
pub struct Store {
    pub settings: Settings,
    pub records: Records,
    run: Option<Snapshot>,
    notices: Vec<Notice>,
    folder: Option<PathBuf>,
    saver: Option<Saver>,
}

impl Store {
    /// A store that touches no file.
    pub fn in_memory() -> Self {
        Self::holding(Loaded::default())
    }

    /// `base` is the base game alone.
    pub fn open(folder: &Path, base: &Arc<Content>) -> Self {
        let (disk, loaded) = Disk::open(folder, base);
        Self {
            folder: Some(folder.to_owned()),
            saver: Some(Saver::Inline(Box::new(disk))),
            ..Self::holding(loaded)
        }
    }

    fn holding(Loaded { settings, records, run, notices }: Loaded) -> Self {
        Self { settings, records, run, notices, folder: None, saver: None }
    }

    /// From here until [`Self::flush`], no save waits for the disk.
    pub fn save_in_background(&mut self) {
        self.saver = self.saver.take().map(Saver::into_background);
    }

    /// Call it before the program ends.
    pub fn flush(&mut self) {
        self.saver = self.saver.take().map(Saver::flushed);
    }

    /// Keeps the settings, and from here on touches no file: a bot's run is not the player's.
    pub fn detached(self) -> Self {
        Self { settings: self.settings, notices: self.notices, ..Self::in_memory() }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn run(&self) -> Option<&Snapshot> {
        self.run.as_ref()
    }

    /// A stage cannot be restored, so it never takes the place of a run.
    pub fn save_run(&mut self, snapshot: Snapshot) {
        if snapshot.mode != Mode::Stage {
            self.save(|_| Change::Run(Box::new(snapshot.clone())));
            self.run = Some(snapshot);
        }
    }

    /// Ends the save and its previous copy, in one step with saving the records.
    pub fn end_run(&mut self) {
        if self.run.take().is_some() {
            self.save(|store| Change::EndRun(Box::new(store.records.clone())));
        }
    }

    pub fn save_records(&mut self) {
        self.save(|store| Change::Records(Box::new(store.records.clone())));
    }

    pub fn save_settings(&mut self) {
        self.save(|store| Change::Settings(Box::new(store.settings.clone())));
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        self.saver.as_ref().and_then(Saver::blocker)
    }

    fn save(&mut self, change: impl FnOnce(&Self) -> Change) {
        if let Some(mut saver) = self.saver.take() {
            saver.save(change(self));
            self.saver = Some(saver);
        }
    }
}
