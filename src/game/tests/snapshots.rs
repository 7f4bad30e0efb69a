//! A run, through a snapshot and JSON, and back again.

use serde_json::{Value, json};

use super::harness::Game;
use super::{content, key};
use crate::game::components::{Limited, NEVER};
use crate::game::{
    Action, Difficulty, Line, Loot, Mark, POTION_HEALTH, Pickup, Place, Progress, SceneRequest,
    Snapshot, Start, World,
};

fn reloaded(snapshot: &Snapshot) -> Game {
    let text = serde_json::to_string(snapshot).unwrap();
    Game::of(
        serde_json::from_str::<Snapshot>(&text)
            .unwrap()
            .restore(content())
            .unwrap(),
    )
}

/// One fight in, with a hero in whom nothing is still as it started.
fn under_way() -> Game {
    let mut game = Game::new(
        Start::story()
            .with_seed("잉크 7")
            .with_difficulty(Difficulty::Hard),
    );
    game.enter_room(1);
    game.win_fight();
    let hero = game.hero_mut();
    for boon in [
        key("vigour"),
        key("cursive"),
        key("deep_well"),
        key("reprieve"),
    ] {
        hero.take_boon(boon, &content());
    }
    hero.loadout.write(Line::Bolt, "~ - * >".parse().unwrap());
    hero.loadout.put(Place::Spare(2), Some(Mark::Edge));
    hero.weapon = key("whip");
    hero.body.health.now = 37;
    hero.gold = 123;
    hero.potions = 3;
    hero.level.number = 4;
    hero.level.experience = 11;
    hero.level.unspent = 1;
    hero.tally.kills = 9;
    hero.body
        .memory
        .uses_mut(Limited::Rule(
            content().find_rule("boons/reprieve/1").unwrap(),
        ))
        .ready_at = NEVER;
    game
}

/// What a player would miss, read from the world so that a field left out of the snapshot shows.
fn what_lasts(world: &World) -> Vec<String> {
    let hero = world.hero();
    let floor = &world.run.floor;
    let objects = &world.objects;
    let map = world.space.map();
    let walkable: Vec<_> = map
        .bounds()
        .tiles()
        .filter(|&tile| map.is_walkable(tile))
        .collect();
    let grounds: Vec<_> = walkable.iter().map(|&tile| map.get(tile)).collect();
    let pickups: Vec<_> = objects
        .pickups
        .values()
        .map(|pickup| (pickup.loot, pickup.tile(), pickup.price))
        .collect();
    let monsters: Vec<_> = world
        .bodies
        .monsters
        .values()
        .map(|monster| (monster.kind, monster.tile()))
        .collect();
    vec![
        format!("{:?}", (&world.start, world.run.marks_owed)),
        format!(
            "{:?}",
            (
                hero.tile(),
                hero.body.health,
                hero.weapon,
                hero.loadout,
                &hero.boons,
                &hero.level
            )
        ),
        format!(
            "{:?}",
            (
                hero.gold,
                hero.potions,
                hero.spent_rules(&world.content).collect::<Vec<_>>(),
                hero.tally
            )
        ),
        format!("{:?}", (hero.body.mover.step_interval, hero.ink.capacity())),
        format!("{:?}", (floor.chapter, &floor.rooms, &floor.bridges)),
        format!("{:?}", (walkable, grounds)),
        format!("{:?}", (pickups, monsters)),
    ]
}

#[test]
fn a_run_comes_back_from_json_as_it_was() {
    let mut later = under_way();
    // Taking the stairs would clear the old floor.
    for id in later
        .world
        .bodies
        .monsters
        .ids()
        .chain(later.world.objects.pickups.ids())
    {
        later.world.commands.events.delete(id);
    }
    later.world.next_chapter();
    later.run(1);
    later.world.run.marks_owed = 2;
    for game in [
        Game::new(Start::story()),
        Game::new(Start::flood()),
        under_way(),
        later,
    ] {
        let snapshot = Snapshot::of(&game.world);
        let restored = reloaded(&snapshot).world;
        for (after, before) in what_lasts(&restored)
            .into_iter()
            .zip(what_lasts(&game.world))
        {
            assert_eq!(after, before);
        }
        assert_eq!(Snapshot::of(&restored), snapshot);
    }
}

#[test]
fn a_snapshot_holds_its_own_floor_and_does_not_generate_it_again() {
    let game = under_way();
    let mut snapshot = Snapshot::of(&game.world);
    snapshot.start.seed = "another".into();
    assert_eq!(
        reloaded(&snapshot).world.run.floor.bridges,
        game.world.run.floor.bridges
    );
}

#[test]
fn a_snapshot_names_things_by_their_stable_ids() {
    let text = serde_json::to_string(&Snapshot::of(&under_way().world)).unwrap();
    for id in [
        "story",
        "hard",
        "scriptorium",
        "whip",
        "deep_well",
        "bolt3",
        "split",
        "spare3",
        "dummy",
    ] {
        assert!(text.contains(&format!("\"{id}\"")), "no {id} in {text}");
    }
}

#[test]
fn a_fight_left_half_way_starts_again_with_no_more_health_or_potions_than_were_left() {
    let mut game = Game::new(Start::story());
    game.enter_room(1);
    let entry = Snapshot::of(&game.world);
    game.run_until(|game| !game.hero_hurts().is_empty());
    game.hero_mut().potions = 0;
    let snapshot = entry.with_losses(&game.world);

    let mut again = reloaded(&snapshot);
    assert!(
        again
            .world
            .bodies
            .monsters
            .values()
            .all(|monster| !monster.is_awake())
    );
    again.run(1);
    assert_eq!(
        (again.hero().body.health, again.hero().potions),
        (game.hero().body.health, 0)
    );
    assert!(again.world.run.is_fighting);
    again.win_fight();
    assert_eq!(again.world.run.floor.rooms[1].progress, Progress::Cleared);
}

#[test]
fn a_potion_that_was_drunk_in_a_fight_that_is_left_has_still_healed() {
    let mut game = Game::new(Start::story());
    game.hero_mut().body.health.now = 20;
    game.hero_mut().potions = 2;
    let entry = Snapshot::of(&game.world);
    // Health from anything else is a gain of the fight, and goes with it.
    for (now, kept) in [(100, 20 + POTION_HEALTH), (35, 35)] {
        game.hero_mut().body.health.now = now;
        game.hero_mut().potions = 1;
        let again = reloaded(&entry.with_losses(&game.world));
        assert_eq!(
            (again.hero().body.health.now, again.hero().potions),
            (kept, 1)
        );
    }
}

#[test]
fn a_fight_that_starts_again_is_not_unscathed() {
    let game = Game::tasked("clear");
    let mut again = game.resumed();
    again.run(1);
    assert!(!game.hero().this_room.was_hurt && again.hero().this_room.was_hurt);
}

#[test]
fn a_mark_that_was_in_hand_opens_the_editor_again() {
    let mut game = Game::new(Start::story());
    game.hero_mut().loadout.put(Place::Hand, Some(Mark::Chain));
    let mut again = reloaded(&Snapshot::of(&game.world));
    again.run(1);
    assert_eq!(
        (again.world.scene(), again.hero().loadout.get(Place::Hand)),
        (SceneRequest::Editor, Some(Mark::Chain))
    );
}

#[test]
fn a_snapshot_that_makes_no_sense_is_refused_with_the_reason() {
    let sound = serde_json::to_value(Snapshot::of(&under_way().world)).unwrap();
    let cases: [(&str, Value, &str); 15] = [
        ("/mode", json!("stage"), "stage"),
        ("/map/0", json!("$"), "unknown map glyph"),
        ("/map/0", json!(".".repeat(5000)), "too large"),
        ("/rooms", json!([]), "no rooms"),
        ("/bridges/0/rooms/1", json!(99), "leads nowhere"),
        ("/bridges/0/rivals", json!([99]), "leads nowhere"),
        ("/pickups/0/tile", json!([5000, 0]), "off the map"),
        ("/sleepers/0/0", json!("dragon"), "unknown monster"),
        ("/hero/tile", json!([-1, -1]), "not on the floor"),
        ("/hero/health/now", json!(0), "health"),
        ("/hero/gold", json!(-5), "out of range"),
        ("/pickups/0/loot", json!({ "heart": -50 }), "out of range"),
        ("/pickups/0/loot", json!({ "gold": -1 }), "out of range"),
        ("/hero/boons", json!(vec!["vigour"; 100_000]), "too long"),
        (
            "/hero/marks",
            json!(vec![("hand", "split"); 100_000]),
            "too long",
        ),
    ];
    for (field, value, reason) in cases {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(field).unwrap() = value;
        let error = serde_json::from_value::<Snapshot>(damaged)
            .unwrap()
            .restore(content())
            .err();
        assert!(
            error.as_ref().is_some_and(|error| error.contains(reason)),
            "{field}: {error:?}"
        );
    }
}

#[test]
fn leaving_does_not_fill_the_inkwell() {
    let mut game = Game::new(Start::story());
    game.input.press(Action::Bolt);
    game.run(40);
    assert!(game.hero().ink.spent().0 >= 200);
    assert_eq!(game.resumed().hero().ink.level(), game.hero().ink.level());
}

#[test]
fn a_heart_that_was_eaten_in_a_fight_that_is_left_has_healed_and_is_gone() {
    let mut game = Game::new(Start::story());
    game.hero_mut().body.health.now = 50;
    let here = game.hero().tile();
    for tile in [here, here.shifted(3, 0)] {
        game.world
            .objects
            .pickups
            .take(Pickup::free(Loot::Heart(20), tile));
    }
    let entry = Snapshot::of(&game.world);
    game.run(2);
    let again = reloaded(&entry.with_losses(&game.world));
    let hearts = again
        .world
        .objects
        .pickups
        .values()
        .filter(|pickup| pickup.loot == Loot::Heart(20));
    assert_eq!((again.hero().body.health.now, hearts.count()), (70, 1));
}

#[test]
fn leaving_the_flood_renews_neither_the_cap_on_draining_nor_a_rule_that_acts_once_in_a_fight() {
    let mut game = Game::new(Start::flood());
    game.hero_mut().take_boon(key("preface"), &content());
    game.run(60);
    game.hero_mut().this_room.drained = 300;
    game.hero_mut().body.health.now = 50;
    let entry = Snapshot::of(&game.world);
    game.hero_mut().this_room.drained = 800;
    game.hero_mut().body.health.now = 55;

    let mut again = reloaded(&entry.with_losses(&game.world));
    assert_eq!(
        (again.hero().this_room.drained, again.hero().body.health.now),
        (800, 55)
    );
    again.run(60);
    let grants = |game: &Game| {
        game.hero()
            .body
            .memory
            .granted(game.world.clock.now())
            .count()
    };
    assert_eq!([grants(&game), grants(&again)], [1, 0]);
}

#[test]
fn a_rule_that_is_spent_after_the_floods_last_save_stays_spent() {
    let mut game = Game::new(Start::flood());
    let rule = Limited::Rule(content().find_rule("boons/reprieve/1").unwrap());
    // As for a rule with `every`, which is counted before it acts.
    game.hero_mut().body.memory.uses_mut(rule);
    let entry = Snapshot::of(&game.world);
    game.hero_mut().body.memory.uses_mut(rule).ready_at = NEVER;
    assert_eq!(
        reloaded(&entry.with_losses(&game.world))
            .hero()
            .spent_rules(&content())
            .count(),
        1
    );
}
