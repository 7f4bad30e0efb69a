//! `glyphfall shot`.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use indicatif::ProgressBar;

use super::arguments::{Common, Shot};
use super::failure::Failure;
use super::interrupt::Interrupt;
use super::launch::Launch;
use crate::app::write_gif;
use crate::cell::{CellSize, Frame};
use crate::gpu::{Headless, RenderError};
use crate::scene::Extent;
use crate::store::open_replacement;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Png,
    Gif,
    Text,
}

pub fn run(arguments: &Shot, common: &Common) -> Result<(), Failure> {
    let path = &arguments.out;
    let format = format_of(arguments)?;
    let extent = extent_of(arguments, format)?;
    refuse_to_replace_an_input(arguments)?;
    let launch = Launch::read_headless(&arguments.start, &arguments.driver, common)?;
    // It has no name, so the system removes it however the program ends.
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let mut file = tempfile::tempfile_in(folder).map_err(|error| Failure::writing(path, error))?;
    let game = launch.headless_game(launch.headless_store(common), common);
    let mut runner = launch.runner(game, launch.start.clone())?;
    let mut headless = (format != Format::Text)
        .then(Headless::new)
        .transpose()
        .map_err(Failure::of)?;

    let first = if format == Format::Gif {
        arguments.from.unwrap_or(0)
    } else {
        arguments.ticks
    };
    let progress = ProgressBar::new(u64::from(arguments.ticks - first))
        .with_finish(indicatif::ProgressFinish::AndClear);
    (0..first).for_each(|_| runner.tick());
    let failed = |error: &dyn std::fmt::Display| Failure::writing(path, error);
    match &mut headless {
        None => {
            write!(file, "{}", runner.game.compose(extent, 1.0)).map_err(|error| failed(&error))?
        }
        Some(headless) if format == Format::Png => {
            let picture = headless
                .render(runner.game.compose(extent, 1.0))
                .map_err(Failure::of)?;
            picture
                .write_png(&mut file)
                .map_err(|error| failed(&error))?
        }
        Some(headless) => {
            let report = |done: u32| progress.set_position(done.into());
            write_gif(
                &mut file,
                headless,
                &mut runner,
                extent,
                arguments.ticks - first,
                report,
            )
            .map_err(|error| {
                if error.is::<RenderError>() {
                    Failure::of(error)
                } else {
                    failed(&error)
                }
            })?
        }
    }
    runner.finish()?;
    launch.print_notes(&runner);
    let interrupt = Interrupt::for_batch();
    let published = publish(file, path).map_err(|error| failed(&error));
    interrupt.obey();
    published
}

/// An older file of this name stays whole until the new one is.
fn publish(mut finished: File, path: &Path) -> io::Result<()> {
    let mut file = open_replacement(path)?;
    finished.rewind()?;
    io::copy(&mut finished, &mut file)?;
    file.commit()
}

/// A script is text, as a `.txt` picture is, so one slip can name it twice.
fn refuse_to_replace_an_input(
    Shot {
        out, start, driver, ..
    }: &Shot,
) -> Result<(), Failure> {
    let Ok(replaced) = out.canonicalize() else {
        return Ok(());
    };
    let mut inputs = [&start.stage, &driver.script, &driver.replay]
        .into_iter()
        .flatten();
    if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == replaced)) {
        return Err(Failure::Usage(format!(
            "--out {} is a file that is being read; name another",
            out.display()
        )));
    }
    Ok(())
}

fn format_of(
    Shot {
        out, from, ticks, ..
    }: &Shot,
) -> Result<Format, Failure> {
    let format = match Path::extension(out)
        .unwrap_or_default()
        .to_ascii_lowercase()
        .to_str()
    {
        Some("png") => Format::Png,
        Some("gif") => Format::Gif,
        Some("txt") => Format::Text,
        _ => {
            return Err(Failure::Usage(format!(
                "--out {} has to end in .png, .gif or .txt",
                out.display()
            )));
        }
    };
    match from {
        Some(_) if format != Format::Gif => Err(Failure::Usage(
            "--from is only for a .gif; a still picture is taken at --ticks".into(),
        )),
        Some(from) if from > ticks => Err(Failure::Usage(format!(
            "--from {from} is after --ticks {ticks}, which is where the GIF ends"
        ))),
        _ => Ok(format),
    }
}

fn extent_of(arguments: &Shot, format: Format) -> Result<Extent, Failure> {
    let (usual, [across, down], unit) = match format {
        Format::Text => (
            [160, 45],
            [CellSize::default().width(), CellSize::default().height()]
                .map(|side| Frame::LARGEST_SIDE / side as u32),
            "cells",
        ),
        Format::Png | Format::Gif => ([1280, 720], [Frame::LARGEST_SIDE; 2], "pixels"),
    };
    match arguments.size.unwrap_or(usual) {
        [width, height] if width > across || height > down => Err(Failure::Usage(format!(
            "--size is at most {across}x{down} {unit}"
        ))),
        size if format == Format::Text => Ok(Extent::Cells(size)),
        size => Ok(Extent::Pixels(size)),
    }
}
