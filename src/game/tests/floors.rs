//! Generated floors. `GLYPHFALL_FLOOR_SEEDS` says how many seeds to try for each chapter.

use super::harness::Game;
use super::{content, key};
use crate::game::run::Floor;
use crate::game::{Action, FlowField, Ground, Loot, Map, Progress, Purpose, SceneRequest, Start};

const USUAL_SEEDS: u32 = 40;

/// Each floor, with what to call it in a failure.
fn floors() -> impl Iterator<Item = (String, Floor)> {
    let seeds = match std::env::var("GLYPHFALL_FLOOR_SEEDS") {
        Ok(text) => text.parse::<u32>().expect("GLYPHFALL_FLOOR_SEEDS is a whole number"),
        Err(_) => USUAL_SEEDS,
    };
    assert!(seeds > 0, "GLYPHFALL_FLOOR_SEEDS is at least 1");
    (1..=seeds).flat_map(|seed| {
        content().chapters.keys().map(move |chapter| {
            (format!("{chapter:?} of seed {seed}"), Floor::generate(chapter, &seed.to_string(), &content()))
        })
    })
}

#[test]
fn every_floor_has_7_to_9_rooms_and_a_boss_all_of_which_can_be_walked_to() {
    for (name, floor) in floors() {
        let bosses = floor.rooms.iter().filter(|room| room.purpose == Purpose::Boss).count();
        assert_eq!(bosses, 1, "{name}");
        assert!((7..=9).contains(&(floor.rooms.len() - bosses)), "{name} has {} rooms", floor.rooms.len());
        let walk = FlowField::towards(floor.entrance(), &floor.map);
        for (index, room) in floor.rooms.iter().enumerate() {
            assert!(walk.distance(room.centre).is_some(), "{name}: room {index} is cut off");
            assert!(floor.map.get(room.centre).is_safe(), "{name}: room {index} pays out on a trap");
        }
    }
}

#[test]
fn rooms_never_overlap_and_a_floor_fits_in_a_save() {
    for (name, floor) in floors() {
        let corner = floor.map.bounds().max;
        assert!(corner.x.max(corner.y) < Map::LARGEST_SIDE as i32, "{name} reaches {corner:?}");
        for (index, room) in floor.rooms.iter().enumerate() {
            let is_its_own = |tile| floor.map.bounds().contains(tile) && floor.room_at(tile) == Some(index);
            assert!(room.bounds.tiles().all(is_its_own), "{name}: room {index}");
        }
    }
}

#[test]
fn dropping_a_rooms_bridges_seals_it_and_strands_nobody_inside() {
    for (name, floor) in floors() {
        let open = FlowField::towards(floor.entrance(), &floor.map);
        for (index, room) in floor.rooms.iter().enumerate().filter(|(_, room)| room.purpose.drops_bridges()) {
            let bridges: Vec<_> = floor.bridge_tiles(index).collect();
            let mut map = floor.map.clone();
            bridges.iter().for_each(|&tile| map.set(tile, Ground::Void));
            let sealed = FlowField::towards(room.centre, &map);
            assert!(
                sealed.reached().iter().all(|&tile| room.bounds.contains(tile)),
                "{name}: room {index} leaks"
            );
            for tile in room.bounds.tiles().filter(|&tile| open.distance(tile).is_some()) {
                // No fight starts while the hero is on a bridge or next to one.
                let is_at_a_bridge = || bridges.iter().any(|bridge| bridge.steps_to(tile) <= 1);
                assert!(
                    sealed.distance(tile).is_some() || is_at_a_bridge(),
                    "{name}: room {index}, {tile:?}"
                );
            }
        }
    }
}

#[test]
fn a_seed_decides_its_floor() {
    let [one, again, other] =
        ["a", "a", "b"].map(|seed| Floor::generate(key("archive"), seed, &content()).map);
    assert!(one == again && one != other);
}

#[test]
fn winning_every_fight_and_taking_the_stairs_leads_through_four_chapters_to_victory() {
    let mut game = Game::new(Start::story());
    game.toughen_hero();
    let mut slots = Vec::new();
    for &chapter in &content().story {
        assert_eq!(game.world.run.floor.chapter, chapter);
        slots.push(game.hero().loadout.slots());
        let rooms = game.world.run.floor.rooms.clone();
        for (index, _) in rooms.iter().enumerate().filter(|(_, room)| room.purpose.drops_bridges()) {
            game.enter_room(index);
            assert!(game.world.run.is_fighting, "{chapter:?}, room {index}");
            game.win_fight();
            assert_eq!(game.world.run.floor.rooms[index].progress, Progress::Cleared);
        }
        if content()[chapter].next.is_some() {
            let stairs = game.world.objects.pickups.values().find(|pickup| pickup.loot == Loot::Stairs);
            let stairs = stairs.unwrap().tile();
            game.hero_mut().mover.place(stairs);
            game.input.tap(Action::Use);
            game.run(1);
            assert_eq!(game.world.scene(), SceneRequest::NextChapter);
            game.world.next_chapter();
            assert_eq!(game.hero().tile(), game.world.run.floor.entrance());
        }
    }
    assert_eq!(game.world.scene(), SceneRequest::Victory);
    assert_eq!(slots, [3, 5, 6, 7]);
}
