//! Text from someone else's files never reaches a terminal as anything that it would obey.

use crate::sandbox::{Printed, Sandbox, assert_says, finish};

/// Sets the title, turns the text red by the one-byte form of the same code, and reverses what follows.
const CODES: &str = "\u{1b}]0;title\u{7}\u{9b}31m\u{202e}";
/// A file's name cannot hold them all on every system.
const CODES_IN_A_NAME: &str = "\u{9b}31m\u{202e}";

#[track_caller]
fn assert_is_text(text: &str) {
    let is_obeyed = |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202e}';
    assert!(!text.contains(is_obeyed), "{text:?}");
}

#[track_caller]
fn run_as_text(sandbox: &Sandbox, arguments: &[&str], status: i32) -> Printed {
    let printed = finish(sandbox.command("").args(arguments), status);
    assert_is_text(&printed.out);
    assert_is_text(&printed.err);
    printed
}

#[test]
fn a_seed_keeps_its_value_in_json_from_a_run_a_replay_and_the_history() {
    let sandbox = Sandbox::new();
    let seed = format!("a{CODES}b");
    let played = run_as_text(
        &sandbox,
        &[
            "sim",
            "--seed",
            &seed,
            "--bot",
            "masher",
            "--data-dir",
            "data",
        ],
        0,
    );
    let replayed = run_as_text(&sandbox, &["sim", "--replay", "1", "--data-dir", "data"], 0);
    let listed = run_as_text(&sandbox, &["list", "runs", "--data-dir", "data"], 0);
    for printed in [played, replayed, listed] {
        assert_eq!(printed.result()["seed"], seed);
    }
    sandbox.write("pause.txt", "0 +pause -pause");
    let shot = [
        "shot",
        "--seed",
        &seed,
        "--script",
        "pause.txt",
        "--ticks",
        "5",
        "--out",
        "screen.txt",
    ];
    run_as_text(&sandbox, &shot, 0);
    assert_is_text(&sandbox.read("screen.txt"));
}

#[test]
fn errors_quote_the_names_and_contents_of_files_as_text() {
    let sandbox = Sandbox::new();
    let name = format!("x{CODES_IN_A_NAME}");
    let pack = format!("data/packs/{name}");
    sandbox.write(
        &format!("{pack}/pack.toml"),
        format!("id = 'x'\nname = \"\\u001b[31m{CODES_IN_A_NAME}\""),
    );
    sandbox.write(
        &format!("{pack}/monsters/{name}.toml"),
        format!("[\"{CODES}\"]"),
    );
    sandbox.write("data/settings.toml", format!("packs = ['x']\n{CODES} = 1"));
    sandbox.write(
        &name,
        format!("#: version {CODES}\n#: end 1 0000000000000000"),
    );
    for (arguments, status) in [
        (&["pack", "check", &pack][..], 1),
        (&["sim", "--ticks", "0", "--data-dir", "data"], 0),
        (&["sim", "--script", &name], 0),
        (&["sim", "--stage", &name], 1),
        (&["sim", "--replay", &name], 1),
        (&[&name], 2),
    ] {
        assert_says(
            &run_as_text(&sandbox, arguments, status).err,
            &["31m\\u202e"],
        );
    }
}

#[test]
fn a_packs_banner_is_text_in_a_picture_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/pack.toml", "id = 'x'\nname = 'X'");
    sandbox.write(
        "pack/lang/en.ftl",
        format!("# replace\nchapter-scriptorium = Hall{CODES}"),
    );
    run_as_text(
        &sandbox,
        &[
            "shot",
            "--seed",
            "1",
            "--pack",
            "pack",
            "--ticks",
            "60",
            "--out",
            "screen.txt",
        ],
        0,
    );
    assert_says(&sandbox.read("screen.txt"), &["Hall"]);
    assert_is_text(&sandbox.read("screen.txt"));
}
