//! The bot in other people's packs. `GLYPHFALL_RANDOM_PACKS` says how many random ones to try.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::Seat;
use super::audit::Audit;
use super::random_pack::random_pack;
use crate::bot::Skill;
use crate::game::tests::content_with;
use crate::game::{Content, Difficulty, Errors, Pack, SceneRequest, Stage, Start, World};
use crate::store::read_pack;

/// Plays to the end, or for `ticks`. Returns the audit, and the ids of all that was met.
fn audited(seat: &mut Seat, ticks: u32) -> (Audit, BTreeSet<String>) {
    let mut audit = Audit::default();
    let mut met = BTreeSet::new();
    for tick in 0..ticks {
        seat.tick();
        audit.watch(&seat.world, tick);
        met.extend(
            seat.world
                .met()
                .iter()
                .map(|&kind| seat.world.content.id(kind).to_owned()),
        );
        if seat.is_over() {
            break;
        }
    }
    (audit, met)
}

#[test]
fn the_bot_wins_its_way_through_the_example_pack_and_every_hit_is_fair() {
    let example = read_pack(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/packs/appendix"));
    let errors = Errors::default();
    let content = Arc::new(Content::read(&[&Pack::base(), &example], &errors));
    errors.or(()).unwrap();
    let mut seat = Seat::at(
        World::new(content, Start::story().with_difficulty(Difficulty::Easy)),
        Skill::Skilled,
    );
    let (audit, met) = audited(&mut seat, 216_000);
    assert_eq!(
        (seat.world.scene(), seat.world.chapter_reached()),
        (SceneRequest::Victory, 5)
    );
    assert!(
        ["footnote", "gloss", "index", "tab"]
            .iter()
            .all(|&id| met.contains(id)),
        "{met:?}"
    );
    assert_eq!([audit.unwarned, audit.inescapable].concat(), [""; 0]);
}

#[test]
fn a_random_pack_loads_and_its_fight_is_fair_and_comes_to_an_end() {
    let count =
        std::env::var("GLYPHFALL_RANDOM_PACKS").map_or(Ok(60), |count| count.parse::<u32>());
    let rows = ".............\n".repeat(6);
    let stage = format!(
        "map = '''\n{rows}......@......\n{rows}'''\nhero = {{ hp = 3000, blade = '^ !', bolt = '* >', boons = ['b'] }}
        monsters = [{{ kind = 'm0', at = [2, 2] }}, {{ kind = 'm1', at = [10, 2] }}, {{ kind = 'm2', at = [6, 10] }}]"
    );
    let mut hits = 0;
    let mut faults = Vec::new();
    for seed in 0..count.expect("GLYPHFALL_RANDOM_PACKS is a number") {
        let files = random_pack(seed);
        let content = content_with(&files.each_ref().map(|(path, text)| (*path, text.as_str())))
            .unwrap_or_else(|errors| panic!("pack {seed}: {errors:#?}"));
        let start = Start::on_stage(Stage::parse(&stage, &content).unwrap());
        let mut seat = Seat::at(
            World::new(content, start),
            [Skill::Skilled, Skill::Novice][seed as usize % 2],
        );
        let (audit, _) = audited(&mut seat, 36_000);
        hits += audit.hits;
        let stall = (!seat.is_over()).then(|| "it never ends".to_owned());
        let fault = audit
            .unwarned
            .into_iter()
            .map(|hit| format!("unwarned, {hit}"))
            .chain(audit.inescapable)
            .chain(stall)
            .next();
        faults.extend(fault.map(|fault| {
            format!(
                "pack {seed}: {fault}\n{}\n{}\n{}",
                files[0].1, files[1].1, files[2].1
            )
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(hits > 0);
}
