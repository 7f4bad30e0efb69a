//! Whether memory stays flat over an hour of play.

use glyphfall::bench;

use crate::child::Role;
use crate::device::{self, WINDOW};
use crate::player::{MINUTE, Player};
use crate::samples::Samples;
use crate::{Result, check, heap, report};

const HOUR: u32 = 60 * MINUTE;
const COMPOSING_TICKS: u32 = 10;
/// A frame is drawn once in this many ticks. Drawing every frame would take the whole hour.
const DRAWING_TICKS: u32 = 120;
const REPORTING_TICKS: u32 = 5 * MINUTE;
/// Floors and fights differ in size, so a peak may be this much above an earlier one with nothing leaking.
const FLAT: f64 = 1.1;

/// Plays the hour in a process of its own, as what other benchmarks have freed stays resident.
pub fn run() -> Result {
    check(
        Role::LongPlay.command()?.status()?.success(),
        "the hour was not played to its end",
    )
}

pub fn play_for_an_hour() -> Result {
    let mut headless = bench::as_a_window()?;
    let mut runs = 1_u32;
    let mut player = Player::of_story("1");
    // Each half of the hour has samples of its own.
    let mut heaps: [Samples; 2] = Default::default();
    let mut residents: [Samples; 2] = Default::default();
    report::table(&["minute", "run", "chapter", "live heap", "resident"]);
    for tick in 1..=HOUR {
        if !player.is_playing() {
            runs += 1;
            player = player.begin_again(&runs.to_string());
        }
        player.play_tick();
        if tick.is_multiple_of(DRAWING_TICKS) {
            device::draw(&mut headless, player.game.frame(WINDOW[0], WINDOW[1]))?;
            let half = usize::from(tick > HOUR / 2);
            let live = heap::live_mebibytes();
            let resident = resident_mebibytes()?;
            heaps[half].push(live);
            residents[half].push(resident);
            if tick == DRAWING_TICKS || tick.is_multiple_of(REPORTING_TICKS) {
                report::row(&[
                    (tick / MINUTE).to_string(),
                    runs.to_string(),
                    player
                        .world()
                        .content
                        .id(player.world().run.floor.chapter)
                        .to_owned(),
                    format!("{live:.2} MiB"),
                    format!("{resident:.1} MiB"),
                ]);
            }
        } else if tick.is_multiple_of(COMPOSING_TICKS) {
            player.game.frame(WINDOW[0], WINDOW[1]);
        }
    }
    device::check_drawn(&mut headless, player.game.frame(WINDOW[0], WINDOW[1]))?;
    report::ratios("peak in the second half-hour", "peak in the first");
    for (name, [first, second]) in [("live heap", heaps), ("resident", residents)] {
        report::ratio(
            name,
            [second.percentile(100), first.percentile(100)],
            "MiB",
            Some(FLAT),
        );
    }
    Ok(())
}

fn resident_mebibytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let figure = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    Ok(figure
        .ok_or("/proc/self/status has no VmRSS")?
        .parse::<f64>()?
        / 1024.0)
}
