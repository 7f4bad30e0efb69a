//! Graphics drivers that are missing, and devices that fail in the middle of a game.

use crate::desktop::{Desktop, PROGRAM};
use crate::game::Game;
use crate::process::{Process, wait_for, wait_until};
use crate::recording::Recording;

/// Each points a loader at a list of drivers that does not exist.
const NO_VULKAN: [(&str, &str); 2] = [
    ("VK_ICD_FILENAMES", "none.json"),
    ("VK_DRIVER_FILES", "none.json"),
];
const NO_GL: [(&str, &str); 1] = [("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")];

#[track_caller]
fn assert_plays_on(recording: Recording<'_>) {
    let picture = || {
        recording.play_for(10);
        recording.game.desktop.picture()
    };
    let first = wait_for("a picture on the screen", picture);
    wait_until("the picture to move", || {
        picture().is_some_and(|later| later != first)
    });
    recording.close_and_replay();
}

/// The game pauses when it has to open the device again.
fn assert_recovers_from(faults: &str) {
    for back_end in ["vulkan", "gl"] {
        let desktop = Desktop::new();
        let recording = Recording::in_the_yard(
            &desktop,
            &[("WGPU_BACKEND", back_end), ("GLYPHFALL_FAULTS", faults)],
        );
        wait_until(&format!("a pause on {back_end}"), || recording.is_paused());
        assert_plays_on(recording);
    }
}

#[test]
fn with_no_vulkan_it_draws_with_gl() {
    let desktop = Desktop::new();
    assert_plays_on(Recording::in_the_yard(&desktop, &NO_VULKAN));
}

#[test]
fn with_no_driver_it_fails_and_says_what_to_install() {
    let desktop = Desktop::new();
    let mut game = Process::start(
        desktop
            .command(PROGRAM, "play --data-dir data")
            .envs(NO_VULKAN)
            .envs(NO_GL),
    );
    assert_eq!(game.wait().code(), Some(1));
    let errors = game.errors();
    assert!(
        errors.contains("mesa-vulkan-drivers") && !errors.contains("panicked"),
        "{errors}"
    );
}

#[test]
fn it_outlasts_frames_that_time_out_are_occluded_or_outdated_and_then_a_lost_surface() {
    // Only the last of them pauses, which shows that the others have been and gone.
    assert_recovers_from("timeout,occluded,outdated,lost");
}

#[test]
fn a_destroyed_device_pauses_the_game_and_is_made_again() {
    assert_recovers_from("destroy");
}

/// Builds `vulkan_faults.c` in the home folder, and gives the variables that put it in the loader's place.
fn with_watched_vulkan(desktop: &Desktop) -> [(&'static str, &'static str); 2] {
    desktop.copy("tests/window/vulkan_faults.c");
    let loader = desktop
        .ask("cc", "-print-file-name=libvulkan.so.1")
        .unwrap();
    let flags =
        format!("-shared -fPIC -DSYSTEM_LOADER=\"{loader}\" -o libvulkan.so.1 vulkan_faults.c");
    desktop.ask("cc", &flags).expect("it compiles");
    [("LD_LIBRARY_PATH", "."), ("WGPU_BACKEND", "vulkan")]
}

#[test]
fn a_device_that_is_lost_in_any_call_of_a_frame_pauses_the_game_and_is_made_again() {
    let calls = [
        "vkAcquireNextImageKHR",
        "vkCreateImageView",
        "vkBeginCommandBuffer",
        "vkQueueSubmit",
        "vkQueuePresentKHR",
    ];
    for call in calls {
        let desktop = Desktop::new();
        let fault = [("FAULT_CALL", call), ("FAULT_COUNT", "40")];
        let recording =
            Recording::in_the_yard(&desktop, &[with_watched_vulkan(&desktop), fault].concat());
        wait_until(&format!("a loss in {call}"), || {
            recording.game.process.errors().contains("device lost")
        });
        wait_until(&format!("a pause after {call}"), || recording.is_paused());
        assert_plays_on(recording);
    }
}

/// DX12 stalls for a second after one that is not.
#[test]
fn every_image_that_is_acquired_is_presented_however_the_window_is_resized() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, "", &with_watched_vulkan(&desktop));
    for step in 0..30 {
        desktop.send(&format!(
            "windowsize {} {} 360 sleep 0.03",
            game.window,
            500 + 7 * step
        ));
    }
    game.resize([640, 400]);
    let errors = game.process.errors();
    assert!(
        errors.contains("presented") && !errors.contains("acquired\nacquired"),
        "{errors}"
    );
    game.close();
}
