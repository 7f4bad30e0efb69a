//! The last runs and the best, and the files of their replays.

use super::Home;
use super::records::{hero, world};
use crate::game::{Clock, Difficulty, Line, Mode, Start};
use crate::store::history::Totals;
use crate::store::{Details, Record, Records};

const TODAY: &str = "2026-12-25";

/// A story of this many kills and seconds.
fn finish(records: &mut Records, number: u32, has_won: bool, is_by_bot: bool) {
    let mut world = world(Start::story());
    world.clock = Clock::at(number * 60);
    let tally = &mut hero(&mut world).tally;
    tally.kills = number;

    tally.has_won = has_won;
    records.finish(&world, TODAY.into(), is_by_bot);
}

#[test]
fn finishing_counts_the_run_and_keeps_its_build() {
    let start = Start::flood()
        .with_seed("ink")
        .with_difficulty(Difficulty::Hard);
    let mut world = world(start);
    let mut records = Records::default();
    hero(&mut world)
        .loadout
        .write(Line::Bolt, "* !".parse().unwrap());
    world.clock = Clock::at(36_000);
    let tally = &mut hero(&mut world).tally;
    tally.kills = 1000;
    tally.has_won = true;
    tally.damage_dealt = 70;
    tally.damage_by_line = [10, 20, 30];
    records.finish(&world, TODAY.into(), false);
    assert_eq!(
        (records.story, records.flood),
        (
            Totals::default(),
            Totals {
                runs: 1,
                wins: 1,
                kills: 1000
            }
        )
    );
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
    for number in 2..=12 {
        finish(&mut records, number, matches!(number, 2 | 3), false);
    }
    let kills: Vec<u32> = records.best.iter().map(|record| record.kills).collect();
    assert_eq!(kills, [2, 3, 12, 11, 10, 9, 8, 7, 0]);
    assert_eq!(
        records.story,
        Totals {
            runs: 12,
            wins: 3,
            kills: 78
        }
    );
}

#[test]
fn the_history_is_the_last_hundred_runs_and_the_best_of_all_time() {
    let mut records = Records::default();
    for number in 1..=130 {
        finish(&mut records, number, number == 5, false);
    }
    let ids: Vec<_> = records.history().iter().map(|record| record.id).collect();
    assert_eq!(ids, Vec::from_iter((31..=130).rev().chain([5])));
}

#[test]
fn the_best_runs_of_the_first_release_are_in_the_history_under_the_next_run() {
    let home = Home::new();
    home.write(
        "records.json",
        include_str!("../../../tests/fixtures/v1/records-full.json"),
    );
    let mut records = home.open().records;
    finish(&mut records, 0, false, false);
    let ids: Vec<_> = records.history().iter().map(|record| record.id).collect();
    assert_eq!(ids, Vec::from_iter((1..=17).rev()));
}
