//! Making, checking, listing and playing packs.

use crate::sandbox::{Sandbox, assert_says};

fn with_new_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("pack new mine", 0);
    sandbox
}

#[test]
fn a_new_pack_has_no_errors_and_its_stage_can_be_won() {
    let sandbox = with_new_pack();
    assert_says(&sandbox.run("pack check mine", 0).out, &["no errors"]);
    let result = sandbox.sim("--pack mine --stage mine/stages/try_it.toml --bot skilled");
    assert_eq!(
        (&result["outcome"], &result["packs"][0]),
        (&"won".into(), &"mine".into())
    );
    assert_eq!(
        (&result["hero"], &result["boons"][0]),
        (&"scribe".into(), &"mine_paper_cut".into())
    );
}

#[test]
fn a_new_pack_is_never_written_over_anything() {
    let sandbox = with_new_pack();
    sandbox.write("mine/pack.toml", "id = 'precious'");
    assert_says(&sandbox.run("pack new mine", 1).err, &["not empty"]);
    assert_eq!(sandbox.read("mine/pack.toml"), "id = 'precious'");
}

#[test]
fn every_error_names_its_file_and_line_and_no_result_passes_for_one_with_the_pack() {
    let sandbox = with_new_pack();
    sandbox.write("mine/boons/more.toml", "[odd]\nstats = [{ armor = 5 }]");
    sandbox.write("mine/elites/more.toml", "\n\n[odd");
    for command in [
        "pack check mine",
        "sim --pack mine --ticks 1",
        "list boons --pack mine",
    ] {
        let printed = sandbox.run(command, 1);
        assert_says(
            &printed.err,
            &[
                "mine/boons/more.toml, line 2",
                "`armour`",
                "mine/elites/more.toml, line 3",
            ],
        );
        assert_eq!(printed.out, "");
    }
}

#[test]
fn a_file_that_cannot_be_parsed_is_named_before_those_that_miss_it() {
    for file in [
        "mine/monsters/monsters.toml",
        "mine/figures/figures.toml",
        "mine/lang/en.ftl",
    ] {
        let sandbox = with_new_pack();
        sandbox.write(file, "```");
        let printed = sandbox.run("pack check mine", 1).err;
        assert!(printed.lines().count() > 1, "{printed}");
        assert_says(printed.lines().next().unwrap(), &[file, "line 1"]);
    }
}

#[test]
fn every_list_gives_ids_and_names_and_takes_in_packs() {
    let sandbox = with_new_pack();
    for kind in [
        "monsters",
        "marks",
        "boons",
        "weapons",
        "heroes",
        "objectives",
        "rooms",
        "chapters",
    ] {
        let lines = sandbox.run(&format!("list {kind}"), 0).lines();
        assert!(
            !lines.is_empty()
                && lines
                    .iter()
                    .all(|line| line["id"].is_string() && line["name"].is_string())
        );
    }
    let added = sandbox.run("list monsters --pack mine", 0).result();
    assert_eq!(
        [&added["id"], &added["name"], &added["role"]],
        ["mine_stapler", "Stapler", "foe"]
    );
}

/// A data folder with the files of version 2, and the pack of format 1 that they name.
fn with_fixtures() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in [
        "run.json",
        "records.json",
        "settings.toml",
        "recording.txt",
        "packs/appendix",
    ] {
        sandbox.copy_fixture(&format!("v2/{name}"), &format!("data/{name}"));
    }
    sandbox
}

#[test]
fn a_version_2_run_and_its_records_open_whole_with_their_pack() {
    let sandbox = with_fixtures();
    let best = |sandbox: &Sandbox| sandbox.saved("data/records.json")["best"].take();
    let saved = sandbox.saved("data/run.json");
    let before = best(&sandbox);
    let result = sandbox.sim("--data-dir data --continue --ticks 1");
    assert_eq!(
        (&result["packs"], &result["boons"]),
        (&saved["packs"], &saved["hero"]["boons"])
    );
    assert_eq!(
        (&result["hero"], &result["hp"]),
        (&"proofreader".into(), &saved["hero"]["health"]["now"])
    );
    let after = best(&sandbox);
    before[0]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&after[0][field], value));
    assert_eq!(after[0]["packs"][0], "appendix");
    let chapters = sandbox.run("list chapters --data-dir data", 0).lines();
    assert_eq!(chapters[4]["id"], "appendix");
}

#[test]
fn a_format_2_recording_replays_with_its_pack_and_says_when_that_is_missing() {
    let sandbox = with_fixtures();
    let result = sandbox
        .run(
            "sim --pack data/packs/appendix --script data/recording.txt",
            0,
        )
        .result();
    assert_eq!(
        (&result["hero"], &result["ticks"]),
        (&"proofreader".into(), &300.into())
    );
    assert_says(
        &sandbox.run("sim --script data/recording.txt", 1).err,
        &["appendix"],
    );
}

#[cfg(unix)]
#[test]
fn a_pack_reads_nothing_outside_its_folder() {
    let sandbox = with_new_pack();
    sandbox.write("outside.toml", "[secret_word]");
    std::os::unix::fs::symlink(
        sandbox.path("outside.toml"),
        sandbox.path("mine/boons/link.toml"),
    )
    .unwrap();
    let printed = sandbox.run("pack check mine", 1);
    assert!(
        printed.err.contains("link") && !printed.err.contains("secret_word"),
        "{}",
        printed.err
    );
}
