//! The time from starting a process to its first finished frame, with no window.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use glyphfall::{Game, Start, bench};

use crate::child::{Role, Running};
use crate::device::{self, WINDOW};
use crate::samples::Samples;
use crate::{Result, check, report};

const STARTS: usize = 7;
const AIM_MILLISECONDS: f64 = 500.0;

#[derive(Clone, Copy, PartialEq)]
enum ShaderCache {
    Used,
    Disabled,
}

#[derive(Default)]
struct Figures {
    whole: Samples,
    /// The times of making the game, of opening the device, and of drawing the frame.
    parts: [Samples; 3],
}

pub fn run() -> Result {
    // A software rasteriser compiles its shaders on the first start, and finds them on disk afterwards.
    start_once(ShaderCache::Used, &mut Figures::default())?;
    let mut cached = Figures::default();
    let mut uncached = Figures::default();
    for _ in 0..STARTS {
        start_once(ShaderCache::Used, &mut cached)?;
        start_once(ShaderCache::Disabled, &mut uncached)?;
    }
    report::table(&[
        "medians",
        "first frame",
        "game",
        "device",
        "frame",
        "target",
        "result",
    ]);
    for (name, figures) in [
        ("a later start", cached),
        ("without Mesa's shader cache", uncached),
    ] {
        let milliseconds = |samples: &Samples| format!("{:.0} ms", samples.median());
        let [game, device, frame] = figures.parts.each_ref().map(milliseconds);
        report::row(&[
            name.to_owned(),
            milliseconds(&figures.whole),
            game,
            device,
            frame,
            format!("≤ {AIM_MILLISECONDS} ms"),
            report::verdict(figures.whole.median() <= AIM_MILLISECONDS),
        ]);
    }
    Ok(())
}

fn start_once(cache: ShaderCache, figures: &mut Figures) -> Result {
    let mut command = Role::FirstFrame.command()?;
    command.stdout(Stdio::piped());
    if cache == ShaderCache::Disabled {
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
    }
    let mut line = String::new();
    let mut child = figures.whole.time(|| -> Result<Running> {
        let mut child = Running(command.spawn()?);
        BufReader::new(child.0.stdout.as_mut().ok_or("the process has no output")?)
            .read_line(&mut line)?;
        Ok(child)
    })?;
    check(child.0.wait()?.success(), "no first frame was drawn")?;
    for (samples, part) in figures.parts.iter_mut().zip(line.split_whitespace()) {
        samples.push(part.parse()?);
    }
    Ok(())
}

/// The work of the process that is started. It prints a line of times as soon as the frame is
/// finished.
pub fn draw_first_frame() -> Result {
    let mut last = Instant::now();
    let mut lap = || {
        std::mem::replace(&mut last, Instant::now())
            .elapsed()
            .as_secs_f64()
            * 1000.0
    };
    let mut game = Game::new(Start::story());
    let making = lap();
    let mut headless = bench::as_a_window()?;
    let opening = lap();
    let frame = game.frame(WINDOW[0], WINDOW[1]);
    device::draw(&mut headless, frame)?;
    println!("{making} {opening} {}", lap());
    device::check_drawn(&mut headless, frame)
}
