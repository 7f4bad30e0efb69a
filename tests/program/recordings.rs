//! Recordings that were made by earlier versions, under other rules.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_says};

const STORY: &str = include_str!("../fixtures/v1/recording.txt");
const STAGE: &str = include_str!("../fixtures/v1/recording-stage.txt");

/// What it prints on standard error depends on whether the rules have changed, so that is left out.
fn replay(recording: &str, flags: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("recording.txt", recording);
    sandbox
        .run(&format!("sim --script recording.txt {flags}"), 0)
        .result()
}

fn with_hash(recording: &str, hash: &str) -> String {
    format!(
        "{} {hash}\n",
        recording.trim_end().rsplit_once(' ').unwrap().0
    )
}

#[test]
fn a_format_1_recording_of_the_story_runs_from_its_own_start_to_its_own_end() {
    let result = replay(STORY, "");
    assert_eq!(result["seed"], "7");
    assert_eq!(result["ticks"], 1100);
    // Early on, as other rules may end the run sooner.
    let result = replay(STORY, "--ticks 300");
    let presses: Vec<_> = STORY
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(
        replay(
            &presses.join("\n"),
            "--seed 7 --difficulty hard --kit spear --ticks 300"
        ),
        result
    );
    assert_ne!(
        replay("", "--seed 7 --difficulty hard --kit spear --ticks 300"),
        result
    );
}

#[test]
fn a_format_1_recording_carries_its_stage_with_it() {
    let result = replay(STAGE, "");
    assert_eq!(result["seed"], "한 \"two\"");
    assert_eq!(result["ticks"], 170);
    assert_eq!(result["bolt"], "~ * >");
    assert_eq!(result["kills"], 1);
}

#[test]
fn a_flag_replaces_only_its_own_part_of_a_recordings_start() {
    let reseeded = replay(STAGE, "--seed 3");
    assert_eq!(
        (&reseeded["seed"], &reseeded["bolt"]),
        (&"3".into(), &"~ * >".into())
    );
    let off_stage = replay(STAGE, "--mode story");
    assert_eq!(
        (&off_stage["seed"], &off_stage["bolt"]),
        (&"한 \"two\"".into(), &"".into())
    );
}

#[test]
fn a_recording_says_that_it_ended_differently_only_when_it_did_and_exits_with_0() {
    let sandbox = Sandbox::new();
    let result = replay(STAGE, "");
    sandbox.write(
        "same.txt",
        with_hash(STAGE, result["hash"].as_str().unwrap()),
    );
    assert_eq!(sandbox.sim("--script same.txt"), result);

    sandbox.write("other.txt", with_hash(STAGE, "0123456789abcdef"));
    let printed = sandbox.run("sim --script other.txt", 0);
    assert_says(&printed.err, &["ended differently", "0.1.0"]);
    assert_eq!(printed.result(), result);
    let printed = sandbox.run("shot --script other.txt --ticks 170 --out end.txt", 0);
    assert_says(&printed.err, &["ended differently"]);
}

#[test]
fn a_recording_whose_hero_now_dies_before_a_pause_still_exits_with_0() {
    // On the summary, Pause leaves for the title.
    let sandbox = Sandbox::with("tests/stages/doomed.toml");
    sandbox.write(
        "recording.txt",
        "1200 +pause -pause\n#: end 1300 0123456789abcdef\n",
    );
    let printed = sandbox.run("sim --stage doomed.toml --script recording.txt", 0);
    assert_says(&printed.err, &["ended differently"]);
    assert_eq!(printed.result()["outcome"], "dead");
}

#[test]
fn a_recording_that_a_crash_cut_short_still_runs() {
    let (unfinished, _) = STAGE.split_once("#: end").unwrap();
    assert_eq!(replay(unfinished, "--ticks 170"), replay(STAGE, ""));
}

#[test]
fn a_recording_in_a_newer_format_asks_for_an_update() {
    let sandbox = Sandbox::new();
    sandbox.write("newer.txt", STORY.replace("#: format 1", "#: format 999"));
    assert_says(
        &sandbox.run("sim --script newer.txt", 1).err,
        &["newer.txt", "line 2:", "update"],
    );
}
