//! Which monsters a run meets.

use std::collections::BTreeSet;

use super::content;
use super::harness::Game;
use crate::game::{MonsterKind, Purpose, Role, Snapshot, Start};

/// Every wave of the first chapter, and its boss.
fn met(seed: u32) -> BTreeSet<MonsterKind> {
    let mut game = Game::new(Start::story().with_seed(&seed.to_string()));
    game.toughen_hero();
    let mut met = BTreeSet::new();
    for room in 0..game.world.run.floor.rooms.len() {
        game.enter_room(room);
        while game.world.run.fight.is_some() {
            met.extend(game.world.met());
            for (id, _) in game
                .world
                .bodies
                .monsters
                .iter()
                .filter(|(_, monster)| monster.is_awake())
            {
                game.world.commands.events.delete(id);
            }
            game.run(1);
        }
    }
    met
}

#[test]
fn a_run_meets_half_of_a_chapters_troupes_whole_and_one_of_its_bosses() {
    let content = content();
    let mut bosses = BTreeSet::new();
    let chapter = &content[content.story[0]];
    let opening: Vec<_> = chapter.opening.iter().flatten().flatten().collect();
    for met in (1..=8).map(met) {
        let newcomers = |troupe: &'_ Vec<MonsterKind>| -> Vec<bool> {
            troupe
                .iter()
                .filter(|kind| !opening.contains(kind))
                .map(|kind| met.contains(kind))
                .collect()
        };
        let drawn: Vec<_> = chapter
            .roster
            .iter()
            .map(newcomers)
            .filter(|troupe| troupe.contains(&true))
            .collect();
        // The last troupe comes only in the last fight, whose objective may copy just one of its kinds.
        assert!(
            drawn.len() == chapter.roster.len() / 2
                && drawn
                    .iter()
                    .filter(|troupe| troupe.contains(&false))
                    .count()
                    <= 1,
            "{drawn:?}"
        );
        let [boss] = met
            .iter()
            .copied()
            .filter(|&kind| content[kind].role == Role::Boss)
            .collect::<Vec<_>>()[..]
        else {
            panic!("a chapter has one boss");
        };
        bosses.insert(boss);
    }
    assert_eq!(bosses.len(), 2);
}

#[test]
fn a_floor_that_was_saved_with_no_names_for_its_rooms_keeps_the_boss_of_its_plain_arena() {
    for seed in 1..=6 {
        let mut game = Game::new(Start::story().with_seed(&seed.to_string()));
        for room in game.world.run.floor.rooms.iter_mut() {
            room.id = None;
        }
        let mut game = Game::of(Snapshot::of(&game.world).restore(content()).unwrap());
        game.enter_room(
            game.world
                .run
                .floor
                .rooms
                .iter()
                .position(|room| room.purpose == Purpose::Boss)
                .unwrap(),
        );
        game.run_until(|game| !game.all_of("illuminator").is_empty());
    }
}
