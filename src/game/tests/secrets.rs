//! Hidden rooms: where they are, and how each kind is opened.

use std::collections::BTreeSet;

use super::content;
use super::harness::Game;
use crate::game::run::Floor;
use crate::game::{
    CueKind, Direction, FlowField, Line, Loot, Named, Progress, Purpose, Start, deck,
};

/// A story in a chapter, counted from 0.
fn in_chapter(chapter: usize, seed: u32) -> Game {
    let mut game = Game::new(Start::story().with_seed(&seed.to_string()));
    for _ in 0..chapter {
        game.world.bodies.monsters = Default::default();
        game.world.objects.pickups = Default::default();
        game.world.next_chapter();
    }
    game.toughen_hero();
    game
}

#[test]
fn every_floor_hides_rooms_that_are_shut_and_whose_planks_can_be_walked_both_ways() {
    let content = content();
    for (seed, &chapter) in (0..24).zip(content.story.iter().cycle()) {
        let floor = Floor::generate(chapter, &seed.to_string(), &content);
        let planks = floor
            .bridges
            .iter()
            .filter(|bridge| floor.rooms[bridge.rooms[1]].purpose == Purpose::Porch);
        assert!(planks.clone().count() >= 3);
        for plank in planks {
            let [host, porch] = plank.rooms.map(|room| &floor.rooms[room]);
            let chamber = &floor.rooms[plank.rooms[1] + 1];
            let can_walk = |from, to| FlowField::towards(to, &floor.map).distance(from).is_some();
            let name = format!("{:?} from {:?}, seed {seed}", porch.id, host.id);
            assert!(
                can_walk(host.centre, porch.centre) && can_walk(porch.centre, host.centre),
                "{name}"
            );
            assert!(!can_walk(porch.centre, chamber.centre), "{name}");
        }
    }
}

/// Walks in from the plank as far as the hero can, and returns the way that that is.
fn walk_in(game: &mut Game, porch: usize) -> Direction {
    let is_mirrored = game.world.run.floor.rooms[porch].is_mirrored;
    let inward = if is_mirrored {
        Direction::South
    } else {
        Direction::East
    };
    game.enter_room(porch);
    game.input.hold_direction(Some(inward));
    game.run(40);
    inward
}

/// Walks in, and hits what is in the way, or else dashes on. No mark is needed.
fn open(game: &mut Game, porch: usize) {
    walk_in(game, porch);
    assert_eq!(
        game.world.run.floor.rooms[porch + 1].progress,
        Progress::Unseen
    );
    assert!(game.world.unopened_secret().is_some());
    let line = if game.world.furniture_at_hand().is_some() {
        Line::Blade
    } else {
        Line::Dash
    };
    for _ in 0..3 {
        game.tap_line(line);
        game.run(45);
    }
    game.run(600);
    game.input.hold_direction(None);
}

#[test]
fn each_kind_is_opened_by_its_terrain_either_way_round_and_stays_open_in_a_save() {
    let mut opened = BTreeSet::new();
    for (seed, chapter) in (0..32).zip((0..4).cycle()) {
        let fresh = in_chapter(chapter, seed);
        for (porch, room) in fresh.world.run.floor.rooms.iter().enumerate() {
            if room.purpose != Purpose::Porch || !opened.insert((room.id.clone(), room.is_mirrored))
            {
                continue;
            }
            let mut game = fresh.clone();
            open(&mut game, porch);
            assert_eq!(
                game.cued(|cue| cue == CueKind::SecretFound).len(),
                1,
                "{:?}",
                room.id
            );
            let chamber = game.world.run.floor.rooms[porch + 1].centre;
            let resumed = game.resumed();
            let way_back = resumed.world.space.map().reachable_from(chamber);
            assert!(way_back.get(room.centre), "{:?}", room.id);
        }
    }
    assert_eq!(opened.len(), 2 * 7);
}

#[test]
fn a_chamber_holds_a_page_a_person_or_a_mark_that_the_run_is_not_dealt() {
    let mut found = BTreeSet::new();
    for seed in 0..6 {
        let game = in_chapter(0, seed);
        let world = &game.world;
        for chamber in world
            .run
            .floor
            .rooms
            .iter()
            .filter(|room| room.purpose == Purpose::Secret)
        {
            let prize = world
                .objects
                .pickups
                .values()
                .find(|pickup| pickup.tile() == chamber.centre);
            let loot = prize.unwrap().loot;
            if let Loot::Person(person) = loot {
                found.insert(world.content[person].role.name());
            } else {
                assert!(
                    matches!(loot, Loot::Mark(mark) if !deck(&world.start, &world.content).has(mark))
                );
                found.insert("mark");
            }
        }
    }
    assert_eq!(Vec::from_iter(found), ["mark", "page", "person"]);
}

#[test]
fn a_save_at_any_moment_after_the_blow_still_opens_the_room() {
    let mut tried = BTreeSet::new();
    for (seed, chapter) in (0..16).zip((0..4).cycle()) {
        let fresh = in_chapter(chapter, seed);
        for (porch, room) in fresh.world.run.floor.rooms.iter().enumerate() {
            if room.purpose != Purpose::Porch || !tried.insert(room.id.clone()) {
                continue;
            }
            let mut game = fresh.clone();
            let inward = walk_in(&mut game, porch);
            let Some((piece, _)) = game.world.furniture_at_hand() else {
                continue;
            };
            let whole = game.world.space.map().get(piece);
            game.tap_line(Line::Blade);
            game.run_until(|game| game.world.space.map().get(piece) != whole);
            game.input.hold_direction(None);
            for ticks in [0, 10, 15, 15, 30] {
                game.run(ticks);
                let mut resumed = game.resumed();
                resumed.run(6 * 60);
                resumed.input.hold_direction(Some(inward));
                resumed.run(3 * 60);
                let chamber = &resumed.world.run.floor.rooms[porch + 1];
                assert_ne!(chamber.progress, Progress::Unseen, "{:?}", room.id);
            }
        }
    }
    assert_eq!(tried.len(), 7);
}
