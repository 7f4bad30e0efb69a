//! A world can be copied, played on, rolled back and played again, and its hash covers all of it.

use super::harness::{Game, TOUGH};
use super::{content_with, ground};
use crate::engine::{AnyPool, Rng};
use crate::game::content::Trigger;
use crate::game::objects::{Actor, RuleContext};
use crate::game::{Bulk, Clock, Difficulty, Event, Line, Loot, Pickup, Start, Tile, World};

/// How many ticks are played between one rollback and the next.
const STRETCH: u32 = 45;

/// Fights that between them use every pool, every phase and every director.
fn fights() -> Vec<Game> {
    let hero = format!(
        "hp = {TOUGH}\nblade = '^ _ & ['\nbolt = '> * ¶'\ndash = '… ! ='\nboons = ['reprieve']"
    );
    let pet = "[pet]\nrole = 'companion'\nfigure = 'blot'\nhealth = 900\nmoves = [{ area = { disc = 1 }, damage = 1 }]";
    let foes = [
        ("pet", 1, 1),
        ("blot", 3, 0),
        ("quill", -4, 2),
        ("ensign", 0, 4),
        ("eraser", 4, 4),
        ("pot", 1, 0),
    ];
    let stage = Game::field_in(
        content_with(&[("monsters/m.toml", pet)]).unwrap(),
        &hero,
        &foes,
    );

    let mut flood = Game::new(Start::flood());
    flood.world.clock = Clock::at(2 * Clock::MINUTE - 100);
    flood.toughen_hero();
    vec![stage, flood, Game::tasked("survive")]
}

/// Plays a stretch with keys that follow from `dice`, and gives the hash after each tick.
fn play_on(game: &mut Game, mut dice: Rng, before_each_tick: fn(&mut World)) -> Vec<u64> {
    let mut hashes = Vec::new();
    for _ in 0..STRETCH {
        before_each_tick(&mut game.world);
        game.fumble(&mut dice);
        hashes.push(game.world.state_hash());
    }
    hashes
}

#[test]
fn rule_1_a_world_that_is_rolled_back_plays_again_to_the_same_hash() {
    for mut game in fights() {
        for stretch in 0..12 {
            let dice = Rng::new("rollback", stretch);
            let saved = game.clone();
            let hashes = play_on(&mut game, dice.clone(), |_| {});
            let trace = game.trace.clone();

            game = saved;
            // The second time, all that the hash leaves out is thrown away before every tick.
            assert_eq!(
                play_on(&mut game, dice, World::forget_all_but_the_state),
                hashes
            );
            assert_eq!(game.trace, trace);
        }
        assert!(
            game.trace
                .iter()
                .any(|(_, entry)| matches!(entry.event, Event::Hit(_)))
        );
    }
}

#[test]
fn rule_1_a_change_to_any_part_of_the_state_changes_the_hash() {
    type Change = fn(&mut World);
    let changes: [(&str, Change); 16] = [
        ("clock", |world| world.clock.advance()),
        ("difficulty", |world| {
            world.start.difficulty = Difficulty::Hard
        }),
        ("locks", |world| {
            world.start.feats_to_do.push(Default::default())
        }),
        ("fighting", |world| {
            world.run.is_fighting = !world.run.is_fighting
        }),
        ("plan", |world| {
            world.run.floor.map.set(Tile::new(0, 0), ground("rug"))
        }),
        ("itinerary", |world| {
            world.run.itinerary.bosses.push("boss".into())
        }),
        ("map", |world| {
            world.space.set_ground(Tile::new(0, 0), ground("rug"))
        }),
        ("crowd", |world| {
            world.space.crowd.occupy(Tile::new(0, 0), Bulk::Normal)
        }),
        ("flow", |world| {
            world.space.follow_heroes([Tile::new(0, 0)].into_iter())
        }),
        ("burn", |world| {
            world.bodies.leader_mut().body.ailments.ignite(1)
        }),
        ("details", |world| {
            world
                .bodies
                .monsters
                .iter_mut()
                .next()
                .unwrap()
                .1
                .details
                .splinters += 1
        }),
        ("party", |world| world.bodies.party.companions.clear()),
        ("free slots", |world| {
            let id = world
                .objects
                .pickups
                .take(Pickup::free(Loot::Potion, Tile::new(0, 0)));
            world.objects.pickups.release(id);
        }),
        ("casts", |world| {
            let attack = world.hero().attack(Line::Bolt, &world.content);
            world.casts.begin(attack, world.bodies.leader_id);
        }),
        ("events", |world| {
            world.commands.delete(world.bodies.leader_id)
        }),
        ("triggers", |world| {
            let context = RuleContext::of(Actor::Hero(world.bodies.leader_id), Tile::new(0, 0));
            world.commands.queue_trigger(Trigger::Drink, context);
        }),
    ];

    let mut game = fights().remove(0);
    game.run(30);
    assert_eq!(game.world.bodies.party.companions.len(), 1);
    for (name, change) in changes {
        let mut world = game.world.clone();
        change(&mut world);
        assert_ne!(world.state_hash(), game.world.state_hash(), "{name}");
    }
}
