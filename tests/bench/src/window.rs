//! The frames that the real program presents, in a window of the usual size on a virtual display.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use glyphfall::bench::{self, TICKS_PER_SECOND};

use crate::child::Running;
use crate::display::Display;
use crate::flood::{self, WILDEST};
use crate::player::MINUTE;
use crate::samples::Samples;
use crate::{Result, check, report};

/// The time that is allowed for the shaders to be built, and for the fight to get going.
const SETTLING: Duration = Duration::from_secs(8);
const WATCHING_SECONDS: u32 = 12;
/// The frames a second that count as 60. The timer that stands in for a display's sync runs a
/// little slow.
const AIM_RATE: f64 = 59.0;
const AIM_SLOW_MILLISECONDS: f64 = 25.0;
const GROWN_RECORDS: &str = include_str!("../../fixtures/v3/records.json");

pub fn run() -> Result {
    let display = Display::start()?;
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    std::fs::write(folder.join("boss.toml"), stage("+ ^ !", &["leviathan"]))?;
    std::fs::write(
        folder.join("wild.toml"),
        stage(WILDEST, &["blot", "quill", "moth", "platen"].repeat(3)),
    )?;
    let mut player = flood::sturdy_player(None)?;
    while player.is_playing() && flood::ticks_left(&player) > MINUTE {
        player.play_tick();
    }
    bench::save_to(&folder.join("data"), player.world());
    let home = folder.join("home");
    std::fs::create_dir_all(home.join("data"))?;
    std::fs::write(home.join("data/records.json"), GROWN_RECORDS)?;
    // The records have a prize and an ending yet to be presented.
    let turn_a_page = |press| format!("{} +confirm -confirm\n", 70 * press);
    std::fs::write(
        home.join("turn.txt"),
        String::from_iter((1..=5).map(turn_a_page)),
    )?;

    report::table(&[
        "scene",
        "frames a second",
        "99th percentile",
        "target",
        "result",
    ]);
    for (scene, folder, flags) in [
        ("the Flood's last minute", folder, "--continue --bot"),
        ("a boss", folder, "--stage boss.toml --bot"),
        (
            "the wildest build, against twelve",
            folder,
            "--stage wild.toml --bot",
        ),
        (
            "the Bindery, fully grown",
            &home,
            "--mode bindery --script turn.txt",
        ),
    ] {
        let gaps = gaps_between_frames(&display, folder, flags)?;
        let rate = 1000.0 / gaps.mean();
        let slow = gaps.percentile(99);
        report::row(&[
            scene.into(),
            format!("{rate:.1}"),
            format!("{slow:.1} ms"),
            format!("60, and < {AIM_SLOW_MILLISECONDS} ms"),
            report::verdict(rate >= AIM_RATE && slow < AIM_SLOW_MILLISECONDS),
        ]);
    }
    Ok(())
}

/// A walled room in which nobody dies.
fn stage(line: &str, monsters: &[&str]) -> String {
    let wall = format!("{}\n", "#T##".repeat(5));
    let row = format!("#{}#\n", ".".repeat(18));
    let map = [
        wall.clone(),
        row.repeat(9),
        row.replacen('.', "@", 1),
        row.repeat(8),
        wall,
    ]
    .concat();
    let place = |(index, kind)| {
        format!(
            "[[monsters]]\nkind = '{kind}'\nat = [7, {}]\nhp = 100000000\n",
            4 + index
        )
    };
    let monsters: String = monsters.iter().enumerate().map(place).collect();
    format!(
        "map = '''\n{map}'''\n[hero]\nhp = 1000000\nblade = '{line}'\nbolt = '{line}'\ndash = '{line}'\n{monsters}"
    )
}

/// The milliseconds between frames, as the program's log tells of them. Frames under a menu are
/// left out.
fn gaps_between_frames(display: &Display, folder: &Path, flags: &str) -> Result<Samples> {
    let ticks = (SETTLING.as_secs() as u32 + WATCHING_SECONDS) * TICKS_PER_SECOND;
    let mut command = display.play(folder)?;
    command
        .args(flags.split(' '))
        .args(["--ticks", &ticks.to_string()]);
    let mut game = Running(
        command
            .env("GLYPHFALL_LOG", "debug")
            .stderr(Stdio::piped())
            .spawn()?,
    );

    let began = Instant::now();
    let mut last = None::<Instant>;
    let mut gaps = Samples::default();
    for line in BufReader::new(game.0.stderr.as_mut().ok_or("the game has no log")?).lines() {
        let line = line?;
        if !line.contains("presented ") {
            continue;
        }
        let is_measured = line.ends_with("play") && began.elapsed() > SETTLING;
        if !is_measured {
            last = None;
            continue;
        }
        let now = Instant::now();
        if let Some(last) = last {
            gaps.push((now - last).as_secs_f64() * 1000.0);
        }
        last = Some(now);
    }
    check(
        game.0.wait()?.success() && !gaps.mean().is_nan(),
        "the game presented no frames",
    )?;
    Ok(gaps)
}
