//! Keys and the mouse, from the X server to the rules.

use crate::desktop::{Desktop, PROGRAM, WINDOW};
use crate::process::{Process, wait_for};
use crate::recording::{Recording, replay_on};

/// X's codes for the keys that are W, Z, X and Caps Lock on a US keyboard.
const KEY_CODES: [u32; 4] = [25, 52, 53, 66];

#[test]
fn real_keys_make_a_recording_that_replays_with_no_window_to_the_same_hash() {
    let desktop = Desktop::new();
    let recording = Recording::in_the_yard(&desktop, &[]);
    for (key, change) in [
        ("Right", "+east"),
        ("s", "+south"),
        ("z", "+blade"),
        ("x", "+bolt"),
        ("space", "+dash"),
    ] {
        recording.perform(&format!("key {key}"), change);
        recording.play_for(10);
    }
    let result = recording.close_and_replay();
    assert_ne!(
        result["tile"],
        desktop.sim("--stage yard.toml --ticks 0")["tile"]
    );
}

#[test]
fn a_bot_in_a_window_plays_the_same_game_as_with_none_and_stops_after_its_ticks() {
    let desktop = Desktop::new();
    let mut command = desktop.command(
        PROGRAM,
        "play --data-dir data --seed 1 --bot --ticks 90 --record recording.txt",
    );
    assert!(Process::start(&mut command).wait().success());
    assert_eq!(
        replay_on(&desktop),
        desktop.sim("--seed 1 --bot --ticks 90")
    );
}

#[test]
fn a_click_attacks_towards_the_pointer() {
    let desktop = Desktop::new();
    let recording = Recording::in_the_yard(&desktop, &[]);
    // The pointer is placed in the world by the last frame, so there has to be one.
    recording.play_for(30);
    // On the screen, north-east is to the right and south-west to the left.
    for (x, button, change, expected) in [(WINDOW[0] - 40, 1, "+blade", 315), (40, 3, "+bolt", 135)]
    {
        let click = format!(
            "{} click {button}",
            recording.game.pointing_at([x, WINDOW[1] / 2])
        );
        let tick = recording.perform(&click, change).tick;
        let until_then = recording
            .lines()
            .into_iter()
            .filter(|line| line.tick <= tick);
        let aim = until_then
            .flat_map(|line| line.changes)
            .rfind(|word| word.starts_with("aim="))
            .unwrap();
        let degrees: i32 = aim["aim=".len()..].parse().unwrap();
        assert!(
            (degrees - expected).abs() <= 25,
            "{aim}, and not about {expected}"
        );
    }
    recording.close_and_replay();
}

/// Gives the text of the screen.
fn play_by_position(layout: &str) -> String {
    let desktop = Desktop::new();
    assert!(
        desktop.ask("setxkbmap", layout).is_some(),
        "setxkbmap {layout}"
    );
    let recording = Recording::in_the_yard(&desktop, &[]);
    let [up, blade, bolt, caps_lock] = KEY_CODES.map(|code| format!("key {code}"));
    recording.perform(&up, "+north");
    recording.perform(&blade, "+blade");
    desktop.send(&caps_lock);
    wait_for("the HUD", || {
        recording.perform(&bolt, "+bolt");
        Some(recording.game.screenshot().text).filter(|text| text.contains("Blade"))
    })
}

#[test]
fn on_a_french_layout_keys_keep_their_places_and_take_its_labels() {
    let screen = play_by_position("fr");
    assert!(screen.contains("W  Blade"), "{screen}");
}

#[test]
fn on_a_russian_layout_keys_keep_their_places_and_their_latin_labels() {
    let screen = play_by_position("ru");
    assert!(screen.contains("Z  Blade"), "{screen}");
}

#[test]
fn the_number_pad_walks_and_a_remapped_caps_lock_is_escape() {
    let desktop = Desktop::new();
    assert!(desktop.ask("setxkbmap", "-option caps:escape").is_some());
    let recording = Recording::in_the_yard(&desktop, &[]);
    recording.perform("key KP_Next", "+east");
    desktop.send(&format!("key {}", KEY_CODES[3]));
    recording.game.wait_to_show("Paused");
}
