//! How much of a core the real program uses while it is paused, in a window on a virtual display.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::child::Running;
use crate::display::Display;
use crate::{Result, check, report};

const SETTLING: Duration = Duration::from_secs(5);
const WATCHING: Duration = Duration::from_secs(10);
const AIM_PERCENT: f64 = 5.0;
/// Linux gives processor time in hundredths of a second, whatever its own clock.
const JIFFIES_PER_SECOND: f64 = 100.0;

pub fn run() -> Result {
    let display = Display::start()?;
    let paused = percent_of_a_core(&display, "30 +pause -pause\n")?;
    // A second run, without the pause, shows that the program draws here and that its time is seen.
    let playing = percent_of_a_core(&display, "30 +blade -blade\n")?;
    check(
        playing > 0.0,
        "the game did nothing even when it was not paused",
    )?;
    report::table(&["state", "share of a core", "target", "result"]);
    let verdict = report::verdict(paused < AIM_PERCENT);
    report::row(&[
        "paused".into(),
        format!("{paused:.1}%"),
        format!("< {AIM_PERCENT}%"),
        verdict,
    ]);
    report::row(&[
        "standing in the first room".into(),
        format!("{playing:.1}%"),
        "none".into(),
        String::new(),
    ]);
    Ok(())
}

fn percent_of_a_core(display: &Display, script: &str) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("script.txt"), script)?;
    let mut game = Running(
        display
            .play(folder.path())?
            .args(["--seed", "1", "--script", "script.txt"])
            .spawn()?,
    );

    sleep(SETTLING);
    let began = Instant::now();
    let before = processor_seconds(game.0.id())?;
    sleep(WATCHING);
    let used = processor_seconds(game.0.id())? - before;
    check(
        game.0.try_wait()?.is_none(),
        "the game ended before it had been measured",
    )?;
    Ok(100.0 * used / began.elapsed().as_secs_f64())
}

/// A process's user and system time, over all of its threads.
fn processor_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    // The two times are fields 14 and 15. Field 2 is the name, in brackets, and may hold spaces.
    let (_, from_third) = stat
        .rsplit_once(')')
        .ok_or("a process's stat has no name")?;
    let mut jiffies = 0.0;
    for field in from_third.split_whitespace().skip(11).take(2) {
        jiffies += field.parse::<f64>()?;
    }
    Ok(jiffies / JIFFIES_PER_SECOND)
}
