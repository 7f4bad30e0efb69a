//! The store as the rest of the game sees it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Disk, Loaded, SaveRequest};
use super::folder::Stamps;
use super::history::Record;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::replays::{FinishedReplay, ReplayName, read_replay};
use super::save_file::retry;
use super::saved_run::{EndedRun, SavedRun};
use super::saver::Saver;
use super::slot::Slot;
use crate::game::{Content, Snapshot};
use crate::replay::{Cursor, FileFault, Replay};
use crate::settings::Settings;

/// All that lasts from one start of the game to the next. The store works the same whether or not it can save.
#[derive(Debug)]
pub struct Store {
    pub settings: Settings,
    pub records: Records,
    runs: BTreeMap<Slot, SavedRun>,
    /// The records as they were last sent to be written, which may not have happened yet, or ever.
    saved_records: Records,
    /// The saved runs' replays, as they were last sent to be written.
    run_replays: BTreeMap<Slot, Replay>,
    /// The replay of the run that ended last, as it was sent to be written.
    last_finished: Option<FinishedReplay>,
    /// The stamps of the files as they were read, for as long as this copy has added nothing to them.
    untouched: Option<Stamps>,
    notices: Vec<Notice>,
    folder: Option<PathBuf>,
    saver: Option<Saver>,
}

impl Store {
    /// A store that touches no file.
    pub fn in_memory() -> Self {
        Self::holding(Loaded::default())
    }

    /// Reads the files in `folder`. `base` is the base game alone.
    pub fn open(folder: &Path, base: &Arc<Content>) -> Self {
        let (disk, loaded) = Disk::open(folder, base);
        Self {
            folder: Some(folder.to_owned()),
            saver: Some(Saver::Inline(Box::new(disk))),
            ..Self::holding(loaded)
        }
    }

    fn holding(loaded: Loaded) -> Self {
        Self {
            settings: loaded.settings,
            saved_records: loaded.records.clone(),
            records: loaded.records,
            runs: loaded.runs,
            run_replays: BTreeMap::new(),
            last_finished: None,
            untouched: Some(loaded.stamps),
            notices: loaded.notices,
            folder: None,
            saver: None,
        }
    }

    /// Reads the files again if another copy of the game has saved, and this one has nothing of its own to lose.
    /// Returns whether it did.
    pub fn catch_up(&mut self, base: &Arc<Content>) -> bool {
        if !self.is_behind_another_copy() {
            return false;
        }
        let Some(mut loaded) = self.with_disk(|disk| disk.read_again(base)) else {
            return false;
        };
        // The player was given the other notices at the start.
        loaded
            .notices
            .retain(|notice| matches!(notice, Notice::Recovered { .. } | Notice::Lost { .. }));
        *self = Self {
            settings: self.settings.clone(),
            folder: self.folder.take(),
            saver: self.saver.take(),
            ..Self::holding(loaded)
        };
        true
    }

    fn is_behind_another_copy(&self) -> bool {
        let Some(folder) = self.folder() else {
            return false;
        };
        let known = self.untouched.as_ref();
        known.is_some_and(|known| *known != Stamps::of(folder))
    }

    /// Frees the folder while no run is being played. Another copy of the game may then save, and [`Self::catch_up`] follows it.
    pub fn let_go(&mut self) {
        if self.untouched.is_none() {
            self.untouched = self.with_disk(Disk::let_go).flatten();
        }
    }

    /// Waits for the saves that are under way, and then does `work` on this thread.
    fn with_disk<T>(&mut self, work: impl FnOnce(&mut Disk) -> T) -> Option<T> {
        let was_in_background = self.saves_in_background();
        let mut disk = self.saver.take()?.into_disk();
        let result = work(&mut disk);
        self.saver = Some(Saver::Inline(disk));
        if was_in_background {
            self.save_in_background();
        }
        Some(result)
    }

    /// From here until [`Self::flush`], no save waits for the disk.
    pub fn save_in_background(&mut self) {
        if let Some(saver) = self.saver.take() {
            self.saver = Some(saver.into_background());
        }
    }

    pub fn saves_in_background(&self) -> bool {
        matches!(self.saver, Some(Saver::Background { .. }))
    }

    /// Waits until all has been written, or has failed for good. Call this before the program ends.
    pub fn flush(&mut self) {
        let Some(saver) = self.saver.take() else {
            return;
        };
        self.saver = Some(saver.flushed());
        if self.blocker().is_none() {
            self.run_replays.clear();
        }
    }

    /// Keeps the settings, and from here on touches no file: a bot's run is not the player's.
    pub fn detached(self) -> Self {
        Self {
            settings: self.settings,
            notices: self.notices,
            ..Self::in_memory()
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn run(&self, slot: Slot) -> Option<&Snapshot> {
        self.runs.get(&slot).map(|run| &run.snapshot)
    }

    /// The slots of the saved runs, with the one that was played last first.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots: Vec<_> = self.runs.keys().copied().collect();
        slots.sort_by_key(|slot| Reverse(self.runs[slot].recency));
        slots
    }

    /// The first slot that holds no run.
    pub fn free_slot(&self) -> Slot {
        Slot::all()
            .find(|slot| !self.runs.contains_key(slot))
            .expect("no disk holds a run in every slot")
    }

    /// Saves a run, which becomes the one that was played last.
    pub fn save_run(&mut self, slot: Slot, snapshot: Snapshot) {
        let others = self.runs.iter().filter(|&(&other, _)| other != slot);
        let recency = others
            .map(|(_, run)| run.recency.saturating_add(1))
            .max()
            .unwrap_or(0);
        let run = SavedRun { snapshot, recency };
        self.save(|_| SaveRequest::Run(slot, Box::new(run.clone())));
        self.runs.insert(slot, run);
    }

    /// Ends the save, in one step with saving the records. The newest record is this run's, and `replay` is its own.
    pub fn end_run(&mut self, slot: Slot, replay: Option<Replay>) {
        self.runs.remove(&slot);
        self.run_replays.remove(&slot);
        let name = self.records.recent.first().and_then(Record::replay_name);
        let protected: Vec<ReplayName> = self
            .records
            .best
            .iter()
            .filter_map(Record::replay_name)
            .collect();
        self.last_finished = name.zip(replay).map(|(name, replay)| FinishedReplay {
            name,
            replay,
            protected,
        });
        self.saved_records = self.records.clone();
        let ended = EndedRun { slot, replay: name };
        self.save(|store| {
            SaveRequest::EndRun(
                ended,
                Box::new(store.records.clone()),
                store.last_finished.clone(),
            )
        });
    }

    /// Saves the records if they have changed. The history makes them long to write, and most saves bring no news.
    pub fn save_records(&mut self) {
        if self.saver.is_some() && self.saved_records != self.records {
            self.saved_records = self.records.clone();
            self.save(|store| SaveRequest::Records(Box::new(store.records.clone())));
        }
    }

    pub fn save_run_replay(&mut self, slot: Slot, replay: Replay) {
        self.save(|_| SaveRequest::RunReplay(slot, replay.clone()));
        self.run_replays.insert(slot, replay);
    }

    /// The replay of a saved run so far. If no part of it is good it is empty, and begins where the run goes on. A file
    /// that cannot be opened is an error, as going on would write over it.
    pub fn run_replay(&self, slot: Slot) -> Result<Replay, String> {
        let replay = match self.run_replays.get(&slot) {
            Some(replay) => replay.clone(),
            None => self.read_run_replay(slot)?,
        };
        if self.is_replay_of(slot, &replay) {
            Ok(replay)
        } else {
            Ok(Replay::default())
        }
    }

    fn read_run_replay(&self, slot: Slot) -> Result<Replay, String> {
        let Some(folder) = &self.folder else {
            return Ok(Replay::default());
        };
        let name = slot.replay_name();
        let is_locked = |read: &Result<_, _>| matches!(read, Err(FileFault::Unreadable(_)));
        match retry(is_locked, || read_replay(&folder.join(&name))) {
            Err(FileFault::Unreadable(reason)) => Err(format!("{name}: {reason}")),
            read => Ok(read.unwrap_or_default()),
        }
    }

    /// Whether `replay` has the seed and the mode of the run in `slot`.
    fn is_replay_of(&self, slot: Slot, replay: &Replay) -> bool {
        let Some(run) = self.run(slot) else {
            return false;
        };
        let Ok(cursor) = Cursor::new(replay.clone()) else {
            return false;
        };
        cursor.preface().seed == run.start.seed && cursor.state().run.mode == run.start.mode
    }

    pub fn replay_path(&self, record: &Record) -> Option<PathBuf> {
        record.replay_path(self.folder()?)
    }

    /// The replay of a finished run. That of the run which has just ended comes from memory, as its file may not be there yet.
    pub fn replay_of(&self, record: &Record) -> Result<Replay, FileFault> {
        match &self.last_finished {
            Some(last) if record.replay_name() == Some(last.name) => Ok(last.replay.clone()),
            _ => read_replay(&self.replay_path(record).ok_or(FileFault::Missing)?),
        }
    }

    pub fn save_settings(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.save(SaveRequest::Settings(Box::new(self.settings.clone())));
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        self.saver.as_ref().and_then(Saver::blocker)
    }

    /// `request` is called only if there is a disk, as it copies what is to be saved.
    fn save(&mut self, request: impl FnOnce(&Self) -> SaveRequest) {
        self.untouched = None;
        if let Some(mut saver) = self.saver.take() {
            saver.save(request(self));
            self.saver = Some(saver);
        }
    }
}
