//! What the START flags, such as `--seed` and `--stage`, make of a run's start.

use super::arguments::StartFlags;
use super::failure::Failure;
use crate::game::{Content, ContentKind, Key, Start};
use crate::scene::{Assets, StageSource};

/// The records hold the seeds of the best runs, and have to stay small enough to open.
const MAX_SEED_BYTES: usize = 128 << 10;

/// Whether any flag says how a new run begins.
pub fn names_a_start(flags: &StartFlags) -> bool {
    flags.stage.is_some()
        || flags.seed.is_some()
        || flags.difficulty.is_some()
        || flags.mode.is_some()
        || flags.kit.is_some()
        || flags.hero.is_some()
        || flags.edition.is_some()
}

/// Where the stage that `--stage` names is read from.
pub fn stage_source(flags: &StartFlags) -> Option<StageSource> {
    flags.stage.clone().map(StageSource::File)
}

/// Each flag that is given takes the place of what `start` says, and leaves the rest.
pub fn apply_flags(
    mut start: Start,
    flags: &StartFlags,
    assets: &Assets,
) -> Result<Start, Failure> {
    if let Some(source) = stage_source(flags) {
        let stage = source.read(assets).map_err(Failure::Fault)?;
        let on_stage = Start::on_stage(stage);
        start.mode = on_stage.mode;
        start.stage = on_stage.stage;
    } else if let Some(mode) = flags.mode {
        start.mode = mode;
        start.stage = None;
    }

    let content = &assets.content;
    if let Some(id) = &flags.kit {
        start.kit = find("--kit", id, content)?;
    }
    if let Some(id) = &flags.hero {
        start.hero = find("--hero", id, content)?;
    }
    start.edition = content
        .check_edition(flags.edition.unwrap_or(start.edition))
        .map_err(|reason| Failure::Usage(format!("--edition: {reason}")))?;
    if let Some(difficulty) = flags.difficulty {
        start.difficulty = difficulty;
    }

    let seed = flags.seed.as_ref().unwrap_or(&start.seed).clone();
    if seed.len() > MAX_SEED_BYTES {
        return Err(Failure::Fault(format!(
            "a seed is at most {MAX_SEED_BYTES} bytes; shorten it"
        )));
    }
    Ok(start.with_seed(&seed))
}

/// The content that has the `id` which was given to `flag`.
fn find<T: ContentKind>(flag: &str, id: &str, content: &Content) -> Result<Key<T>, Failure> {
    content
        .find(id)
        .map_err(|reason| Failure::Usage(format!("{flag}: {reason}")))
}
