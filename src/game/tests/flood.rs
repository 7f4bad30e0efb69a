//! The Flood's minutes, its boss, and what comes after.

use super::harness::Game;
use super::key;
use crate::game::objects::{Blow, Strike};
use crate::game::space::{Area, Zone};
use crate::game::{
    Action, Clock, CueKind, FLOOD_TICKS, Line, Loot, Role, SceneRequest, Start, TICKS_PER_SECOND,
    Vec2,
};

fn flood_at(ticks: u32) -> Game {
    let mut game = Game::new(Start::flood());
    game.toughen_hero();
    game.world.clock = Clock::at(ticks - 1);
    game.run(3);
    game
}

fn use_loot(game: &mut Game, loot: Loot) {
    let tile = game
        .world
        .objects
        .pickups
        .values()
        .find(|pickup| pickup.loot == loot)
        .unwrap()
        .tile();
    game.hero_mut().body.mover.place(tile);
    game.input.tap(Action::Use);
    game.run(1);
}

#[test]
fn each_minute_brings_another_surge_and_some_bring_an_elite() {
    let minutes: Vec<_> = (1..10).map(|minute| flood_at(3600 * minute)).collect();
    let surge = |game: &Game| {
        game.cues.iter().find_map(|cue| {
            if let CueKind::Surged(it) = cue.1.kind {
                Some(it)
            } else {
                None
            }
        })
    };
    assert_eq!(
        minutes
            .iter()
            .filter_map(surge)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        9
    );
    assert!(minutes.iter().any(|game| {
        game.world
            .bodies
            .monsters
            .values()
            .any(|it| it.elite.is_some())
    }));
}

#[test]
fn wares_can_be_bought_in_the_thick_of_it() {
    let mut game = flood_at(2 * 3600);
    game.hero_mut().gold = 100;
    use_loot(&mut game, Loot::Potion);
    assert_eq!((game.hero().potions, game.hero().gold), (2, 30));
}

#[test]
fn its_boss_comes_back_after_a_save_and_beating_it_wins_whether_the_hero_leaves_or_drowns() {
    let mut game = flood_at(FLOOD_TICKS).resumed();
    game.run_until(|game| game.world.boss().is_some());
    assert!(!game.world.has_won());
    game.slay(game.all_of("leviathan")[0].0);
    game.hero_mut().level.unspent = 0;
    game.world.run.marks_owed = 0;
    let mut game = game.resumed();
    game.run(60);
    assert!(
        game.world.has_won()
            && game.world.boss().is_none()
            && game.world.scene() == SceneRequest::Play
    );
    let mut drowned = game.clone();
    drowned.hero_mut().body.health.now = 1;
    drowned.run_until(|game| game.world.scene() == SceneRequest::Death);
    use_loot(&mut game, Loot::Stairs);
    assert!(drowned.world.has_won() && game.world.scene() == SceneRequest::Victory);
}

#[test]
fn a_hero_who_dies_with_its_boss_has_won() {
    let mut game = flood_at(FLOOD_TICKS);
    game.run_until(|game| game.world.boss().is_some());
    let boss = game.all_of("leviathan")[0].1.tile();
    for (_, monster) in game.world.bodies.monsters.iter_mut() {
        monster.body.health.now = 1;
    }
    game.hero_mut().body.health.now = 1;
    game.hero_mut().hit_safety = Default::default();
    game.prick(game.hero().tile());
    let attack = game.hero().attack(Line::Blade, &game.world.content);
    let zone = Zone {
        area: Area::SPOT,
        origin: boss,
        aim: Vec2::ZERO,
    };
    game.world.objects.strikes.take(Strike {
        blow: Blow::Area(attack),
        zone,
        fuse: Default::default(),
    });
    game.run(1);
    assert!(game.world.scene() == SceneRequest::Death && game.world.has_won());
}

#[test]
fn a_surges_rule_holds_across_a_save_and_ends_on_time() {
    let holds = |game: &Game| {
        game.hero()
            .body
            .memory
            .granted(game.world.clock.now())
            .eq([key("undertow")])
    };
    let mut game = flood_at(7 * 3600).resumed();
    game.run(1);
    assert!(holds(&game));
    assert!(!holds(&flood_at(7 * 3600 + 1800)));
}

#[test]
fn a_save_holds_every_foe_where_it_stood_with_the_health_that_it_had() {
    let mut game = flood_at(FLOOD_TICKS);
    game.run(20 * TICKS_PER_SECOND);
    for (id, monster) in game.world.bodies.monsters.iter_mut() {
        monster.body.health.now -= id.number() as i32 % 3;
    }
    let foes = |game: &Game| {
        let foes = game
            .world
            .bodies
            .monsters
            .values()
            .filter(|it| matches!(it.role, Role::Foe | Role::Boss));
        let mut foes: Vec<_> = foes
            .map(|it| (it.kind, it.tile(), it.body.health.now, it.body.health.max))
            .collect();
        foes.sort();
        foes
    };
    assert!(foes(&game).len() > 100 && game.world.boss().is_some());
    assert_eq!(foes(&game.resumed()), foes(&game));
}

#[test]
fn leaving_after_every_save_spares_the_hero_nothing() {
    const CHECKPOINT: u32 = 30 * TICKS_PER_SECOND;
    let harm = |leaves: bool| {
        let mut game = flood_at(2 * CHECKPOINT);
        for _ in 0..4 {
            game.run(CHECKPOINT);
            if leaves {
                game = game.resumed();
            }
        }
        game.hero().tally.damage_taken
    };
    let stayed = harm(false);
    let left = harm(true);
    assert!(
        stayed > 0 && 100 * left >= 95 * stayed,
        "{left} against {stayed}"
    );
}
