//! From the data of an older format to today's.

use serde_json::{Value, json};

use super::envelope::Format;

/// What is not as it should be is left for the reader to refuse.
pub fn migrate(format: Format, version: u64, data: &mut Value) {
    match (format, version) {
        (Format::Run, 1) => run_from_1(data),
        (Format::Records | Format::Ending, 1) => records_from_1(data),
        _ => {}
    }
    if format == Format::Ending && version < 3 {
        ending_from_2(data);
    }
}

/// Up to version 2 a folder held only one run.
fn ending_from_2(ending: &mut Value) {
    if let Some(ending) = ending.as_object_mut() {
        ending.insert("ended".into(), json!([{ "slot": 1, "replay": null }]));
    }
}

/// Version 1 had no history. The order in which its best runs were played is not known, so the best is the newest.
fn records_from_1(records: &mut Value) {
    let best = records
        .get_mut("best")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten();
    for (id, record) in (1..).zip(best.rev().filter_map(Value::as_object_mut)) {
        record.insert("id".into(), json!(id));
    }
}

/// Version 1 had no packs, one hero, and one rule that acted once in a run.
fn run_from_1(run: &mut Value) {
    let Some(run) = run.as_object_mut() else {
        return;
    };
    run.insert("packs".into(), json!([]));
    if let Some(hero) = run.get_mut("hero").and_then(Value::as_object_mut) {
        let has_used_reprieve = hero.remove("has_used_reprieve") == Some(json!(true));
        hero.insert(
            "spent".into(),
            json!(if has_used_reprieve {
                &["boons/reprieve/1"][..]
            } else {
                &[]
            }),
        );
        hero.insert("id".into(), json!("scribe"));
    }
}
