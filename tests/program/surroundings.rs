//! What the program needs from the machine, what it does without, and what it leaves there.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::sandbox::{Sandbox, assert_says, finish, parse};

/// Leaves wgpu no back end to try, on any system.
const NO_BACK_END: [(&str, &str); 1] = [("WGPU_BACKEND", "none")];

fn field<'a>(info: &'a str, name: &str) -> &'a str {
    let value = info
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    value.unwrap_or_else(|| panic!("there is no {name} in:\n{info}"))
}

#[test]
fn info_gives_the_version_the_devices_and_the_data_folder() {
    let info = Sandbox::new().run("info --data-dir elsewhere", 0).out;
    assert_eq!(field(&info, "version"), env!("CARGO_PKG_VERSION"));
    assert_eq!(field(&info, "data folder"), "elsewhere");
    assert!(!field(&info, "adapter").starts_with("none"), "{info}");
    assert_ne!(field(&info, "back end"), "none");
    assert_ne!(field(&info, "audio"), "");
    assert_ne!(field(&info, "pads"), "");
}

#[test]
fn sim_text_shots_and_info_need_no_gpu() {
    let sandbox = Sandbox::new();
    let without_gpu = |arguments: &str| finish(sandbox.command(arguments).envs(NO_BACK_END), 0);
    assert_eq!(without_gpu("sim --ticks 5").result()["ticks"], 5);
    without_gpu("shot --out title.txt");
    assert_says(&sandbox.read("title.txt"), &["New run"]);
    assert_eq!(field(&without_gpu("info").out, "back end"), "none");
}

#[test]
fn a_shot_that_fails_leaves_the_older_file_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("old.png", "older");
    assert_says(
        &finish(sandbox.command("shot --out old.png").envs(NO_BACK_END), 1).err,
        &["WGPU_BACKEND"],
    );
    assert_eq!(sandbox.read("old.png"), "older");
    assert_eq!(sandbox.names("."), ["old.png"]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_driver_a_picture_fails_and_says_what_to_install() {
    let no_drivers = [
        "VK_ICD_FILENAMES",
        "VK_DRIVER_FILES",
        "__EGL_VENDOR_LIBRARY_FILENAMES",
    ];
    let sandbox = Sandbox::new();
    let printed = finish(
        sandbox
            .command("shot --out a.png")
            .envs(no_drivers.map(|name| (name, "none.json"))),
        1,
    );
    assert_says(
        &printed.err,
        &["no graphics adapter", "mesa-vulkan-drivers"],
    );
    assert!(!printed.err.contains("panicked"), "{}", printed.err);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_fails_and_points_to_the_commands_that_need_none() {
    let sandbox = Sandbox::new();
    for arguments in ["", "play --seed 1"] {
        assert_says(
            &sandbox.run(arguments, 1).err,
            &["no window", "glyphfall shot", "glyphfall sim"],
        );
    }
    assert_eq!(sandbox.names("."), Vec::<String>::new());
}

#[test]
fn a_reader_that_hangs_up_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for arguments in ["sim --bot --trace", "sim --ticks 0 --runs 1000000"] {
        let mut child = sandbox
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let output = child.wait_with_output().unwrap();
        assert!(parse(&first.unwrap().unwrap()).is_object());
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn shot_and_sim_write_no_settings_or_saves() {
    let sandbox = Sandbox::new();
    sandbox.sim("--bot --ticks 1500");
    sandbox.screen("--bot --ticks 300");
    assert_eq!(sandbox.names("."), ["screen.txt"]);
}

#[test]
fn shot_and_sim_read_the_players_files_only_when_told_to() {
    let sandbox = Sandbox::new();
    let info = sandbox.run("info", 0).out;
    let usual = Path::new(field(&info, "data folder"))
        .strip_prefix(sandbox.path(""))
        .unwrap();
    sandbox.write(
        usual.join("settings.toml").to_str().unwrap(),
        "language = \"ko\"",
    );
    finish(sandbox.command("sim --ticks 1 --data-dir").arg(usual), 0);

    assert_says(&sandbox.screen(""), &["Quit"]);
    assert_says(&sandbox.run("sim --continue", 1).err, &["no saved run"]);
    finish(
        sandbox.command("shot --out told.txt --data-dir").arg(usual),
        0,
    );
    assert_says(&sandbox.read("told.txt"), &["종료"]);
}

#[test]
fn the_program_carries_its_fonts_licences() {
    assert_says(
        &Sandbox::new().run("licences", 0).out,
        &["JetBrains Mono", "Nanum", "SIL OPEN FONT LICENSE"],
    );
}
