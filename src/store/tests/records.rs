//! The codex, feats and best runs.

use std::sync::Arc;

use super::has_kit;
use crate::game::tests::{content, key};
use crate::game::{Content, Difficulty, Hero, Input, Mark, Mode, Place, Start, Unlock, World};
use crate::store::records::{Record, Records, Totals};

fn world(start: Start) -> World {
    World::new(Arc::new(Content::base()), start)
}

fn hero(world: &mut World) -> &mut Hero {
    world.objects.heroes.iter_mut().next().unwrap().1
}

#[test]
fn monsters_are_met_as_they_arrive() {
    let (mut world, mut records) = (world(Start::flood()), Records::default());
    for _ in 0..120 {
        world.tick(&Input::default());
        assert_eq!(records.observe(&world), None);
    }
    assert!(records.has_met(key("jot"), &content()) && !records.has_met(key("mimic"), &content()));
}

#[test]
fn what_sleeps_unseen_is_not_met() {
    let (world, mut records) = (world(Start::story()), Records::default());
    assert!(world.objects.monsters.alive() > 0);
    records.observe(&world);
    assert!(records.met.is_empty());
}

#[test]
fn a_mark_is_met_wherever_it_is_held() {
    let (mut world, mut records) = (world(Start::story()), Records::default());
    hero(&mut world).loadout.put(Place::Spare(2), Some(Mark::Echo));
    records.observe(&world);
    assert!(records.has_mark(Mark::Echo) && !records.has_mark(Mark::Burn));
}

#[test]
fn each_new_chapter_wins_its_kit_once() {
    let (mut world, mut records) = (world(Start::story()), Records::default());
    assert!(has_kit(&records, key("sword")));
    for kit in [key("daggers"), key("spear")] {
        assert_eq!((records.observe(&world), has_kit(&records, kit)), (None, false));
        world.next_chapter();
        assert_eq!((records.observe(&world), has_kit(&records, kit)), (Some(Unlock::Kit(kit)), true));
    }
}

#[test]
fn the_axe_takes_a_great_hit_and_the_whip_a_thousand_kills_in_the_flood() {
    let feats = [
        (Start::story(), 79, 1000, None),
        (Start::story(), 80, 0, Some(key("axe"))),
        (Start::flood(), 0, 999, None),
        (Start::flood(), 0, 1000, Some(key("whip"))),
    ];
    for (start, best_hit, kills, kit) in feats {
        let mut world = world(start);
        let tally = &mut hero(&mut world).tally;
        (tally.best_hit, tally.kills) = (best_hit, kills);
        assert_eq!(Records::default().observe(&world), kit.map(Unlock::Kit));
    }
}

#[test]
fn finishing_counts_the_run_and_all_its_feats() {
    let start = Start::flood().with_seed("ink").with_difficulty(Difficulty::Hard);
    let (mut world, mut records) = (world(start), Records::default());
    let tally = &mut hero(&mut world).tally;
    (tally.best_hit, tally.kills, tally.ticks) = (200, 1000, 36_000);
    records.finish(&world, true);
    assert!(has_kit(&records, key("axe")) && has_kit(&records, key("whip")));
    assert_eq!((records.story, records.flood), (Totals::default(), Totals { runs: 1, wins: 1, kills: 1000 }));
    let expected = Record {
        mode: Mode::Flood,
        difficulty: Difficulty::Hard,
        seed: "ink".into(),
        won: true,
        chapter: 1,
        level: 1,
        kills: 1000,
        seconds: 600,
        weapon: "sword".into(),
        packs: Vec::new(),
    };
    assert_eq!(records.best, [expected]);
}

#[test]
fn each_mode_keeps_its_eight_best_with_the_fastest_win_first() {
    let mut records = Records::default();
    records.finish(&world(Start::flood()), false);
    let mut story = world(Start::story());
    for number in 1..=12 {
        let tally = &mut hero(&mut story).tally;
        (tally.kills, tally.ticks) = (number, number * 60);
        records.finish(&story, matches!(number, 2 | 3));
    }
    let kills: Vec<u32> = records.best.iter().map(|record| record.kills).collect();
    assert_eq!(kills, [2, 3, 12, 11, 10, 9, 8, 7, 0]);
    assert_eq!(records.story, Totals { runs: 12, wins: 2, kills: 78 });
}

#[test]
fn a_stage_counts_for_nothing() {
    let stage =
        "map = '@....'\ntheme = 'margin'\n[hero]\nbolt = '*'\n[[monsters]]\nkind = 'blot'\nat = [3, 0]";
    let (mut world, mut records) = (world(Start::stage(stage).unwrap()), Records::default());
    hero(&mut world).tally.best_hit = 500;
    for _ in 0..60 {
        world.tick(&Input::default());
        records.observe(&world);
    }
    records.finish(&world, true);
    assert_eq!(records, Records::default());
}
