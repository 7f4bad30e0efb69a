//! Saving and continuing, and playing on when the files cannot be touched.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_says, parse};

const NEW_RUN: &str = "--bot --seed 4 --difficulty easy";
const PLAY_ON: &str = "--continue --bot --ticks 1500 --data-dir data";
const LOOK: &str = "--continue --ticks 0 --data-dir data";

/// With a run and its previous copy in `data`.
fn saved() -> Sandbox {
    let sandbox = Sandbox::with("tests/stages/yard.toml");
    sandbox.sim(&format!("{NEW_RUN} --ticks 1500 --data-dir data"));
    sandbox
}

fn run_in(sandbox: &Sandbox, folder: &str) -> Value {
    sandbox.saved(&format!("{folder}/run.json"))
}

fn ticks_played(sandbox: &Sandbox) -> u64 {
    run_in(sandbox, "data")["hero"]["tally"]["ticks"]
        .as_u64()
        .unwrap()
}

#[test]
fn continue_takes_up_the_run_where_it_was_left() {
    let sandbox = Sandbox::new();
    sandbox.write("step.txt", "0 +east -east");
    let left = sandbox.sim("--seed kept --script step.txt --ticks 30 --data-dir data");
    assert_ne!(left["tile"], sandbox.sim("--seed kept --ticks 30")["tile"]);
    let resumed = sandbox.sim("--continue --ticks 10 --data-dir data");
    for field in ["seed", "tile", "chapter", "level", "hp"] {
        assert_eq!(resumed[field], left[field], "{field}");
    }
    assert_eq!(ticks_played(&sandbox), 40);
    assert_says(&sandbox.screen("--data-dir data"), &["Continue"]);
}

#[test]
fn shot_saves_the_run_at_its_last_tick() {
    let sandbox = Sandbox::new();
    sandbox.screen("--seed kept --ticks 30 --data-dir data");
    assert_eq!(ticks_played(&sandbox), 30);
    sandbox.screen("--continue --ticks 10 --data-dir data");
    assert_eq!(ticks_played(&sandbox), 40);
}

#[test]
fn every_cleared_room_is_saved_without_waiting_for_the_way_out() {
    let progress = |sandbox: &Sandbox, folder: &str| {
        let result = sandbox
            .run(&format!("sim --continue --ticks 0 --data-dir {folder}"), 0)
            .result();
        let run = run_in(sandbox, folder);
        let cleared = run["rooms"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|room| room["progress"] == "cleared");
        (result["chapter"].as_u64().unwrap(), cleared.count())
    };
    let saved = [300, 2000, 4000].map(|tick| {
        let sandbox = Sandbox::new();
        sandbox.sim(&format!("{NEW_RUN} --ticks {tick} --data-dir left"));
        drop(sandbox.sim_held_after(&format!("{NEW_RUN} --data-dir killed"), tick));
        let left = progress(&sandbox, "left");
        let killed = progress(&sandbox, "killed");
        assert!(
            killed >= left,
            "after tick {tick}: {killed:?} is behind {left:?}"
        );
        left
    });
    assert!(saved[0] < saved[2], "no room was cleared: {saved:?}");
}

#[test]
fn a_run_that_is_left_and_continued_again_and_again_comes_to_an_end_that_ends_its_save() {
    const SITTING: u32 = 1500;
    let sandbox = saved();
    let mut ticks = SITTING;
    loop {
        let before = run_in(&sandbox, "data")["hero"]["tally"]["kills"].clone();
        if sandbox.sim(&format!("--continue --bot --ticks {ticks} --data-dir data"))["outcome"]
            != "playing"
        {
            break;
        }
        // A fight that is left starts again, so a long one needs a longer sitting.
        ticks = if run_in(&sandbox, "data")["hero"]["tally"]["kills"] == before {
            2 * ticks
        } else {
            SITTING
        };
        assert!(
            ticks < 100_000,
            "the run has stalled: {}",
            sandbox.sim(LOOK)
        );
    }
    assert!(
        !sandbox
            .names("data")
            .iter()
            .any(|name| name.starts_with("run")),
        "{:?}",
        sandbox.names("data")
    );
    assert_eq!(sandbox.saved("data/records.json")["story"]["runs"], 1);
}

#[test]
fn a_run_from_the_command_line_is_saved_beside_the_others_and_continue_takes_the_latest() {
    let sandbox = saved();
    let before = sandbox.read("data/run.json");
    for start in [
        "--seed flood --mode flood",
        "--seed other",
        "--stage yard.toml",
    ] {
        sandbox.sim(&format!("{start} --ticks 50 --data-dir data"));
    }
    assert_eq!(sandbox.read("data/run.json"), before);
    for seed in ["other", "flood", "4"] {
        let result = sandbox.sim("--continue --bot masher --data-dir data");
        assert_eq!(
            (&result["seed"], &result["outcome"]),
            (&seed.into(), &"dead".into())
        );
    }
    assert_eq!(sandbox.run("list runs --data-dir data", 0).lines().len(), 3);
    assert_says(
        &sandbox.run(&format!("sim {LOOK}"), 1).err,
        &["no saved run"],
    );
}

#[test]
fn each_of_many_runs_that_are_cut_short_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.sim("--runs 12 --ticks 5 --data-dir data");
    assert_eq!(sandbox.saved("data/run-12.json")["seed"], "12");
    assert_eq!(sandbox.sim(LOOK)["seed"], "12");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_copy_is_played() {
    let sandbox = saved();
    let previous = sandbox.read("data/run.previous.json");
    let stump = "{ \"format\": \"glyphf";
    sandbox.write("data/run.json", stump);
    assert_says(
        &sandbox.run(&format!("sim {LOOK}"), 0).err,
        &["run.json", "previous copy"],
    );
    assert_eq!(sandbox.read("data/run.damaged-1.json"), stump);
    assert_eq!(sandbox.read("data/run.json"), previous);
}

#[test]
fn a_newer_versions_save_leaves_every_file_untouched_and_play_goes_on() {
    let sandbox = saved();
    let mut newer = parse(&sandbox.read("data/run.json"));
    newer["version"] = 999.into();
    sandbox.write("data/run.json", newer.to_string());
    let before = sandbox.contents("data");
    assert_says(
        &sandbox.screen("--bot --ticks 600 --data-dir data"),
        &["Not saving", "newer version", "Blade"],
    );
    assert_eq!(
        sandbox
            .run("sim --bot --ticks 1500 --data-dir data", 0)
            .result()["ticks"],
        1500
    );
    assert_eq!(sandbox.contents("data"), before);
}

#[test]
fn a_second_copy_plays_without_saving_until_the_first_has_gone() {
    let sandbox = saved();
    let before = sandbox.contents("data");
    let played = ticks_played(&sandbox);
    let first = fs::File::create(sandbox.path("data/lock")).unwrap();
    first.lock().unwrap();
    assert_says(
        &sandbox.screen(LOOK),
        &["Not saving", "another copy", "Blade"],
    );
    assert_eq!(
        sandbox.run(&format!("sim {PLAY_ON}"), 0).result()["ticks"],
        1500
    );
    assert_eq!(sandbox.contents("data"), before);

    drop(first);
    sandbox.sim(PLAY_ON);
    assert!(ticks_played(&sandbox) > played);
}

#[test]
fn with_a_file_in_the_folders_place_play_goes_on_and_says_that_it_is_not_saving() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "mine");
    for folder in ["data", "data/inside"] {
        let screen = sandbox.screen(&format!("--bot --ticks 600 --data-dir {folder}"));
        assert_says(&screen, &["Not saving", "cannot be written", "Blade"]);
    }
    assert_eq!(sandbox.read("data"), "mine");
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_play_goes_on_and_the_files_stay_as_they_were() {
    use crate::sandbox::{PROGRAM, finish};

    // A limit on the size of files fails a write as a full disk does: at once, or after its first block.
    for blocks in [0, 1] {
        let sandbox = saved();
        let before = sandbox.contents("data");
        let limited = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" sim {PLAY_ON}");
        let result = finish(
            sandbox.tool("sh").args(["-c", limited.as_str(), PROGRAM]),
            0,
        )
        .result();
        let after = sandbox.contents("data");
        assert!(after.keys().eq(before.keys()), "{:?}", after.keys());
        for name in ["run.json", "run.previous.json"] {
            assert_eq!(after[name], before[name], "{name}");
        }
        assert_eq!(sandbox.sim(PLAY_ON), result);
    }
}

#[test]
fn a_copy_that_is_playing_keeps_the_folder_and_one_that_has_nothing_to_save_leaves_it_free() {
    let sandbox = saved();
    // Its bolts keep the trace flowing, in an empty room where nothing is saved after the first tick.
    sandbox.write("shoot.txt", "0 +bolt");
    let on_a_stage =
        sandbox.sim_held_after("--stage yard.toml --script shoot.txt --data-dir data", 0);
    sandbox.sim(LOOK);
    drop(on_a_stage);
    let _in_a_run = sandbox.sim_held_after("--script shoot.txt --data-dir data", 0);
    assert_says(
        &sandbox.run(&format!("sim {LOOK}"), 0).err,
        &["another copy"],
    );
}
