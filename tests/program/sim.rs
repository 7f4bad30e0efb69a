//! `sim`: its result line, its defaults, and when it stops.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_says};

#[test]
fn a_run_is_one_json_line_with_the_promised_fields() {
    let lines = Sandbox::new().run("sim --seed 12 --ticks 60", 0).lines();
    let [result] = lines.as_slice() else {
        panic!("not one line: {lines:?}")
    };
    assert_eq!(result["seed"], "12");
    assert_eq!(result["outcome"], "playing");
    assert!(
        u64::from_str_radix(result["hash"].as_str().unwrap(), 16).is_ok(),
        "{result}"
    );
    for (field, number) in [("ticks", 60), ("chapter", 1), ("level", 1), ("kills", 0)] {
        assert_eq!(result[field], number, "{field}");
    }
    assert!(result["hp"].as_u64() > Some(0), "{result}");
    assert!(
        serde_json::from_value::<[u32; 2]>(result["tile"].clone()).is_ok(),
        "{result}"
    );
}

#[test]
fn with_no_start_it_plays_the_story_with_seed_1_on_normal() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.sim("--bot --ticks 900"),
        sandbox
            .sim("--bot skilled --ticks 900 --mode story --seed 1 --difficulty normal --kit sword")
    );
}

#[test]
fn every_part_of_the_start_and_the_driver_changes_the_run() {
    let sandbox = Sandbox::new();
    let hash = |flags: &str| sandbox.sim(&format!("--ticks 900 {flags}"))["hash"].clone();
    let usual = hash("--bot");
    for flags in [
        "--bot --seed 2",
        "--bot --difficulty hard",
        "--bot --mode flood",
        "--bot --kit axe",
        "--bot novice",
        "",
    ] {
        assert_ne!(hash(flags), usual, "{flags}");
    }
}

#[test]
fn settings_and_language_never_reach_the_rules() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/settings.toml",
        "speed = 50\nmovement = \"grid\"\nzoom = \"far\"\nshake = 0\n",
    );
    assert_eq!(
        sandbox.sim("--bot --ticks 900 --data-dir data --lang ko"),
        sandbox.sim("--bot --ticks 900")
    );
}

#[test]
fn by_default_it_stops_after_an_hour_of_ticks() {
    let result = Sandbox::with("tests/stages/yard.toml").sim("--stage yard.toml");
    assert_eq!(result["ticks"], 216_000);
    assert_eq!(result["outcome"], "playing");
}

#[test]
fn it_stops_at_a_win() {
    let sandbox = Sandbox::with("tests/stages/walkover.toml");
    sandbox.write("swing.txt", "0 +blade");
    let result = sandbox.sim("--stage walkover.toml --script swing.txt --ticks 5000");
    assert_eq!(result["outcome"], "won");
    assert_eq!(result["kills"], 1);
    assert!(result["ticks"].as_u64() < Some(5000), "{result}");
}

#[test]
fn it_stops_at_a_death_and_names_the_killer() {
    let result = Sandbox::with("tests/stages/doomed.toml").sim("--stage doomed.toml --ticks 5000");
    assert_eq!(result["outcome"], "dead");
    assert_eq!(result["hp"], 0);
    assert_eq!(result["cause"], "blot");
    assert!(result["ticks"].as_u64() < Some(5000), "{result}");
}

#[test]
fn n_ticks_are_those_from_0_to_n_minus_1() {
    let sandbox = Sandbox::with("tests/stages/corridor.toml");
    sandbox.write("walk.txt", "5 +east");
    let position = |ticks: u32| {
        sandbox.sim(&format!(
            "--stage corridor.toml --script walk.txt --ticks {ticks}"
        ))["position"]
            .clone()
    };
    assert_eq!(
        [0, 5, 6].map(position),
        [json!([1.5, 1.5]), json!([1.5, 1.5]), json!([1.546875, 1.5])]
    );
}

#[test]
fn paused_ticks_are_counted_and_move_nothing() {
    let sandbox = Sandbox::with("tests/stages/corridor.toml");
    sandbox.write("pause.txt", "0 +pause -pause\n1 +east");
    let result = sandbox.sim("--stage corridor.toml --script pause.txt --ticks 50");
    assert_eq!(result["ticks"], 50);
    assert_eq!(result["tile"], json!([1, 1]));
}

#[test]
fn runs_count_the_seed_upward_and_match_single_runs_in_order() {
    let sandbox = Sandbox::new();
    let single = |seed: u32| sandbox.sim(&format!("--bot --ticks 600 --seed {seed}"));
    let singles: Vec<Value> = (8..13).map(single).collect();
    assert_eq!(
        sandbox
            .run("sim --bot --ticks 600 --seed 8 --runs 5", 0)
            .lines(),
        singles
    );
}

#[test]
fn runs_count_on_past_the_largest_64_bit_seed() {
    let printed = Sandbox::new().run(&format!("sim --ticks 0 --runs 2 --seed {}", u64::MAX), 0);
    assert_eq!(printed.result()["seed"], "18446744073709551616");
}

#[test]
fn several_runs_need_a_seed_that_is_a_number() {
    let sandbox = Sandbox::new();
    assert_says(
        &sandbox.run("sim --runs 2 --seed quill", 2).err,
        &["--runs", "whole number", "quill"],
    );
    assert_eq!(
        sandbox.sim("--runs 1 --seed quill --ticks 0")["seed"],
        "quill"
    );
}

#[test]
fn the_example_arena_is_fought_to_an_end() {
    let result = Sandbox::with("docs/arena.toml").sim("--stage arena.toml --bot");
    assert_ne!(result["outcome"], "playing");
    assert!(result["kills"].as_u64() > Some(0), "{result}");
}
