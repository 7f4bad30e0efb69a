//! Bringing the folder's files into line with what is in memory, whenever that is allowed and possible.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::set_aside_damaged;
use super::folder::{Folder, RECORDS, Stamps};
use super::loading::{load_records, load_runs};
use super::preferences::SettingsFile;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::replays::Finished;
use super::run_replay::RunReplays;
use super::save_file::{Findings, SaveFile, retry};
use super::saved_run::{Ended, Ending, SavedRun};
use super::slot::Slot;
use crate::game::Content;
use crate::replay::Replay;
use crate::settings::Settings;

/// Something to be written.
#[derive(Debug)]
pub enum Change {
    Run(Slot, Box<SavedRun>),
    RunReplay(Slot, Replay),
    /// The saved run goes, and these records come, in one step.
    EndRun(Ended, Box<Records>, Option<Finished>),
    Records(Box<Records>),
    Settings(Box<Settings>),
}

/// What has been asked for and is not yet on disk. Only the newest of each file counts.
#[derive(Debug, Default, PartialEq)]
struct Pending {
    runs: BTreeMap<Slot, SavedRun>,
    run_replays: BTreeMap<Slot, Replay>,
    /// While there are any, there are records too.
    ended: Vec<Ended>,
    finished: Vec<Finished>,
    records: Option<Records>,
    settings: Option<Settings>,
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
    /// A copy that only shows the title or a replay leaves the folder free for another.
    keeps_lock: bool,
    settings: SettingsFile,
    run_replays: RunReplays,
    /// Nothing is written until these have been set aside.
    damaged: Vec<PathBuf>,
    blocker: Option<SaveBlocker>,
}

impl Disk {
    /// Reads everything before it repairs anything, as one newer file forbids touching any.
    pub fn open(path: &Path, base: &Arc<Content>) -> (Self, Loaded) {
        let mut folder = Folder::new(path);
        // A folder that is not there yet is made by the first save.
        let claim = path.exists().then(|| folder.claim());

        let mut findings = Findings::default();
        let (settings_file, settings) = SettingsFile::open(path, &mut findings);
        let Ending { records, ended } = load_records(path, &mut findings).unwrap_or_default();
        let runs = load_runs(path, &ended, base, &mut findings);

        let Findings {
            notices,
            damaged,
            blocker,
        } = findings;
        let was_recovered = |file: String| notices.contains(&Notice::Recovered { file });
        let recovered_runs = runs
            .iter()
            .filter(|(slot, _)| was_recovered(slot.save_name()));
        let mut disk = Self {
            pending: Pending {
                runs: recovered_runs
                    .map(|(&slot, run)| (slot, run.clone()))
                    .collect(),
                records: (!ended.is_empty() || was_recovered(RECORDS.into()))
                    .then(|| records.clone()),
                ended,
                ..Pending::default()
            },
            folder,
            keeps_lock: false,
            settings: settings_file,
            run_replays: RunReplays::new(path),
            damaged,
            blocker: blocker.or(claim.and_then(Result::err)),
        };
        if claim.is_some() && disk.blocker.is_none() {
            disk.folder.sweep();
            disk.run_replays.file_waiting();
            disk.flush();
        }
        disk.folder.release();
        let stamps = disk.folder.known().clone();
        (
            disk,
            Loaded {
                settings,
                records,
                runs,
                notices,
                stamps,
            },
        )
    }

    /// Reads the runs and the records again. The settings go on from this copy's, so that it writes only its own changes.
    pub fn read_again(&mut self, base: &Arc<Content>) -> Loaded {
        let (fresh, loaded) = Self::open(self.folder.path(), base);
        let old = std::mem::replace(self, fresh);
        self.settings = old.settings;
        self.pending.settings = old.pending.settings;
        loaded
    }

    /// Leaves the folder to any other copy, unless something is unsaved. Returns how the files then stand.
    pub fn let_go(&mut self) -> Option<Stamps> {
        if self.pending != Pending::default() {
            return None;
        }
        self.keeps_lock = false;
        self.folder.release();
        Some(self.folder.known().clone())
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        self.blocker
    }

    /// Writes nothing until [`Self::flush`].
    pub fn queue(&mut self, change: Change) {
        self.keeps_lock |= !matches!(change, Change::Settings(_));
        let pending = &mut self.pending;
        match change {
            Change::Run(slot, run) => _ = pending.runs.insert(slot, *run),
            Change::RunReplay(slot, replay) => _ = pending.run_replays.insert(slot, replay),
            Change::EndRun(ended, records, finished) => {
                pending.runs.remove(&ended.slot);
                pending.run_replays.remove(&ended.slot);
                // A replay that is written late must not take the place of a newer one.
                pending
                    .finished
                    .iter_mut()
                    .for_each(|older| older.protected.extend(ended.replay));
                pending.ended.push(ended);
                pending.finished.extend(finished);
                pending.records = Some(*records);
            }
            Change::Records(records) => pending.records = Some(*records),
            Change::Settings(settings) => pending.settings = Some(*settings),
        }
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
        self.damaged
            .retain(|path| !succeeded(set_aside_damaged(path)));
        if self.damaged.is_empty() {
            self.write_pending();
        }
        if !self.damaged.is_empty() || self.pending != Pending::default() {
            self.blocker = Some(SaveBlocker::CannotWrite);
            self.folder.sweep();
        }
        if !self.keeps_lock {
            self.folder.release();
        }
    }

    /// The last tries at what could not be written, before the program ends.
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

    fn write_pending(&mut self) {
        // Before the records that name them.
        if !self.pending.finished.is_empty() {
            self.write_finished_replays();
        }
        if !self.pending.ended.is_empty() && succeeded(self.end_runs()) {
            self.pending.ended.clear();
            // Their saves have gone, which may have made room.
            self.write_finished_replays();
        }
        let pending = &mut self.pending;
        let folder = self.folder.path();
        // Until an old run has gone, a new one in its slot would keep it as its previous copy.
        let is_free = |slot| pending.ended.iter().all(|ended| ended.slot != slot);
        pending.runs.retain(|&slot, run| {
            !(is_free(slot) && succeeded(SaveFile::of_run(folder, slot).write(run)))
        });
        // Records that count a run which is still saved would count it twice.
        if pending.ended.is_empty() {
            pending
                .records
                .take_if(|records| succeeded(SaveFile::of_records(folder).write(records)));
        }
        pending.run_replays.retain(|&slot, replay| {
            !(is_free(slot) && succeeded(self.run_replays.write(slot, replay)))
        });
        pending
            .settings
            .take_if(|settings| succeeded(self.settings.write(settings)));
    }

    /// One that is waiting is filed first, as it then needs only its end added.
    fn write_finished_replays(&mut self) {
        self.run_replays.file_waiting();
        self.pending
            .finished
            .retain(|finished| !succeeded(finished.write(self.folder.path())));
    }

    /// The runs have ended once the first file is written. A start that finds that file does the rest again.
    fn end_runs(&mut self) -> io::Result<()> {
        let folder = self.folder.path();
        let ended = &self.pending.ended;
        let ending_file = SaveFile::of_ending(folder);
        let records = self
            .pending
            .records
            .clone()
            .expect("a run ends together with its records");
        let ending = Ending {
            records,
            ended: ended.clone(),
        };
        // On a full disk, the saves' previous copies are room that can be spared.
        let make_room = || {
            ended
                .iter()
                .try_for_each(|it| SaveFile::of_run(folder, it.slot).remove_previous())
        };
        ending_file
            .write(&ending)
            .or_else(|_| make_room().and_then(|()| ending_file.write(&ending)))?;
        make_room()?;
        SaveFile::of_records(folder).write(&ending.records)?;
        for ended in ended {
            SaveFile::of_run(folder, ended.slot).remove()?;
            let unwritten = self
                .pending
                .finished
                .iter()
                .find(|finished| Some(finished.name) == ended.replay);
            self.run_replays
                .end(ended, unwritten.map(|finished| &finished.replay))?;
        }
        ending_file.remove()
    }
}

fn succeeded(result: io::Result<()>) -> bool {
    result
        .inspect_err(|error| log::warn!("cannot save: {error}"))
        .is_ok()
}
