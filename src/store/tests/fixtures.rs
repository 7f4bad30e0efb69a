//! Files of each released format must open whole for good, so the fixtures are never regenerated.

use std::fs;
use std::path::Path;

use super::{Home, RECORDS, RUN, SETTINGS};
use crate::game::{Input, Mark, Mode, Weapon};
use crate::settings::{Button, Control, Key, PadButton, Setting};
use crate::store::Store;

/// Opens a copy, as opening a folder locks it and may repair it.
fn open_v1(name: &str) -> (Home, Store) {
    let home = Home::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name);
    home.write(name, fs::read(&fixture).unwrap_or_else(|error| panic!("{}: {error}", fixture.display())));
    let mut store = home.open();
    assert_eq!((store.take_notices(), store.hindrance()), (vec![], None));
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
    assert_eq!(settings.pad.buttons(Control::Dash), [PadButton::South, PadButton::LeftShoulder]);
}

#[test]
fn version_1_records_open_whole() {
    let (home, store) = open_v1(RECORDS);
    let records = &store.records;
    assert!(records.has_met("blot") && records.has_mark(Mark::Split) && records.has_kit(Weapon::Daggers));
    assert_eq!((records.story.runs, records.story.wins, records.flood.kills), (2, 1, 1432));
    let best: Vec<_> = records.best.iter().map(|record| (record.mode, record.seed.as_str())).collect();
    assert_eq!(best, [(Mode::Story, "fixture"), (Mode::Story, "글리프"), (Mode::Flood, "7")]);
    assert!(records.met.iter().all(|id| home.content.bestiary.find(id).is_ok()));
}

#[test]
fn a_version_1_run_opens_whole_and_plays_on() {
    let (home, store) = open_v1(RUN);
    let run = store.run().unwrap();
    assert_eq!(run.seed, "fixture");
    let mut world = run.restore(home.content.clone()).unwrap();
    let ticks = world.hero().tally.ticks;
    for _ in 0..60 {
        world.tick(&Input::default());
    }
    assert!(world.hero().tally.ticks > ticks);
}
