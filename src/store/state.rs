//! The store as the rest of the game sees it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Change, Disk, Loaded};
use super::folder::RUN_REPLAY;
use super::history::Record;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::replays::{Finished, read_replay};
use super::save_file::retry;
use super::saver::Saver;
use crate::game::{Content, Mode, Snapshot};
use crate::replay::{Cursor, FileFault, Replay};
use crate::settings::Settings;

/// All that lasts from one start of the game to the next. It works the same whether or not it can save.
#[derive(Debug)]
pub struct Store {
    pub settings: Settings,
    pub records: Records,
    run: Option<Snapshot>,
    /// These three are as they were last sent to be written, which may not have happened yet, or ever.
    saved_records: Option<Records>,
    run_replay: Option<Replay>,
    last_finished: Option<Finished>,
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
        Self {
            settings,
            records,
            run,
            saved_records: None,
            run_replay: None,
            last_finished: None,
            notices,
            folder: None,
            saver: None,
        }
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
        self.run_replay = None;
        if self.run.take().is_some() {
            self.saved_records = None;
            self.save(|store| Change::EndRun(Box::new(store.records.clone())));
        }
    }

    /// The history makes them long to write, and most saves bring no news.
    pub fn save_records(&mut self) {
        if self.saver.is_some()
            && (self.saved_records.as_ref() != Some(&self.records) || self.blocker().is_some())
        {
            self.saved_records = Some(self.records.clone());
            self.save(|store| Change::Records(Box::new(store.records.clone())));
        }
    }

    pub fn save_run_replay(&mut self, replay: Replay) {
        self.save(|_| Change::RunReplay(replay.clone()));
        self.run_replay = Some(replay);
    }

    /// Of the saved run so far. With no good part of one, the replay begins where the run goes on. A file that cannot be
    /// opened is an error, as going on would write over it.
    pub fn run_replay(&self) -> Result<Replay, String> {
        let is_locked = |read: &Result<_, _>| matches!(read, Err(FileFault::Unreadable(_)));
        let replay = match (&self.run_replay, &self.folder) {
            (Some(replay), _) => replay.clone(),
            (None, Some(folder)) => match retry(is_locked, || read_replay(&folder.join(RUN_REPLAY))) {
                Err(FileFault::Unreadable(reason)) => return Err(format!("{RUN_REPLAY}: {reason}")),
                read => read.unwrap_or_default(),
            },
            (None, None) => Replay::default(),
        };
        let is_its_own = match (Cursor::new(replay.clone()), self.run()) {
            (Ok(start), Some(run)) => start.preface().seed == run.seed && start.state().run.mode == run.mode,
            (Err(_), _) | (_, None) => false,
        };
        Ok(if is_its_own { replay } else { Replay::default() })
    }

    pub fn save_finished_replay(&mut self, name: String, replay: Replay) {
        let protected = self.records.best.iter().filter_map(Record::replay).collect();
        let finished = Finished { name, replay, protected };
        self.save(|_| Change::FinishedReplay(finished.clone()));
        self.last_finished = Some(finished);
    }

    pub fn replay_path(&self, record: &Record) -> Option<PathBuf> {
        record.replay_path(self.folder()?)
    }

    /// That of the run which has just ended comes from memory, as its file may not be there yet.
    pub fn replay_of(&self, record: &Record) -> Result<Replay, FileFault> {
        match &self.last_finished {
            Some(last) if record.replay().as_ref() == Some(&last.name) => Ok(last.replay.clone()),
            _ => read_replay(&self.replay_path(record).ok_or(FileFault::Missing)?),
        }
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
