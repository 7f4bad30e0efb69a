//! Replays of version 1 are converted. These tests need the rules of 0.1.0.

use std::fs;

use crate::released::{SAVES, with_omnibus};
use crate::sandbox::{Sandbox, assert_says, parse};

const FINISHED: [&str; 5] = ["108-7716a90c", "109-5da2e6a4", "110-d7b6b661", "111-09669bbb", "112-942ddc42"];
const OPEN_THE_FOLDER: &str = "shot --out title.txt --data-dir data";

pub fn is_converted(sandbox: &Sandbox, name: &str) -> bool {
    let mut header = String::new();
    let bytes = sandbox.bytes(name);
    std::io::Read::read_to_string(&mut flate2::read::GzDecoder::new(&bytes[..]), &mut header).unwrap();
    parse(&header)["version"] == 2
}

#[test]
fn each_finished_replay_is_converted_keeps_its_age_and_then_needs_no_pack() {
    let sandbox = with_omnibus();
    sandbox.copy_fixture("v2/records-full.json", "data/records.json");
    sandbox.copy_fixture("v2/replays", "data/replays");
    let age = |name: &str| {
        fs::metadata(sandbox.path(&format!("data/replays/{name}.replay"))).unwrap().modified().unwrap()
    };
    let ages = FINISHED.map(age);
    assert_says(&sandbox.run(OPEN_THE_FOLDER, 0).err, &["converted: 5."]);
    assert_eq!(sandbox.run(OPEN_THE_FOLDER, 0).err, "");
    fs::remove_dir_all(sandbox.path("data/packs")).unwrap();
    for name in FINISHED {
        assert!(is_converted(&sandbox, &format!("data/replays/{name}.replay")), "{name}");
        let released = parse(&sandbox.read(&format!("data/replays/{name}.json")));
        assert_eq!(sandbox.sim(&format!("--replay {} --data-dir data", &name[..3])), released);
    }
    assert_eq!(FINISHED.map(age), ages);
}

#[test]
fn each_saved_runs_replay_is_converted_and_goes_on_with_the_run() {
    for name in SAVES {
        let sandbox = with_omnibus();
        sandbox.copy_fixture(&format!("v2/runs/{name}"), "data");
        let released = parse(&sandbox.read("data/replayed.json"));
        let mut continued = sandbox.run("sim --continue --ticks 30 --data-dir data", 0).result();
        let ticks = released["ticks"].as_u64().unwrap();
        assert_eq!(
            sandbox.sim(&format!("--replay data/run.replay --ticks {}", ticks - 1))["hero"],
            released["hero"]
        );
        continued["ticks"] = (ticks + 30).into();
        assert_eq!(sandbox.sim("--replay data/run.replay"), continued, "{name}");
    }
}

#[test]
fn a_folder_that_a_newer_version_has_saved_in_is_converted_and_otherwise_left_alone() {
    let sandbox = Sandbox::new();
    let records = r#"{"format":"glyphfall-records","version":99,"checksum":"","data":{}}"#;
    sandbox.write("data/records.json", records);
    sandbox.copy_fixture("v2/replays/109-5da2e6a4.replay", "data/replays/109-5da2e6a4.replay");
    sandbox.run(OPEN_THE_FOLDER, 0);
    assert!(is_converted(&sandbox, "data/replays/109-5da2e6a4.replay"));
    assert_eq!(sandbox.read("data/records.json"), records);
}

#[test]
fn one_whose_pack_is_missing_or_changed_says_so_and_is_converted_once_that_is_back() {
    const FILE: &str = "data/replays/110-d7b6b661.replay";
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v2/replays/110-d7b6b661.replay", FILE);
    assert_says(&sandbox.run(OPEN_THE_FOLDER, 0).err, &["110-d7b6b661.replay", "omnibus"]);
    sandbox.copy_fixture("v2/packs/omnibus", "data/packs/omnibus");
    sandbox.write("data/packs/omnibus/heroes/z.toml", "[proofreader]\nextend = true\nhealth = 999");
    assert_says(&sandbox.run(OPEN_THE_FOLDER, 0).err, &["(omnibus)", "have changed"]);
    assert!(!is_converted(&sandbox, FILE));
    fs::remove_file(sandbox.path("data/packs/omnibus/heroes/z.toml")).unwrap();
    assert_says(&sandbox.run(OPEN_THE_FOLDER, 0).err, &["converted: 1."]);
    assert!(is_converted(&sandbox, FILE));
}

/// A version between the two releases wrote it, and neither of them plays it.
#[test]
fn one_from_other_rules_says_so() {
    let sandbox = Sandbox::with("tests/fixtures/v2/run.replay");
    sandbox.copy_fixture("v2/packs/appendix", "appendix");
    assert_says(&sandbox.run("sim --replay run.replay --pack appendix", 1).err, &["other rules"]);
}

#[test]
fn a_file_that_is_named_plays_as_far_as_it_is_good_and_is_not_changed() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v2/replays/111-09669bbb.replay", "sent.replay");
    sandbox.copy_fixture("v2/replays/111-09669bbb.json", "released.json");
    let (bytes, released) = (sandbox.bytes("sent.replay"), parse(&sandbox.read("released.json")));
    assert_eq!(sandbox.sim("--replay sent.replay"), released);
    assert!(sandbox.bytes("sent.replay") == bytes);

    sandbox.write("data/replays/cut.replay", &bytes[..bytes.len() * 3 / 4]);
    let printed = sandbox.run("sim --replay data/replays/cut.replay", 0);
    assert_says(&printed.err, &["cut.replay", "The rest"]);
    assert!((1..released["ticks"].as_u64().unwrap()).contains(&printed.result()["ticks"].as_u64().unwrap()));
    assert_says(&sandbox.run(OPEN_THE_FOLDER, 0).err, &["cut.replay", "left as it is"]);
}
