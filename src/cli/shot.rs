//! `glyphfall shot`, which draws a picture, an animation or text with no window.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish};

use super::arguments::{Common, ShotFlags};
use super::failure::Failure;
use super::interrupt::Interrupt;
use super::launch::Launch;
use crate::app::write_gif;
use crate::cell::{CellSize, Frame};
use crate::gpu::{Headless, RenderError};
use crate::scene::{Extent, Runner};
use crate::store::open_replacement;

const USUAL_PIXELS: [u32; 2] = [1280, 720];
const USUAL_CELLS: [u32; 2] = [160, 45];

#[derive(Clone, Copy, PartialEq)]
enum PictureFormat {
    Png,
    Gif,
    Text,
}

pub fn run(flags: &ShotFlags, common: &Common) -> Result<(), Failure> {
    let format = format_of(&flags.out)?;
    check_from(flags, format)?;
    let extent = extent_of(flags, format)?;
    refuse_to_replace_an_input(flags)?;
    let launch = Launch::read_headless(&flags.start, &flags.driver, common)?;

    let path = &flags.out;
    let mut file = temporary_file_beside(path).map_err(|error| Failure::writing(path, error))?;
    let game = launch.headless_game(launch.headless_store(common), common);
    let mut runner = launch.runner(game, launch.start.clone())?;
    match format {
        PictureFormat::Text => draw_text(&mut runner, extent, flags, &mut file)?,
        PictureFormat::Png => draw_png(&mut runner, extent, flags, &mut file)?,
        PictureFormat::Gif => draw_gif(&mut runner, extent, flags, &mut file)?,
    }
    runner.finish()?;
    launch.print_notes(&runner);

    // A signal waits until the picture is in its place.
    let interrupt = Interrupt::for_headless();
    let published = publish(file, path);
    interrupt.obey();
    published.map_err(|error| Failure::writing(path, error))
}

fn draw_text(
    runner: &mut Runner,
    extent: Extent,
    flags: &ShotFlags,
    file: &mut File,
) -> Result<(), Failure> {
    run_ticks(runner, flags.ticks);
    let frame = runner.game.compose(extent, 1.0);
    write!(file, "{frame}").map_err(|error| Failure::writing(&flags.out, error))
}

fn draw_png(
    runner: &mut Runner,
    extent: Extent,
    flags: &ShotFlags,
    file: &mut File,
) -> Result<(), Failure> {
    let mut headless = Headless::new().map_err(Failure::of)?;
    run_ticks(runner, flags.ticks);

    let frame = runner.game.compose(extent, 1.0);
    let picture = headless.render(frame).map_err(Failure::of)?;
    picture
        .write_png(file)
        .map_err(|error| Failure::writing(&flags.out, error))
}

fn draw_gif(
    runner: &mut Runner,
    extent: Extent,
    flags: &ShotFlags,
    file: &mut File,
) -> Result<(), Failure> {
    let mut headless = Headless::new().map_err(Failure::of)?;
    let skipped = flags.from.unwrap_or(0);
    let length = flags.ticks - skipped;
    let progress = ProgressBar::new(length.into()).with_finish(ProgressFinish::AndClear);
    run_ticks(runner, skipped);

    let report = |done: u32| progress.set_position(done.into());
    match write_gif(file, &mut headless, runner, extent, length, report) {
        Ok(()) => Ok(()),
        Err(error) if error.is::<RenderError>() => Err(Failure::of(error)),
        Err(error) => Err(Failure::writing(&flags.out, error)),
    }
}

fn run_ticks(runner: &mut Runner, ticks: u32) {
    for _ in 0..ticks {
        runner.tick();
    }
}

/// A file in the folder of `path`. It has no name, so the system removes it however the program
/// ends.
fn temporary_file_beside(path: &Path) -> io::Result<File> {
    let folder = match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    tempfile::tempfile_in(folder)
}

/// Copies the finished picture to `path`. An older file there stays whole until the new one is.
fn publish(mut finished: File, path: &Path) -> io::Result<()> {
    let mut file = open_replacement(path)?;
    finished.rewind()?;
    io::copy(&mut finished, &mut file)?;
    file.commit()
}

/// A script is text, as a `.txt` picture is, so one slip can name the same file as both.
fn refuse_to_replace_an_input(flags: &ShotFlags) -> Result<(), Failure> {
    let Ok(replaced) = flags.out.canonicalize() else {
        return Ok(());
    };

    let inputs = [
        &flags.start.stage,
        &flags.driver.script,
        &flags.driver.replay,
    ];
    for input in inputs.into_iter().flatten() {
        if input.canonicalize().is_ok_and(|input| input == replaced) {
            return Err(Failure::Usage(format!(
                "--out {} is a file that is being read; name another",
                flags.out.display()
            )));
        }
    }
    Ok(())
}

fn format_of(out: &Path) -> Result<PictureFormat, Failure> {
    let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("png") => Ok(PictureFormat::Png),
        Some("gif") => Ok(PictureFormat::Gif),
        Some("txt") => Ok(PictureFormat::Text),
        _ => Err(Failure::Usage(format!(
            "--out {} has to end in .png, .gif or .txt",
            out.display()
        ))),
    }
}

/// Refuses a `--from` that makes no sense.
fn check_from(flags: &ShotFlags, format: PictureFormat) -> Result<(), Failure> {
    let Some(from) = flags.from else {
        return Ok(());
    };
    if format != PictureFormat::Gif {
        return Err(Failure::Usage(
            "--from is only for a .gif; a still picture is taken at --ticks".into(),
        ));
    }
    if from > flags.ticks {
        return Err(Failure::Usage(format!(
            "--from {from} is after --ticks {}, which is where the GIF ends",
            flags.ticks
        )));
    }
    Ok(())
}

fn extent_of(flags: &ShotFlags, format: PictureFormat) -> Result<Extent, Failure> {
    match format {
        PictureFormat::Text => {
            let cell = CellSize::default();
            let largest =
                [cell.width(), cell.height()].map(|side| Frame::LARGEST_SIDE / side as u32);
            let size = flags.size.unwrap_or(USUAL_CELLS);
            check_size(size, largest, "cells")?;
            Ok(Extent::Cells(size))
        }
        PictureFormat::Png | PictureFormat::Gif => {
            let size = flags.size.unwrap_or(USUAL_PIXELS);
            check_size(size, [Frame::LARGEST_SIDE; 2], "pixels")?;
            Ok(Extent::Pixels(size))
        }
    }
}

fn check_size(size: [u32; 2], largest: [u32; 2], unit: &str) -> Result<(), Failure> {
    let [width, height] = size;
    let [max_width, max_height] = largest;
    if width > max_width || height > max_height {
        return Err(Failure::Usage(format!(
            "--size is at most {max_width}x{max_height} {unit}"
        )));
    }
    Ok(())
}
