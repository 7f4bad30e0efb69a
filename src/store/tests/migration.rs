//! What older files become as they are read.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::fixtures::{RUNS, v1_run};
use super::{Home, RECORDS};
use crate::game::tests::{content, key};
use crate::game::{Progress, Snapshot, Start, Talk, World};
use crate::store::envelope::{Format, seal};
use crate::store::migration::{STORY_REMARKS, migrate};
use crate::store::{Board, Records};

fn data_of(fixture: &str) -> Value {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let bytes = fs::read(fixtures.join(fixture)).unwrap();
    serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take()
}

fn opened(version: u64, mut data: Value) -> World {
    migrate(Format::Run, version, &mut data);
    let snapshot: Snapshot = serde_json::from_value(data).unwrap();
    snapshot.restore(content()).unwrap()
}

/// A run of version 1 as release 0.2.0 saves it again: its rooms have no ids, and its bridges are no forks.
fn saved_again_as_version_2(mut data: Value) -> Value {
    migrate(Format::Run, 1, &mut data);
    for bridge in data["bridges"].as_array_mut().unwrap() {
        bridge.as_object_mut().unwrap().remove("rivals");
        bridge["is_fork"] = json!(false);
    }
    data
}

#[test]
fn no_room_of_a_floor_from_before_the_forks_is_lost_whichever_is_entered_first() {
    for name in RUNS.into_iter().filter(|&name| name != "flood") {
        let again = saved_again_as_version_2(v1_run(name));
        for (version, data) in [(1, v1_run(name)), (2, again)] {
            let floor = opened(version, data).run.floor;
            for side_rooms_first in [false, true] {
                let mut floor = floor.clone();
                loop {
                    let mut ways: Vec<_> = floor.ways_on().map(|way| way.rooms[1]).collect();
                    let fights = 0..floor.rooms.len();
                    ways.extend(fights.filter(|&it| floor.rooms[it].progress == Progress::Entered));
                    // Side rooms come last in the list of rooms.
                    let next = if side_rooms_first {
                        ways.iter().max()
                    } else {
                        ways.iter().min()
                    };
                    let Some(&next) = next else { break };
                    floor.rooms[next].progress = Progress::Cleared;
                }
                let mut rooms = floor.rooms.iter();
                assert!(
                    rooms.all(|room| room.progress == Progress::Cleared),
                    "{name}, version {version}"
                );
            }
        }
    }
}

#[test]
fn the_forks_of_version_2_become_the_rivals_that_a_new_floor_has() {
    let mut world = World::new(content(), Start::story());
    // Version 2 had no hidden rooms.
    let floor = &mut world.run.floor;
    floor
        .bridges
        .retain(|bridge| !floor.rooms[bridge.rooms[1]].purpose.is_hidden());
    let mut data = serde_json::to_value(Snapshot::of(&world)).unwrap();
    for bridge in data["bridges"].as_array_mut().unwrap() {
        bridge.as_object_mut().unwrap().remove("rivals");
        bridge["is_fork"] = json!(true);
    }
    assert_eq!(opened(2, data).run.floor.bridges, world.run.floor.bridges);

    let released = opened(2, data_of("v2/runs/daily/run.json")).run.floor;
    let rivals: Vec<_> = released.bridges[..3]
        .iter()
        .map(|bridge| bridge.rivals.clone())
        .collect();
    assert_eq!(rivals, [vec![], vec![2], vec![3]]);
}

#[test]
fn records_from_before_editions_and_weapons_get_both_also_if_they_were_saved_again_as_version_2() {
    let mut data = data_of("v1/records.json");
    data["next_edition"] = json!(0);
    data["weapons"] = json!([]);
    data["kits"] = json!([]);
    let home = Home::new();
    home.write(RECORDS, seal(Format::Records, &data).unwrap());
    home.replace(RECORDS, "\"version\": 3", "\"version\": 2");

    let records = home.open().records;
    assert_eq!(records.last_open_edition(&content()), 1);
    assert!(records.has_seen_weapon(key("spear"), &content()));
    assert!(!records.has_seen_weapon(key("axe"), &content()));
}

#[test]
fn an_event_of_version_2_is_answered_if_its_page_has_gone() {
    let mut data = data_of("v2/runs/daily/run.json");
    let pickups = data["pickups"].as_array_mut().unwrap();
    let pages = pickups
        .iter()
        .filter(|pickup| pickup["loot"] == "page")
        .count();
    let read = pickups
        .iter()
        .position(|pickup| pickup["loot"] == "page")
        .unwrap();
    let tile = serde_json::from_value(pickups.remove(read)["tile"].take()).unwrap();
    let world = opened(2, data);
    let floor = &world.run.floor;
    let open = floor
        .rooms
        .iter()
        .filter_map(|room| floor.open_event_at(room.centre, &world.content));
    assert_eq!(
        (open.count(), floor.open_event_at(tile, &world.content)),
        (pages - 1, None)
    );
    assert!(pages > 1);
}

#[test]
fn the_wins_and_the_story_of_version_2_carry_over_into_the_chronicle() {
    let mut data = data_of("v2/records-full.json");
    data["remarks"] = json!(["any_tea", "the_author", "wet_ink"]);
    data["last_run"] = json!({ "won": false, "killer": "press" });
    migrate(Format::Records, 2, &mut data);
    let records: Records = serde_json::from_value(data).unwrap();

    let chronicle = &records.chronicle;
    let all_runs: u32 = Board::ALL
        .iter()
        .map(|&board| records.totals(board).runs)
        .sum();
    assert_eq!(
        (chronicle.runs, chronicle.wins),
        (all_runs, 1 + records.story_with_packs.wins)
    );
    assert_eq!(
        Vec::from_iter(chronicle.heard.keys()),
        ["the_author", "wet_ink"]
    );
    assert_eq!(
        chronicle.last_run.as_ref().unwrap().killer.as_deref(),
        Some("press")
    );
}

#[test]
fn each_remark_that_told_the_story_is_a_talk_that_begins_a_conversation() {
    for id in STORY_REMARKS {
        let talk: Talk = key(id);
        assert!(content()[talk].home.is_some(), "{id}");
    }
}
