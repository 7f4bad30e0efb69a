//! What a whole run's replay costs: to record, to keep, to open and to jump about in.

use glyphfall::bench;

use crate::player::{MINUTE, Player};
use crate::samples::Samples;
use crate::{Result, check, report};

const SEED: &str = "6";

pub fn run() -> Result {
    let (mut player, mut ticks) = (Player::of_story(SEED), Samples::default());
    while player.is_playing() {
        player.think();
        if player.world().run.is_fighting {
            ticks.time(|| player.tick());
        } else {
            player.tick();
        }
    }
    let (mut opening, mut jumps) = (Samples::default(), Samples::default());
    let (bytes, mut playback) =
        opening.time(|| bench::replay_of(&player.game)).ok_or("the replay plays otherwise")?;
    let stops: Vec<_> = playback.keyframes().iter().map(|stop| stop.cursor.played).collect();
    for &stop in stops.iter().rev() {
        jumps.time(|| playback.seek(stop));
        check(playback.played() == stop, "a jump fell short")?;
    }
    let minutes = f64::from(playback.span.end) / f64::from(MINUTE);
    report::ratios("measured", "allowed");
    report::ratio(
        "the file, for half an hour",
        [bytes as f64 / 1000.0 * 30.0 / minutes, 1000.0],
        "kB",
        Some(1.0),
    );
    report::ratio(
        "the slowest tick of a fight, recorded",
        [ticks.percentile(100), 1000.0 / 60.0],
        "ms",
        Some(1.0),
    );
    report::ratio("the slowest jump to a room", [jumps.percentile(100), 500.0], "ms", Some(1.0));
    report::note(format!(
        "The run has {minutes:.0} minutes and {} stops, and opens in {:.0} ms.",
        stops.len(),
        opening.median()
    ));
    Ok(())
}
