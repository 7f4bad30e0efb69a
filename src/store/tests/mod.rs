//! The store, tried on real folders.

mod blockers;
mod damage;
mod encodings;
mod fixtures;
mod history;
#[cfg(unix)]
mod links;
mod migration;
mod preferences;
mod records;
#[path = "../../../tests/program/released_json.rs"]
mod released_json;
mod replays;
mod round_trips;
mod saves;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::Store;
use super::folder::{LOCK, RECORDS, SETTINGS};
use crate::game::{Content, Snapshot, Start, Unlock, Weapon, World};
use crate::settings::{Nudge, Setting};
use crate::store::Slot;

const RUN: &str = "run.json";
const PREVIOUS_RUN: &str = "run.previous.json";
const PREVIOUS_RECORDS: &str = "records.previous.json";

/// A player's data folder, which does not exist at first.
struct Home {
    folder: PathBuf,
    content: Arc<Content>,
    _parent: TempDir,
}

impl Home {
    fn new() -> Self {
        let parent = TempDir::new().unwrap();
        let folder = parent.path().join("글리프 fall");
        Self {
            folder,
            content: Arc::new(Content::base()),
            _parent: parent,
        }
    }

    /// Every file has been saved twice: the runs are `old` and `new`, and the records count 1 run and then 2.
    fn played() -> Self {
        let home = Self::new();
        let mut store = home.open();
        for seed in ["old", "new"] {
            home.save_all(&mut store, seed);
        }
        assert_eq!(store.blocker(), None);
        home
    }

    fn open(&self) -> Store {
        Store::open(&self.folder, &self.content)
    }

    fn world(&self, start: Start) -> World {
        World::new(Arc::clone(&self.content), start)
    }

    fn snapshot(&self, seed: &str) -> Snapshot {
        Snapshot::of(&self.world(Start::story().with_seed(seed)))
    }

    fn save_all(&self, store: &mut Store, seed: &str) {
        store.save_run(Slot::FIRST, self.snapshot(seed));
        store.records.story.runs += 1;
        store.save_records();
        store.settings.step(Setting::Volume, Nudge::Back);
        store.save_settings();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(&self.folder).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replacen(old, new, 1));
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    /// Every file but the lock, which Windows does not let others read.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let names = fs::read_dir(&self.folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let names = names.filter(|name| name != LOCK && self.path(name).is_file());
        names
            .map(|name| (name.clone(), self.bytes(&name)))
            .collect()
    }
}

fn seed_of(store: &Store) -> Option<&str> {
    store.run(Slot::FIRST).map(|run| run.start.seed.as_str())
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

fn has_kit(records: &super::records::Records, kit: Weapon) -> bool {
    records
        .feat_needed_for(Unlock::Kit(kit), &crate::game::tests::content())
        .is_none()
}
