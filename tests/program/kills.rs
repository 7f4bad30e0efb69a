//! The real process, killed again and again while it saves.

use std::collections::HashSet;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::sandbox::{Running, Sandbox, parse};

const KILLS: u32 = 200;
/// Of those, how many must leave the traces of a write that was cut off, and how many must follow a new save.
const ENOUGH: u32 = 20;
const ROUNDS_PER_RUN: u32 = 20;
const MOST_RUNS: u32 = 100;
const PLAY_ON: &str = "--continue --bot --ticks 4000";

/// A linear congruential generator, so that every run of the test aims at the same moments.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) % limit
    }
}

#[derive(Debug, Default)]
struct Tally {
    kills: u32,
    mid_write: u32,
    after_new_save: u32,
    monsters_slain: u64,
}

impl Tally {
    fn is_enough(&self) -> bool {
        self.kills >= KILLS && self.mid_write.min(self.after_new_save) >= ENOUGH && self.monsters_slain > 0
    }
}

fn temporary_files(sandbox: &Sandbox) -> impl Iterator<Item = String> + use<> {
    sandbox.names("data").into_iter().filter(|name| name.starts_with('.'))
}

/// Waits for a few signs of saving, and kills the game a moment after. Returns whether it was still running.
fn kill_while_saving(sandbox: &Sandbox, dice: &mut Dice) -> bool {
    // Disks differ a thousandfold in speed, so the delays do too.
    let (wanted, scale) = (2 + dice.below(10) as usize, dice.below(11));
    let delay = Duration::from_micros(dice.below(8 << scale));
    let mut game = Running::new(&mut sandbox.command(&format!("sim {PLAY_ON} --data-dir data")));
    let (mut writes, mut saves) = (HashSet::new(), HashSet::new());
    while writes.len() + saves.len() < wanted && game.0.try_wait().unwrap().is_none() {
        saves.insert(fs::metadata(sandbox.path("data/run.json")).and_then(|file| file.modified()).ok());
        writes.extend(temporary_files(sandbox));
        thread::yield_now();
    }
    // A sleep would overshoot the shorter delays.
    let moment = Instant::now() + delay;
    while Instant::now() < moment {
        thread::yield_now();
    }
    let status = game.0.try_wait().unwrap();
    assert!(status.is_none_or(|status| status.success()), "{status:?}");
    status.is_none()
}

/// The save that the next start will use.
fn newest_save(sandbox: &Sandbox) -> Option<String> {
    ["data/run.json", "data/run.previous.json"]
        .iter()
        .find_map(|name| fs::read_to_string(sandbox.path(name)).ok())
}

fn tallied(save: &str, field: &str) -> u64 {
    parse(save)["data"]["hero"]["tally"][field].as_u64().unwrap()
}

fn assert_opens_undamaged(sandbox: &Sandbox) {
    assert_eq!(sandbox.run("sim --continue --ticks 0 --data-dir data", 0).err, "");
    let names = sandbox.names("data");
    assert!(!names.iter().any(|name| name.contains("damaged") || name.starts_with('.')), "{names:?}");
}

/// The rules are deterministic, so the same save shows what the killed game was heading for.
fn assert_run_was_ending(save: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("data/run.json", save);
    assert_ne!(sandbox.sim(&format!("{PLAY_ON} --data-dir data"))["outcome"], "playing", "a save was lost");
}

fn harry_a_run(seed: u32, dice: &mut Dice, tally: &mut Tally) {
    let sandbox = Sandbox::new();
    sandbox.sim(&format!("--seed {seed} --difficulty easy --ticks 1 --data-dir data"));
    let mut before = newest_save(&sandbox).unwrap();
    for _ in 0..ROUNDS_PER_RUN {
        let was_killed = kill_while_saving(&sandbox, dice);
        let Some(after) = newest_save(&sandbox) else { return assert_run_was_ending(&before) };
        tally.kills += u32::from(was_killed);
        tally.mid_write += u32::from(temporary_files(&sandbox).next().is_some());
        assert_opens_undamaged(&sandbox);
        for field in ["ticks", "kills"] {
            assert!(tallied(&after, field) >= tallied(&before, field), "seed {seed}: {field} went backwards");
        }
        tally.after_new_save += u32::from(was_killed && after != before);
        tally.monsters_slain += tallied(&after, "kills") - tallied(&before, "kills");
        before = after;
    }
}

#[test]
fn a_save_survives_hundreds_of_kills_and_never_goes_backwards() {
    let (mut dice, mut tally) = (Dice(1), Tally::default());
    for seed in 1..=MOST_RUNS {
        harry_a_run(seed, &mut dice, &mut tally);
        if tally.is_enough() {
            return;
        }
    }
    panic!("too few kills met a game that was saving: {tally:?}");
}
