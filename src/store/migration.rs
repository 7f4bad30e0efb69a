//! Turns the data of an older file into today's as it is read, so that no other code knows that it was old.
//!
//! Each step works on bare JSON, and so stays true however the game's types change. Data that is malformed is left as
//! it is, for the reader to refuse.

use serde_json::{Value, json};

use super::envelope::Format;
use std::collections::{BTreeMap, BTreeSet};

/// No version has saved a floor with more bridges.
const MAX_BRIDGES: usize = 256;

const STORY_BOARDS: [&str; 3] = ["story", "story_with_packs", "daily"];

/// The remarks that told the story, up to version 2. The talks with these ids tell it now.
pub(super) const STORY_REMARKS: [&str; 23] = [
    "the_author",
    "wet_ink",
    "only_damp",
    "the_dent",
    "page_nine",
    "narrow_sense",
    "smell_of_glue",
    "evenings",
    "the_ruler",
    "a_stain",
    "ruled_first",
    "no_note",
    "a_page_a_night",
    "visiting_hours",
    "mislaid",
    "boiled_over",
    "a_small_tail",
    "turn_sideways",
    "erratum",
    "the_last_line",
    "the_brush",
    "blank_leaves",
    "renewed",
];

/// Brings `data`, which was written as `version` of `format`, up to the current version.
pub fn migrate(format: Format, version: u64, data: &mut Value) {
    if format == Format::Run && version <= 1 {
        run_from_1(data);
    }
    if format == Format::Run && version <= 2 {
        run_from_2(data);
    }
    if format != Format::Run && version <= 2 {
        complete_records(data);
        begin_chronicle(data);
    }
    if format == Format::Ending && version <= 2 {
        ending_from_2(data);
    }
}

/// Version 1 had no packs, one hero, and one rule that acted once in a run.
fn run_from_1(run: &mut Value) {
    add_missing(run, &json!({ "packs": [] }));
    let Some(hero) = run.get_mut("hero") else {
        return;
    };
    let spent = if take_flag(hero, "has_used_reprieve") {
        json!(["boons/reprieve/1"])
    } else {
        json!([])
    };
    add_missing(hero, &json!({ "id": "scribe", "spent": spent }));
}

/// Version 2 gained these fields one by one, so a run may lack any of them.
fn run_from_2(run: &mut Value) {
    add_missing(run, &json!({ "terrain": first_terrain() }));
    let plain_run = json!({
        "early_grammar": false,
        "edition": 0,
        "setbacks": null,
        "feats_to_do": [],
        "daily": false,
        "itinerary": { "fights": [], "bosses": [] },
    });
    add_missing(run, &plain_run);

    if let Some(hero) = run.get_mut("hero") {
        add_missing(hero, &json!({ "ink_spent": 0 }));
    }
    if let Some(tally) = run.pointer_mut("/hero/tally") {
        let uncounted =
            json!({ "damage_by_line": [0, 0, 0], "redeals": 0, "has_outlasted": false });
        add_missing(tally, &uncounted);
    }

    // A room that does not name its drawing is played as the saved map shows it, as an arena is.
    let plain_room = json!({ "id": null, "task": null, "is_mirrored": false });
    for room in list_in(run, "rooms") {
        add_missing(room, &plain_room);
    }
    name_rivals(list_in(run, "bridges"));
    mark_answered_events(run);
}

/// Up to version 2, a page lay at the centre of each event's room until it was answered, and was saved as loot.
fn mark_answered_events(run: &mut Value) {
    let Some(pickups) = run.get_mut("pickups").and_then(Value::as_array_mut) else {
        return;
    };
    let pages: BTreeSet<String> = pickups
        .extract_if(.., |pickup| pickup["loot"] == "page")
        .map(|page| page["tile"].to_string())
        .collect();
    for room in list_in(run, "rooms") {
        if room["purpose"] == "event" && !pages.contains(&room["heart"].to_string()) {
            add_missing(room, &json!({ "is_answered": true }));
        }
    }
}

/// Up to version 2, terrain was no part of the packs, and these were all its glyphs.
fn first_terrain() -> Value {
    json!({
    " ": "void", ".": "floor", ",": "rug", "\"": "litter", "*": "inlay", "=": "bridge",
        "~": "water", ":": "oil", "^": "spikes", "P": "press", "?": "fading", "%": "lava",
        "#": "wall", "T": "torch", "B": "shelves", "N": "banner", "W": "window",
        "I": "pillar", "D": "desk", "S": "statue", "F": "brazier",
    })
}

/// Up to version 2, a bridge with `is_fork` fell when any other bridge from its room was taken. A floor from before
/// there were forks is one path with rooms at its sides. Its bridges get no rivals, so every room stays within reach.
fn name_rivals(bridges: &mut [Value]) {
    if bridges.len() > MAX_BRIDGES {
        return;
    }
    let all_ends: Vec<[u64; 2]> = bridges.iter().filter_map(ends_of).collect();
    for bridge in bridges {
        let mut rivals = Vec::new();
        let is_fork = take_flag(bridge, "is_fork");
        if is_fork && let Some([near, far]) = ends_of(bridge) {
            for &[other_near, other_far] in &all_ends {
                if other_near == near && other_far != far {
                    rivals.push(other_far);
                }
            }
        }
        add_missing(bridge, &json!({ "rivals": rivals }));
    }
}

/// The indices of a bridge's rooms, with the one nearer the start first.
fn ends_of(bridge: &Value) -> Option<[u64; 2]> {
    let rooms = &bridge["rooms"];
    Some([rooms[0].as_u64()?, rooms[1].as_u64()?])
}

/// Gives the records all that their first form lacked. Release 0.2.0 carried such gaps over into version 2, so
/// this is done to that version too. It changes nothing in records that are complete.
fn complete_records(records: &mut Value) {
    let no_runs = json!({ "runs": 0, "wins": 0, "kills": 0 });
    let empty_records = json!({
        "met": [], "marks": [], "idioms": [], "boons": [], "weapons": [], "remarks": [],
        "kits": [], "heroes": [], "opened_marks": [], "opened_boons": [],
        "next_edition": 0, "setbacks": 0, "last_run": null,
        "story": no_runs, "flood": no_runs, "daily": no_runs,
        "story_with_packs": no_runs, "flood_with_packs": no_runs,
        "best": [], "recent": [],
    });
    add_missing(records, &empty_records);

    // There was no history at first. The order in which the best runs were played is not known, so the best is the newest.
    for (id, record) in (1_u32..).zip(list_in(records, "best").iter_mut().rev()) {
        let plain_record = json!({
            "id": id, "packs": [], "edition": 0, "assisted": false, "daily": false, "bot": false, "details": null,
        });
        add_missing(record, &plain_record);
    }

    open_first_edition(records);
    note_weapons_of_best_runs(records);
}

/// A story that was won before there were editions opens the first.
fn open_first_edition(records: &mut Value) {
    let has_a_win = |board: &str| records[board]["wins"].as_u64().is_some_and(|wins| wins > 0);
    let has_won_a_story = STORY_BOARDS.into_iter().any(has_a_win);
    if has_won_a_story && records["next_edition"].as_u64() == Some(0) {
        records["next_edition"] = json!(1);
    }
}

/// Before the codex had weapons, the only ones known to have been held are those that the best runs ended with.
fn note_weapons_of_best_runs(records: &mut Value) {
    let best = list_in(records, "best").iter();
    let held: Vec<Value> = best.filter_map(|run| run.get("weapon").cloned()).collect();
    // The list is read as a set, so a weapon may be named twice.
    if let Some(weapons) = records.get_mut("weapons").and_then(Value::as_array_mut) {
        weapons.extend(held);
    }
}

/// Up to version 2 there was no Bindery. The story was told in remarks, whose ids its talks have kept.
fn begin_chronicle(records: &mut Value) {
    let total = |boards: &[&str], count: &str| -> u32 {
        let counts = boards
            .iter()
            .filter_map(|board| records[board][count].as_u64());
        counts
            .fold(0, u64::saturating_add)
            .try_into()
            .unwrap_or(u32::MAX)
    };
    let wins = total(&STORY_BOARDS, "wins");
    let runs =
        total(&STORY_BOARDS, "runs").saturating_add(total(&["flood", "flood_with_packs"], "runs"));

    let remarks = records["remarks"].as_array().into_iter().flatten();
    let told = remarks
        .filter_map(Value::as_str)
        .filter(|id| STORY_REMARKS.contains(id));
    let heard: BTreeMap<&str, u32> = told.map(|id| (id, 0)).collect();

    let last_run = records["last_run"].as_object().map(|run| {
        let has_won = run.get("won") == Some(&Value::Bool(true));
        json!({
            "end": if has_won { "victory" } else { "death" },
            "killer": run.get("killer"),
            "mode": records["recent"][0]["mode"].as_str().unwrap_or("story"),
        })
    });
    let chronicle = json!({ "runs": runs, "wins": wins, "heard": heard, "last_run": last_run });
    add_missing(
        records,
        &json!({ "chronicle": chronicle, "unpresented": [] }),
    );
}

/// Up to version 2 a folder held only one run.
fn ending_from_2(ending: &mut Value) {
    add_missing(ending, &json!({ "ended": [{ "slot": 1, "replay": null }] }));
}

/// Gives `object` each field of `fields` that it lacks.
fn add_missing(object: &mut Value, fields: &Value) {
    if let Some(object) = object.as_object_mut()
        && let Some(fields) = fields.as_object()
    {
        for (name, value) in fields {
            if !object.contains_key(name) {
                object.insert(name.clone(), value.clone());
            }
        }
    }
}

/// Removes the field `name`, and returns whether it was `true`.
fn take_flag(object: &mut Value, name: &str) -> bool {
    let Some(object) = object.as_object_mut() else {
        return false;
    };
    object.remove(name) == Some(Value::Bool(true))
}

/// The items of the list in the field `name`. There are none if it is not a list.
fn list_in<'a>(object: &'a mut Value, name: &str) -> &'a mut [Value] {
    match object.get_mut(name).and_then(Value::as_array_mut) {
        Some(items) => items.as_mut_slice(),
        None => &mut [],
    }
}
