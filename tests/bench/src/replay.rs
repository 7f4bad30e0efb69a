//! What a whole run's replay costs: to record, to keep, to open and to jump about in.

use std::time::Instant;

use glyphfall::bench::{self, Skill};
use glyphfall::{Game, Outcome, Start};

use crate::player::{MINUTE, Player};
use crate::samples::Samples;
use crate::{Result, check, report};

/// A story that the bot wins, with `* *` on both Blade and Bolt.
const STORY_SEED: &str = "21";
const FLOOD_SEED: &str = "205";
const JUMPS: u32 = 101;
const FRAME_MS: f64 = 1000.0 / 60.0;

pub fn run() -> Result {
    report::ratios("measured", "allowed");
    let story = measure("a story", Player::of_story(STORY_SEED))?;
    let per_half_hour = story.megabytes * 30.0 / story.minutes;
    report::ratio(
        "a story: the file, for half an hour",
        [per_half_hour, 3.0],
        "MB",
        Some(1.0),
    );

    let game = Game::new(Start::flood().with_seed(FLOOD_SEED));
    let flood = measure("a Flood", Player::new(game, Skill::Skilled, FLOOD_SEED))?;
    report::ratio(
        "a Flood: the file",
        [flood.megabytes, 20.0],
        "MB",
        Some(1.0),
    );
    Ok(())
}

struct Size {
    megabytes: f64,
    minutes: f64,
}

fn is_in_play(player: &Player) -> bool {
    player.world().scene() == bench::SceneRequest::Play
}

fn measure(name: &str, mut player: Player) -> Result<Size> {
    bench::as_in_a_window(&mut player.game);
    let mut ticks = Samples::default();
    // An offer and the editor set up their trials as they open.
    let mut menu_ticks = Samples::default();
    let mut count = 0;
    while player.is_playing() {
        player.think();
        let was_in_play = is_in_play(&player);
        let began = Instant::now();
        player.tick();
        let milliseconds = began.elapsed().as_secs_f64() * 1000.0;
        match (was_in_play, is_in_play(&player)) {
            (true, true) if player.world().run.is_fighting => ticks.push(milliseconds),
            (true, false) => menu_ticks.push(milliseconds),
            _ => {}
        }
        count += 1;
    }
    check(
        player.game.outcome() == Outcome::Won,
        "the bot has to win; choose another seed",
    )?;
    let file = bench::replay_of(&mut player.game).ok_or("there is no run")?;

    let mut opening = Samples::default();
    let mut playback = opening
        .time(|| bench::watching(&file))
        .ok_or("the replay does not open")?;
    let mut jumps = Samples::default();
    for jump in 0..JUMPS {
        // The jumps go back and forth, all over the replay.
        let moment = playback.span().end / JUMPS * (jump * 37 % JUMPS);
        jumps.time(|| playback.seek(moment));
        check(playback.played() == moment, "a jump fell short")?;
    }
    for (what, measured, allowed) in [
        (
            "the median tick of a fight, recorded",
            ticks.median(),
            FRAME_MS,
        ),
        ("the slowest", ticks.percentile(100), FRAME_MS),
        (
            "the slowest tick that opens a menu",
            menu_ticks.percentile(100),
            FRAME_MS,
        ),
        ("opening it, with the base game", opening.median(), 500.0),
        ("the slowest jump", jumps.percentile(100), 500.0),
    ] {
        report::ratio(
            format!("{name}: {what}"),
            [measured, allowed],
            "ms",
            Some(1.0),
        );
    }
    Ok(Size {
        megabytes: file.len() as f64 / 1e6,
        minutes: f64::from(count) / f64::from(MINUTE),
    })
}
