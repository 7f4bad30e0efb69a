//! Bringing the folder's files into line with what is in memory, whenever that is allowed and possible.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::{ENDING, Folder, RECORDS, RUN, set_aside};
use super::preferences::SettingsFile;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::replays::Finished;
use super::run_replay::RunReplayFile;
use super::save_file::{Findings, SaveFile, retry};
use crate::game::{Content, Snapshot};
use crate::replay::Replay;
use crate::settings::Settings;

pub const RUN_FORMAT: &str = "glyphfall-run";
pub const RECORDS_FORMAT: &str = "glyphfall-records";

/// Something to be written.
#[derive(Debug)]
pub enum Change {
    Run(Box<Snapshot>),
    /// The saved run goes, and these records come, in one step.
    EndRun(Box<Records>),
    Records(Box<Records>),
    Settings(Box<Settings>),
    RunReplay(Replay),
    FinishedReplay(Finished),
}

/// What has been asked for and is not yet on disk. Only the newest of each counts.
#[derive(Debug, Default, PartialEq)]
struct Pending {
    ends_run: bool,
    run: Option<Snapshot>,
    records: Option<Records>,
    settings: Option<Settings>,
    run_replay: Option<Replay>,
    /// Each of these counts.
    finished: Vec<Finished>,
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
    pending: Pending,
    folder: Folder,
    settings: SettingsFile,
    records: SaveFile,
    run: SaveFile,
    ending: SaveFile,
    run_replay: RunReplayFile,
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
        let records_file = SaveFile::new(path, RECORDS, RECORDS_FORMAT);
        let run_file = SaveFile::new(path, RUN, RUN_FORMAT);
        let ending_file = SaveFile::new(path, ENDING, RECORDS_FORMAT);
        let ending = ending_file.read(|_: &Records| Ok(()), &mut findings);
        let records = records_file.read(|_: &Records| Ok(()), &mut findings);
        // A pack can be missing or half-edited, which is no fault of the save's.
        let check = |run: &Snapshot| {
            if run.packs.is_empty() { run.restore(Arc::clone(base)).map(drop) } else { run.check().map(drop) }
        };
        let run = run_file.read(check, &mut findings);
        let ends_run = ending.is_some();
        let (records, run) = (ending.or(records).unwrap_or_default(), run.filter(|_| !ends_run));

        let run_replay = RunReplayFile::new(path);
        if run.is_some() && run_replay.is_older() {
            findings.notices.push(Notice::OlderRunReplay);
        }

        let Findings { notices, damaged, blocker } = findings;
        let was_recovered = |file: &'static str| notices.contains(&Notice::Recovered { file });
        let mut disk = Self {
            pending: Pending {
                ends_run,
                run: run.clone().filter(|_| was_recovered(RUN)),
                records: (ends_run || was_recovered(RECORDS)).then(|| records.clone()),
                ..Pending::default()
            },
            folder,
            settings: settings_file,
            records: records_file,
            run: run_file,
            ending: ending_file,
            run_replay,
            damaged,
            blocker: blocker.or(claim.and_then(Result::err)),
        };
        if claim.is_some() && disk.blocker.is_none() {
            disk.folder.sweep();
            disk.flush();
        }
        (disk, Loaded { settings, records, run, notices })
    }

    pub fn blocker(&self) -> Option<SaveBlocker> {
        self.blocker
    }

    /// Writes nothing until [`Self::flush`].
    pub fn queue(&mut self, change: Change) {
        let pending = &mut self.pending;
        match change {
            Change::Run(run) => pending.run = Some(*run),
            Change::EndRun(records) => {
                (pending.ends_run, pending.records) = (true, Some(*records));
                (pending.run, pending.run_replay) = (None, None);
            }
            Change::Records(records) => pending.records = Some(*records),
            Change::Settings(settings) => pending.settings = Some(*settings),
            Change::RunReplay(replay) => pending.run_replay = Some(replay),
            Change::FinishedReplay(finished) => pending.finished.push(finished),
        }
    }

    /// Tries all that is pending, so the blocker clears only when nothing is left unsaved.
    pub fn flush(&mut self) {
        if self.blocker.is_some_and(|blocker| blocker != SaveBlocker::CannotWrite) {
            return;
        }
        self.blocker = self.folder.claim().err();
        if self.blocker.is_some() {
            return;
        }
        self.damaged.retain(|path| !succeeded(set_aside(path)));
        if self.damaged.is_empty() {
            self.write_pending();
        }
        if !self.damaged.is_empty() || self.pending != Pending::default() {
            self.blocker = Some(SaveBlocker::CannotWrite);
            self.folder.sweep();
        }
    }

    /// The last tries at what could not be written, before the program ends.
    pub fn retry_writes(&mut self) {
        let is_failing = |blocker: &Option<_>| *blocker == Some(SaveBlocker::CannotWrite);
        if is_failing(&self.blocker) {
            retry(is_failing, || {
                self.flush();
                self.blocker
            });
        }
    }

    fn write_pending(&mut self) {
        // Before the records that name them. One that fails holds nothing else up.
        self.pending.finished.retain(|finished| !succeeded(finished.write(self.folder.path())));
        self.pending.ends_run = self.pending.ends_run && !succeeded(self.end_run());
        let pending = &mut self.pending;
        // Until the old run has gone, a new one would keep it as its previous copy, and the records count it twice.
        if !pending.ends_run {
            pending.run.take_if(|run| succeeded(self.run.write(run)));
            pending.records.take_if(|records| succeeded(self.records.write(records)));
            pending.run_replay.take_if(|replay| succeeded(self.run_replay.write(replay)));
        }
        pending.settings.take_if(|settings| succeeded(self.settings.write(settings)));
    }

    /// The run has ended once the first file is written. A start that finds that file does the rest again.
    fn end_run(&mut self) -> io::Result<()> {
        if let Some(records) = &self.pending.records {
            self.ending.write(records)?;
            self.records.write(records)?;
        }
        self.run.remove()?;
        self.run_replay.remove()?;
        self.ending.remove()
    }
}

/// It only looks, so it works beside a game that is running. An error names the file that is at fault.
pub fn read_records(folder: &Path) -> Result<Records, String> {
    let mut findings = Findings::default();
    let mut read =
        |name| SaveFile::new(folder, name, RECORDS_FORMAT).read(|_: &Records| Ok(()), &mut findings);
    let records = read(ENDING).or_else(|| read(RECORDS));
    let fault = match findings.blocker {
        _ if records.is_some() => None,
        Some(SaveBlocker::NewerVersion) => Some("is from a newer version; update Glyphfall"),
        Some(SaveBlocker::CannotRead | SaveBlocker::CannotWrite | SaveBlocker::OtherCopy) => {
            Some("cannot be read; check that you are allowed to")
        }
        None => findings.damaged.first().map(|_| "is damaged, and has no previous copy that is whole"),
    };
    fault.map_or(Ok(records.unwrap_or_default()), |fault| {
        Err(format!("{} {fault}", folder.join(RECORDS).display()))
    })
}

fn succeeded(result: io::Result<()>) -> bool {
    result.inspect_err(|error| log::warn!("cannot save: {error}")).is_ok()
}
