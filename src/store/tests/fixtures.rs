//! Files of each released format must open whole for good, so the fixtures are never regenerated.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::released_json::assert_holds;
use super::{Home, RECORDS, RUN, SETTINGS, has_kit};
use crate::bot::Skill;
use crate::bot::tests::Seat;
use crate::game::tests::{content, key};
use crate::game::{Input, Mark, Mode, SceneRequest, Snapshot};
use crate::settings::{Button, Control, Key, PadButton, Setting};
use crate::store::Slot;
use crate::store::Store;

/// Under `tests/fixtures/v1/runs/`. The first release wrote each of them, under a bot.
pub const RUNS: [&str; 12] = [
    "scriptorium",
    "archive",
    "foundry",
    "margin",
    "fight",
    "boss-fight",
    "mark-offer",
    "boon-offer",
    "editor",
    "shop",
    "last-stairs",
    "flood",
];

fn v1(fixture: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/v1")
        .join(fixture);
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn v1_data(fixture: &str) -> Value {
    serde_json::from_slice::<Value>(&v1(fixture)).unwrap()["data"].take()
}

pub fn v1_run(name: &str) -> Value {
    v1_data(&format!("runs/{name}.json"))
}

fn open_v1(name: &str) -> (Home, Store) {
    open_as(name, name)
}

/// Opens a copy, as opening a folder locks it and may repair it.
fn open_as(name: &str, fixture: &str) -> (Home, Store) {
    let home = Home::new();
    home.write(name, v1(fixture));
    let mut store = home.open();
    assert_eq!((store.take_notices(), store.blocker()), (vec![], None));
    (home, store)
}

#[test]
fn version_1_settings_open_whole() {
    let settings = open_v1(SETTINGS).1.settings;
    let expected = [
        (Setting::Language, 2),
        (Setting::FullScreen, 1),
        (Setting::Zoom, 2),
        (Setting::TextSize, 0),
        (Setting::Speed, 80),
        (Setting::Movement, 1),
        (Setting::Shake, 30),
        (Setting::Flashes, 0),
        (Setting::Glow, 50),
        (Setting::Numbers, 0),
        (Setting::Volume, 60),
        (Setting::Music, 20),
        (Setting::Effects, 90),
    ];
    for (setting, value) in expected {
        assert_eq!(settings.get(setting), value, "{}", setting.name());
    }
    assert_eq!(settings.window, [1600, 900]);
    assert_eq!(
        settings.keys.buttons(Control::Dash),
        ["ShiftLeft", "Space"].map(|name| Key::named(name).unwrap())
    );
    assert_eq!(
        settings.pad.buttons(Control::Dash),
        [PadButton::South, PadButton::LeftShoulder]
    );
}

#[test]
fn version_1_records_open_whole() {
    let (home, store) = open_v1(RECORDS);
    let records = &store.records;
    assert!(
        records.has_met(key("blot"), &content())
            && records.has_mark(Mark::Split)
            && has_kit(records, key("daggers"))
    );
    assert_eq!(
        (records.story.runs, records.story.wins, records.flood.kills),
        (2, 1, 1432)
    );
    let best: Vec<_> = records
        .best
        .iter()
        .map(|record| (record.mode, record.seed.as_str()))
        .collect();
    assert_eq!(
        best,
        [
            (Mode::Story, "fixture"),
            (Mode::Story, "글리프"),
            (Mode::Flood, "7")
        ]
    );
    assert!(
        records
            .met
            .iter()
            .all(|id| home.content.monsters.find(id).is_ok())
    );
}

#[test]
fn a_version_1_run_opens_whole_and_plays_on() {
    let (home, store) = open_v1(RUN);
    let run = store.run(Slot::FIRST).unwrap();
    assert_eq!(run.start.seed, "fixture");
    let mut world = run.restore(home.content.clone()).unwrap();
    let ticks = world.clock.now();
    for _ in 0..60 {
        world.tick(&Input::default());
    }
    assert!(world.clock.now() > ticks);
}

#[test]
fn full_version_1_records_open_whole() {
    let records = open_as(RECORDS, "records-full.json").1.records;
    assert_holds(
        &serde_json::to_value(&records).unwrap(),
        &v1_data("records-full.json"),
        "",
    );
    assert!(records.best.len() == 16 && content().weapons.keys().all(|kit| has_kit(&records, kit)));
}

#[test]
fn a_version_1_run_from_any_moment_opens_whole_where_it_was_left_and_goes_on() {
    for name in RUNS {
        let (home, store) = open_as(RUN, &format!("runs/{name}.json"));
        let mut world = store
            .run(Slot::FIRST)
            .unwrap()
            .restore(home.content.clone())
            .unwrap();
        let now = serde_json::to_value(Snapshot::of(&world)).unwrap();
        let mut then = v1_run(name);
        let has_used_reprieve = then["hero"]
            .as_object_mut()
            .unwrap()
            .remove("has_used_reprieve")
            .unwrap();
        assert_eq!(
            now["hero"]["spent"][0] == "boons/reprieve/1",
            has_used_reprieve,
            "{name}"
        );
        assert_holds(&now, &then, name);
        world.tick(&Input::default());
        let is_where_it_was = match name {
            "fight" | "boss-fight" | "flood" => world.run.is_fighting,
            "mark-offer" | "boon-offer" => matches!(world.scene(), SceneRequest::Offer(_)),
            "editor" => world.scene() == SceneRequest::Editor,
            "last-stairs" => world.scene() == SceneRequest::Victory,
            "shop" => world
                .objects
                .pickups
                .values()
                .any(|pickup| pickup.price > 0),
            chapter => world.content.id(world.run.floor.chapter) == chapter,
        };
        assert!(is_where_it_was, "{name}");
        let kills = world.hero().tally.kills;
        let mut seat = Seat::at(world, Skill::Skilled);
        let goes_on = (0..20_000).any(|_| {
            seat.tick();
            seat.world.hero().tally.kills > kills || seat.world.scene() == SceneRequest::Victory
        });
        assert!(goes_on, "{name}");
    }
}

/// Each release up to 0.2.0 wrote its records under that name while it removed its one run.
#[test]
fn an_ending_that_an_earlier_release_left_half_written_is_finished() {
    for release in ["v1", "v2"] {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
            .join(release);
        let records = fs::read(fixtures.join(RECORDS)).unwrap();
        let finished = Home::new();
        let home = Home::played();
        finished.write(RECORDS, &records);
        home.write("ending.json", &records);
        drop(home.open());
        let store = home.open();
        assert_eq!(
            (store.slots(), store.records),
            (vec![], finished.open().records)
        );
        assert!(!home.path("ending.json").exists());
    }
}
