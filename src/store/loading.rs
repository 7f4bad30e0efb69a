//! Reading the records and the saved runs. Nothing here changes a file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::folder::RECORDS;
use super::problems::{Notice, SaveBlocker};
use super::records::Records;
use super::run_replay::RunReplays;
use super::save_file::{Findings, SaveFile};
use super::saved_run::{EndedRun, EndingData, SavedRun};
use super::slot::Slot;
use crate::game::Content;

/// The records. If a run's end was cut short, they come with the runs that they count and whose files are still there.
pub fn load_records(folder: &Path, findings: &mut Findings) -> Option<EndingData> {
    let ending = SaveFile::of_ending(folder).read(|_: &EndingData| Ok(()), findings);
    let records = SaveFile::of_records(folder).read(|_: &Records| Ok(()), findings);
    ending.or(records.map(|records| EndingData {
        records,
        ended: Vec::new(),
    }))
}

/// The saved runs, without those that have `ended`. `base` is the base game alone.
pub fn load_runs(
    folder: &Path,
    ended: &[EndedRun],
    base: &Arc<Content>,
    findings: &mut Findings,
) -> BTreeMap<Slot, SavedRun> {
    // A pack can be missing or half-edited, which is no fault of the save's.
    let check = |SavedRun { snapshot, .. }: &SavedRun| {
        if snapshot.packs.is_empty() {
            snapshot.restore(Arc::clone(base)).map(drop)
        } else {
            snapshot.check()
        }
    };
    let replays = RunReplays::new(folder);
    let mut runs = BTreeMap::new();
    for slot in Slot::all_in(folder) {
        let run = SaveFile::of_run(folder, slot).read(check, findings);
        if ended.iter().any(|ended| ended.slot == slot) {
            continue;
        }
        let lost = Notice::Lost {
            file: slot.save_name(),
        };
        if let Some(run) = run {
            if replays.is_older(slot) {
                findings.notices.push(Notice::OlderRunReplay);
            }
            runs.insert(slot, run);
        } else if findings.notices.contains(&lost) {
            // The next run in this slot would write over the lost run's replay.
            findings.damaged.push(replays.path(slot));
        }
    }
    runs
}

/// Reads the records and changes nothing, so it works beside a game that is running. An error names the file that is at fault.
pub fn read_records(folder: &Path) -> Result<Records, String> {
    let mut findings = Findings::default();
    if let Some(found) = load_records(folder, &mut findings) {
        return Ok(found.records);
    }
    let fault = match findings.blocker {
        Some(SaveBlocker::NewerVersion) => "is from a newer version; update Glyphfall",
        Some(SaveBlocker::CannotRead | SaveBlocker::CannotWrite | SaveBlocker::OtherCopy) => {
            "cannot be read; check that you are allowed to"
        }
        None if findings.damaged.is_empty() => return Ok(Records::default()),
        None => "is damaged, and has no previous copy that is whole",
    };
    Err(format!("{} {fault}", folder.join(RECORDS).display()))
}
