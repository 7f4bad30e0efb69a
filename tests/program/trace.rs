//! `sim --trace`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The happenings in the corridor, without the result line that follows them.
fn corridor(script: &str) -> Vec<Value> {
    let sandbox = Sandbox::with("tests/stages/corridor.toml");
    sandbox.write("script.txt", script);
    let mut lines = sandbox
        .run(
            "sim --stage corridor.toml --script script.txt --ticks 300 --trace",
            0,
        )
        .lines();
    assert_eq!(lines.pop().unwrap()["ticks"], 300);
    lines
}

fn pick(trace: &[Value], event: &str, kind: &str, field: &str) -> Vec<Value> {
    let lines = trace
        .iter()
        .filter(|line| line["event"] == event && line["kind"] == kind);
    lines.map(|line| line[field].clone()).collect()
}

fn tick_of(line: &Value) -> u64 {
    line["tick"].as_u64().unwrap()
}

#[test]
fn a_bolt_that_hits_gives_enter_hit_and_dead_and_in_the_next_tick_exit_and_freed() {
    let trace = corridor("0 +bolt -bolt");
    let hit = tick_of(trace.iter().find(|line| line["event"] == "hit").unwrap());
    let mut story: Vec<_> = trace
        .iter()
        .filter(|line| line["event"] != "spawn" && line["kind"] != "damage_text")
        .map(|line| (tick_of(line), line["event"].as_str().unwrap()))
        .collect();
    story.dedup();
    assert_eq!(
        story,
        [
            (hit, "enter"),
            (hit, "hit"),
            (hit, "dead"),
            (hit + 1, "exit"),
            (hit + 1, "freed")
        ]
    );
}

#[test]
fn one_missile_hits_two_overlapping_monsters_and_is_freed_once() {
    let trace = corridor("0 +bolt -bolt");
    let dummies = pick(&trace, "spawn", "dummy", "id");
    let bolts = pick(&trace, "spawn", "bolt", "id");
    assert_eq!((dummies.len(), bolts.len()), (2, 1));
    assert_eq!(pick(&trace, "hit", "dummy", "id"), dummies);
    assert_eq!(pick(&trace, "dead", "bolt", "id"), bolts);
    assert_eq!(pick(&trace, "freed", "bolt", "id"), bolts);
    for event in ["enter", "exit"] {
        assert_eq!(pick(&trace, event, "bolt", "other"), dummies, "{event}");
        assert_eq!(
            pick(&trace, event, "dummy", "other"),
            [bolts[0].clone(), bolts[0].clone()],
            "{event}"
        );
    }
}

#[test]
fn a_hit_gives_its_damage_and_whether_it_was_critical() {
    let trace = corridor("0 +bolt -bolt");
    let hit = trace.iter().find(|line| line["event"] == "hit").unwrap();
    assert!(
        hit["damage"].as_u64() > Some(0) && hit["crit"].is_boolean(),
        "{hit}"
    );
    assert_eq!(
        pick(&trace, "spawn", "damage_text", "tick"),
        pick(&trace, "hit", "dummy", "tick")
    );
}

#[test]
fn a_stage_spawns_before_the_first_input_and_only_accepted_steps_are_traced() {
    let trace = corridor("0 +east");
    let opening: Vec<_> = trace[..4]
        .iter()
        .map(|line| line["event"].as_str().unwrap())
        .collect();
    assert_eq!(opening, ["spawn", "spawn", "spawn", "step"]);
    assert_eq!(
        pick(&trace, "step", "hero", "tile"),
        [json!([2, 1]), json!([3, 1]), json!([4, 1])]
    );
}

#[test]
fn through_a_whole_fight_every_id_is_spawned_once_and_named_only_while_it_lives() {
    let sandbox = Sandbox::with("docs/arena.toml");
    let mut trace = sandbox
        .run("sim --stage arena.toml --bot --ticks 3000 --trace", 0)
        .lines();
    assert_eq!(
        trace.pop(),
        Some(sandbox.sim("--stage arena.toml --bot --ticks 3000"))
    );
    assert!(trace.is_sorted_by_key(tick_of));
    let mut spawned = HashSet::new();
    let mut living = HashSet::new();
    for line in &trace {
        let id = line["id"].as_u64().unwrap();
        let is_in_order = match line["event"].as_str().unwrap() {
            "spawn" => spawned.insert(id) && living.insert(id),
            "freed" => living.remove(&id),
            // The floor is no object, and has an id that none can have.
            "surface" | "ground" => id == (1 << 53) - 1 && line["kind"] == "tile",
            _ => living.contains(&id),
        };
        assert!(is_in_order && line["kind"].is_string(), "{line}");
    }
    assert!(living.len() < spawned.len(), "nothing was freed");
}

#[test]
fn a_step_off_a_ledge_is_traced_as_a_fall_and_changes_the_heros_height() {
    let sandbox = Sandbox::new();
    sandbox.write("ledge.toml", "map = '@..'\nheights = '411'");
    sandbox.write("script.txt", "0 +east");
    assert_eq!(sandbox.sim("--stage ledge.toml --ticks 1")["height"], 4);

    let mut trace = sandbox
        .run(
            "sim --stage ledge.toml --script script.txt --ticks 40 --trace",
            0,
        )
        .lines();
    assert_eq!(trace.pop().unwrap()["height"], 1);
    trace.retain(|line| line["event"] == "fall");
    assert_eq!(
        trace,
        [json!({ "tick": 5, "event": "fall", "id": 0, "kind": "hero", "from": 4, "to": 1 })]
    );
}

#[test]
fn a_walk_at_an_angle_is_traced_as_steps_and_a_broken_wind_up_as_a_stagger() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "yard.toml",
        "map = '''\n@....\n.....\n.....\n'''\nmonsters = [{ kind = 'caltrop', at = [4, 2] }]",
    );
    sandbox.write("script.txt", "0 walk=20\n24 walk=off\n30 +blade -blade");
    let mut trace = sandbox
        .run(
            "sim --stage yard.toml --script script.txt --ticks 40 --trace",
            0,
        )
        .lines();
    let result = trace.pop().unwrap();
    let [x, y] = [0, 1].map(|axis| result["position"][axis].as_f64().unwrap());
    assert!(
        (3.4..3.8).contains(&x) && (1.5..1.8).contains(&y),
        "{result}"
    );

    let steps = trace.iter().filter(|line| line["event"] == "step");
    let tiles: Vec<_> = steps.map(|line| line["tile"].clone()).collect();
    assert_eq!(tiles, [json!([1, 0]), json!([2, 1]), json!([3, 1])]);
    assert!(
        trace
            .iter()
            .any(|line| line["event"] == "stagger" && line["kind"] == "caltrop")
    );
}
