//! Files that releases really wrote. Whatever becomes of the rules, they open whole.

use serde_json::{Value, json};

use crate::released_json::assert_holds;
use crate::sandbox::{Sandbox, assert_says, parse};

/// Under `tests/fixtures/v2/runs/`.
pub const SAVES: [&str; 10] = [
    "scribe",
    "copyist",
    "notary",
    "numerator",
    "objective",
    "event",
    "edition",
    "daily",
    "endless-flood",
    "pack",
];

/// A data folder with the pack that has something in every folder.
pub fn with_omnibus() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("v2/packs/omnibus", "data/packs/omnibus");
    sandbox
}

#[test]
fn each_save_of_version_2_opens_where_it_was_left_and_goes_on() {
    for name in SAVES {
        let sandbox = with_omnibus();
        sandbox.copy_fixture(&format!("v2/runs/{name}/run.json"), "data/run.json");
        let mut then = sandbox.saved("data/run.json");
        // Forks are now saved as rivals, and the store's own tests follow them there.
        for bridge in then["bridges"].as_array_mut().unwrap() {
            bridge.as_object_mut().unwrap().remove("is_fork");
        }
        let opened = sandbox.sim("--continue --ticks 0 --data-dir data");
        let hero = &then["hero"];
        for (field, saved) in [
            ("hero", &hero["id"]),
            ("weapon", &hero["weapon"]),
            ("hp", &hero["health"]["now"]),
            ("tile", &hero["tile"]),
            ("boons", &hero["boons"]),
            ("kills", &hero["tally"]["kills"]),
            ("fights", &then["itinerary"]["fights"]),
        ] {
            assert_eq!(&opened[field], saved, "{name}: {field}");
        }

        // One tick saves it again.
        sandbox.sim("--continue --ticks 1 --data-dir data");
        let now = sandbox.saved("data/run.json");
        for field in [
            "seed",
            "mode",
            "difficulty",
            "kit",
            "edition",
            "daily",
            "packs",
            "chapter",
            "map",
            "rooms",
            "bridges",
        ] {
            assert_holds(&now[field], &then[field], &format!("{name}/{field}"));
        }
        for field in [
            "marks",
            "slots",
            "gold",
            "potions",
            "level",
            "experience",
            "spent",
        ] {
            assert_holds(
                &now["hero"][field],
                &hero[field],
                &format!("{name}/{field}"),
            );
        }

        let later = sandbox.sim("--continue --bot --ticks 4000 --data-dir data");
        assert!(
            later["kills"].as_u64() > opened["kills"].as_u64() || later["outcome"] == "won",
            "{name}"
        );
    }
}

#[test]
fn each_save_of_version_3_opens_whole_and_goes_on() {
    for name in ["story", "flood", "companion"] {
        let sandbox = Sandbox::new();
        sandbox.copy_fixture("v3/packs/paste_pot", "data/packs/paste_pot");
        sandbox.copy_fixture(&format!("v3/runs/{name}/run.json"), "data/run.json");
        let then = sandbox.saved("data/run.json");
        let opened = sandbox.sim("--continue --ticks 0 --data-dir data");
        assert_eq!(opened["hp"], then["hero"]["health"]["now"], "{name}");
        assert_eq!(opened["tile"], then["hero"]["tile"], "{name}");

        // One tick saves it again.
        sandbox.sim("--continue --ticks 1 --data-dir data");
        let now = sandbox.saved("data/run.json");
        assert_ne!(now["hero"]["tally"], then["hero"]["tally"], "{name}");
        for field in ["packs", "map", "terrain", "rooms", "bridges", "allowances"] {
            assert_holds(&now[field], &then[field], &format!("{name}/{field}"));
        }
        assert_eq!(census(&now), census(&then), "{name}");

        let later = sandbox.sim("--continue --bot --ticks 4000 --data-dir data");
        assert!(later["kills"].as_u64() > opened["kills"].as_u64(), "{name}");
    }
}

/// The kind, the health and the number of each group of monsters that a save holds awake.
fn census(run: &Value) -> Vec<(&Value, &Value, usize)> {
    let mut groups = Vec::new();
    for herd in run["swarm"].as_array().into_iter().flatten() {
        let count = herd["tiles"].as_array().unwrap().len();
        groups.push((&herd["kind"], &herd["health"], count));
    }
    groups
}

#[test]
fn full_records_of_version_2_open_whole() {
    let sandbox = with_omnibus();
    sandbox.copy_fixture("v2/records-full.json", "data/records.json");
    let mut then = sandbox.saved("data/records.json");
    // The last run is now a part of the chronicle.
    let last_run = then.as_object_mut().unwrap().remove("last_run").unwrap();
    assert_eq!(last_run["won"], false);
    then["chronicle"]["last_run"] = json!({ "end": "death", "killer": last_run["killer"] });
    assert!(sandbox.run("list runs --data-dir data", 0).lines().len() > 100);
    // Recovering them from a previous copy, it writes them again as it has understood them.
    std::fs::rename(
        sandbox.path("data/records.json"),
        sandbox.path("data/records.previous.json"),
    )
    .unwrap();
    sandbox.screen("--data-dir data");
    assert_holds(&sandbox.saved("data/records.json"), &then, "");
}

#[test]
fn a_pack_of_format_1_with_every_folder_loads_and_its_recording_plays() {
    let sandbox = with_omnibus();
    sandbox.run("pack check data/packs/omnibus", 0);
    for kind in [
        "monsters", "elites", "idioms", "weapons", "traps", "events", "feats", "editions",
        "figures",
    ] {
        assert_says(
            &sandbox
                .run(&format!("list {kind} --pack data/packs/omnibus"), 0)
                .out,
            &["\"omnibus_"],
        );
    }
    sandbox.copy_fixture("v2/recording-pack.txt", "recording.txt");
    let result = sandbox
        .run("sim --script recording.txt --pack data/packs/omnibus", 0)
        .result();
    assert_eq!(
        (&result["hero"], &result["edition"], &result["ticks"]),
        (&"proofreader".into(), &2.into(), &1500.into())
    );
}

#[test]
fn each_replay_of_release_0_2_0_gives_the_result_that_its_run_did() {
    for name in ["story", "flood", "pack"] {
        let sandbox = Sandbox::new();
        sandbox.copy_fixture(&format!("0.2.0/{name}.replay"), "run.replay");
        sandbox.copy_fixture(&format!("0.2.0/{name}.json"), "result.json");
        assert_holds(
            &sandbox.sim("--replay run.replay"),
            &parse(&sandbox.read("result.json")),
            name,
        );
    }
}
