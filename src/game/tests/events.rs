//! Pages with a choice.

use super::harness::Game;
use super::{content, content_with};
use crate::game::{
    Action, Line, Loot, Mark, Order, Place, Purpose, SceneRequest, Snapshot, Start, World,
};

/// With the page open.
fn reading(mut world: World, event: &str) -> Game {
    let room = world
        .run
        .floor
        .rooms
        .iter()
        .position(|room| room.purpose == Purpose::Event)
        .unwrap();
    world.run.floor.rooms[room].encounter = Some(event.into());
    // Whoever stands in a room follows from its event as a save is opened.
    let world = Snapshot::of(&world).restore(world.content.clone()).unwrap();
    let mut game = Game::of(world);
    game.enter_room(room);
    let hero = game.hero_mut();
    hero.gold = 100;
    hero.body.health.now = 60;
    hero.loadout.write(Line::Blade, "+ ^".parse().unwrap());
    hero.loadout.put(Place::Spare(0), Some(Mark::Burst));
    open(&mut game);
    game
}

fn open(game: &mut Game) {
    game.input.tap(Action::Use);
    game.run(1);
    assert!(matches!(game.world.scene(), SceneRequest::Event(_)));
}

fn give(game: &mut Game, order: Order) {
    game.input.order = Some(order);
    game.run(1);
}

fn page(answer: &str, seed: &str) -> Game {
    let content = content_with(&[(
        "events/e.toml",
        &format!("[page]\nanswers = [{{ {answer} }}]"),
    )])
    .unwrap();
    reading(World::new(content, Start::story().with_seed(seed)), "page")
}

fn answered(deeds: &str) -> Game {
    let mut game = page(&format!("then = [{deeds}]"), "1");
    give(&mut game, Order::Choose(0));
    assert!(
        game.world.is_at_checkpoint() && !game.has_loot(Loot::Page),
        "{deeds}"
    );
    game
}

fn blade(game: &Game) -> String {
    game.hero().loadout.line(Line::Blade).to_string()
}

#[test]
fn each_deed_does_what_it_says() {
    let game = answered("{ gold = -30 }, { health = -10 }, { potions = 2 }");
    assert_eq!(
        (
            game.hero().gold,
            game.hero().body.health.now,
            game.hero().potions
        ),
        (70, 50, 3)
    );
    let game = answered("{ max_health = 10 }, 'slot', { boon = 'luck' }");
    assert_eq!(
        (
            game.hero().body.health.max,
            game.hero().loadout.slots(),
            game.hero().boons.iter().count()
        ),
        (110, 4, 1)
    );
    let game = answered("{ sell_spares = 40 }, { drop = 'boon' }, { erase = 'blade' }");
    assert_eq!(
        (game.hero().gold, game.hero().loadout.get(Place::Spare(0))),
        (140, None)
    );
    assert!(game.has_loot(Loot::Boon) && blade(&game) == "+");
    assert!(answered("{ copy = 'blade' }").has_loot(Loot::Mark(Mark::Burn)));
    let [recast, rewritten] =
        ["recast", "rewrite"].map(|deed| blade(&answered(&format!("{{ {deed} = 'blade' }}"))));
    assert!(
        recast.starts_with("+ ") && !recast.ends_with('^'),
        "{recast}"
    );
    assert!(
        !rewritten.starts_with('+') && !rewritten.ends_with('^') && rewritten.chars().count() == 3
    );
}

#[test]
fn an_answer_that_cannot_be_paid_for_is_refused_and_a_page_that_is_left_stays() {
    let barred = [
        "then = [{ gold = -60 }, { gold = -60 }]",
        "then = [{ health = -60 }]",
        "then = [{ erase = 'bolt' }]",
        "when = [{ reads = 'full' }], then = [{ gold = 1 }]",
        "chance = 99, then = [{ gold = 1 }], otherwise = [{ potions = -2 }]",
    ];
    for answer in barred {
        let mut game = page(answer, "1");
        give(&mut game, Order::Choose(0));
        assert!(
            matches!(game.world.scene(), SceneRequest::Event(_)),
            "{answer}"
        );
        give(&mut game, Order::Pass);
        assert!(
            game.world.scene() == SceneRequest::Play
                && game.has_loot(Loot::Page)
                && game.hero().gold == 100
        );
    }
}

#[test]
fn a_gamble_goes_both_ways_and_falls_the_same_after_quitting() {
    let outcomes = ["1", "2", "3", "4", "5", "6"].map(|seed| {
        let mut game = page(
            "chance = 50, then = [{ gold = 9 }], otherwise = [{ gold = -9 }]",
            seed,
        );
        let mut again = game.resumed();
        again.run(37);
        open(&mut again);
        for game in [&mut game, &mut again] {
            give(game, Order::Choose(0));
        }
        assert_eq!(game.hero().gold, again.hero().gold);
        assert!(!game.resumed().has_loot(Loot::Page));
        game.hero().gold
    });
    assert!(outcomes.contains(&109) && outcomes.contains(&91));
}

#[test]
fn no_run_is_dealt_one_event_twice() {
    let mut world = World::new(content(), Start::story());
    let mut dealt = Vec::new();
    for _ in 0..4 {
        dealt.extend(
            world
                .run
                .floor
                .rooms
                .iter()
                .filter_map(|room| room.event(&world.content)),
        );
        world.next_chapter();
    }
    assert!(
        dealt.len() >= 12
            && dealt
                .iter()
                .collect::<std::collections::BTreeSet<_>>()
                .len()
                == dealt.len()
    );
}
