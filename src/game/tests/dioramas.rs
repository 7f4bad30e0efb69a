//! What holds for the heights of every room of the base game, and of the floors that are made of them.

use super::content;
use super::harness::Game;
use crate::game::run::Floor;
use crate::game::{Direction, Map, Purpose, Role, Start, Tile};

fn floor_of(map: &Map) -> impl Iterator<Item = Tile> {
    map.bounds().tiles().filter(|&tile| map.is_walkable(tile))
}

fn has_a_ledge(map: &Map) -> bool {
    let drops = |tile: Tile| {
        Direction::CARDINAL
            .into_iter()
            .any(|side| map.is_walkable(tile + side) && map.rise(tile, tile + side).is_a_drop())
    };
    floor_of(map).filter(|&tile| drops(tile)).count() >= 4
}

#[test]
fn three_quarters_of_each_chapters_fights_have_a_ledge_and_so_has_every_arena() {
    let content = content();
    for chapter in content.played_chapters() {
        let spec = &content[chapter];
        let rooms = &spec.rooms;
        let with_ledges = rooms
            .fights
            .iter()
            .filter(|&&room| has_a_ledge(&content[room].map))
            .count();
        assert!(4 * with_ledges >= 3 * rooms.fights.len(), "{chapter:?}");

        let arenas: Vec<_> = spec
            .bosses
            .iter()
            .map(|&boss| &content[rooms.arena_of(boss)])
            .collect();
        assert!(
            arenas.iter().all(|arena| has_a_ledge(&arena.map)),
            "{chapter:?}"
        );
        assert!(
            arenas.iter().any(|arena| !arena.later_reliefs.is_empty()),
            "{chapter:?}"
        );
    }
}

#[test]
fn no_floor_hides_the_middle_of_other_floor() {
    let content = content();
    for (room, stage) in content.rooms.iter() {
        let later = stage.later_reliefs.iter().map(|relief| &relief.map);
        for map in later.chain([&stage.map]) {
            // Each tile nearer the viewer is drawn two steps lower.
            let is_hidden = |&tile: &Tile| {
                (1..6).any(|nearer| {
                    let front = tile.shifted(nearer, nearer);
                    map.is_walkable(front) && map.rise(tile, front).0 >= 2 * nearer
                })
            };
            assert_eq!(floor_of(map).find(is_hidden), None, "{}", content.id(room));
        }
    }
}

#[test]
fn every_bridge_leads_down_and_can_be_walked_both_ways() {
    let content = content();
    for (seed, chapter) in (1..=6).flat_map(|seed| {
        content
            .played_chapters()
            .map(move |chapter| (seed, chapter))
    }) {
        let floor = Floor::generate(chapter, &seed.to_string(), &content);
        let map = &floor.map;
        for bridge in &floor.bridges {
            let [from, to] = bridge.rooms.map(|room| &floor.rooms[room]);
            let name = format!("{:?} to {:?}", from.id, to.id);
            assert!(map.rise(from.centre, to.centre).is_a_drop(), "{name}");

            let onward = if from.bounds.middle().y == to.bounds.middle().y {
                Direction::East
            } else {
                Direction::South
            };
            for &tile in &bridge.tiles {
                let rises = [
                    map.rise(tile + onward.turned(4), tile),
                    map.rise(tile, tile + onward),
                ];
                assert!(
                    rises.iter().all(|rise| (-1..=0).contains(&rise.0)),
                    "{name} at {tile:?}"
                );
            }
        }
    }
}

#[test]
fn a_save_keeps_every_height() {
    let game = Game::new(Start::story());
    let [before, after] = [&game, &game.resumed()].map(|game| {
        let map = game.world.space.map();
        floor_of(map)
            .map(|tile| (tile, map.height(tile)))
            .collect::<Vec<_>>()
    });
    assert!(before == after && before.iter().any(|&(_, height)| height > 40));
}

#[test]
fn an_arena_changes_with_its_boss_while_nothing_threatens_and_is_as_drawn_once_won() {
    let content = content();
    let has_later_heights = |game: &Game| {
        let id = game
            .world
            .run
            .floor
            .rooms
            .iter()
            .find(|room| room.purpose == Purpose::Boss)
            .and_then(|room| room.id.as_deref());
        let room = content.rooms.get(id.unwrap()).unwrap();
        !content[room].later_reliefs.is_empty()
    };
    let mut games = (1..20).map(|seed| Game::new(Start::story().with_seed(&seed.to_string())));
    let mut game = games.find(has_later_heights).unwrap();
    let arena = game
        .world
        .run
        .floor
        .rooms
        .iter()
        .position(|room| room.purpose == Purpose::Boss)
        .unwrap();
    let is_as_drawn =
        |game: &Game| game.world.space.map().heights() == game.world.run.floor.map.heights();

    game.toughen_hero();
    game.enter_room(arena);
    game.run(200);
    assert!(is_as_drawn(&game));

    for (_, monster) in game.world.bodies.monsters.iter_mut() {
        if monster.role == Role::Boss {
            monster.body.health.now = monster.body.health.max / 2;
        }
    }
    game.run_until(|game| !is_as_drawn(game));
    assert_eq!(game.world.warnings().count(), 0);
    game.win_fight();
    assert!(is_as_drawn(&game));
}
