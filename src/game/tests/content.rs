//! The base pack: what the loader cannot know that it is meant to do.

use std::collections::BTreeSet;

use super::content;
use super::harness::Game;
use crate::engine::TICKS_PER_SECOND;
use crate::game::{AiState, Clock, Start};

#[test]
fn the_floods_last_minute_brings_all_of_its_kinds() {
    let mut game = Game::new(Start::flood());
    for _ in 0..100 {
        // Over and over, the tick in which one of the last guests is drawn.
        game.world.clock = Clock::at(546 * TICKS_PER_SECOND - 1);
        game.run(1);
    }
    let came: BTreeSet<_> = game
        .world
        .bodies
        .monsters
        .values()
        .map(|monster| monster.kind)
        .collect();
    let flood = &content().flood;
    assert!(
        flood
            .guests
            .iter()
            .chain([&flood.swarm, &flood.late_swarm])
            .all(|kind| came.contains(kind))
    );
}

#[test]
fn every_move_of_every_monster_warns_for_at_least_500_ms() {
    let content = content();
    for (kind, spec) in content.monsters.iter() {
        for (index, attack) in (0..).zip(&spec.moves) {
            let name = format!("move {index} of {}", content.id(kind));
            let mut game = Game::field("", &[(content.id(kind), 3, 0)]);
            // A move that is owed a repeat comes next, whatever its range and phase.
            let brain = &mut game.monster_mut(0).brain;
            brain.enter(AiState::Pursuing);
            brain.begin_move(spec, index, 1, &Default::default());
            game.run(1);

            let id = game.placed[0];
            let monster = game.monster(0);
            let chosen = (monster.brain.state(), monster.brain.current_move());
            assert_eq!(chosen, (AiState::WindingUp, Some(index)), "{name}");
            assert_eq!(
                !monster.combat.targets().is_empty(),
                attack.marks_tiles(),
                "{name}"
            );

            game.run_until(|game| {
                game.world
                    .bodies
                    .monsters
                    .get(id)
                    .is_none_or(|monster| monster.combat.wind_up().is_none())
            });
            assert!(
                game.now > TICKS_PER_SECOND / 2,
                "{name} landed in tick {}",
                game.now - 1
            );
        }
    }
}
