//! Files and seeds in every form in which people, and their editors, write them.

use crate::sandbox::{Sandbox, assert_says, finish};

const STAGE: &str = "\
map = '''
#######
#@..~.#
#..O..
#######
'''
[hero]
facing = \"south\"
bolt = \"~ * >\"
[[monsters]]
kind = \"dummy\"
at = [5, 1]
";
const SCRIPT: &str = "# tick  changes\n0 +east\n3 -east +bolt\n4 -bolt\n40 +south aim=90 +blade\n";
const SETTINGS: &str = "# mine\nlanguage = \"ko\"\nkeys.blade = [\"PageUp\"]\n";
const FOLDER: &str = "내-게임/été";

fn forms(text: &str) -> [(&'static str, Vec<u8>); 9] {
    let windows = text.replace('\n', "\r\n");
    let mark = '\u{feff}';
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{windows}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    [
        ("a byte-order mark", format!("{mark}{text}").into_bytes()),
        ("CRLF", windows.clone().into_bytes()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("capitals", text.to_uppercase().into_bytes()),
        ("trailing spaces", text.replace('\n', "  \t\n").into_bytes()),
        (
            "blank lines",
            format!("\n{}", text.replace('\n', "\n\n")).into_bytes(),
        ),
        ("no last newline", text.trim_end().as_bytes().to_vec()),
        (
            "all at once",
            format!("{mark}{}", text.to_uppercase().replace('\n', " \r\n\r\n")).into_bytes(),
        ),
    ]
}

fn clean_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("stage.toml", STAGE);
    sandbox.write("script.txt", SCRIPT);
    sandbox.write("data/settings.toml", SETTINGS);
    sandbox
}

#[test]
fn a_stage_in_any_form_gives_the_same_run() {
    let sandbox = clean_files();
    let clean = sandbox.sim("--ticks 90 --script script.txt --stage stage.toml");
    assert!(clean["damage_dealt"].as_u64() > Some(0), "{clean}");
    for (form, bytes) in forms(STAGE) {
        sandbox.write(&format!("{FOLDER}/무대.toml"), bytes);
        let result = sandbox.sim(&format!(
            "--ticks 90 --script script.txt --stage {FOLDER}/무대.toml"
        ));
        assert_eq!(result, clean, "{form}");
    }
}

#[test]
fn a_script_in_any_form_gives_the_same_run() {
    let sandbox = clean_files();
    let clean = sandbox.sim("--ticks 90 --stage stage.toml --script script.txt");
    assert_ne!(clean, sandbox.sim("--ticks 90 --stage stage.toml"));
    for (form, bytes) in forms(SCRIPT) {
        sandbox.write(&format!("{FOLDER}/대본.txt"), bytes);
        let result = sandbox.sim(&format!(
            "--ticks 90 --stage stage.toml --script {FOLDER}/대본.txt"
        ));
        assert_eq!(result, clean, "{form}");
    }
}

#[test]
fn settings_in_any_form_give_the_same_screen() {
    let sandbox = clean_files();
    let clean = sandbox.screen("--stage stage.toml --data-dir data");
    assert_ne!(clean, sandbox.screen("--stage stage.toml"));
    for (form, bytes) in forms(SETTINGS) {
        sandbox.write(&format!("{FOLDER}/settings.toml"), bytes);
        assert_eq!(
            sandbox.screen(&format!("--stage stage.toml --data-dir {FOLDER}")),
            clean,
            "{form}"
        );
    }
}

#[test]
fn a_typo_in_the_settings_costs_that_setting_and_a_notice() {
    let sandbox = Sandbox::new();
    let settings = "zom = \"near\"\nlanguage = \"ko\"\n";
    sandbox.write("data/settings.toml", settings);
    let printed = sandbox.run("shot --out title.txt --data-dir data", 0);
    assert_says(&printed.err, &["settings.toml", "1", "`zoom`"]);
    assert_says(&sandbox.read("title.txt"), &["`zoom`", "종료"]);
    assert_eq!(sandbox.read("data/settings.toml"), settings);
}

#[test]
fn a_seed_that_looks_like_code_or_a_path_stays_text_through_a_save() {
    for seed in [
        "../../up",
        "a\"b\\c",
        "{ $file } %s {0}",
        "$(echo) `x`",
        "--help",
        "두\n줄",
        "\u{1b}[31m",
        "",
    ] {
        let sandbox = Sandbox::new();
        let first = finish(
            sandbox
                .command("sim --ticks 5 --data-dir a/b/data")
                .arg(format!("--seed={seed}")),
            0,
        );
        assert_eq!(first.result()["seed"], seed);
        assert!(
            !first.out.trim_end().contains(char::is_control),
            "{:?}",
            first.out
        );
        assert_eq!(sandbox.saved("a/b/data/run.json")["seed"], seed);
        assert_eq!(
            sandbox.sim("--continue --ticks 0 --data-dir a/b/data")["seed"],
            seed
        );
        assert_eq!(
            [".", "a", "a/b"]
                .map(|folder| sandbox.names(folder))
                .concat(),
            ["a", "b", "data"]
        );
    }
}

#[test]
fn a_seed_that_looks_like_a_message_is_shown_as_it_was_typed() {
    let sandbox = Sandbox::with("tests/stages/doomed.toml");
    let seed = "{ $seed } %s {0}";
    finish(
        sandbox
            .command("shot --out end.txt --stage doomed.toml --ticks 1200 --seed")
            .arg(seed),
        0,
    );
    assert_says(&sandbox.read("end.txt"), &[seed]);
}

#[test]
fn spaces_around_a_seed_do_not_count() {
    let sandbox = Sandbox::new();
    let padded = finish(sandbox.command("sim --ticks 5 --seed").arg("  quill "), 0);
    assert_eq!(padded.result(), sandbox.sim("--ticks 5 --seed quill"));
}
