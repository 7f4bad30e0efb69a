//! The files of finished runs' replays: which are kept, and how none is lost.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::{Home, seed_of};
use crate::game::{Input, RenderState, Start, World};
use crate::replay::{Replay, ReplayRecorder};
use crate::scene::Assets;
use crate::store::replays::ReplayName;
use crate::store::{SaveBlocker, Slot, Store};

/// A short run that has been given up: its replay after one tick, and in the end.
struct Played {
    world: World,
    beginning: Replay,
    whole: Replay,
}

impl Played {
    fn new(home: &Home) -> Self {
        let legend = Assets::base().art.legend.clone();
        let mut world = home.world(Start::story());
        let mut state = RenderState::of(&world);
        let mut recorder = ReplayRecorder::new(Replay::default(), &legend, &state, &world);
        let [beginning, whole] = [1, 20].map(|ticks| {
            for _ in 0..ticks {
                world.tick(&Input::default());
                state.follow(&world);
                recorder.note(&mut state, &world);
            }
            recorder.cut(&state, &world)
        });
        Self {
            world,
            beginning,
            whole,
        }
    }

    fn finish(&self, store: &mut Store) {
        store
            .records
            .finish(&self.world, "2026-12-25".into(), false);
        store.end_run(Slot::FIRST, Some(self.whole.clone()));
    }

    fn path(&self, home: &Home, id: u32) -> PathBuf {
        ReplayName::new(id, self.world.state_hash()).path_in(&home.folder)
    }

    /// As if it had been the run with this number.
    fn leave_as(&self, home: &Home, id: u32) -> File {
        fs::create_dir_all(home.path("replays")).unwrap();
        fs::write(self.path(home, id), self.whole.to_bytes()).unwrap();
        File::options()
            .write(true)
            .open(self.path(home, id))
            .unwrap()
    }

    fn kept(&self, home: &Home) -> Vec<u32> {
        (1..=400)
            .filter(|&id| self.path(home, id).exists())
            .collect()
    }
}

/// Its best eight are the first, and the next run to end is number `count + 1`.
fn after_runs(count: u32, played: &Played, home: &Home) -> Store {
    let mut store = home.open();
    for _ in 0..count {
        store
            .records
            .finish(&played.world, "2026-12-25".into(), false);
    }
    store
}

#[test]
fn the_oldest_runs_replays_give_way_but_not_the_best_whatever_the_files_times_say() {
    let home = Home::new();
    let played = Played::new(&home);
    let mut store = after_runs(200, &played, &home);
    let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
    for id in 1..=200 {
        played.leave_as(&home, id).set_modified(tomorrow).unwrap();
    }
    for _ in 0..5 {
        played.finish(&mut store);
    }
    assert_eq!(played.kept(&home), Vec::from_iter((1..=8).chain(14..=205)));
}

#[test]
fn replays_give_way_to_the_budget_of_bytes_too() {
    let home = Home::new();
    let played = Played::new(&home);
    let mut store = after_runs(40, &played, &home);
    for id in 11..=40 {
        played.leave_as(&home, id).set_len(200 << 20).unwrap();
    }
    played.finish(&mut store);
    assert_eq!(played.kept(&home), Vec::from_iter(21..=41));
}

#[test]
fn replays_from_before_the_records_were_erased_give_way_first() {
    let home = Home::new();
    let played = Played::new(&home);
    for id in 101..=300 {
        played.leave_as(&home, id);
    }
    let mut store = home.open();
    for _ in 0..3 {
        played.finish(&mut store);
    }
    assert_eq!(played.kept(&home), Vec::from_iter((1..=3).chain(104..=300)));
}

#[test]
fn a_replay_that_has_been_renamed_is_kept_even_if_its_name_looks_like_the_games() {
    let home = Home::new();
    let played = Played::new(&home);
    let mut store = after_runs(300, &played, &home);
    for id in 101..=300 {
        played.leave_as(&home, id);
    }
    let names = ["1-20270102", "20-deadbeef", "mine", "2027-01-02"]
        .map(|name| format!("replays/{name}.replay"));
    for name in names.iter() {
        home.write(name, played.whole.to_bytes());
    }
    played.finish(&mut store);
    assert!(!played.path(&home, 101).exists());
    assert_eq!(names.map(|name| home.path(&name).exists()), [true; 4]);
}

#[test]
fn a_replay_that_cannot_be_written_holds_up_no_record_and_is_written_once_it_can_be() {
    let home = Home::new();
    let played = Played::new(&home);
    home.write("replays", "a file in the folder's place");
    let mut store = home.open();
    played.finish(&mut store);
    assert_eq!(
        (store.blocker(), &home.open().records),
        (Some(SaveBlocker::CannotWrite), &store.records)
    );
    assert!(store.replay_of(&store.records.recent[0]).is_ok());

    home.remove("replays");
    store.flush();
    assert_eq!(store.blocker(), None);
    assert!(fs::read(played.path(&home, 1)).unwrap() == played.whole.to_bytes());
}

#[test]
fn a_replay_outlasts_a_game_that_is_closed_before_it_can_be_written() {
    let home = Home::new();
    let played = Played::new(&home);
    home.write("replays", "a file in the folder's place");
    let mut store = home.open();
    store.save_run(Slot::FIRST, home.snapshot("1"));
    store.save_run_replay(Slot::FIRST, played.beginning.clone());
    played.finish(&mut store);
    drop(store);

    home.remove("replays");
    let store = home.open();
    assert_eq!(
        (
            store.blocker(),
            store.slots().len(),
            store.records.story.runs
        ),
        (None, 0, 1)
    );
    assert!(fs::read(played.path(&home, 1)).unwrap() == played.whole.to_bytes());
}

#[test]
fn a_replay_that_cannot_be_filed_holds_up_no_later_run() {
    let home = Home::new();
    let played = Played::new(&home);
    home.write("replays", "a file in the folder's place");
    let mut store = home.open();
    store.save_run_replay(Slot::FIRST, played.beginning.clone());
    played.finish(&mut store);
    store.save_run(Slot::FIRST, home.snapshot("next"));
    drop(store);
    assert_eq!(seed_of(&home.open()), Some("next"));
}

#[test]
fn a_replay_that_is_written_late_does_not_prune_a_newer_one() {
    let home = Home::new();
    let played = Played::new(&home);
    let mut store = after_runs(200, &played, &home);
    for id in 1..=200 {
        played.leave_as(&home, id);
    }
    fs::create_dir(played.path(&home, 201)).unwrap();
    for _ in 0..2 {
        played.finish(&mut store);
    }
    fs::remove_dir(played.path(&home, 201)).unwrap();
    store.flush();
    assert_eq!(played.kept(&home), Vec::from_iter((1..=8).chain(11..=202)));
}
