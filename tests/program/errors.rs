//! What is refused, with which status, and in what words.

use crate::sandbox::{Sandbox, assert_says};

/// Three lines.
const MAP: &str = "map = '''\n#@..#\n'''\n";

/// `flag` is `stage` or `script`.
#[track_caller]
fn assert_refused(flag: &str, text: &str, line: usize, phrase: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("typed.txt", text);
    let printed = sandbox.run(&format!("sim --ticks 1 --{flag} typed.txt"), 1);
    assert_says(
        &printed.err,
        &["typed.txt", &format!("line {line}:"), phrase],
    );
    assert_eq!(printed.out, "");
}

#[track_caller]
fn assert_runs(stage: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("stage.toml", stage);
    assert_eq!(sandbox.sim("--ticks 1 --stage stage.toml")["ticks"], 1);
}

#[test]
fn help_and_version_exit_with_0() {
    let sandbox = Sandbox::new();
    assert_says(
        &sandbox.run("--help", 0).out,
        &["play", "shot", "sim", "info", "--data-dir", "--lang"],
    );
    assert_says(
        &sandbox.run("--version", 0).out,
        &[env!("CARGO_PKG_VERSION")],
    );
}

#[test]
fn bad_usage_exits_with_2_and_names_what_is_wrong() {
    let sandbox = Sandbox::new();
    for (arguments, phrase) in [
        ("simm", "'sim'"),
        ("sim --ticks many", "--ticks"),
        ("sim --runs 0", "--runs"),
        ("sim --difficulty brutal", "easy, normal, hard"),
        ("sim --lang fr", "en, ko"),
        ("sim --mode flood --stage a.toml", "--stage"),
        ("sim --bot --script a.txt", "--script"),
        ("sim --continue --seed 1", "--continue"),
        ("shot", "--out"),
        ("shot --out a.jpg", ".png, .gif or .txt"),
        ("shot --out a.png --size 0x10", "1280x720"),
        ("shot --out a.png --size big", "1280x720"),
        ("shot --out a.png --size 8193x10", "at most 8192x8192"),
        ("shot --out a.gif --size 10x8193", "at most 8192x8192"),
        ("shot --out a.txt --size 100000x100000", "cells"),
        ("shot --out a.png --from 1 --ticks 3", "only for a .gif"),
        ("shot --out a.gif --from 4 --ticks 3", "after --ticks 3"),
    ] {
        let printed = sandbox.run(arguments, 2);
        assert_says(&printed.err, &[phrase]);
        assert_eq!(printed.out, "", "{arguments}");
    }
    assert_eq!(sandbox.names("."), Vec::<String>::new());
}

#[test]
fn a_file_that_cannot_be_opened_exits_with_1_and_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/latin.toml", b"# one\n# caf\xe9\n");
    for (arguments, phrases) in [
        ("sim --stage gone.toml", ["gone.toml", "no such file"]),
        ("play --script gone.txt", ["gone.txt", "no such file"]),
        ("sim --script folder", ["folder:", "name a file"]),
        ("sim --stage folder/latin.toml", ["line 2:", "UTF-8"]),
        ("shot --out gone/a.txt", ["gone/a.txt", "cannot be written"]),
        (
            "play --record gone/a.txt",
            ["gone/a.txt", "cannot be written"],
        ),
        ("sim --continue", ["no saved run", "--data-dir"]),
    ] {
        assert_says(&sandbox.run(arguments, 1).err, &phrases);
    }
}

#[test]
fn a_misspelt_name_gives_its_file_its_line_and_the_nearest_name() {
    assert_refused(
        "stage",
        &format!("{MAP}[hero]\nfacng = 'east'"),
        5,
        "did you mean `facing`?",
    );
    assert_refused(
        "stage",
        &format!("{MAP}[hero]\n\nfacing = 'eest'"),
        6,
        "did you mean `east`?",
    );
    assert_refused(
        "stage",
        &format!("{MAP}[[monsters]]\nkind = 'dumy'\nat = [2, 0]"),
        5,
        "did you mean `dummy`?",
    );
    assert_refused(
        "script",
        "0 +east\r\n\r\n5 +blaed",
        3,
        "did you mean `blade`?",
    );
}

#[test]
fn a_fault_in_a_stage_gives_its_file_and_line() {
    assert_refused(
        "stage",
        "map = '''\n#@.\n#X.\n'''",
        3,
        "unknown map glyph `X`",
    );
    assert_refused("stage", "map = '''\n#@.\n#\t.\n'''", 3, "tab");
    assert_refused("stage", "map = '''\n#@.\n#@.\n'''", 3, "second `@`");
    assert_refused("stage", "\nmap = '''\n#..\n'''", 2, "no `@`");
    assert_refused("stage", "", 1, "`map` is missing");
    assert_refused("stage", &format!("{MAP}[hero\n"), 4, "]");
    assert_refused(
        "stage",
        &format!("{MAP}[hero]\nbolt = '~ $'"),
        5,
        "unknown mark `$`",
    );
    assert_refused(
        "stage",
        &format!("{MAP}[[monsters]]\nkind = 'dummy'\nat = [0, 0]"),
        6,
        "not floor",
    );
}

#[test]
fn a_fault_in_a_script_gives_its_file_and_line() {
    assert_refused("script", "9 +east\n3 -east", 2, "in order");
    assert_refused("script", "# no tick\n+east", 2, "begins with its tick");
    assert_refused("script", "0 blade", 1, "`+blade`");
}

#[test]
fn a_map_may_be_256_tiles_a_side_and_no_more() {
    let map = |width: usize, height: usize| {
        format!(
            "map = '''\n@\n{}'''\n",
            format!("{}\n", ".".repeat(width)).repeat(height - 1)
        )
    };
    assert_runs(&map(256, 256));
    assert_refused("stage", &map(257, 2), 3, "256×256");
    assert_refused("stage", &map(1, 257), 258, "256×256");
}

#[test]
fn a_stage_may_hold_20000_monsters_and_no_more() {
    let crowd = |count: usize| {
        format!(
            "{MAP}{}",
            "[[monsters]]\nkind = 'dummy'\nat = [3, 0]\n".repeat(count)
        )
    };
    assert_runs(&crowd(20_000));
    assert_refused("stage", &crowd(20_001), 60_004, "at most 20000 monsters");
}

#[test]
fn hp_runs_from_one_to_a_billion() {
    let stage = |hp: u64| format!("{MAP}[hero]\nhp = {hp}");
    assert_runs(&stage(1));
    assert_runs(&stage(1_000_000_000));
    assert_refused("stage", &stage(0), 5, "from 1 to 1000000000");
    assert_refused("stage", &stage(1_000_000_001), 5, "from 1 to 1000000000");
}

#[test]
fn a_file_may_be_16_mib_and_no_more() {
    let largest = format!("{MAP}{}", "#".repeat((16 << 20) - MAP.len()));
    assert_runs(&largest);
    let sandbox = Sandbox::new();
    sandbox.write("huge.txt", largest + "#");
    for flag in ["stage", "script"] {
        assert_says(
            &sandbox.run(&format!("sim --{flag} huge.txt"), 1).err,
            &["huge.txt", "16 MiB"],
        );
    }
}
