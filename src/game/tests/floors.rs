//! Generated floors. `GLYPHFALL_FLOOR_SEEDS` says how many seeds to try for each chapter.

use super::ground;
use std::collections::BTreeSet;

use super::harness::Game;
use super::{content, key};
use crate::game::run::Floor;
use crate::game::{
    Action, FlowField, Loot, Map, Pickup, Progress, Purpose, Room, SceneRequest, Snapshot, Start,
    World,
};

const USUAL_SEEDS: u32 = 15;

/// Each floor, with what to call it in a failure.
fn floors() -> impl Iterator<Item = (String, Floor)> {
    let seeds = match std::env::var("GLYPHFALL_FLOOR_SEEDS") {
        Ok(text) => text
            .parse::<u32>()
            .expect("GLYPHFALL_FLOOR_SEEDS is a whole number"),
        Err(_) => USUAL_SEEDS,
    };
    assert!(seeds > 0, "GLYPHFALL_FLOOR_SEEDS is at least 1");
    (1..=seeds).flat_map(|seed| {
        Vec::from_iter(content().played_chapters())
            .into_iter()
            .map(move |chapter| {
                (
                    format!("{chapter:?} of seed {seed}"),
                    Floor::generate(chapter, &seed.to_string(), &content()),
                )
            })
    })
}

/// The floors of the story, without those of the short last chapter.
fn long_floors() -> impl Iterator<Item = (String, Floor)> {
    floors().filter(|(_, floor)| content().story.contains(&floor.chapter))
}

/// Each is a list of rooms, from `room` to one with no way on.
fn paths_from(floor: &Floor, room: usize) -> Vec<Vec<usize>> {
    let onward = floor.bridges.iter().filter(|bridge| {
        bridge.rooms[0] == room && !floor.rooms[bridge.rooms[1]].purpose.is_hidden()
    });
    let rest: Vec<_> = onward
        .flat_map(|bridge| paths_from(floor, bridge.rooms[1]))
        .collect();
    if rest.is_empty() {
        vec![vec![room]]
    } else {
        rest.into_iter()
            .map(|path| [vec![room], path].concat())
            .collect()
    }
}

#[test]
fn every_path_has_six_unlike_fights_and_two_nooks_and_ends_at_the_boss() {
    for (name, floor) in long_floors() {
        for path in paths_from(&floor, 0) {
            let fights = path
                .iter()
                .map(|&room| &floor.rooms[room])
                .filter(|room| matches!(room.purpose, Purpose::Fight { .. }));
            let drawings: BTreeSet<_> = fights.map(|room| &room.id).collect();
            assert_eq!(
                (drawings.len(), path.len(), floor.rooms[path[9]].purpose),
                (6, 10, Purpose::Boss),
                "{name}"
            );
        }
    }
}

#[test]
fn every_bridge_can_be_walked_from_the_middle_of_one_room_to_that_of_the_next() {
    for (name, floor) in floors() {
        for bridge in &floor.bridges {
            let [from, to] = bridge.rooms.map(|room| &floor.rooms[room]);
            // Only these two rooms and this bridge, so that no other way round can stand in for it.
            let mut map = Map::new(floor.map.size()[0], floor.map.size()[1]);
            let floor_of = |room: &Room| {
                room.bounds.tiles().filter(|&tile| {
                    floor
                        .bridges
                        .iter()
                        .all(|other| !other.tiles.contains(&tile))
                })
            };
            for tile in floor_of(from)
                .chain(floor_of(to))
                .chain(bridge.tiles.iter().copied())
            {
                map.set(tile, floor.map.get(tile));
                map.set_height(tile, floor.map.height(tile));
            }
            assert!(
                FlowField::towards(from.centre, &map)
                    .distance(to.centre)
                    .is_some(),
                "{name}: {:?} to {:?}",
                from.id,
                to.id
            );
            assert!(
                floor.map.get(to.centre).is_safe(),
                "{name}: {:?} pays out on a trap",
                to.id
            );
        }
    }
}

#[test]
fn most_rooms_fork_and_the_two_ways_differ() {
    for (name, floor) in long_floors() {
        let ways = |room| {
            floor
                .bridges
                .iter()
                .filter(move |it| it.rooms[0] == room)
                .map(|it| floor.rooms[it.rooms[1]].purpose)
                .collect::<Vec<_>>()
        };
        let forks: Vec<_> = (0..floor.rooms.len())
            .map(ways)
            .filter(|ways| ways.len() > 1)
            .collect();
        assert!(
            2 * forks.len() > floor.rooms.len() && forks.iter().all(|ways| ways[0] != ways[1]),
            "{name}"
        );
    }
}

#[test]
fn taking_one_bridge_gives_up_the_other_also_after_a_save() {
    let mut game = Game::new(Start::story());
    game.toughen_hero();
    game.enter_room(1);
    game.win_fight();
    let [taken, other] =
        [0, 1].map(|index| game.world.run.floor.ways_on().nth(index).unwrap().rooms[1]);
    let can_reach = |world: &World, room: usize| {
        let rooms = &world.run.floor.rooms;
        FlowField::towards(rooms[1].centre, world.space.map())
            .distance(rooms[room].centre)
            .is_some()
    };
    assert!(can_reach(&game.world, taken) && can_reach(&game.world, other));
    game.hero_mut().level.unspent = 0;
    game.enter_room(taken);
    let resumed = Snapshot::of(&game.world).restore(content()).unwrap();
    game.win_fight();
    assert!(
        can_reach(&game.world, taken)
            && !can_reach(&game.world, other)
            && !can_reach(&resumed, other)
    );
}

#[test]
fn rooms_never_overlap_and_a_floor_fits_in_a_save() {
    for (name, floor) in floors() {
        let corner = floor.map.bounds().max;
        assert!(
            corner.x.max(corner.y) < Map::LARGEST_SIDE as i32,
            "{name} reaches {corner:?}"
        );
        for (index, room) in floor.rooms.iter().enumerate() {
            let is_its_own =
                |tile| floor.map.bounds().contains(tile) && floor.room_at(tile) == Some(index);
            assert!(room.bounds.tiles().all(is_its_own), "{name}: room {index}");
        }
    }
}

#[test]
fn dropping_a_rooms_bridges_seals_it_and_strands_nobody_inside() {
    for (name, floor) in floors() {
        let open = FlowField::towards(floor.entrance(), &floor.map);
        for (index, room) in floor
            .rooms
            .iter()
            .enumerate()
            .filter(|(_, room)| room.purpose.drops_bridges())
        {
            let bridges: Vec<_> = floor.bridge_tiles(index).collect();
            let mut map = floor.map.clone();
            for &tile in bridges.iter() {
                map.set(tile, ground("void"));
            }
            let sealed = FlowField::towards(room.centre, &map);
            assert!(
                sealed
                    .reached()
                    .iter()
                    .all(|&tile| room.bounds.contains(tile)),
                "{name}: room {index} leaks"
            );
            for tile in room
                .bounds
                .tiles()
                .filter(|&tile| open.distance(tile).is_some())
            {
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
        while let Some(room) = {
            game.world
                .run
                .floor
                .ways_on()
                .next()
                .map(|bridge| bridge.rooms[1])
        } {
            game.enter_room(room);
            assert_eq!(
                game.world.run.is_fighting,
                game.world.run.floor.rooms[room].purpose.drops_bridges(),
                "{chapter:?}, room {room}"
            );
            game.win_fight();
            assert_eq!(game.world.run.floor.rooms[room].progress, Progress::Cleared);
        }
        if content()[chapter].next.is_some() {
            let stairs = game
                .world
                .objects
                .pickups
                .values()
                .find(|pickup| pickup.loot == Loot::Stairs);
            let stairs = stairs.unwrap().tile();
            game.hero_mut().body.mover.place(stairs);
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

#[test]
fn what_has_been_won_and_left_goes_down_the_stairs_and_what_has_not_stays() {
    let mut game = Game::new(Start::story());
    let here = game.hero().tile();
    let unreached = game.world.run.floor.rooms[2].centre;
    let left = [
        Loot::Offer,
        Loot::Boon,
        Loot::Potion,
        Loot::Gold(3),
        Loot::Gold(4),
        Loot::Heart(5),
    ];
    let pickups = &mut game.world.objects.pickups;
    for loot in left {
        pickups.take(Pickup::free(loot, here.shifted(-4, 0)));
    }
    pickups.take(Pickup::priced(Loot::Potion, here.shifted(-4, 0), 10));
    pickups.take(Pickup::free(Loot::Chest, unreached));
    pickups.take(Pickup::free(Loot::Stairs, here));
    game.input.tap(Action::Use);
    game.run(1);
    game.world.next_chapter();

    let is_at_the_start = |pickup: &&Pickup| game.world.run.floor.room_at(pickup.tile()) == Some(0);
    let brought: Vec<_> = game
        .world
        .objects
        .pickups
        .values()
        .filter(is_at_the_start)
        .map(|it| it.loot)
        .collect();
    let expected = [Loot::Offer, Loot::Boon, Loot::Potion, Loot::Gold(7)];
    assert!(
        brought.len() == expected.len() && expected.iter().all(|it| brought.contains(it)),
        "{brought:?}"
    );
}

#[test]
fn gold_that_is_picked_up_on_the_stairs_does_not_also_go_down_them() {
    let mut game = Game::new(Start::story());
    let here = game.hero().tile();
    let had = game.hero().gold;
    for loot in [Loot::Gold(9), Loot::Stairs] {
        game.world.objects.pickups.take(Pickup::free(loot, here));
    }
    game.input.tap(Action::Use);
    game.run(1);
    assert_eq!(game.world.scene(), SceneRequest::NextChapter);
    assert_eq!(
        (game.hero().gold, &game.world.run.luggage[..]),
        (had + 9, &[][..])
    );
}

#[test]
fn no_way_through_a_chapter_meets_an_objective_twice_and_the_first_two_fights_have_none() {
    let content = content();
    for (&chapter, seed) in content.story.iter().cycle().zip(0..40) {
        let floor = Floor::generate(chapter, &seed.to_string(), &content);
        let mut fight_with = std::collections::BTreeMap::new();
        for room in &floor.rooms {
            if let Purpose::Fight { number, .. } = room.purpose {
                let is_plain = chapter == content.story[0] && number < 2;
                assert_eq!(room.encounter.is_none(), is_plain);
                let first = *fight_with.entry(&room.encounter).or_insert(number);
                assert!(
                    is_plain || first == number,
                    "{:?} in seed {seed}",
                    room.encounter
                );
            }
        }
    }
}
