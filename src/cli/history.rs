//! The history on the command line: `list runs`, whose fields are promised, and `--replay`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::arguments::Common;
use super::failure::Failure;
use crate::game::Named;
use crate::store::{Record, Records, read_records};
use crate::view::Words;

/// A line of JSON for each finished run, with the newest first.
pub fn list_runs(common: &Common, words: &Words) -> Result<Vec<Value>, Failure> {
    let records = records_of(common)?;
    let runs = records.history().into_iter();
    Ok(runs.map(|run| describe(run, common, words)).collect())
}

fn describe(run: &Record, common: &Common, words: &Words) -> Value {
    let details = run.details.as_ref();
    let date = details.map(|details| details.date.as_str());
    let mode = words.name("mode", run.mode.name());
    let name = format!("{mode} {}", date.unwrap_or_default());
    let replay = replay_path(run, common).filter(|path| path.exists());
    json!({
        "id": run.id.to_string(),
        "name": name.trim_end(),
        "seed": run.seed,
        "outcome": if run.won { "won" } else { "dead" },
        "kills": run.kills,
        "mode": run.mode,
        "difficulty": run.difficulty,
        "edition": run.edition,
        "daily": run.daily,
        "bot": run.bot,
        "packs": run.packs,
        "chapter": run.chapter,
        "level": run.level,
        "seconds": run.seconds,
        "weapon": run.weapon,
        "date": date,
        "hero": details.map(|details| &details.hero),
        "build": details.map(|details| &details.build),
        "cause": details.and_then(|details| details.cause.as_ref()),
        "hash": details.map(|details| &details.hash),
        "replay": replay.map(|path| path.display().to_string()),
    })
}

/// The file that `--replay` means by `given`. A whole number is a run's id, and anything else a
/// file.
pub fn find_replay(given: &Path, common: &Common) -> Result<PathBuf, Failure> {
    let Some(id) = as_run_id(given) else {
        return Ok(given.to_owned());
    };

    let records = records_of(common)?;
    let Some(run) = records.history().into_iter().find(|run| run.id == id) else {
        return Err(Failure::Fault(format!(
            "the history has no run {id}; `glyphfall list runs` gives those that it has"
        )));
    };
    replay_path(run, common)
        .ok_or_else(|| Failure::Fault(format!("run {id} was played before there were replays")))
}

fn as_run_id(given: &Path) -> Option<u32> {
    given.to_str()?.trim().parse().ok()
}

fn replay_path(run: &Record, common: &Common) -> Option<PathBuf> {
    run.replay_path(&common.folder()?)
}

pub fn records_of(common: &Common) -> Result<Records, Failure> {
    match common.folder() {
        Some(folder) => read_records(&folder).map_err(Failure::Fault),
        None => Ok(Records::default()),
    }
}
