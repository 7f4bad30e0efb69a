//! `shot`: text, pictures and animations.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;

use crate::sandbox::{Sandbox, assert_says, finish};

/// The size, and how many colours there are.
fn png(sandbox: &Sandbox, arguments: &str) -> ([u32; 2], usize) {
    sandbox.run(&format!("shot --out shot.png {arguments}"), 0);
    let file = BufReader::new(File::open(sandbox.path("shot.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let colours: HashSet<_> = bytes.chunks(info.color_type.samples()).collect();
    ([info.width, info.height], colours.len())
}

fn gif_frames(sandbox: &Sandbox, arguments: &str) -> Vec<gif::Frame<'static>> {
    sandbox.run(&format!("shot --out shot.gif --size 160x90 {arguments}"), 0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options
        .read_info(File::open(sandbox.path("shot.gif")).unwrap())
        .unwrap();
    assert_eq!([decoder.width(), decoder.height()], [160, 90]);
    decoder.into_iter().map(Result::unwrap).collect()
}

#[test]
fn with_no_start_it_shows_the_title_in_english_unless_told_otherwise() {
    let sandbox = Sandbox::new();
    finish(
        sandbox
            .command("shot --out title.txt")
            .env("LANGUAGE", "ko")
            .env("LC_ALL", "ko_KR.UTF-8"),
        0,
    );
    assert_says(&sandbox.read("title.txt"), &["New run", "Quit"]);
    assert_says(&sandbox.screen("--lang ko"), &["종료"]);
}

#[test]
fn a_start_skips_the_title_and_ticks_default_to_none() {
    let sandbox = Sandbox::new();
    let screen = sandbox.screen("--seed 1");
    assert_says(&screen, &["@", "Blade"]);
    assert!(!screen.contains("New run"), "{screen}");
    assert_eq!(screen, sandbox.screen("--seed 1 --ticks 0"));
}

#[test]
fn it_shows_the_game_after_that_many_ticks_of_the_script() {
    let sandbox = Sandbox::new();
    sandbox.write("pause.txt", "5 +pause -pause");
    let is_paused = |ticks: u32| {
        sandbox
            .screen(&format!("--seed 1 --script pause.txt --ticks {ticks}"))
            .contains("Paused")
    };
    assert_eq!([5, 6].map(is_paused), [false, true]);
}

#[test]
fn text_is_measured_in_cells() {
    let sandbox = Sandbox::new();
    for (flags, columns, rows) in [
        ("", 160, 45),
        ("--size 101x31", 101, 31),
        ("--size 1x1", 1, 1),
    ] {
        let screen = sandbox.screen(&format!("--seed 1 {flags}"));
        let widths: Vec<_> = screen.lines().map(|line| line.chars().count()).collect();
        assert_eq!(widths, vec![columns; rows], "{flags}");
    }
}

#[test]
fn a_png_is_1280_by_720_by_default_and_is_not_blank() {
    let (size, colours) = png(&Sandbox::new(), "--seed 1");
    assert_eq!(size, [1280, 720]);
    assert!(colours > 200, "{colours} colours");
}

#[test]
fn a_png_has_exactly_the_size_that_is_asked_for() {
    let sandbox = Sandbox::new();
    for [width, height] in [[333, 211], [1, 1], [8192, 2]] {
        assert_eq!(
            png(&sandbox, &format!("--size {width}x{height}")).0,
            [width, height]
        );
    }
}

#[test]
fn a_gif_has_a_frame_for_its_start_and_for_every_three_ticks_at_the_speed_of_play() {
    let sandbox = Sandbox::new();
    for (flags, count) in [
        ("", 1),
        ("--ticks 9", 4),
        ("--ticks 10", 5),
        ("--from 30 --ticks 36", 3),
    ] {
        let frames = gif_frames(&sandbox, &format!("--bot {flags}"));
        let delays: Vec<_> = frames.iter().map(|frame| frame.delay).collect();
        assert_eq!(delays, vec![5; count], "{flags}");
    }
}

#[test]
fn a_gif_begins_at_the_tick_that_from_names() {
    let sandbox = Sandbox::new();
    let opening = |flags: &str| {
        gif_frames(&sandbox, &format!("--bot {flags}"))
            .remove(0)
            .buffer
    };
    let late = opening("--from 60 --ticks 63");
    assert!(
        late == opening("--from 60 --ticks 60"),
        "the first frame depends on --ticks"
    );
    assert!(
        late != opening("--ticks 3"),
        "the first frame does not depend on --from"
    );
}

#[test]
fn the_extension_may_be_in_any_case() {
    let sandbox = Sandbox::new();
    sandbox.run("shot --out TITLE.TXT", 0);
    assert_says(&sandbox.read("TITLE.TXT"), &["New run"]);
}

#[test]
fn it_never_replaces_the_script_that_it_is_playing() {
    let sandbox = Sandbox::new();
    sandbox.write("run.txt", "0 +east");
    assert_says(
        &sandbox.run("shot --script run.txt --out ./run.txt", 2).err,
        &["being read"],
    );
    assert_eq!(sandbox.read("run.txt"), "0 +east");
}

#[cfg(target_os = "linux")]
#[test]
fn on_an_old_opengl_it_says_what_would_help_and_that_does() {
    let sandbox = Sandbox::new();
    let on_old_gl = || {
        let mut command = sandbox.command("shot --out old.png --size 320x180");
        command
            .env("WGPU_BACKEND", "gl")
            .env("MESA_GL_VERSION_OVERRIDE", "3.3");
        command.env("MESA_GLSL_VERSION_OVERRIDE", "330");
        command
    };
    let refusal = crate::sandbox::finish(&mut on_old_gl(), 1).err;
    let advice = refusal
        .split_whitespace()
        .find_map(|word| word.split_once('='))
        .expect(&refusal);
    crate::sandbox::finish(on_old_gl().env(advice.0, advice.1), 0);
    crate::sandbox::finish(
        sandbox
            .command("shot --out new.png --size 320x180")
            .env("WGPU_BACKEND", "gl"),
        0,
    );
    assert!(sandbox.bytes("old.png") == sandbox.bytes("new.png"));
}
