//! `list runs` and `--replay`.

use std::fs;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_says};

/// A bot loses a run in two sittings.
fn with_a_run() -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    sandbox.sim("--seed 3 --bot --ticks 1500 --data-dir data");
    let result = sandbox.sim("--continue --bot masher --data-dir data");
    assert_eq!(result["outcome"], "dead");
    (sandbox, result)
}

#[test]
fn a_finished_run_is_listed_and_replays_to_the_same_end_by_its_id_and_as_a_file() {
    let (sandbox, mut result) = with_a_run();
    let listed = sandbox.run("list runs --data-dir data", 0).lines();
    let before = sandbox.contents("data");
    let [run] = &listed[..] else {
        panic!("{listed:?}")
    };
    assert_eq!((&run["id"], &run["bot"]), (&"1".into(), &true.into()));
    for field in ["seed", "outcome", "kills", "hero", "cause", "hash"] {
        assert_eq!(run[field], result[field], "{field}");
    }
    fs::copy(
        sandbox.path(run["replay"].as_str().unwrap()),
        sandbox.path("잉크(1).replay"),
    )
    .unwrap();
    // The result counts the ticks of the second sitting, and the replay has both.
    result["ticks"] = (1500 + result["ticks"].as_u64().unwrap()).into();
    for flags in ["--replay 1 --data-dir data", "--replay 잉크(1).replay"] {
        assert_eq!(sandbox.sim(flags), result, "{flags}");
    }
    assert_says(
        &sandbox.screen("--replay 1 --data-dir data --ticks 600"),
        &["Blade"],
    );
    assert_eq!(sandbox.contents("data"), before);
}

#[test]
fn a_replay_that_cannot_be_had_is_an_error_that_says_why() {
    let (sandbox, _) = with_a_run();
    let name = format!("data/replays/{}", sandbox.names("data/replays")[0]);
    sandbox.write(
        "half.replay",
        &fs::read(sandbox.path(&name)).unwrap()[..999],
    );
    sandbox.write(
        "old/records.json",
        include_str!("../fixtures/v1/records.json"),
    );
    for (arguments, phrases) in [
        ("sim --replay 7 --data-dir data", ["no run 7", "list runs"]),
        (
            "sim --replay 1 --data-dir old",
            ["run 1", "before there were replays"],
        ),
        ("sim --replay half.replay", ["half.replay", "damaged"]),
        (
            "shot --out a.txt --replay data/records.json",
            ["records.json", "not a Glyphfall replay"],
        ),
        ("absent.replay", ["absent.replay", "no such replay"]),
    ] {
        assert_says(&sandbox.run(arguments, 1).err, &phrases);
    }
    assert_says(&sandbox.run("sim --replay 1 --seed 2", 2).err, &["--seed"]);
    assert_says(
        &sandbox.run("sim --replay 1 --trace", 2).err,
        &["--trace", "--script"],
    );
    fs::File::create(sandbox.path("huge.replay"))
        .unwrap()
        .set_len(300 << 20)
        .unwrap();
    assert_says(
        &sandbox.run("sim --replay huge.replay", 1).err,
        &["256 MiB"],
    );
}

#[test]
fn list_runs_only_looks_and_gives_the_first_releases_runs_too() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("list runs --data-dir data", 0).out, "");
    sandbox.write(
        "data/records.json",
        include_str!("../fixtures/v1/records.json"),
    );
    let seeds: Vec<_> = sandbox
        .run("list runs --data-dir data", 0)
        .lines()
        .iter()
        .map(|run| run["seed"].clone())
        .collect();
    assert_eq!(seeds, ["fixture", "글리프", "7"]);
    sandbox.write("data/records.json", "{");
    assert_says(
        &sandbox.run("list runs --data-dir data", 1).err,
        &["records.json", "damaged"],
    );
    assert_eq!(sandbox.names("data"), ["records.json"]);
}

#[test]
fn a_replay_gives_the_very_line_that_its_run_did_after_its_pack_is_changed_and_deleted() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v2/packs/omnibus", "data/packs/omnibus");
    let flags =
        "--pack data/packs/omnibus --hero proofreader --kit omnibus_ruler --bot masher --seed 3";
    let result = sandbox.sim(&format!("{flags} --data-dir data"));
    let mut halfway = sandbox.sim(&format!("{flags} --ticks 700"));
    halfway["hash"].take();
    let assert_same = |when: &str| {
        assert_eq!(sandbox.sim("--replay 1 --data-dir data"), result, "{when}");
        let mut replayed = sandbox.sim("--replay 1 --ticks 700 --data-dir data");
        replayed["hash"].take();
        assert_eq!(replayed, halfway, "{when}");
        assert_says(
            &sandbox.screen("--replay 1 --ticks 700 --data-dir data"),
            &["Blade", "@"],
        );
    };
    assert_same("as it was");
    sandbox.write(
        "data/packs/omnibus/heroes/z.toml",
        "[proofreader]\nextend = true\nhealth = 999",
    );
    assert_same("changed");
    fs::remove_dir_all(sandbox.path("data/packs")).unwrap();
    assert_same("deleted");
}

#[test]
fn a_replay_that_is_cut_off_gives_the_result_as_far_as_it_is_good_and_says_so() {
    let (sandbox, result) = with_a_run();
    let whole = sandbox.bytes(&format!(
        "data/replays/{}",
        sandbox.names("data/replays")[0]
    ));
    sandbox.write("most.replay", &whole[..whole.len() - 9]);
    let printed = sandbox.run("sim --replay most.replay", 0);
    assert_eq!(
        printed.err.trim_end(),
        "note: most.replay: The rest of this replay cannot be played."
    );

    // Only the last block is lost, so the first sitting is whole and the death is gone.
    let mut cut = printed.result();
    let ticks = cut["ticks"].as_u64().unwrap();
    let all_ticks = 1500 + result["ticks"].as_u64().unwrap();
    assert!((1500..all_ticks).contains(&ticks), "{ticks} of {all_ticks}");
    assert_eq!(cut["outcome"], "playing");

    // Short of its end, the whole replay gives the hash of the next key frame.
    let mut as_far = sandbox.sim(&format!("--replay 1 --data-dir data --ticks {ticks}"));
    as_far["hash"].take();
    cut["hash"].take();
    assert_eq!(cut, as_far);
}

#[test]
fn sim_names_the_edition_and_the_path_that_was_taken() {
    let sandbox = Sandbox::new();
    let [plain, harder] =
        [0, 12].map(|edition| sandbox.sim(&format!("--bot --ticks 3000 --edition {edition}")));
    assert_eq!(
        (&harder["edition"], &harder["fights"][0]["objective"]),
        (&12.into(), &plain["fights"][0]["objective"])
    );
    assert!(
        plain["fights"][0]["room"]
            .as_str()
            .unwrap()
            .starts_with("scriptorium/")
            && plain["hash"] != harder["hash"]
    );
    assert_says(
        &sandbox.run("sim --edition 13", 2).err,
        &["--edition", "12"],
    );
}

#[test]
fn a_replays_name_is_understood_wherever_it_stands() {
    let sandbox = Sandbox::new();
    sandbox.sim("--ticks 30 --data-dir data");
    assert_eq!(sandbox.sim("data/run.replay --lang ko")["ticks"], 30);
    // A file that is missing shows how the words were read, and needs no window.
    let in_english = "There is no such replay";
    let in_korean = "다시 보기 파일이 없습니다";
    for (arguments, reason) in [
        ("--lang en --data-dir data data/missing.REPLAY", in_english),
        ("data/missing.REPLAY --lang ko", in_korean),
        ("--lang=ko play data/missing.REPLAY", in_korean),
    ] {
        let expected = format!("error: data/missing.REPLAY: {reason}");
        assert_says(&sandbox.run(arguments, 1).err, &[&expected]);
    }
    assert_says(
        &sandbox.run("paly data/run.replay", 2).err,
        &["paly", "play"],
    );
}
