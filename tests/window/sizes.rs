//! The size of the window, and the screenshots that measure it.

use std::collections::HashSet;

use crate::desktop::{Desktop, SCREEN, WINDOW};
use crate::game::Game;
use crate::process::wait_until;
use crate::recording::Recording;

#[test]
fn f12_writes_a_picture_and_its_text_under_a_new_name_each_time() {
    let desktop = Desktop::new();
    let game = Game::at_title(&desktop);
    let first = game.screenshot();
    let second = game.screenshot();
    assert_ne!(first.png, second.png);
    assert!(first.text.contains("New run"), "{}", first.text);
    assert_eq!(first.size(), WINDOW);

    let mut reader = first.reader();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let samples = reader.next_frame(&mut bytes).unwrap().color_type.samples();
    let colours = bytes.chunks(samples).collect::<HashSet<_>>().len();
    assert!(colours > 200, "{colours} colours");
    game.close();
}

#[test]
fn it_draws_at_every_size_from_one_pixel_to_4k_and_plays_on() {
    let desktop = Desktop::new();
    let recording = Recording::in_the_yard(&desktop, &[]);
    for size in [[1, 1], [7, 3], [2100, 5], [3840, 2160], [333, 777]] {
        recording.game.resize(size);
    }
    recording.perform("key z", "+blade");
    recording.close_and_replay();
}

#[test]
fn at_a_fractional_scale_it_draws_every_physical_pixel_and_remembers_the_logical_size() {
    let desktop = Desktop::new();
    for (scale, size) in [("1.25", [800, 450]), ("1.5", [960, 540]), ("1", WINDOW)] {
        let game = Game::start(&desktop, "", &[("WINIT_X11_SCALE_FACTOR", scale)]);
        game.wait_to_draw_at(size);
        game.close();
    }
}

#[test]
fn the_size_and_full_screen_are_remembered() {
    const CHOSEN: [u32; 2] = [700, 400];
    let desktop = Desktop::new();
    let game = Game::at_title(&desktop);
    game.resize(CHOSEN);
    game.close();

    let game = Game::at_title(&desktop);
    game.wait_to_draw_at(CHOSEN);
    desktop.send("key F11");
    game.wait_to_draw_at(SCREEN);
    game.close();

    let game = Game::at_title(&desktop);
    game.wait_to_draw_at(SCREEN);
    desktop.send("key alt+Return");
    game.wait_to_draw_at(CHOSEN);
    game.close();

    let game = Game::at_title(&desktop);
    game.wait_to_draw_at(CHOSEN);
    game.close();
}

#[test]
fn the_window_managers_own_full_screen_is_followed_and_not_taken_for_a_size() {
    let desktop = Desktop::new();
    let says = |line: &str| {
        std::fs::read_to_string(desktop.path("data/settings.toml"))
            .unwrap()
            .contains(line)
    };
    let game = Game::at_title(&desktop);
    game.wait_to_draw_at(WINDOW);
    for (key, size, line) in [
        ("alt+F10", SCREEN, "full_screen = true"),
        ("F11", WINDOW, "full_screen = false"),
        ("F11", SCREEN, "full_screen = true"),
        ("alt+F10", WINDOW, "full_screen = false"),
    ] {
        desktop.send(&format!("key {key}"));
        game.wait_to_draw_at(size);
        wait_until(line, || says(line));
    }
    game.close();
    assert!(says(&format!("window = {WINDOW:?}")));
}

#[test]
fn a_window_that_would_not_fit_beside_a_taskbar_is_maximised() {
    let desktop = Desktop::new();
    desktop.set("window = [1200, 750]");
    let game = Game::at_title(&desktop);
    game.wait_to_draw_at(SCREEN);
    game.close();
}
