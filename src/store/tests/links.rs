//! Files that are links into another folder, such as one that is synced.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{Home, PREVIOUS_RUN, RECORDS, RUN, SETTINGS, seed_of};
use crate::store::{SaveBlocker, Slot};

const LINKED: [&str; 4] = [RUN, PREVIOUS_RUN, RECORDS, SETTINGS];

fn with_links() -> Home {
    let home = Home::played();
    fs::create_dir(home.path("synced")).unwrap();
    for name in LINKED {
        let target = format!("synced/{name}");
        fs::rename(home.path(name), home.path(&target)).unwrap();
        fs::set_permissions(home.path(&target), Permissions::from_mode(0o600)).unwrap();
        symlink(target, home.path(name)).unwrap();
    }
    home
}

#[test]
fn a_save_goes_through_a_link_and_keeps_the_files_mode() {
    let home = with_links();
    home.save_all(&mut home.open(), "synced");
    assert!(home.text("synced/run.json").contains("synced"));
    for name in LINKED {
        let mode = fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(
            (home.path(name).is_symlink(), mode),
            (true, 0o600),
            "{name}"
        );
    }
}

#[test]
fn a_link_outlasts_its_run_and_takes_the_next() {
    let home = with_links();
    home.open().end_run(Slot::FIRST, None);
    assert!(!home.path("synced/run.json").exists());
    let mut store = home.open();
    assert_eq!(
        (store.take_notices(), store.blocker(), store.slots()),
        (vec![], None, vec![])
    );
    home.save_all(&mut store, "next");
    assert!(home.path(RUN).is_symlink() && home.text("synced/run.json").contains("next"));
}

#[test]
fn links_to_a_disk_that_is_away_are_left_alone() {
    let home = with_links();
    fs::rename(home.path("synced"), home.path("away")).unwrap();
    let mut store = home.open();
    home.save_all(&mut store, "unsaved");
    assert_eq!(store.blocker(), Some(SaveBlocker::CannotRead));
    drop(store);
    fs::rename(home.path("away"), home.path("synced")).unwrap();
    assert_eq!(seed_of(&home.open()), Some("new"));
}
