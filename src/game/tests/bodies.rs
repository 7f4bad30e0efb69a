//! What heroes and monsters have in common, and that the rules need no single hero.

use super::harness::{Game, HOME, TOUGH, at};
use super::{content_with, key};
use crate::engine::{Time, Timer};
use crate::game::components::{Curve, PartyHero};
use crate::game::{
    Action, Cause, Difficulty, Direction, Event, Hero, Id, Input, RenderState, SceneRequest,
    Snapshot, Start, Tile, Weapon,
};

const TORCH: &str = "
[torch]
figure = 'blot'
health = 100000
cost = 1
gait = 'still'
cooldown = 60000
moves = [{ area = { disc = 2 }, damage = 5, on_hit = [{ burn = 20 }, { stun = 2000 }] }]
";

/// The hero has just been hit by a monster whose blow burns.
fn set_alight(health: i32) -> Game {
    let content = content_with(&[("monsters/m.toml", TORCH)]).unwrap();
    let mut game = Game::field_in(content, &format!("hp = {health}"), &[("torch", 1, 0)]);
    game.run_until(|game| !game.hero_hurts().is_empty());
    game
}

fn hits_on(game: &Game, id: Id) -> Vec<i32> {
    let hit = |(_, event)| {
        if let Event::Hit(damage) = event {
            Some(damage.amount)
        } else {
            None
        }
    };
    game.history(id).into_iter().filter_map(hit).collect()
}

#[test]
fn a_monsters_hit_burns_the_hero_as_the_heros_burns_a_monster() {
    let mut game = set_alight(100);
    assert!(RenderState::of(&game.world).hero.is_burning);
    game.monster_mut(0).body.ailments.ignite(20);
    game.run(200);

    assert_eq!(
        hits_on(&game, game.world.bodies.leader_id),
        [5, 4, 4, 4, 4, 4]
    );
    assert_eq!(hits_on(&game, game.placed[0]), [4, 4, 4, 4, 4]);
    assert_eq!(
        (game.hero().body.health.now, game.hero().tally.damage_taken),
        (75, 25)
    );
    assert!(!game.hero().body.ailments.is_burning());
}

#[test]
fn a_burn_can_kill_and_what_lit_it_is_the_cause() {
    let mut game = set_alight(12);
    game.hero_mut().last_hurt_by = Some(Cause::Trap(key("spikes")));
    game.run_until(|game| game.world.scene() == SceneRequest::Death);
    assert_eq!(
        game.world.killer().unwrap().id(&game.world.content),
        "torch"
    );
}

#[test]
fn a_burn_waits_while_the_hero_is_guarded_and_no_stun_takes_the_controls() {
    let mut game = set_alight(100);
    game.hero_mut().hit_safety = Timer::running(Time::ms(1700));
    game.input.press(Action::West);
    game.run(100);
    assert_eq!(game.hero().body.health.now, 95);
    assert!(game.hero().tile().x < HOME.x - 5);
    game.run(100);
    assert_eq!(game.hero().body.health.now, 75);
}

#[test]
fn winning_the_fight_puts_the_hero_out() {
    let mut game = Game::tasked("clear");
    game.hero_mut().body.ailments.ignite(1_000);
    game.win_fight();

    let health = game.hero().body.health;
    game.run(200);
    assert_eq!(game.hero().body.health, health);
}

#[test]
fn a_foes_burn_follows_the_difficulty() {
    let content = content_with(&[("monsters/m.toml", TORCH)]).unwrap();
    let burn_on = |difficulty| {
        let mut game = Game::field_in(content.clone(), "", &[("torch", 1, 0)]);
        game.world.start.difficulty = difficulty;
        game.run_until(|game| !game.hero_hurts().is_empty());
        game.hero().body.ailments.burn_left()
    };
    assert_eq!(burn_on(Difficulty::Normal), 20);
    assert!(burn_on(Difficulty::Easy) < 20 && burn_on(Difficulty::Hard) > 20);
}

#[test]
fn leaving_the_flood_does_not_put_the_hero_out() {
    let mut game = Game::new(Start::flood());
    let checkpoint = Snapshot::of(&game.world);
    game.hero_mut().body.ailments.ignite(20);

    for saved in [
        checkpoint.with_losses(&game.world),
        Snapshot::of(&game.world),
    ] {
        let resumed = saved.restore(game.world.content.clone()).unwrap();
        assert_eq!(resumed.hero().body.ailments.burn_left(), 20);
    }
}

/// Adds a hero, who can fight and be fought. The run still follows the leader.
fn join(game: &mut Game, tile: Tile) -> Id {
    let mut hero = Hero::new(
        &Start::story(),
        Weapon::default(),
        Curve::STORY,
        tile,
        &game.world.content,
    );
    hero.body.health = game.hero().body.health;
    hero.body.mover.facing = Direction::West;
    let escape = hero.escape();
    let id = game.world.bodies.heroes.take(hero);
    game.world
        .bodies
        .party
        .heroes
        .push(PartyHero { id, escape });
    id
}

fn play_together(game: &mut Game, inputs: &[Input; 2], ticks: u32) {
    for _ in 0..ticks {
        game.world.reports.clear();
        game.world.play(inputs);
    }
}

#[test]
fn each_of_two_heroes_is_hunted_by_the_foe_nearer_to_it() {
    let mut game = Game::among(&[("blot", -4, 0), ("blot", 11, 4)]);
    let second = join(&mut game, at(11, 0));
    play_together(&mut game, &Default::default(), 300);

    for (index, id) in [game.world.bodies.leader_id, second]
        .into_iter()
        .enumerate()
    {
        let hero = game.world.bodies.hero(id);
        assert!(hero.body.health.now < TOUGH);
        assert!(game.monster(index).tile().steps_to(hero.tile()) <= 2);
    }
}

#[test]
fn each_of_two_heroes_has_its_own_input_and_its_own_missiles() {
    let mut game = Game::field("", &[("dummy", 4, 0)]);
    let second = join(&mut game, at(8, 0));
    let mut inputs: [Input; 2] = Default::default();
    inputs[1].hold(Action::Bolt, true);
    play_together(&mut game, &inputs, 30);

    assert_eq!(game.hero().tally.damage_dealt, 0);
    assert!(game.world.bodies.hero(second).tally.damage_by_line[1] > 0);
}

#[test]
fn a_warning_lasts_as_long_as_the_slowest_hero_needs() {
    let mut game = Game::field("", &[]);
    join(&mut game, at(6, 0));
    let tiles: Vec<Tile> = at(6, 0).around(2).tiles().collect();
    let escapes: Vec<_> = game.world.bodies.escapes().collect();
    let warning = |heroes: &[_]| {
        game.world
            .space
            .clone()
            .claim(&tiles, heroes.iter().copied())
    };
    assert!(warning(&escapes) > warning(&escapes[..1]));
    assert_eq!(warning(&escapes), warning(&escapes[1..]));
}
