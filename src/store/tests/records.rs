//! The codex and feats.

use super::has_kit;
use crate::game::tests::{content, key};
use crate::game::{Hero, Input, Mark, Place, Start, Unlock, World};
use crate::store::Records;

pub fn world(start: Start) -> World {
    World::new(content(), start)
}

pub fn hero(world: &mut World) -> &mut Hero {
    world.bodies.heroes.iter_mut().next().unwrap().1
}

#[test]
fn monsters_are_met_as_they_arrive() {
    let mut world = world(Start::flood());
    let mut records = Records::default();
    for _ in 0..120 {
        world.tick(&Input::default());
        records.observe(&world);
    }
    assert!(records.has_met(key("jot"), &content()) && !records.has_met(key("mimic"), &content()));
}

#[test]
fn what_sleeps_unseen_is_not_met() {
    let world = world(Start::story());
    let mut records = Records::default();
    assert!(world.bodies.monsters.alive() > 0);
    records.observe(&world);
    assert!(records.met.is_empty());
}

#[test]
fn a_mark_is_met_wherever_it_is_held() {
    let mut world = world(Start::story());
    let mut records = Records::default();
    hero(&mut world)
        .loadout
        .put(Place::Spare(2), Some(Mark::Echo));
    records.observe(&world);
    assert!(records.has_mark(Mark::Echo) && !records.has_mark(Mark::Burn));
}

fn new_kit(records: &mut Records, world: &World) -> Option<Unlock> {
    world
        .prizes()
        .find(|&prize| matches!(prize, Unlock::Kit(_)) && records.unlock(prize, &world.content))
}

#[test]
fn a_win_opens_only_the_next_edition_and_ends_the_setbacks_which_only_a_death_adds_to() {
    let mut records = Records::default();
    let mut lost = world(Start::story());
    lost.give_up();
    records.finish(&lost, String::new(), false);
    hero(&mut lost).body.health.now = 0;
    records.finish(&lost, String::new(), false);
    assert_eq!(
        (records.setbacks, records.last_open_edition(&content())),
        (1, 0)
    );
    for (edition, open) in [(12, 1), (0, 1), (1, 2), (7, 3), (3, 4), (2, 4)] {
        let mut won = world(Start {
            edition,
            ..Start::story()
        });
        hero(&mut won).tally.has_won = true;
        records.finish(&won, String::new(), false);
        assert_eq!(
            (records.setbacks, records.last_open_edition(&content())),
            (0, open)
        );
    }
}

#[test]
fn the_story_is_told_once_and_in_order_and_other_remarks_go_on() {
    let mut records = Records::default();
    let content = content();
    let mut begun = world(Start::story());
    begun.tick(&Input::default());
    let heard: Vec<_> = (0..30)
        .map(|_| records.pick_remark(&begun).unwrap())
        .collect();
    let beats: Vec<_> = heard
        .into_iter()
        .filter(|&remark| content[remark].wins.is_some())
        .collect();
    let story: Vec<_> = content
        .remarks
        .keys()
        .filter(|&remark| content[remark].wins.is_some())
        .collect();
    assert!(!beats.is_empty() && beats == story[..beats.len()]);
    assert!(beats.iter().all(|&beat| content[beat].wins == Some(0)));
    assert!(story.is_sorted_by_key(|&beat| content[beat].wins));
}

#[test]
fn each_new_chapter_wins_its_kit_once() {
    let mut world = world(Start::story());
    let mut records = Records::default();
    assert!(has_kit(&records, key("sword")));
    for kit in [key("daggers"), key("spear")] {
        assert_eq!(
            (new_kit(&mut records, &world), has_kit(&records, kit)),
            (None, false)
        );
        world.next_chapter();
        assert_eq!(
            (new_kit(&mut records, &world), has_kit(&records, kit)),
            (Some(Unlock::Kit(kit)), true)
        );
    }
}

#[test]
fn the_axe_takes_a_great_hit_and_the_whip_a_thousand_kills_in_the_flood() {
    let feats = [
        (Start::story(), 149, 1000, None),
        (Start::story(), 150, 0, Some(key("axe"))),
        (Start::flood(), 0, 999, None),
        (Start::flood(), 0, 1000, Some(key("whip"))),
    ];
    for (start, best_hit, kills, kit) in feats {
        let mut world = world(start);
        let tally = &mut hero(&mut world).tally;
        tally.best_hit = best_hit;
        tally.kills = kills;
        assert_eq!(
            new_kit(&mut Records::default(), &world),
            kit.map(Unlock::Kit)
        );
    }
}

#[test]
fn a_stage_counts_for_nothing() {
    let stage = "map = '@....'\ntheme = 'margin'\n[hero]\nbolt = '*'\n[[monsters]]\nkind = 'blot'\nat = [3, 0]";
    let mut world = world(Start::stage(stage).unwrap());
    let mut records = Records::default();
    hero(&mut world).tally.best_hit = 500;
    for _ in 0..60 {
        world.tick(&Input::default());
        records.observe(&world);
    }
    records.finish(&world, String::new(), false);
    assert_eq!(records, Records::default());
}
