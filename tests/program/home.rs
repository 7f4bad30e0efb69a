//! The Bindery from the command line.

use crate::released_json::assert_holds;
use crate::sandbox::{Sandbox, assert_says};

fn count(sandbox: &Sandbox, list: &str, field: &str, value: impl Into<serde_json::Value>) -> usize {
    let value = value.into();
    let lines = sandbox
        .run(&format!("list {list} --data-dir data"), 0)
        .lines();
    lines.iter().filter(|line| line[field] == value).count()
}

#[test]
fn a_bot_takes_quests_at_home_and_the_list_shows_them() {
    let sandbox = Sandbox::new();
    assert_eq!(count(&sandbox, "quests", "state", "taken"), 0);
    sandbox.sim("--mode bindery --bot average --ticks 3000 --data-dir data");
    assert!(count(&sandbox, "quests", "state", "taken") > 0);
}

#[test]
fn a_visit_is_not_recorded() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run("play --mode bindery --record visit.txt", 2);
    assert_says(&printed.err, &["--record", "Bindery"]);
    assert_eq!(sandbox.names("."), [""; 0]);
}

#[test]
fn records_of_version_3_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v3/records.json", "data/records.json");
    let then = sandbox.saved("data/records.json");
    assert_eq!(count(&sandbox, "quests", "state", "done"), 28);
    assert_eq!(count(&sandbox, "endings", "reached", true), 1);

    // A run that ends saves them again.
    sandbox.write(
        "give-up.txt",
        "5 +pause -pause\n10 focus=7 +confirm -confirm\n40 focus=2 +confirm -confirm\n",
    );
    sandbox.sim("--script give-up.txt --ticks 100 --data-dir data");
    let now = sandbox.saved("data/records.json");
    assert_eq!(now["chronicle"]["last_run"]["end"], "given_up");
    for field in [
        "runs", "wins", "heard", "found", "reached", "has_pen", "lines",
    ] {
        assert_holds(&now["chronicle"][field], &then["chronicle"][field], field);
    }
    assert_holds(&now["unpresented"], &then["unpresented"], "unpresented");
}
