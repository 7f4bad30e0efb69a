//! `glyphfall play`, and `glyphfall` alone.

use std::fs::File;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use super::arguments::{Common, Play};
use super::failure::{Failure, cannot_write};
use super::host::this_host;
use super::interrupt::Interrupt;
use super::launch::{FIXED_SEED, Launch};
use super::library::{open_library, report_errors};
use super::terminal::note;
use crate::game::Start;
use crate::scene::{Game, Host, Runner};
use crate::script::Recorder;
use crate::store::{Store, move_aside};

pub fn run(arguments: &Play, common: &Common) -> Result<(), Failure> {
    let host = Host {
        language: common.lang,
        ..this_host()
    };
    let random_seed = Start::short_seed(host.entropy);
    // A pack with errors is left out, and can be mended and reloaded from inside the game.
    let library = open_library(&arguments.start.packs.folders, common.folder().as_deref())?;
    report_errors(&library, false)?;
    let launch = Launch::read(
        &arguments.start,
        &arguments.driver,
        &random_seed,
        library,
        common,
    )?;
    // A recording needs a start, and a script with none gets the one that `sim` would give it.
    let implied = if launch.script.is_some() {
        Some(FIXED_SEED)
    } else {
        arguments.record.as_ref().map(|_| random_seed.as_str())
    };
    let start = launch
        .start
        .clone()
        .or(implied.map(|seed| Start::story().with_seed(seed)));
    if let Some(path) = &arguments.record
        && let Some(folder) = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
    {
        folder
            .metadata()
            .map_err(|error| Failure::writing(path, error))?;
    }
    // An older file of this name stays where it is until there is a window to make the new one in.
    let mut begin_recording = |runner: &mut Runner| {
        let Some((path, start)) = arguments.record.as_ref().zip(start.as_ref()) else {
            return Ok(());
        };
        let recorder = create_beside_older(path)
            .and_then(|file| Recorder::new(file, start, &launch.library.active.content));
        runner.recorder = Some(recorder.map_err(|error| cannot_write(path, error))?);
        Ok(())
    };

    let mut store = common.folder().map_or_else(Store::in_memory, |folder| {
        Store::open(&folder, &launch.library.base.content)
    });
    let is_driven = arguments.driver.script.is_some() || arguments.driver.bot.is_some();
    if is_driven && common.data_dir.is_none() {
        store = store.detached();
    }
    store.save_in_background();
    let game = Game::empty(launch.library.clone(), store, host);
    let mut runner = launch.runner(game, start.clone())?;
    let interrupt = Interrupt::for_window();
    let is_over = |runner: &Runner| {
        interrupt.has_come() || arguments.ticks.is_some_and(|last| runner.ticks >= last)
    };
    let played = catch_unwind(AssertUnwindSafe(|| {
        crate::app::play(&mut runner, &is_over, &mut begin_recording)
    }));
    // A bug, or a driver that brings the window down, must not cost the run.
    let played = played.unwrap_or_else(|panic| {
        _ = runner.finish();
        resume_unwind(panic)
    });
    played.map_err(Failure::Fault)?;
    launch.print_notes(&runner);
    Ok(())
}

/// A pipe or a device is written to as it is, and an empty file has nothing to lose.
fn create_beside_older(path: &Path) -> io::Result<File> {
    if path
        .metadata()
        .is_ok_and(|older| older.is_file() && older.len() > 0)
    {
        let aside = move_aside(path, "older")?;
        note(format_args!(
            "{} was there already, and is now {}",
            path.display(),
            aside.display()
        ));
    }
    File::create(path)
}
