//! Files that are cut short, emptied, garbled or gone.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::{Home, PREVIOUS_RECORDS, PREVIOUS_RUN, RECORDS, RUN, SETTINGS, seed_of};
use crate::game::Snapshot;
use crate::store::Notice;
use crate::store::Slot;
use crate::store::envelope::Format;
use crate::store::envelope::{seal, unseal};

pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

/// Cut short, empty, zeroed as after a power cut, not text, other JSON, and one digit off.
fn harms(whole: &[u8]) -> [Vec<u8>; 6] {
    let mut altered = whole.to_vec();
    *altered
        .iter_mut()
        .rfind(|byte| byte.is_ascii_digit())
        .unwrap() ^= 1;
    let garbled = whole.iter().map(|byte| byte ^ 0xa5).collect();
    [
        whole[..whole.len() / 2].to_vec(),
        Vec::new(),
        vec![0; whole.len()],
        garbled,
        b"[1]".to_vec(),
        altered,
    ]
}

#[test]
fn a_damaged_file_is_set_aside_and_its_previous_copy_serves() {
    for (file, seed, runs) in [(RUN, "old", 2), (RECORDS, "new", 1)] {
        for harmed in harms(&Home::played().bytes(file)) {
            let home = Home::played();
            home.write(file, &harmed);
            let mut store = home.open();
            assert_eq!(
                store.take_notices(),
                [Notice::Recovered { file: file.into() }]
            );
            assert_eq!(
                (seed_of(&store), store.records.story.runs),
                (Some(seed), runs)
            );
            assert!(home.bytes(&file.replace(".json", ".damaged-1.json")) == harmed);
            drop(store);
            assert!(
                home.open().take_notices().is_empty(),
                "the player is told once"
            );
        }
    }
}

#[test]
fn the_previous_copy_serves_when_the_main_one_is_missing() {
    let home = Home::played();
    home.remove(RUN);
    home.remove(RECORDS);
    let mut store = home.open();
    assert_eq!(
        store.take_notices(),
        [RECORDS, RUN].map(|file| Notice::Recovered { file: file.into() })
    );
    assert_eq!(
        (seed_of(&store), store.records.story.runs),
        (Some("old"), 1)
    );
}

#[test]
fn a_bad_previous_copy_costs_nothing() {
    let home = Home::played();
    home.write(PREVIOUS_RUN, "{");
    home.remove(PREVIOUS_RECORDS);
    let mut store = home.open();
    assert!(store.take_notices().is_empty());
    assert_eq!(
        (seed_of(&store), store.records.story.runs),
        (Some("new"), 2)
    );
    assert_eq!(home.text("run.previous.damaged-1.json"), "{");
}

#[test]
fn with_both_copies_damaged_only_that_file_is_lost() {
    let home = Home::played();
    home.write(RUN, "main");
    home.write(PREVIOUS_RUN, "previous");
    let mut store = home.open();
    assert_eq!(store.take_notices(), [Notice::Lost { file: RUN.into() }]);
    assert_eq!(
        (
            store.run(Slot::FIRST),
            store.records.story.runs,
            store.blocker()
        ),
        (None, 2, None)
    );
    assert_eq!(home.text("run.damaged-1.json"), "main");
    assert_eq!(home.text("run.previous.damaged-1.json"), "previous");
}

#[test]
fn damage_a_second_time_does_not_overwrite_the_first() {
    let home = Home::played();
    for harmed in ["first", "second"] {
        home.write(RUN, harmed);
        assert_eq!(seed_of(&home.open()), Some("old"));
    }
    assert_eq!(
        [
            home.text("run.damaged-1.json"),
            home.text("run.damaged-2.json")
        ],
        ["first", "second"]
    );
}

#[test]
fn a_folder_or_the_wrong_save_in_a_files_place_is_damage() {
    let home = Home::played();
    home.write(RECORDS, home.bytes(RUN));
    home.remove(RUN);
    fs::create_dir(home.path(RUN)).unwrap();
    let mut store = home.open();
    assert_eq!(
        store.take_notices(),
        [RECORDS, RUN].map(|file| Notice::Recovered { file: file.into() })
    );
    assert_eq!(store.blocker(), None);
}

#[test]
fn a_snapshot_that_cannot_be_restored_is_damage() {
    let home = Home::played();
    let mut data = serde_json::to_value(home.snapshot("new")).unwrap();
    data["rooms"] = json!([]);
    home.write(RUN, seal(Format::Run, &data).unwrap());
    let mut store = home.open();
    assert_eq!(
        store.take_notices(),
        [Notice::Recovered { file: RUN.into() }]
    );
    assert_eq!(seed_of(&store), Some("old"));
}

#[test]
fn a_change_of_layout_is_not_damage() {
    let home = Home::played();
    home.write(
        RUN,
        format!("\u{feff}{}", home.text(RUN).replace('\n', " \r\n")),
    );
    let mut store = home.open();
    assert!(store.take_notices().is_empty());
    assert_eq!(seed_of(&store), Some("new"));
}

#[test]
fn no_damage_to_any_file_panics_or_passes_for_a_save() {
    let home = Home::played();
    let files = home.files();
    let saved = ["old", "new"].map(|seed| home.snapshot(seed));
    let damage = (
        select(vec![RUN, RECORDS, SETTINGS]),
        any::<Index>(),
        0..40_usize,
        vec(any::<u8>(), 0..8),
    );
    let outcome = runner(48).run(&damage, |(file, at, length, noise)| {
        let whole = &files[file];
        let at = at.index(whole.len());
        let rest = whole.get(at + length..).unwrap_or_default();
        for (name, bytes) in &files {
            home.write(name, bytes);
        }
        home.write(file, [&whole[..at], noise.as_slice(), rest].concat());
        let mut store = home.open();
        assert!(store.run(Slot::FIRST).is_none_or(|run| saved.contains(run)));
        assert!(store.records.story.runs <= 2);
        store.settings.window = [800, 600];
        store.save_settings();
        Ok(())
    });
    outcome.unwrap();
}

/// The JSON pointer of every value within `value`.
#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
pub fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(name, child)| (name.clone(), child))
            .collect(),
        // The first few stand for all, so that long lists do not crowd out the hero.
        Value::Array(items) => items
            .iter()
            .take(2)
            .enumerate()
            .map(|(at, child)| (at.to_string(), child))
            .collect(),
        _ => Vec::new(),
    };
    let within = children
        .into_iter()
        .flat_map(|(step, child)| pointers(child, &format!("{path}/{step}")));
    within.chain([path.to_owned()]).collect()
}

#[test]
fn no_wrong_value_under_a_right_checksum_panics() {
    let home = Home::new();
    let whole = serde_json::to_value(home.snapshot("1")).unwrap();
    let wrong = json!([
        null,
        -1,
        0,
        300,
        1_000_000,
        i32::MAX,
        i32::MIN,
        u64::MAX,
        "",
        "?",
        [],
        [0, 0],
        {}
    ]);
    let change = (
        select(pointers(&whole, "")),
        select(wrong.as_array().unwrap().clone()),
    );
    let outcome = runner(400).run(&change, |(pointer, value)| {
        let mut data = whole.clone();
        *data.pointer_mut(&pointer).unwrap() = value;
        if let Ok(snapshot) = unseal::<Snapshot>(Format::Run, &seal(Format::Run, &data).unwrap()) {
            let _ = snapshot.restore(home.content.clone());
        }
        Ok(())
    });
    outcome.unwrap();
}
