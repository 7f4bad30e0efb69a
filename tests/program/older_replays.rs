//! Replays of version 1 hold inputs, which only release 0.2.0 can convert. They are kept for it, and the player is told.

use crate::released::{SAVES, with_omnibus};
use crate::sandbox::{Sandbox, assert_says};

/// Under `tests/fixtures/v2/replays/`. Each name begins with its run's id.
const FINISHED: [&str; 5] = [
    "108-7716a90c",
    "109-5da2e6a4",
    "110-d7b6b661",
    "111-09669bbb",
    "112-942ddc42",
];
const ADVICE: [&str; 2] = ["data folder once", "0.2.0"];

#[test]
fn a_finished_one_keeps_its_file_and_its_run_and_says_how_to_convert_it() {
    let sandbox = with_omnibus();
    sandbox.copy_fixture("v2/records-full.json", "data/records.json");
    sandbox.copy_fixture("v2/replays", "data/replays");
    let path = |name: &str| format!("data/replays/{name}.replay");
    let before = FINISHED.map(|name| sandbox.bytes(&path(name)));

    // A run's end writes the records and prunes the replays.
    assert_eq!(
        sandbox.sim("--bot masher --data-dir data")["outcome"],
        "dead"
    );
    let history = sandbox.run("list runs --data-dir data", 0).out;
    for (name, before) in FINISHED.into_iter().zip(before) {
        let (id, _) = name.split_once('-').unwrap();
        assert_says(&history, &[&format!("{name}.replay")]);
        assert_says(
            &sandbox
                .run(&format!("sim --replay {id} --data-dir data"), 1)
                .err,
            &ADVICE,
        );
        assert_says(
            &sandbox
                .run(&format!("shot --out end.txt --replay {}", path(name)), 1)
                .err,
            &ADVICE,
        );
        assert!(sandbox.bytes(&path(name)) == before, "{name}");
    }
}

#[test]
fn a_saved_runs_is_told_of_until_the_run_goes_on_and_is_then_put_among_the_finished() {
    for name in SAVES {
        let sandbox = with_omnibus();
        sandbox.copy_fixture(&format!("v2/runs/{name}"), "data");
        let older = sandbox.bytes("data/run.replay");

        assert_says(
            &sandbox.run("shot --out title.txt --data-dir data", 0).err,
            &ADVICE,
        );
        assert!(sandbox.bytes("data/run.replay") == older, "{name}");

        assert_says(
            &sandbox
                .run("sim --continue --ticks 30 --data-dir data", 0)
                .err,
            &ADVICE,
        );
        assert!(
            sandbox.bytes("data/replays/unfinished-1.replay") == older,
            "{name}"
        );
        assert_eq!(
            sandbox.sim("--replay data/run.replay")["ticks"],
            30,
            "{name}"
        );
        assert_eq!(
            sandbox.run("shot --out title.txt --data-dir data", 0).err,
            "",
            "{name}"
        );
    }
}

#[test]
fn none_is_pruned_however_many_runs_follow() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v2/runs/scribe/run.json", "data/run.json");
    sandbox.copy_fixture("v2/run.replay", "data/run.replay");
    sandbox.copy_fixture("v2/run.replay", "data/replays/1-0123abcd.replay");
    let older = sandbox.bytes("data/run.replay");
    sandbox.sim("--bot masher --ticks 5 --data-dir other");
    let hash = sandbox.sim("--replay other/run.replay")["hash"]
        .as_str()
        .unwrap()[..8]
        .to_owned();
    for id in 200..400 {
        sandbox.write(
            &format!("data/replays/{id}-{hash}.replay"),
            sandbox.bytes("other/run.replay"),
        );
    }
    assert_eq!(
        sandbox
            .run("sim --continue --bot masher --data-dir data", 0)
            .result()["outcome"],
        "dead"
    );
    for name in ["1-0123abcd", "unfinished-1"] {
        assert!(
            sandbox.bytes(&format!("data/replays/{name}.replay")) == older,
            "{name}"
        );
    }
    assert_eq!(sandbox.names("data/replays").len(), 202);
}
