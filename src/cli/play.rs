//! `glyphfall play`, and `glyphfall` alone, which play in a window.

use std::fs::File;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use super::arguments::{Common, PlayFlags};
use super::failure::{Failure, cannot_write};
use super::host::this_host;
use super::interrupt::Interrupt;
use super::launch::{FIXED_SEED, Launch};
use super::library::{open_library, report_errors};
use super::terminal::note;
use crate::game::{Content, Start};
use crate::scene::{Game, Host, Runner};
use crate::script::Recorder;
use crate::store::{Store, move_aside};

pub fn run(flags: &PlayFlags, common: &Common) -> Result<(), Failure> {
    let host = Host {
        language: common.lang,
        ..this_host()
    };
    let random_seed = Start::short_seed(host.entropy);

    let library = open_library(&flags.start.packs.folders, common.folder().as_deref())?;
    // A pack with errors is left out, and can be mended and reloaded from inside the game.
    let is_strict = false;
    report_errors(&library, is_strict)?;

    let launch = Launch::read(&flags.start, &flags.driver, &random_seed, library, common)?;
    let start = choose_start(&launch, flags, &random_seed);
    if let Some(path) = &flags.record {
        if launch.begins_at_home() {
            let reason =
                "--record cannot begin in the Bindery, which depends on the records; record a run";
            return Err(Failure::Usage(reason.into()));
        }
        check_folder_of(path)?;
    }

    let store = open_store(&launch, flags, common);
    let game = Game::empty(launch.library.clone(), store, host);
    let mut runner = launch.runner(game, start.clone())?;
    play_in_window(
        &mut runner,
        flags,
        start.as_ref(),
        &launch.library.active.content,
    )?;
    launch.print_notes(&runner);
    Ok(())
}

/// A script with no start gets the one that `sim` would give it, and a recording needs a start too.
/// Otherwise there may be none, and the title is shown.
fn choose_start(launch: &Launch, flags: &PlayFlags, random_seed: &str) -> Option<Start> {
    if launch.start.is_some() {
        launch.start.clone()
    } else if launch.script.is_some() {
        Some(Start::story().with_seed(FIXED_SEED))
    } else if flags.record.is_some() {
        Some(Start::story().with_seed(random_seed))
    } else {
        None
    }
}

/// Refuses a recording whose folder is not there, before any window is opened.
fn check_folder_of(recording: &Path) -> Result<(), Failure> {
    if let Some(folder) = recording.parent()
        && !folder.as_os_str().is_empty()
        && let Err(error) = folder.metadata()
    {
        return Err(Failure::writing(recording, error));
    }
    Ok(())
}

fn open_store(launch: &Launch, flags: &PlayFlags, common: &Common) -> Store {
    let mut store = match common.folder() {
        Some(folder) => Store::open(&folder, &launch.library.base.content),
        None => Store::in_memory(),
    };

    // A script or a bot uses the player's settings, but saves only where it is told to.
    let is_driven = flags.driver.script.is_some() || flags.driver.bot.is_some();
    if is_driven && common.data_dir.is_none() {
        store = store.detached();
    }
    store.save_in_background();
    store
}

fn play_in_window(
    runner: &mut Runner,
    flags: &PlayFlags,
    start: Option<&Start>,
    content: &Content,
) -> Result<(), Failure> {
    let interrupt = Interrupt::for_window();
    let is_over = |runner: &Runner| {
        interrupt.has_come() || flags.ticks.is_some_and(|last| runner.ticks >= last)
    };
    // An older file of the recording's name stays where it is until there is a window to record in.
    let mut on_open = |runner: &mut Runner| -> Result<(), String> {
        if let Some(path) = &flags.record
            && let Some(start) = start
        {
            let recorder = begin_recording(path, start, content);
            runner.recorder = Some(recorder.map_err(|error| cannot_write(path, error))?);
        }
        Ok(())
    };

    let played = catch_unwind(AssertUnwindSafe(|| {
        crate::app::play(runner, &is_over, &mut on_open)
    }));
    match played {
        Ok(result) => result.map_err(Failure::Fault),
        // A bug, or a graphics driver that brings the window down, must not cost the run.
        Err(panic) => {
            _ = runner.finish();
            resume_unwind(panic)
        }
    }
}

/// Moves any older file at `path` aside, and begins a recording there. A pipe or a device is
/// written to as it is, and an empty file has nothing to lose.
fn begin_recording(path: &Path, start: &Start, content: &Content) -> io::Result<Recorder<File>> {
    let has_older = path
        .metadata()
        .is_ok_and(|older| older.is_file() && older.len() > 0);
    if has_older {
        let aside = move_aside(path, "older")?;
        note(format_args!(
            "{} was there already, and is now {}",
            path.display(),
            aside.display()
        ));
    }
    Recorder::new(File::create(path)?, start, content)
}
