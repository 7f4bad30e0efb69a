//! The player, or the system, takes the game's attention away while a key is held.

use std::thread;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::process::wait_until;
use crate::recording::{Recording, replay_on};

/// Gives the tick in which the key went down.
fn walk(recording: &Recording<'_>) -> u32 {
    // Focus that is lost before the first frames does not count.
    recording.play_for(30);
    recording.perform("keyup Right keydown Right", "+east").tick
}

#[track_caller]
fn wait_for_pause_and_release(recording: &Recording<'_>, pressed: u32) {
    for change in ["+pause", "-east"] {
        wait_until(change, || {
            recording
                .lines()
                .iter()
                .any(|line| line.tick > pressed && line.has(change))
        });
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_a_held_key() {
    let desktop = Desktop::new();
    let recording = Recording::in_the_yard(&desktop, &[]);
    let pressed = walk(&recording);
    desktop.send("set_desktop 1");
    wait_for_pause_and_release(&recording, pressed);

    desktop.send("set_desktop 0");
    let window = &recording.game.window;
    wait_until("the focus", || {
        desktop.ask("xdotool", "getwindowfocus").as_ref() == Some(window)
    });
    recording.game.wait_to_show("Paused");
    desktop.send("keyup Right");
    recording.perform("key z", "+blade");
    recording.close_and_replay();
}

#[test]
fn a_process_that_was_suspended_wakes_up_paused_and_lets_go_of_a_held_key() {
    let desktop = Desktop::new();
    let recording = Recording::in_the_yard(&desktop, &[]);
    let pressed = walk(&recording);
    assert!(recording.game.process.signal("STOP"));
    // The gap is what is being tested, and the game heeds any that is over a second.
    thread::sleep(Duration::from_millis(1500));
    assert!(recording.game.process.signal("CONT"));
    wait_for_pause_and_release(&recording, pressed);

    recording.game.wait_to_show("Paused");
    desktop.send("keyup Right");
    recording.perform("key z", "+blade");
    recording.close_and_replay();
}

#[test]
fn each_polite_signal_saves_and_ends_the_recording_as_closing_does() {
    for signal in ["TERM", "INT", "HUP"] {
        let desktop = Desktop::new();
        let mut recording = Recording::start(&desktop, "--seed 1", &[]);
        recording.perform("key Right", "+east");
        recording.play_for(10);
        assert!(
            recording.game.process.signal(signal) && recording.game.process.wait().success(),
            "{signal}"
        );
        assert_eq!(
            desktop.saved_run()["hero"]["tile"],
            replay_on(&desktop)["tile"],
            "{signal}"
        );
    }
}
