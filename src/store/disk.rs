//! Bringing the folder's files into line with what is in memory, whenever that is allowed and possible.

use std::collections::BTreeMap;
use std::io;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::set_aside_damaged;
use super::folder::{Folder, RECORDS, Stamps};
use super::loading::{load_records, load_runs};
use super::preferences::SettingsFile;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::replays::FinishedReplay;
use super::run_replay::RunReplays;
use super::save_file::{Findings, SaveFile, retry};
use super::saved_run::{EndedRun, EndingData, SavedRun};
use super::slot::Slot;
use crate::game::Content;
use crate::replay::Replay;
use crate::settings::Settings;

/// Something to be written.
#[derive(Debug)]
pub enum SaveRequest {
    Run(Slot, Box<SavedRun>),
    RunReplay(Slot, Replay),
    /// The saved run goes, and these records come, in one step.
    EndRun(EndedRun, Box<Records>, Option<FinishedReplay>),
    Records(Box<Records>),
    Settings(Box<Settings>),
}

/// What has been asked for and is not yet on disk. Only the newest of each file counts.
#[derive(Debug, Default, PartialEq)]
struct Pending {
    runs: BTreeMap<Slot, SavedRun>,
    run_replays: BTreeMap<Slot, Replay>,
    /// The runs whose files have yet to go. While there are any, `records` is pending too.
    ended: Vec<EndedRun>,
    finished: Vec<FinishedReplay>,
    records: Option<Records>,
    settings: Option<Settings>,
}

impl Pending {
    /// What has to be written again after reading: each file whose previous copy stood in for it, and any run's end that
    /// was cut short.
    fn repairs(
        records: &Records,
        runs: &BTreeMap<Slot, SavedRun>,
        ended: Vec<EndedRun>,
        notices: &[Notice],
    ) -> Self {
        let was_recovered = |file: String| notices.contains(&Notice::Recovered { file });
        let mut pending = Self {
            ended,
            ..Self::default()
        };
        for (&slot, run) in runs {
            if was_recovered(slot.save_name()) {
                pending.runs.insert(slot, run.clone());
            }
        }
        if !pending.ended.is_empty() || was_recovered(RECORDS.into()) {
            pending.records = Some(records.clone());
        }
        pending
    }

    fn add(&mut self, request: SaveRequest) {
        match request {
            SaveRequest::Run(slot, run) => {
                self.runs.insert(slot, *run);
            }
            SaveRequest::RunReplay(slot, replay) => {
                self.run_replays.insert(slot, replay);
            }
            SaveRequest::EndRun(ended, records, finished) => {
                self.runs.remove(&ended.slot);
                self.run_replays.remove(&ended.slot);
                // A replay that is written late must not take the place of a newer one.
                if let Some(newest) = ended.replay {
                    for older in &mut self.finished {
                        older.protected.push(newest);
                    }
                }
                self.ended.push(ended);
                if let Some(finished) = finished {
                    self.finished.push(finished);
                }
                self.records = Some(*records);
            }
            SaveRequest::Records(records) => self.records = Some(*records),
            SaveRequest::Settings(settings) => self.settings = Some(*settings),
        }
    }

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the files of a run that has ended are still in `slot`.
    fn is_ending(&self, slot: Slot) -> bool {
        self.ended.iter().any(|ended| ended.slot == slot)
    }
}

/// What the files held.
#[derive(Debug, Default)]
pub struct Loaded {
    pub settings: Settings,
    pub records: Records,
    pub runs: BTreeMap<Slot, SavedRun>,
    pub notices: Vec<Notice>,
    pub stamps: Stamps,
}

#[derive(Debug)]
pub struct Disk {
    pending: Pending,
    folder: Folder,
    /// Whether the folder stays locked between writes. A copy that only shows the title or a replay leaves the folder free for another.
    keeps_lock: bool,
    settings: SettingsFile,
    run_replays: RunReplays,
    /// The damaged files. Nothing is written until they have been set aside.
    damaged: Vec<PathBuf>,
    blocker: Option<SaveBlocker>,
}

impl Disk {
    /// Reads every file before it repairs any, as one newer file forbids touching the rest.
    pub fn open(path: &Path, base: &Arc<Content>) -> (Self, Loaded) {
        let mut folder = Folder::new(path);
        // A folder that is not there yet is made by the first save.
        let folder_exists = path.exists();
        let mut claim_blocker = None;
        if folder_exists {
            claim_blocker = folder.claim().err();
        }

        let mut findings = Findings::default();
        let (settings_file, settings) = SettingsFile::open(path, &mut findings);
        let EndingData { records, ended } = load_records(path, &mut findings).unwrap_or_default();
        let runs = load_runs(path, &ended, base, &mut findings);

        let mut disk = Self {
            pending: Pending::repairs(&records, &runs, ended, &findings.notices),
            folder,
            keeps_lock: false,
            settings: settings_file,
            run_replays: RunReplays::new(path),
            damaged: findings.damaged,
            blocker: findings.blocker.or(claim_blocker),
        };
        if folder_exists && disk.blocker.is_none() {
            disk.folder.sweep();
            disk.run_replays.file_waiting();
            disk.flush();
        }
        disk.folder.release();

        let loaded = Loaded {
            settings,
            records,
            runs,
            notices: findings.notices,
            stamps: disk.folder.known().clone(),
        };
        (disk, loaded)
    }

    /// Reads the runs and the records again. The settings go on from this copy's, so that it writes only its own changes.
    pub fn read_again(&mut self, base: &Arc<Content>) -> Loaded {
        let (fresh, loaded) = Self::open(self.folder.path(), base);
        let old = mem::replace(self, fresh);
        self.settings = old.settings;
        self.pending.settings = old.pending.settings;
        loaded
    }

    /// Leaves the folder to any other copy, unless something is unsaved. Returns how the files then stand.
    pub fn let_go(&mut self) -> Option<Stamps> {
        if !self.pending.is_empty() {
            return None;
        }
        self.keeps_lock = false;
        self.folder.release();
        Some(self.folder.known().clone())
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        self.blocker
    }

    /// Notes what is to be written. Nothing is written until [`Self::flush`].
    pub fn queue(&mut self, request: SaveRequest) {
        if !matches!(request, SaveRequest::Settings(_)) {
            self.keeps_lock = true;
        }
        self.pending.add(request);
    }

    /// Tries all that is pending, so the blocker clears only when nothing is left unsaved.
    pub fn flush(&mut self) {
        if self.blocker.is_some_and(|blocker| !blocker.may_pass()) {
            return;
        }
        self.blocker = self.folder.claim().err();
        if self.blocker.is_some() {
            return;
        }

        for path in mem::take(&mut self.damaged) {
            if !succeeded(set_aside_damaged(&path)) {
                self.damaged.push(path);
            }
        }
        if self.damaged.is_empty() {
            self.write_pending();
        }

        if !self.damaged.is_empty() || !self.pending.is_empty() {
            self.blocker = Some(SaveBlocker::CannotWrite);
            self.folder.sweep();
        }
        if !self.keeps_lock {
            self.folder.release();
        }
    }

    /// Makes the last tries at what could not be written, before the program ends.
    pub fn retry_writes(&mut self) {
        if self.blocker.is_some() {
            retry(
                |blocker| *blocker == Some(SaveBlocker::CannotWrite),
                || {
                    self.flush();
                    self.blocker
                },
            );
        }
    }

    /// Whatever cannot be written stays pending.
    fn write_pending(&mut self) {
        // Finished replays are written before the records that name them.
        if !self.pending.finished.is_empty() {
            self.write_finished_replays();
        }
        if !self.pending.ended.is_empty() {
            let result = self.end_runs();
            if succeeded(result) {
                self.pending.ended.clear();
                // Those runs' saves have gone, which may have made room.
                self.write_finished_replays();
            }
        }
        self.write_runs();
        self.write_records();
        self.write_run_replays();
        self.write_settings();
    }

    /// A replay that is waiting is filed first, as it then needs only its end added.
    fn write_finished_replays(&mut self) {
        self.run_replays.file_waiting();
        for finished in mem::take(&mut self.pending.finished) {
            if !succeeded(finished.write(self.folder.path())) {
                self.pending.finished.push(finished);
            }
        }
    }

    fn write_runs(&mut self) {
        let slots: Vec<Slot> = self.pending.runs.keys().copied().collect();
        for slot in slots {
            // Until an ended run has gone, a new one in its slot would keep it as its previous copy.
            if self.pending.is_ending(slot) {
                continue;
            }
            let file = SaveFile::of_run(self.folder.path(), slot);
            if succeeded(file.write(&self.pending.runs[&slot])) {
                self.pending.runs.remove(&slot);
            }
        }
    }

    fn write_records(&mut self) {
        // Records that count a run which is still saved would count it twice.
        if !self.pending.ended.is_empty() {
            return;
        }
        let Some(records) = &self.pending.records else {
            return;
        };
        if succeeded(SaveFile::of_records(self.folder.path()).write(records)) {
            self.pending.records = None;
        }
    }

    fn write_run_replays(&mut self) {
        let slots: Vec<Slot> = self.pending.run_replays.keys().copied().collect();
        for slot in slots {
            if self.pending.is_ending(slot) {
                continue;
            }
            let replay = &self.pending.run_replays[&slot];
            if succeeded(self.run_replays.write(slot, replay)) {
                self.pending.run_replays.remove(&slot);
            }
        }
    }

    fn write_settings(&mut self) {
        let Some(settings) = &self.pending.settings else {
            return;
        };
        if succeeded(self.settings.write(settings)) {
            self.pending.settings = None;
        }
    }

    /// The runs have ended once `ending.json` is written. A start that finds that file does the rest again.
    fn end_runs(&mut self) -> io::Result<()> {
        let folder = self.folder.path();
        let records = self.pending.records.clone();
        let ending = EndingData {
            records: records.expect("a run ends together with its records"),
            ended: self.pending.ended.clone(),
        };

        let ending_file = SaveFile::of_ending(folder);
        if ending_file.write(&ending).is_err() {
            // On a full disk, the saves' previous copies are room that can be spared.
            remove_previous_copies(folder, &ending.ended)?;
            ending_file.write(&ending)?;
        }
        remove_previous_copies(folder, &ending.ended)?;
        SaveFile::of_records(folder).write(&ending.records)?;

        for ended in &ending.ended {
            SaveFile::of_run(folder, ended.slot).remove()?;
            let mut unwritten = self.pending.finished.iter();
            let own = unwritten.find(|finished| Some(finished.name) == ended.replay);
            self.run_replays
                .end(ended, own.map(|finished| &finished.replay))?;
        }
        ending_file.remove()
    }
}

fn remove_previous_copies(folder: &Path, runs: &[EndedRun]) -> io::Result<()> {
    for run in runs {
        SaveFile::of_run(folder, run.slot).remove_previous()?;
    }
    Ok(())
}

/// Logs a failure, and returns whether there was none.
fn succeeded(result: io::Result<()>) -> bool {
    if let Err(error) = &result {
        log::warn!("cannot save: {error}");
    }
    result.is_ok()
}
