//! From the title into a run, and back to it after the window has been closed.

use crate::desktop::{Desktop, PROGRAM, WINDOW};
use crate::game::Game;
use crate::process::{Process, wait_until};
use crate::recording::Recording;

/// The pixels of a cell of the UI, in a window of the tests' size.
const UI_CELL: [u32; 2] = [5, 10];

/// Presses one key at a time, as two in one tick would count as one.
#[track_caller]
fn press(game: &Game<'_>, key: &str, then_shown: &str) {
    game.desktop.send(&format!("key {key}"));
    game.wait_to_show(then_shown);
}

#[track_caller]
fn point_at(game: &Game<'_>, label: &str) {
    let screen = game.wait_to_show(label);
    let (row, line) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains(label))
        .unwrap();
    let column = line[..line.find(label).unwrap()].chars().count();
    // The UI is in the middle of the text, whose cells are the world's.
    let middle = |cell: usize, cells: usize, axis: usize| {
        let margin = (cells as u32 - WINDOW[axis] / UI_CELL[axis]) / 2;
        (cell as u32 - margin) * UI_CELL[axis] + UI_CELL[axis] / 2
    };
    let pixel = [
        middle(column, line.chars().count(), 0),
        middle(row, screen.lines().count(), 1),
    ];
    game.desktop.send(&game.pointing_at(pixel));
    // A button centres its label, so spaces may part it from the sign of the focus.
    let has_focus = |text: String| {
        text.split('▶')
            .skip(1)
            .any(|rest| rest.trim_start().starts_with(label))
    };
    wait_until(&format!("the focus on {label}"), || {
        has_focus(game.screenshot().text)
    });
}

#[test]
fn the_keyboard_alone_starts_a_run_with_a_seed_that_is_typed_and_pasted() {
    let desktop = Desktop::new();
    let game = Game::at_title(&desktop);
    game.wait_to_show("▶ New run");
    press(&game, "Return", "▶ Begin");
    press(&game, "Up", "▶ Back");
    press(&game, "Up", "▶ Seed");
    press(&game, "Return", "press Enter");
    // While it is being typed, these letters must not work the menu.
    desktop.send("type ../wasdz");
    press(&game, "BackSpace", "../wasd_");
    std::fs::write(desktop.path("copied"), " 잉크\n").unwrap();
    let _owner =
        Process::start(&mut desktop.command("xclip", "-quiet -selection clipboard copied"));
    wait_until("the clipboard", || {
        desktop.ask("xclip", "-out -selection clipboard").is_some()
    });
    press(&game, "ctrl+a ctrl+v", "../wasd잉크_");
    press(&game, "Return Down", "▶ Back");
    press(&game, "Down", "▶ Begin");
    desktop.send("key Return");
    assert_eq!(desktop.saved_run()["seed"], "../wasd잉크");
    game.close();
}

#[test]
fn the_mouse_alone_starts_a_run_on_another_difficulty() {
    let desktop = Desktop::new();
    let game = Game::at_title(&desktop);
    point_at(&game, "Codex");
    point_at(&game, "New run");
    desktop.send("click 1");
    point_at(&game, "Difficulty");
    desktop.send("click 1");
    game.wait_to_show("Hard");
    point_at(&game, "Begin");
    desktop.send("click 1");
    assert_eq!(desktop.saved_run()["difficulty"], "hard");
    game.close();
}

#[test]
fn closing_the_window_saves_and_continue_resumes() {
    let desktop = Desktop::new();
    let hero = || desktop.saved_run()["hero"].take();
    let recording = Recording::start(&desktop, "--seed kept", &[]);
    recording.perform("key Right", "+east");
    recording.play_for(10);
    let result = recording.close_and_replay();
    let left = hero();
    assert_ne!(result["tile"], desktop.sim("--seed kept --ticks 0")["tile"]);
    assert_eq!(left["tile"], result["tile"]);

    let game = Game::at_title(&desktop);
    game.wait_to_show("▶ Continue");
    desktop.send("key Return");
    wait_until("the run to go on", || {
        hero()["tally"]["ticks"].as_u64() > left["tally"]["ticks"].as_u64()
    });
    game.close();
    assert_eq!(hero()["tile"], left["tile"]);
    assert_eq!(desktop.saved_run()["seed"], "kept");
}

/// On the practice page, with the program that holds `text` on the clipboard.
fn ready_to_paste<'a>(desktop: &'a Desktop, text: &str) -> (Game<'a>, Process) {
    let game = Game::at_title(desktop);
    point_at(&game, "Practice");
    press(&game, "Return", "▶ Fight");
    std::fs::write(desktop.path("copied"), text).unwrap();
    let owner = Process::start(&mut desktop.command("xclip", "-quiet -selection clipboard copied"));
    wait_until("the clipboard", || {
        desktop.ask("xclip", "-out -selection clipboard").is_some()
    });
    (game, owner)
}

#[test]
fn a_build_goes_in_and_out_by_the_clipboard() {
    let desktop = Desktop::new();
    let (game, _owner) = ready_to_paste(&desktop, "```\naxe Blade ’ ...\n```");
    press(&game, "ctrl+v", "Axe");
    point_at(&game, "Copy the build");
    desktop.send("key Return");
    let build = "`scribe axe BLADE ' … - BOLT - - - DASH - - -`";
    wait_until("the copy", || {
        desktop.ask("xclip", "-out -selection clipboard").as_deref() == Some(build)
    });
    game.close();
}

#[test]
fn a_paste_from_a_program_that_hangs_is_given_up() {
    let desktop = Desktop::new();
    let (game, owner) = ready_to_paste(&desktop, "axe");
    assert!(owner.signal("STOP"));
    press(&game, "ctrl+v", "does not answer");
    assert!(owner.signal("CONT"));
    game.close();
}

#[test]
fn a_replay_that_is_named_opens_in_the_viewer_and_a_clip_of_it_is_finished_though_the_window_closes()
 {
    let desktop = Desktop::new();
    desktop.sim("--bot --ticks 60 --data-dir friend");
    let game = Game::start(&desktop, "--replay friend/run.replay", &[]);
    point_at(&game, "Save a GIF");
    press(&game, "Return", "clip");
    game.close();
    let clip = std::fs::read_dir(desktop.path("data/clips"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let mut decoder = gif::Decoder::new(std::fs::File::open(clip).unwrap()).unwrap();
    let frames = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count();
    assert_eq!((decoder.width(), frames), (800, 21));
}

#[test]
fn a_game_that_is_opened_beside_a_replay_saves() {
    let desktop = Desktop::new();
    desktop.sim("--ticks 600 --data-dir friend");
    let viewer = Game::start(&desktop, "friend/run.replay", &[]);
    viewer.wait_to_show("Save a GIF");
    desktop.sim("--seed beside --ticks 30 --data-dir data");
    viewer.close();
    assert_eq!(
        desktop.sim("--continue --ticks 0 --data-dir data")["seed"],
        "beside"
    );
}

#[test]
fn a_recording_moves_aside_whatever_has_its_name() {
    let desktop = Desktop::new();
    desktop.copy("tests/stages/yard.toml");
    let stage = std::fs::read(desktop.path("yard.toml")).unwrap();
    for stage in ["yard.toml", "yard.older-1.toml"] {
        desktop
            .ask(
                PROGRAM,
                &format!("play --data-dir data --stage {stage} --record yard.toml --ticks 2"),
            )
            .unwrap();
    }
    assert!(std::fs::read(desktop.path("yard.older-1.toml")).unwrap() == stage);
    for recording in ["yard.toml", "yard.older-2.toml"] {
        assert_eq!(desktop.sim(&format!("--script {recording}"))["ticks"], 2);
    }
}
