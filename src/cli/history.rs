//! The history on the command line: `list runs`, whose fields are promised, and `--replay`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::arguments::Common;
use super::failure::Failure;
use crate::game::Named;
use crate::store::{Record, Records, read_records};
use crate::view::Words;

pub fn list_runs(common: &Common, words: &Words) -> Result<Vec<Value>, Failure> {
    let describe = |run: &Record| {
        let details = run.details.as_ref();
        let mode = words.name("mode", run.mode.name());
        json!({
            "id": run.id.to_string(),
            "name": format!("{mode} {}", details.map_or("", |it| &it.date)).trim_end(),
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
            "date": details.map(|it| &it.date),
            "hero": details.map(|it| &it.hero),
            "build": details.map(|it| &it.build),
            "cause": details.and_then(|it| it.cause.as_ref()),
            "hash": details.map(|it| &it.hash),
            "replay": path_of(run, common).filter(|path| path.exists()).map(|path| path.display().to_string()),
        })
    };
    Ok(records(common)?
        .history()
        .into_iter()
        .map(describe)
        .collect())
}

/// A whole number is a run's id, and anything else a file.
pub fn find_replay(given: &Path, common: &Common) -> Result<PathBuf, Failure> {
    let Some(id) = given
        .to_str()
        .and_then(|text| text.trim().parse::<u32>().ok())
    else {
        return Ok(given.to_owned());
    };
    let records = records(common)?;
    let run = records.history().into_iter().find(|run| run.id == id);
    let run = run.ok_or_else(|| {
        Failure::Fault(format!(
            "the history has no run {id}; `glyphfall list runs` gives those that it has"
        ))
    })?;
    path_of(run, common)
        .ok_or_else(|| Failure::Fault(format!("run {id} was played before there were replays")))
}

fn path_of(run: &Record, common: &Common) -> Option<PathBuf> {
    run.replay_path(&common.folder()?)
}

fn records(common: &Common) -> Result<Records, Failure> {
    common
        .folder()
        .map_or(Ok(Records::default()), |folder| read_records(&folder))
        .map_err(Failure::Fault)
}
