//! The last runs and the best, and the files of their replays.

use std::fs::{self, File};

use super::Home;
use super::records::{hero, world};
use crate::game::{Difficulty, Line, Mode, Start};
use crate::replay::Replay;
use crate::store::history::Totals;
use crate::store::{Details, Record, Records, SaveBlocker};

const TODAY: &str = "2026-12-25";

/// A story of this many kills and seconds.
fn finish(records: &mut Records, number: u32, has_won: bool, is_by_bot: bool) {
    let mut world = world(Start::story());
    let tally = &mut hero(&mut world).tally;
    (tally.kills, tally.ticks, tally.has_outlasted) = (number, number * 60, has_won);
    records.finish(&world, TODAY.into(), is_by_bot);
}

#[test]
fn finishing_counts_the_run_and_keeps_its_build() {
    let start = Start::flood().with_seed("ink").with_difficulty(Difficulty::Hard);
    let (mut world, mut records) = (world(start), Records::default());
    hero(&mut world).loadout.write(Line::Bolt, "* !".parse().unwrap());
    let tally = &mut hero(&mut world).tally;
    (tally.kills, tally.ticks, tally.has_outlasted) = (1000, 36_000, true);
    (tally.damage_dealt, tally.damage_by_line) = (70, [10, 20, 30]);
    records.finish(&world, TODAY.into(), false);
    assert_eq!((records.story, records.flood), (Totals::default(), Totals { runs: 1, wins: 1, kills: 1000 }));
    let details = Details {
        date: TODAY.into(),
        hero: "scribe".into(),
        kit: "sword".into(),
        build: "scribe sword BLADE - - - BOLT * ! - DASH - - -".into(),
        path: Default::default(),
        damage_dealt: 70,
        damage_by_line: [10, 20, 30],
        cause: None,
        hash: format!("{:016x}", world.state_hash()),
    };
    let expected = Record {
        id: 1,
        mode: Mode::Flood,
        difficulty: Difficulty::Hard,
        seed: "ink".into(),
        won: true,
        chapter: 1,
        level: 1,
        kills: 1000,
        seconds: 600,
        weapon: "sword".into(),
        packs: Vec::new(),
        edition: 0,
        assisted: false,
        daily: false,
        bot: false,
        details: Some(details),
    };
    assert_eq!(records.history(), [&expected]);
}

#[test]
fn each_board_keeps_its_eight_best_with_the_fastest_win_first_and_no_bot_above_a_person() {
    let mut records = Records::default();
    records.finish(&world(Start::flood()), TODAY.into(), false);
    finish(&mut records, 1, true, true);
    (2..=12).for_each(|number| finish(&mut records, number, matches!(number, 2 | 3), false));
    let kills: Vec<u32> = records.best.iter().map(|record| record.kills).collect();
    assert_eq!(kills, [2, 3, 12, 11, 10, 9, 8, 7, 0]);
    assert_eq!(records.story, Totals { runs: 12, wins: 3, kills: 78 });
}

#[test]
fn the_history_is_the_last_hundred_runs_and_the_best_of_all_time() {
    let mut records = Records::default();
    (1..=130).for_each(|number| finish(&mut records, number, number == 5, false));
    let ids: Vec<_> = records.history().iter().map(|record| record.id).collect();
    assert_eq!(ids, Vec::from_iter((31..=130).rev().chain([5])));
}

#[test]
fn the_best_runs_of_the_first_release_are_in_the_history_under_the_next_run() {
    let home = Home::new();
    home.write("records.json", include_str!("../../../tests/fixtures/v1/records-full.json"));
    let mut records = home.open().records;
    finish(&mut records, 0, false, false);
    let ids: Vec<_> = records.history().iter().map(|record| record.id).collect();
    assert_eq!(ids, Vec::from_iter((1..=17).rev()));
}

#[test]
fn the_oldest_replays_give_way_to_the_budget_but_not_the_best_nor_a_players_own_files() {
    for (count, bytes, left) in [(250, 1, 198), (10, 600 << 20, 6)] {
        let home = Home::new();
        let mut store = home.open();
        finish(&mut store.records, 1, true, false);
        let best = store.records.best[0].replay().unwrap();
        let name = |id| format!("{id}-0123abcd.replay");
        fs::create_dir_all(home.path("replays")).unwrap();
        let files = (2..count + 2)
            .map(|id| (name(id), bytes))
            .chain([(best.clone(), 1), ("mine.replay".into(), 99 << 20)]);
        files.for_each(|(name, bytes)| {
            File::create(home.path("replays").join(name)).unwrap().set_len(bytes).unwrap()
        });

        store.save_finished_replay(name(999), Replay::default());
        let is_kept = |name: &str| home.path("replays").join(name).exists();
        assert!(is_kept(&best) && is_kept("mine.replay") && is_kept(&name(999)));
        let kept: Vec<_> = (2..count + 2).filter(|&id| is_kept(&name(id))).collect();
        assert_eq!(kept, Vec::from_iter(count + 2 - left..count + 2));
    }
}

#[test]
fn replays_from_before_the_records_were_erased_give_way_first_whatever_their_ids() {
    let home = Home::new();
    let (mut store, name) = (home.open(), |id| format!("{id}-0123abcd.replay"));
    fs::create_dir_all(home.path("replays")).unwrap();
    for id in 101..=300 {
        File::create(home.path("replays").join(name(id)))
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    }
    (1..=3).for_each(|id| store.save_finished_replay(name(id), Replay::default()));
    let is_kept = |id| home.path("replays").join(name(id)).exists();
    assert_eq!([1, 2, 3, 103, 104].map(is_kept), [true, true, true, false, true]);
}

#[test]
fn a_replay_that_cannot_be_written_holds_up_no_record_and_is_written_once_it_can_be() {
    let home = Home::new();
    home.write("replays", "a file in the folder's place");
    let mut store = home.open();
    finish(&mut store.records, 1, true, false);
    let record = store.records.recent[0].clone();
    store.save_finished_replay(record.replay().unwrap(), Replay::default());
    store.save_records();
    assert_eq!((store.blocker(), &home.open().records), (Some(SaveBlocker::CannotWrite), &store.records));
    assert!(store.replay_of(&record).is_ok());

    home.remove("replays");
    store.save_records();
    assert!(store.blocker().is_none() && store.replay_path(&record).unwrap().exists());
}
