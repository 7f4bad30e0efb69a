//! Newer versions, other copies of the game, and disks that refuse.

use std::fs;

use super::{Home, PREVIOUS_RUN, RECORDS, RUN, SETTINGS, seed_of};
use crate::settings::{Nudge, Setting};
use crate::store::Slot;
use crate::store::{SaveBlocker, Store};

fn assert_plays_on_unsaved(home: &Home, store: &mut Store, blocker: SaveBlocker) {
    home.save_all(store, "unsaved");
    assert_eq!(seed_of(store), Some("unsaved"));
    store.end_run(Slot::FIRST, None);
    assert_eq!(store.blocker(), Some(blocker));
}

/// No file can be moved onto a folder, whoever runs the test.
fn block_the_previous_run(home: &Home) {
    home.remove(PREVIOUS_RUN);
    fs::create_dir(home.path(PREVIOUS_RUN)).unwrap();
}

#[test]
fn one_file_from_a_newer_version_leaves_them_all_untouched() {
    let newer = "\"version\": 99, \"novelty\": 0";
    for (file, (old, new)) in [
        (RUN, ("\"version\": 3", newer)),
        (RECORDS, ("\"version\": 3", newer)),
        (SETTINGS, ("version = 1", "version = 2\nnovelty = 0")),
    ] {
        let home = Home::played();
        home.replace(file, old, new);
        home.write(PREVIOUS_RUN, "damaged");
        let before = home.files();
        let mut store = home.open();
        assert_eq!(
            (store.take_notices(), store.blocker()),
            (vec![], Some(SaveBlocker::NewerVersion))
        );
        assert_eq!(store.settings.get(Setting::Volume), 60);
        assert_plays_on_unsaved(&home, &mut store, SaveBlocker::NewerVersion);
        assert!(home.files() == before, "{file}");
    }
}

#[test]
fn a_second_copy_never_writes_over_what_the_first_has_saved_since() {
    let home = Home::played();
    let mut first = home.open();
    home.save_all(&mut first, "first");
    let mut second = home.open();
    assert_eq!(
        (first.blocker(), second.blocker()),
        (None, Some(SaveBlocker::OtherCopy))
    );
    assert_eq!(seed_of(&second), Some("first"));
    home.save_all(&mut first, "later");
    let before = home.files();
    drop(first);
    assert_plays_on_unsaved(&home, &mut second, SaveBlocker::OtherCopy);
    assert!(home.files() == before);
    assert_eq!(home.open().blocker(), None);
}

#[test]
fn a_second_copy_saves_all_that_it_has_played_once_the_first_has_gone_with_nothing_new() {
    let home = Home::played();
    let mut first = home.open();
    home.save_all(&mut first, "first");
    let mut second = home.open();
    home.save_all(&mut second, "second");
    drop(first);
    second.flush();
    assert_eq!(
        (second.blocker(), seed_of(&home.open())),
        (None, Some("second"))
    );
}

#[test]
fn of_two_copies_on_a_first_start_the_one_that_saves_first_keeps_the_folder() {
    let home = Home::new();
    let mut first = home.open();
    let mut second = home.open();
    home.save_all(&mut first, "first");
    drop(first);
    let before = home.files();
    assert_plays_on_unsaved(&home, &mut second, SaveBlocker::OtherCopy);
    assert!(home.files() == before);
}

#[test]
fn all_that_could_not_be_written_is_written_once_it_can_be() {
    let home = Home::new();
    fs::write(&home.folder, "a file in the folder's place").unwrap();
    let mut store = home.open();
    assert_eq!(
        (store.take_notices(), store.blocker()),
        (vec![], Some(SaveBlocker::CannotWrite))
    );
    home.save_all(&mut store, "late");
    assert_eq!(store.blocker(), Some(SaveBlocker::CannotWrite));

    fs::remove_file(&home.folder).unwrap();
    store.save_settings();
    assert_eq!(store.blocker(), None);
    drop(store);
    let store = home.open();
    assert_eq!(
        (seed_of(&store), store.records.story.runs),
        (Some("late"), 1)
    );
}

#[test]
fn a_failed_write_leaves_the_files_as_they_were() {
    let home = Home::played();
    let mut store = home.open();
    block_the_previous_run(&home);
    let before = home.files();
    store.save_run(Slot::FIRST, home.snapshot("unsaved"));
    store.save_records();
    assert_eq!(store.blocker(), Some(SaveBlocker::CannotWrite));
    assert!(home.files() == before);
}

#[test]
fn a_run_whose_ending_failed_does_not_become_the_next_runs_previous_copy() {
    let home = Home::played();
    let mut store = home.open();
    block_the_previous_run(&home);
    store.end_run(Slot::FIRST, None);
    assert_eq!(
        (store.run(Slot::FIRST), store.blocker()),
        (None, Some(SaveBlocker::CannotWrite))
    );

    fs::remove_dir(home.path(PREVIOUS_RUN)).unwrap();
    store.save_run(Slot::FIRST, home.snapshot("next"));
    assert_eq!(store.blocker(), None);
    assert!(home.path(RUN).exists() && !home.path(PREVIOUS_RUN).exists());
}

#[test]
fn the_saving_thread_tries_again_by_itself() {
    let home = Home::played();
    let mut store = home.open();
    store.save_in_background();
    block_the_previous_run(&home);
    store.save_run(Slot::FIRST, home.snapshot("late"));
    let wait_for = |blocker| {
        let mut waits = (0..6000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(
            waits.any(|()| store.blocker() == blocker),
            "it never came to {blocker:?}"
        );
    };
    wait_for(Some(SaveBlocker::CannotWrite));
    fs::remove_dir(home.path(PREVIOUS_RUN)).unwrap();
    wait_for(None);
    assert_eq!(seed_of(&home.open()), Some("late"));
}

#[test]
fn a_run_whose_ending_fails_holds_up_no_run_in_another_slot() {
    let home = Home::played();
    let mut store = home.open();
    let other = store.free_slot();
    block_the_previous_run(&home);
    store.end_run(Slot::FIRST, None);
    store.save_run(other, home.snapshot("other"));
    drop(store);
    fs::remove_dir(home.path(PREVIOUS_RUN)).unwrap();
    assert_eq!(home.open().slots(), [other]);
}

#[test]
fn a_copy_that_catches_up_keeps_the_other_copys_settings_on_disk_and_adds_its_own() {
    let home = Home::played();
    let mut idle = home.open();
    home.save_all(&mut home.open(), "other");
    assert!(idle.catch_up(&home.content));
    idle.settings.step(Setting::Music, Nudge::Back);
    idle.save_settings();
    let settings = home.open().settings;
    assert_eq!(
        [Setting::Volume, Setting::Music].map(|setting| settings.get(setting)),
        [50, 60]
    );
}
