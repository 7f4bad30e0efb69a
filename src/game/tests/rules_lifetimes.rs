//! Core rules 6 to 10: how objects are made, meet, are hit and end.

use std::collections::{BTreeMap, BTreeSet};

use super::harness::{Game, HOME, TOUGH, at, ticks_of};
use super::{content, key};
use crate::engine::{Id, Vec2};
use crate::game::content::Scaling;
use crate::game::objects::{MonsterSpawn, NewMonster, Spawn, Strength};
use crate::game::{
    Action, AiState, CueKind, Direction, Event, Health, Line, Missile, Monster, Order, Payload,
    SceneRequest, Tile, World,
};

/// A plain bolt that flies six tiles east of the hero in a single tick.
fn launch_fast_bolt(game: &mut Game) {
    let payload = Payload::Attack(game.hero().attack(Line::Bolt, &content()));
    let bolt = Missile::new(
        payload,
        HOME.centre(),
        Direction::East.vector(),
        6 * 60,
        20 * Vec2::UNIT,
    );
    game.world.objects.missiles.take(bolt);
}

fn create_only_monster(game: &mut Game, spawn: MonsterSpawn) -> Id {
    game.world.commands.events.create(Spawn::Monster(spawn));
    game.run(1);
    game.world.bodies.monsters.ids().next().unwrap()
}

#[test]
fn rule_6_a_reused_monster_keeps_nothing_of_its_last_life() {
    let content = content();
    let spawn = MonsterSpawn::dormant(key("blot"), at(1, 0));
    let mut game = Game::field("blade = \"~ ^\"", &[]);
    let first = create_only_monster(&mut game, spawn);
    game.input.tap(Action::Blade);
    game.run(30);
    let worn = game.world.bodies.monsters.get(first).unwrap();
    assert!(
        worn.body.status.is_slowed()
            && worn.body.ailments.is_burning()
            && worn.combat.wind_up().is_some()
    );
    game.world.commands.events.delete(first);
    game.run(2);

    let second = create_only_monster(&mut game, spawn);
    let monsters = &game.world.bodies.monsters;
    let strength = Strength {
        foes: Scaling::NONE,
        companions: Scaling::NONE,
        edition: 0,
    };
    let fresh = Monster::from(NewMonster::of(&spawn, strength, &content));
    assert_eq!(monsters.capacity(), 1);
    assert_eq!(
        format!("{:?}", monsters.get(second).unwrap()),
        format!("{fresh:?}")
    );
    assert!(
        monsters.get_even_dead(first).is_none(),
        "a stale id found the new life"
    );
}

#[test]
fn rule_6_a_reused_monster_has_the_traits_that_it_is_granted_for_life() {
    let mut game = Game::field("", &[]);
    let spawn = MonsterSpawn {
        granted: Some(key("brisk")),
        ..MonsterSpawn::dormant(key("blot"), at(1, 0))
    };
    for _life in 0..2 {
        let id = create_only_monster(&mut game, spawn);
        let memory = &game.world.bodies.get(id).unwrap().memory;
        assert!(memory.granted(game.world.clock.now()).eq([key("brisk")]));
        game.world.commands.delete(id);
        game.run(2);
    }
    assert_eq!(game.world.bodies.monsters.capacity(), 1);
}

#[test]
fn rule_6_a_long_fight_reuses_a_few_objects_under_new_ids() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    game.monster_mut(0).body.health = Health::full(TOUGH);
    game.input.press(Action::Blade);
    game.run(600);
    let texts = game.spawned("damage_text");
    assert_eq!(
        texts
            .iter()
            .map(|id| id.number())
            .collect::<BTreeSet<_>>()
            .len(),
        24
    );
    assert!(game.world.objects.texts.capacity() <= 5);
}

#[test]
fn rule_6_an_id_alone_returns_an_object_to_its_own_pool() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    game.input.tap(Action::Blade);
    game.input.tap(Action::Bolt);
    game.run(1);
    let ids = [
        game.placed[0],
        game.spawned("bolt")[0],
        game.spawned("damage_text")[0],
    ];
    for (id, left) in ids.into_iter().zip([(0, 1, 1), (0, 0, 1), (0, 0, 0)]) {
        game.world.commands.delete(id);
        game.world.commands.delete(id);
        game.world.event_phase();
        let World {
            bodies, objects, ..
        } = &game.world;
        assert_eq!(
            (
                bodies.monsters.alive(),
                objects.missiles.alive(),
                objects.texts.alive()
            ),
            left
        );
    }
}

#[test]
fn rule_7_any_number_of_deletes_mark_dead_in_one_tick_and_free_once_in_the_next() {
    let mut game = Game::field("", &[("dummy", 3, 0)]);
    let dummy = game.placed[0];
    let mut lives = Vec::new();
    for _ in 0..3 {
        game.world.commands.events.delete(dummy);
        game.world.commands.events.delete(dummy);
        game.run(1);
        let monsters = &game.world.bodies.monsters;
        lives.push((
            monsters.get(dummy).is_some(),
            monsters.get_even_dead(dummy).is_some(),
        ));
    }
    assert_eq!(lives, [(false, true), (false, false), (false, false)]);
    assert_eq!(game.history(dummy), [(0, Event::Dead), (1, Event::Freed)]);
}

#[test]
fn rule_7_what_is_created_or_switched_in_a_tick_first_acts_in_the_next() {
    let mut game = Game::field("", &[("blot", -1, 0)]);
    game.input.tap(Action::Bolt);
    let state = |game: &Game| {
        let bolt = game.world.objects.missiles.values().next().unwrap();
        (
            bolt.position != HOME.centre(),
            game.monster(0).brain.state(),
        )
    };
    game.run(1);
    assert_eq!(state(&game), (false, AiState::Pursuing));
    game.run(1);
    assert_eq!(state(&game), (true, AiState::WindingUp));
}

#[test]
fn rule_7_a_change_of_scene_waits_for_the_end_of_the_tick() {
    let mut game = Game::field("", &[]);
    game.world
        .commands
        .events
        .change_scene(SceneRequest::Editor);
    game.input.press(Action::East);
    game.run(30);
    assert_eq!(game.world.scene(), SceneRequest::Editor);
    assert_eq!(
        game.hero().body.mover.offset().x,
        48,
        "it walked for one tick"
    );
    game.input.order = Some(Order::Close);
    game.run(1);
    assert_eq!(game.world.scene(), SceneRequest::Play);
}

#[test]
fn rule_7_a_dead_monster_does_not_act() {
    let mut game = Game::field("", &[("blot", 1, 0)]);
    let mut spared = game.clone();
    spared.run_until(|game| !game.hero_hurts().is_empty());
    // Dead, and not yet freed, in the very tick in which it would have struck.
    game.run(spared.hero_hurts()[0] - 1);
    game.world.commands.events.delete(game.placed[0]);
    game.run(2);
    assert!(game.hero_hurts().is_empty());
}

#[test]
fn rule_8_each_contact_of_the_dead_ends_with_one_exit_on_each_side_before_they_are_freed() {
    let mut game = Game::field("", &[("dummy", 4, 0)]);
    game.monster_mut(0).body.health = Health::full(1);
    game.input.tap(Action::Bolt);
    game.run(40);
    let bolt = game.spawned("bolt")[0];
    let dummy = game.placed[0];
    let (tick, damage) = game.hits(0)[0];
    let life = |other: Id| {
        [
            (tick, Event::Enter(other)),
            (tick, Event::Dead),
            (tick + 1, Event::Exit(other)),
            (tick + 1, Event::Freed),
        ]
    };
    assert_eq!(game.history(bolt)[1..], life(dummy));
    let mut history = game.history(dummy);
    assert_eq!(history.remove(1), (tick, Event::Hit(damage)));
    assert_eq!(history, life(bolt));
}

#[test]
fn rule_8_a_contact_that_lasts_enters_and_hits_only_once() {
    let game = Game::cast(Line::Bolt, ">", &[(4, 0)], 40);
    let bolt = game.spawned("bolt")[0];
    let history = game.history(game.placed[0]);
    let events: Vec<_> = history.iter().map(|entry| entry.1).collect();
    assert_eq!(
        events,
        [
            Event::Enter(bolt),
            Event::Hit(game.hits(0)[0].1),
            Event::Exit(bolt)
        ]
    );
    assert!(
        history[2].0 > history[0].0 + 1,
        "the contact never had a tick in which to stay"
    );
}

#[test]
fn rule_8_only_the_groups_in_the_matrix_meet() {
    // The shot flies through two overlapping monsters, and the bolt starts inside the hero.
    let mut game = Game::field("facing = \"north\"", &[("dummy", 3, 0), ("dummy", 3, 0)]);
    let shot = game.shoot_at_hero(at(6, 0), 14);
    game.input.tap(Action::Bolt);
    game.run(40);
    let entered = game
        .trace
        .iter()
        .filter(|entry| matches!(entry.1.event, Event::Enter(_)));
    assert_eq!(
        entered.map(|entry| entry.1.id).collect::<Vec<_>>(),
        [game.world.bodies.leader_id, shot]
    );
    assert_eq!(game.hero_hurts().len(), 1);
}

#[test]
fn rule_8_monsters_keep_apart_by_tile_with_a_few_to_a_tile_for_swarms() {
    for (kind, allowed) in [("blot", 1..=1), ("mite", 2..=3)] {
        let pack: Vec<_> = at(6, 0)
            .around(2)
            .tiles()
            .map(|tile| (kind, tile.x - HOME.x, tile.y - HOME.y))
            .collect();
        let mut game = Game::field("", &pack);
        game.toughen_hero();
        let mut thickest = 0;
        for _ in 0..300 {
            game.run(1);
            let mut counts = BTreeMap::<Tile, usize>::new();
            for monster in game.world.bodies.monsters.values() {
                *counts.entry(monster.tile()).or_default() += 1;
            }
            assert!(!counts.contains_key(&HOME), "a {kind} walked onto the hero");
            thickest = counts.into_values().fold(thickest, usize::max);
        }
        assert!(
            allowed.contains(&thickest),
            "{thickest} of {kind} on one tile"
        );
        assert!(!game.hero_hurts().is_empty(), "no {kind} reached the hero");
    }
}

#[test]
fn rule_9_one_missile_damages_two_overlapping_monsters_and_is_freed_once() {
    let game = Game::cast(Line::Bolt, "", &[(4, 0), (4, 0)], 40);
    assert_eq!(game.hit_counts(), [1, 1]);
    let tick = game.hits(0)[0].0;
    assert_eq!(game.hits(1)[0].0, tick);
    let mut ends = game.history(game.spawned("bolt")[0]);
    ends.retain(|entry| matches!(entry.1, Event::Dead | Event::Freed));
    assert_eq!(ends, [(tick, Event::Dead), (tick + 1, Event::Freed)]);
}

#[test]
fn rule_9_a_missile_that_does_not_pierce_hits_only_those_tied_for_first_impact() {
    let mut game = Game::field("", &[("dummy", 4, 0), ("dummy", 2, 0), ("dummy", 2, 0)]);
    launch_fast_bolt(&mut game);
    game.run(3);
    assert_eq!(game.hit_counts(), [0, 1, 1]);
}

#[test]
fn rule_9_a_monster_killed_by_two_hits_in_one_tick_pays_out_once() {
    let mut game = Game::field("", &[("blot", 3, 0)]);
    game.monster_mut(0).body.health = Health::full(1);
    let worth = content()[game.monster(0).kind].cost;
    launch_fast_bolt(&mut game);
    launch_fast_bolt(&mut game);
    game.run(2);
    assert_eq!(ticks_of(&game.hits(0)), [0, 0]);
    assert_eq!(
        (game.hero().tally.kills, game.hero().level.experience),
        (1, worth)
    );
    assert_eq!(
        game.cued(|kind| matches!(kind, CueKind::Killed { .. })),
        [0]
    );
}

#[test]
fn rule_10_a_hit_flashes_its_target_and_shows_its_damage_there() {
    // Two of `'` make a critical hit certain.
    for marks in ["", "' '"] {
        let game = Game::cast(Line::Blade, marks, &[(1, 0), (5, 5)], 1);
        assert!(
            game.monster(0).body.status.is_flashing() && !game.monster(1).body.status.is_flashing()
        );
        let texts: Vec<_> = game
            .world
            .objects
            .texts
            .values()
            .map(|text| (text.position, text.damage))
            .collect();
        assert_eq!(texts, [(at(1, 0).centre(), game.hits(0)[0].1)]);
        assert!(marks.is_empty() || texts[0].1.critical);
    }
}

#[test]
fn rule_10_a_hit_on_the_hero_flashes_and_shows_too() {
    let mut game = Game::field("", &[]);
    game.prick(HOME);
    game.run(1);
    assert!(game.hero().body.status.is_flashing());
    assert!(game.world.objects.texts.values().next().unwrap().is_on_hero);
}

#[test]
fn rule_10_a_killing_blow_has_a_death_cue_and_a_text_that_lasts_90_ticks() {
    let mut game = Game::field("", &[("dummy", 1, 0)]);
    game.monster_mut(0).body.health = Health::full(1);
    game.input.tap(Action::Blade);
    game.run(120);
    assert_eq!(
        game.cued(|kind| matches!(kind, CueKind::Killed { .. })),
        [0]
    );
    assert_eq!(
        game.history(game.placed[0]).last(),
        Some(&(1, Event::Freed))
    );
    let text = game.spawned("damage_text")[0];
    assert_eq!(
        game.history(text),
        [(0, Event::Spawn), (90, Event::Dead), (91, Event::Freed)]
    );
}

#[test]
fn rule_10_hits_within_250_ms_add_to_one_text() {
    let mut game = Game::field("", &[("dummy", 3, 0)]);
    for wait in [7, 7, 1, 1] {
        game.prick(at(3, 0));
        game.run(wait);
    }
    assert_eq!(ticks_of(&game.hits(0)), [0, 7, 14, 15]);
    let each = game.hits(0)[0].1.amount;
    let shown: Vec<_> = game
        .world
        .objects
        .texts
        .values()
        .map(|text| text.damage.amount)
        .collect();
    assert_eq!(shown, [3 * each, each]);
}
