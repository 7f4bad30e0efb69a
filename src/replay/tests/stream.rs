//! What is read back is what was seen.

use std::sync::Arc;

use super::Take;
use crate::game::tests::content;
use crate::game::{
    CueKind, Input, Legend, Line, MissileLook, Named, RenderState, SceneRequest, Shape, Start,
    TICKS_PER_SECOND, World,
};
use crate::replay::blocks::{BlockSummary, MAX_TICKS, Packed, ReplayBlock};
use crate::replay::{Advance, Cursor, Replay, ReplayRecorder};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// Plays the run twice: to record it, and then beside its replay.
fn assert_every_tick_reads_back(start: &Start, ticks: u32) {
    let mut cursor = Take::of(start.clone()).run(ticks).cursor();
    let mut again = Take::of(start.clone());
    for tick in 0..ticks {
        assert!(
            *cursor.state() == again.state,
            "tick {tick}:\n{:?}\n{:?}",
            cursor.state().hero,
            again.state.hero
        );
        again.seat.tick();
        again.state.follow(&again.seat.world);
        assert_eq!(cursor.step(), Advance::Ticked, "tick {tick}");
    }
    assert!(cursor.is_at_end() && !cursor.is_cut_short());
    assert_eq!(cursor.hash(), again.seat.world.state_hash());
}

#[test]
fn every_tick_of_a_story_and_of_a_flood_reads_back_as_it_was_seen() {
    assert_every_tick_reads_back(&Start::story(), 4 * MINUTE);
    assert_every_tick_reads_back(&Start::flood(), 2 * MINUTE);
}

#[test]
fn every_monster_reads_back_as_it_was_seen() {
    let content = content();
    for kind in content.monsters.keys() {
        let id = content.id(kind);
        let map = format!("{0}{0}{0}{0}....@....\n{0}{0}{0}{0}", ".........\n");
        let stage = format!(
            "map = '''\n{map}'''\nmonsters = [{{ kind = '{id}', at = [7, 4], hp = 900 }}]\n[hero]\nhp = 9999"
        );
        // A part cannot stand in a stage, and comes with its parent.
        if let Ok(start) = Start::stage(&stage) {
            assert_every_tick_reads_back(&start, 400);
        } else {
            assert_eq!(content[kind].role, crate::game::Role::Part, "{id}");
        }
    }
}

#[test]
fn following_a_world_gives_what_a_fresh_look_does() {
    let mut take = Take::of(Start::story().with_seed("2"));
    let first_chapter = take.state.floor.chapter;
    while take.state.floor.chapter == first_chapter && !take.seat.is_over() {
        take = take.run(7);
        assert!(
            take.state == RenderState::of(&take.seat.world),
            "at {}",
            take.state.run.ticks
        );
    }
    assert!(take.state.run.kills > 20);
}

#[test]
fn a_jump_from_anywhere_to_anywhere_shows_what_playing_there_does() {
    let mut straight = Take::of(Start::story()).run(3 * MINUTE).cursor();
    let mut jumper = straight.clone();
    let mut moments = Vec::new();
    let mut played = 0;
    while straight.step() != Advance::AtEnd {
        let is_first_of_its_time = std::mem::replace(&mut played, straight.now().played) != played;
        if straight.now().ticks.is_multiple_of(97) && !straight.is_at_end() {
            moments.push((
                straight.now(),
                straight.state().clone(),
                is_first_of_its_time,
            ));
        }
    }
    assert!(
        moments.iter().any(|moment| !moment.2),
        "no moment was in a menu"
    );
    for index in 0..moments.len() {
        let (moment, state, is_first_of_its_time) = &moments[index * 37 % moments.len()];
        if *is_first_of_its_time && index % 2 == 0 {
            jumper.seek_played(moment.played);
        } else {
            jumper.seek_tick(moment.ticks);
        }
        assert!(
            jumper.now() == *moment && jumper.state() == state,
            "{moment:?}"
        );
    }
}

#[test]
fn a_menu_that_is_left_open_adds_a_minute_at_most() {
    let mut world = World::new(content(), Start::story());
    world.open_editor(None);
    let mut take = Take::of_world(world);
    for _ in 0..3 * MINUTE {
        take.seat.world.tick(&Input::default());
        take.note();
    }
    assert_eq!(take.cut().ticks(), u64::from(MINUTE));
}

#[test]
fn giving_up_is_a_jump_that_takes_no_tick() {
    let mut take = Take::of(Start::story()).run(100);
    take.seat.world.give_up();
    take.state.follow(&take.seat.world);
    let mut cursor = take.cursor();
    cursor.seek_tick(99);
    assert_eq!(
        (cursor.step(), cursor.state().run.scene),
        (Advance::Jumped, SceneRequest::Death)
    );
    assert!(cursor.is_at_end());
}

#[test]
fn the_blocks_of_one_sitting_on_one_floor_share_a_preface() {
    let mut take = Take::of(Start::story()).run(100);
    let earlier = Replay::read(&take.cut().to_bytes()[..]).unwrap();
    let legend = Arc::new(Legend::of(&content()));
    take.recorder = ReplayRecorder::new(earlier, &legend, &take.state, &take.seat.world);
    take = take.run(100);
    take.cut();
    let blocks = Replay::read(&take.run(100).cut().to_bytes()[..])
        .unwrap()
        .blocks;
    let sittings = blocks.chunk_by(|one, next| Arc::ptr_eq(&one.preface, &next.preface));
    assert!(blocks.len() > 2 && sittings.count() == 2);
}

#[test]
fn a_run_that_outlasts_the_limit_keeps_its_end() {
    let mut replay = Take::of(Start::story()).cut();
    let preface = replay.blocks[0].preface.clone();
    for hash in 0..2000 {
        let summary = BlockSummary {
            ticks: 1800,
            hash,
            ..BlockSummary::default()
        };
        replay.push(Arc::new(ReplayBlock {
            preface: preface.clone(),
            summary,
            columns: Packed::from_file(Vec::new()),
        }));
        assert!(replay.ticks() <= MAX_TICKS);
    }
    assert!(replay.ticks() > MAX_TICKS * 8 / 10);
    assert_eq!(replay.blocks.last().unwrap().summary.hash, 1999);
}

#[test]
fn a_storm_of_shards_is_thinned_and_all_else_is_kept() {
    const TICKS: u32 = 3 * MINUTE;
    let storm = || {
        let mut world = World::new(content(), Start::story());
        for (_, hero) in world.bodies.heroes.iter_mut() {
            for &line in Line::ALL {
                hero.loadout.write(line, ": * * * * ? >".parse().unwrap());
            }
            hero.body.health = crate::game::Health::full(1_000_000);
        }
        world
    };
    // Foes that never fall keep the storm up.
    let toughen = |take: &mut Take| {
        for (_, monster) in take
            .seat
            .world
            .bodies
            .monsters
            .iter_mut()
            .filter(|it| it.1.role.is_hostile())
        {
            monster.body.health = crate::game::Health::full(1_000_000);
        }
    };
    let mut take = Take::of_world(storm());
    for _ in 0..TICKS {
        toughen(&mut take);
        take.tick();
    }
    let bytes = take.cut().to_bytes().len();
    assert!(bytes < 500_000, "{bytes} bytes for three minutes");

    let is_shard = |look| {
        matches!(
            look,
            MissileLook::Own {
                shape: Shape::Shard,
                ..
            }
        )
    };
    let shards = |state: &RenderState| state.missiles.iter().filter(|it| is_shard(it.look)).count();
    let has_hit = |state: &RenderState| {
        state
            .cues
            .iter()
            .any(|cue| matches!(cue.kind, CueKind::Hit { .. }))
    };
    let mut cursor = Cursor::new(take.cut()).unwrap();
    let mut again = Take::of_world(storm());
    let mut kept_shards = 0;
    let mut all_shards = 0;
    for _ in 0..TICKS {
        toughen(&mut again);
        again.tick();
        cursor.step();
        let kept = cursor.state();
        let seen = &again.state;
        assert!(
            RenderState {
                missiles: seen.missiles.clone(),
                cues: seen.cues.clone(),
                ..kept.clone()
            } == *seen
        );
        for (slot, missile) in seen.missiles.with_slots().filter(|it| !is_shard(it.1.look)) {
            assert_eq!(kept.missiles.get(slot), Some(missile));
        }
        assert_eq!(has_hit(kept), has_hit(seen));
        kept_shards += shards(kept);
        all_shards += shards(seen);
    }
    assert!(
        kept_shards > 0 && kept_shards < all_shards / 2,
        "{kept_shards} of {all_shards}"
    );
}
