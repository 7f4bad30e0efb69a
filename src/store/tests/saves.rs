//! Saving when all is well, and after a kill.

use std::fs;

use super::{Home, PREVIOUS_RECORDS, PREVIOUS_RUN, RECORDS, RUN, SETTINGS, seed_of};
use crate::game::{Snapshot, Start};
use crate::settings::Setting;
use crate::store::Slot;
use crate::store::{Notice, Store, default_folder};

#[test]
fn what_was_saved_comes_back() {
    let home = Home::played();
    let mut store = home.open();
    assert_eq!(store.run(Slot::FIRST), Some(&home.snapshot("new")));
    assert_eq!(
        (
            store.records.story.runs,
            store.settings.get(Setting::Volume)
        ),
        (2, 60)
    );
    assert_eq!((store.take_notices(), store.blocker()), (vec![], None));
    assert_eq!(store.folder(), Some(home.folder.as_path()));
    let names: Vec<_> = home.files().into_keys().collect();
    assert_eq!(
        names,
        [RECORDS, PREVIOUS_RECORDS, RUN, PREVIOUS_RUN, SETTINGS]
    );
}

#[test]
fn the_folder_is_not_made_until_there_is_something_to_save() {
    let home = Home::new();
    let mut store = home.open();
    store.save_records();
    assert_eq!((store.take_notices(), store.blocker()), (vec![], None));
    assert!(!home.folder.exists());
}

#[test]
fn the_default_folder_is_the_games_own() {
    assert!(default_folder().is_none_or(|folder| folder.ends_with("glyphfall")));
}

#[test]
fn a_store_in_memory_keeps_a_run_without_a_folder() {
    let mut store = Store::in_memory();
    Home::new().save_all(&mut store, "kept");
    assert_eq!(
        (seed_of(&store), store.folder(), store.blocker()),
        (Some("kept"), None, None)
    );
    store.end_run(Slot::FIRST, None);
    assert_eq!(store.run(Slot::FIRST), None);
}

#[test]
fn opening_and_saving_the_same_again_change_nothing() {
    let home = Home::played();
    let before = home.files();
    let mut store = home.open();
    store.save_run(Slot::FIRST, home.snapshot("new"));
    store.save_records();
    store.save_settings();
    assert!(home.files() == before);
}

#[test]
fn an_ended_run_leaves_no_copy() {
    let home = Home::played();
    home.open().end_run(Slot::FIRST, None);
    let mut store = home.open();
    assert_eq!(
        (store.take_notices(), store.run(Slot::FIRST)),
        (vec![], None)
    );
    assert!(!home.path(RUN).exists() && !home.path(PREVIOUS_RUN).exists());
}

#[test]
fn a_stage_never_takes_the_place_of_a_run() {
    let home = Home::played();
    home.open().save_run(
        Slot::FIRST,
        Snapshot::of(&home.world(Start::stage("map = '@..'").unwrap())),
    );
    assert_eq!(seed_of(&home.open()), Some("new"));
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_only_that_write_and_leaves_no_litter() {
    let home = Home::played();
    home.write(".run.json.x7Kq2B", "{ \"format\":");
    home.write(".run.json.notes", "the player's own");
    fs::rename(home.path(RUN), home.path(PREVIOUS_RUN)).unwrap();
    let mut store = home.open();
    assert_eq!(
        store.take_notices(),
        [Notice::Recovered { file: RUN.into() }]
    );
    assert_eq!(seed_of(&store), Some("new"));
    assert!(!home.path(".run.json.x7Kq2B").exists() && home.path(".run.json.notes").exists());
}

#[test]
fn an_ending_that_stops_half_way_does_not_leave_an_earlier_state() {
    let home = Home::played();
    let mut store = home.open();
    store.save_run(Slot::FIRST, home.snapshot("new"));
    home.remove(RUN);
    fs::create_dir(home.path(RUN)).unwrap();
    store.end_run(Slot::FIRST, None);
    assert!(!home.path(PREVIOUS_RUN).exists());
}

#[test]
fn only_the_games_own_temporary_replays_are_swept_away() {
    let home = Home::new();
    let replays = home.folder.join("replays");
    std::fs::create_dir_all(&replays).unwrap();
    let files = [
        home.folder.join(".run.replay.x7Kq2B"),
        replays.join(".12-0123abcd.replay.x7Kq2B"),
        replays.join(".my best.replay.backup"),
    ];
    for file in &files {
        std::fs::write(file, "").unwrap();
    }
    home.open();
    assert_eq!(files.map(|file| file.exists()), [false, false, true]);
}

#[test]
fn an_ending_that_cannot_be_written_makes_room_with_the_previous_copy_and_keeps_the_run() {
    let home = Home::played();
    let mut store = home.open();
    fs::create_dir(home.path("ending.json")).unwrap();
    store.end_run(Slot::FIRST, None);
    assert_eq!(
        [PREVIOUS_RUN, RUN].map(|name| home.path(name).exists()),
        [false, true]
    );
}
