//! A catalogue of runs and their hashes, so that no change of the rules goes unseen.

use std::fs;

use super::catalogue::{BLESSED, Entry, in_repository, is_blessing, read};
use crate::scene::Outcome;

const CATALOGUE: &str = "tests/seeds.txt";

/// The hash that `glyphfall sim` would print.
fn simulate(entry: &Entry<'_>) -> String {
    let mut runner = entry.runner();
    let last = entry.ticks().expect("every line needs --ticks");
    runner.game.context.is_watched = false;
    while runner.ticks < last && runner.game.outcome() == Outcome::Playing {
        runner.tick();
    }
    format!("{:016x}", runner.game.state_hash())
}

#[test]
fn every_run_in_the_catalogue_of_seeds_ends_on_its_hash() {
    let old = read(CATALOGUE);
    assert!(
        old.lines().any(|line| Entry::parse(line).is_some()),
        "{CATALOGUE} lists nothing"
    );
    let up_to_date = |line: &str| match Entry::parse(line) {
        Some(entry) => line.replacen(entry.head, &simulate(&entry), 1),
        None => line.to_owned(),
    };
    let new: Vec<_> = old.lines().map(up_to_date).collect();
    if is_blessing() {
        fs::write(in_repository(CATALOGUE), new.join("\n") + "\n").unwrap();
        panic!("{CATALOGUE} was {BLESSED}");
    }
    let changed: Vec<_> = new
        .iter()
        .map(String::as_str)
        .filter(|line| !old.contains(*line))
        .collect();
    assert!(
        changed.is_empty(),
        "the rules have changed. If that was meant, run this test with GLYPHFALL_BLESS=1. These now end as:\n{}",
        changed.join("\n")
    );
}
