//! Turns to attack, and the room that monsters leave each other while they wait.

use std::collections::BTreeSet;

use super::harness::{Game, TOUGH};
use crate::game::{CueKind, Difficulty, Event, Mode, Monster};

/// Twelve of a kind in a ring, round a hero who stands still.
fn surrounded_by(kind: &str) -> Game {
    let places = [(5, 0), (4, 3), (2, 5)]
        .into_iter()
        .flat_map(|(x, y)| [(x, y), (-y, x), (-x, -y), (y, -x)]);
    Game::field(
        &format!("hp = {TOUGH}"),
        &places.map(|(x, y)| (kind, x, y)).collect::<Vec<_>>(),
    )
}

fn most_winding_up(game: &mut Game) -> usize {
    let count = |game: &mut Game| {
        game.run(1);
        game.world
            .bodies
            .monsters
            .values()
            .filter(|monster| monster.combat.wind_up().is_some())
            .count()
    };
    (0..600).map(|_| count(game)).max().unwrap()
}

#[test]
fn three_wind_up_at_once_or_four_on_hard_and_any_number_in_the_flood() {
    let most = |difficulty, mode| {
        let mut game = surrounded_by("ditto");
        game.world.start.difficulty = difficulty;
        game.world.start.mode = mode;
        most_winding_up(&mut game)
    };
    assert_eq!(
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|it| most(it, Mode::Stage)),
        [3, 3, 4]
    );
    assert!(most(Difficulty::Normal, Mode::Flood) > 4);
}

#[test]
fn no_two_turns_begin_together() {
    let mut game = surrounded_by("quill");
    game.run(600);
    let starts = game.cued(|kind| kind == CueKind::Warned);
    assert!(
        starts.len() > 12 && starts.windows(2).all(|pair| pair[1] - pair[0] >= 9),
        "{starts:?}"
    );
}

#[test]
fn a_boss_is_not_counted() {
    let quills = [(5, 0), (0, 5), (-5, 0), (0, -5), (3, 4), (-3, -4)].map(|(x, y)| ("quill", x, y));
    let mut game = Game::field(
        &format!("hp = {TOUGH}"),
        &[&quills[..], &[("leviathan", -4, 4)]].concat(),
    );
    assert_eq!(most_winding_up(&mut game), 4);
}

#[test]
fn every_monster_gets_its_turn() {
    for kind in ["quill", "ditto", "blot", "platen", "mite"] {
        let mut game = surrounded_by(kind);
        game.run(1800);
        let wind_ups = game
            .trace
            .iter()
            .filter(|entry| matches!(entry.1.event, Event::WindUp(_)));
        assert_eq!(
            wind_ups
                .map(|entry| entry.1.id)
                .collect::<BTreeSet<_>>()
                .len(),
            12,
            "{kind}"
        );
    }
}

#[test]
fn those_that_wait_touch_less_often_than_in_the_flood() {
    // How often one that is waiting is next to another.
    let touching = |kind, mode| {
        let mut game = surrounded_by(kind);
        let mut touching = 0;
        game.world.start.mode = mode;
        for _ in 0..100 {
            game.run(12);
            let is_waiting = |monster: &&Monster| monster.turn_held_for().is_none();
            let tiles: Vec<_> = (0..12)
                .map(|index| game.monster(index))
                .filter(is_waiting)
                .map(Monster::tile)
                .collect();
            touching += tiles
                .iter()
                .filter(|&one| tiles.iter().any(|&other| one.steps_to(other) == 1))
                .count();
        }
        touching
    };
    for kind in ["blot", "clasp"] {
        let [spaced, heaped] = [Mode::Stage, Mode::Flood].map(|mode| touching(kind, mode));
        assert!(3 * spaced < 2 * heaped, "{kind}: {spaced} against {heaped}");
    }
}

#[test]
fn a_wind_up_says_when_its_blow_is_due() {
    let mut game = Game::field("", &[("blot", 1, 0)]);
    game.run_until(|game| !game.hero_hurts().is_empty());
    let due = |(tick, event)| {
        if let Event::WindUp(ticks) = event {
            Some(tick + ticks)
        } else {
            None
        }
    };
    assert_eq!(
        game.history(game.placed[0])
            .into_iter()
            .filter_map(due)
            .collect::<Vec<_>>(),
        game.hero_hurts()
    );
}
