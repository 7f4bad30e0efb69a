//! The bot in other people's packs. `GLYPHFALL_RANDOM_PACKS` says how many random ones to try.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::Seat;
use super::audit::Audit;
use super::random_pack::random_pack;
use crate::bot::Skill;
use crate::game::tests::content_with;
use crate::game::{
    Content, Difficulty, Errors, Event, Label, Pack, SceneRequest, Stage, Start, World,
};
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

fn with_example(folder: &str) -> Arc<Content> {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/packs");
    let errors = Errors::default();
    let content = Content::read(
        &[&Pack::base(), &read_pack(&examples.join(folder))],
        &errors,
    );
    Arc::new(errors.or(content).unwrap())
}

#[test]
fn the_example_companion_fights_and_is_fought_through_a_whole_story() {
    let content = with_example("paste_pot");
    let dogear = Label::Monster(content.find("dogear").unwrap());
    let mut world = World::new(
        content.clone(),
        Start::story().with_difficulty(Difficulty::Easy),
    );
    world
        .bodies
        .leader_mut()
        .take_boon(content.find("dogear").unwrap(), &content);

    let mut seat = Seat::at(world, Skill::Skilled);
    let mut audit = Audit::default();
    let mut bites = 0;
    let mut wounds = 0;
    for tick in 0..216_000 {
        seat.tick();
        audit.watch(&seat.world, tick);
        for entry in seat
            .world
            .trace()
            .iter()
            .filter(|entry| entry.label == dogear)
        {
            bites += u32::from(matches!(entry.event, Event::WindUp(_)));
            wounds += u32::from(matches!(entry.event, Event::Hit(_)));
        }
        if seat.is_over() {
            break;
        }
    }

    assert_eq!(seat.world.scene(), SceneRequest::Victory);
    assert!(bites > 100 && wounds > 10, "{bites} bites, {wounds} wounds");
    assert_eq!([audit.unwarned, audit.inescapable].concat(), [""; 0]);
}

#[test]
fn the_bot_wins_its_way_through_the_example_pack_and_every_hit_is_fair() {
    let content = with_example("appendix");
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
    let rows = ".............\n.&&&.....&&..\n".repeat(3);
    let stage = format!(
        "map = '''\n{rows}......@......\n{rows}'''\nhero = {{ hp = 3000, blade = '^ !', bolt = '* >', boons = ['b'] }}
        monsters = [{{ kind = 'm0', at = [2, 2] }}, {{ kind = 'm1', at = [10, 2] }}, {{ kind = 'm2', at = [6, 10] }}, {{ kind = 'pet', at = [7, 7] }}]"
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
        let unwarned = audit.unwarned.first().map(|hit| format!("unwarned, {hit}"));
        let stall = (!seat.is_over()).then(|| "it never ends".to_owned());
        if let Some(fault) = unwarned.or(audit.inescapable.first().cloned()).or(stall) {
            let texts = files.map(|(_, text)| text).join("\n");
            faults.push(format!("pack {seed}: {fault}\n{texts}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(hits > 0);
}
