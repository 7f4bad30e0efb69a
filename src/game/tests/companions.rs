//! Monsters on the hero's side: whom they fight, who fights them, and that they never get in the way.

use std::sync::Arc;

use super::content_with;
use super::harness::{Game, HOME, TOUGH, at};
use crate::engine::Percent;
use crate::game::objects::{MonsterSpawn, Spawn};
use crate::game::{
    Action, Content, CueKind, Health, Id, Line, Loot, Pickup, RenderState, SceneRequest, Stage,
    Start, World,
};

const MONSTERS: &str = "
[hound]
role = 'companion'
figure = 'blot'
health = 500
step = 130
moves = [{ area = { disc = 1 }, range = [0, 1], damage = 10 }]

[archer]
role = 'companion'
figure = 'blot'
health = 500
gait = 'still'
moves = [{ area = { line = [8, 1] }, damage = 7, then = [{ shoot = 12 }], on_hit = [{ burn = 5 }] }]

[terrier]
role = 'companion'
figure = 'blot'
health = 500
moves = [{ area = { cone = [1, 60] }, range = [0, 1], damage = 10 }]

[nurse]
role = 'companion'
figure = 'blot'
health = 500
rules = [
    { on = 'wake', then = [{ heal = 10, to = 'parent' }, { grant = 'inspired' }] },
    { on = 'time', cooldown = 100000, then = [{ heal = 1, to = 'parent' }] },
]

[traitor]
role = 'companion'
figure = 'blot'
health = 500
rules = [{ on = 'time', then = [
    { burn = 50, to = 'parent' }, { hurt = 5, to = 'parent' }, { slow = 30, for = 900, to = 'parent' },
    { summon = 'blot' }, { split = 2, into = 'blot' },
] }]

[arsonist]
role = 'companion'
figure = 'blot'
health = 500
gait = 'still'
moves = [{ area = { line = [8, 1] }, damage = 7, then = [{ shoot = 6 }] }]
rules = [{ on = 'strike', then = [{ leave = 'fire' }] }]

[post]
figure = 'blot'
health = 100000
cost = 1
gait = 'still'

[sniper]
figure = 'blot'
health = 100000
cost = 1
gait = 'still'
moves = [{ area = { line = [8, 1] }, damage = 7, then = [{ shoot = 12 }] }]
";
const BOON: &str =
    "[whistle]\nrules = [{ on = 'fight_start', then = [{ companion = 'hound', count = 2 }] }]";

fn content() -> Arc<Content> {
    content_with(&[("monsters/m.toml", MONSTERS), ("boons/b.toml", BOON)]).unwrap()
}

fn field(monsters: &[(&str, i32, i32)]) -> Game {
    Game::field_in(content(), &format!("hp = {TOUGH}"), monsters)
}

/// In the first fight of a story, with a hero who calls two hounds and cannot die.
fn story() -> Game {
    let content = content();
    let mut game = Game::of(World::new(content.clone(), Start::story()));
    game.hero_mut()
        .take_boon(content.find("whistle").unwrap(), &content);
    game.toughen_hero();
    game.enter_room(1);
    game
}

fn hounds(game: &Game) -> Vec<Id> {
    game.all_of("hound").into_iter().map(|(id, _)| id).collect()
}

#[test]
fn a_companion_wins_a_fight_for_an_idle_hero_who_gets_the_credit() {
    let mut game = field(&[("hound", 2, 0), ("blot", 6, 0)]);
    game.run_until(|game| game.world.scene() == SceneRequest::Victory);
    let hero = game.hero();
    assert_eq!((hero.tally.kills, hero.tally.damage_taken), (1, 0));
    assert!(hero.level.experience > 0);
}

#[test]
fn a_foe_goes_for_whichever_of_the_party_is_nearer() {
    for (hound_at, is_hound_hit) in [(4, true), (-8, false)] {
        let mut game = field(&[("archer", hound_at, 0), ("blot", 6, 1)]);
        game.monster_mut(1).body.health = Health::full(TOUGH);
        game.run(300);
        assert_eq!(!game.hits(0).is_empty(), is_hound_hit);
        assert_eq!(game.hero_hurts().is_empty(), is_hound_hit);
    }
}

#[test]
fn missiles_fly_both_ways_and_pass_through_their_own_side() {
    let mut game = field(&[("archer", 2, 0), ("sniper", 7, 0), ("archer", -1, 0)]);
    game.run(300);
    assert!(game.hits(0).iter().all(|(_, damage)| damage.amount == 7) && !game.hits(0).is_empty());
    assert!(game.monster(1).body.ailments.is_burning());
    // The second archer shoots through the hero and the first, and they shield it in turn.
    assert!(game.hits(2).is_empty() && game.hero_hurts().is_empty());
}

#[test]
fn neither_a_hero_nor_a_companion_can_hurt_the_other() {
    let mut game = Game::field_in(
        content(),
        "blade = '! _ &'\nbolt = '* ?'",
        &[("hound", 1, 0), ("post", 1, 1)],
    );
    for line in [Line::Blade, Line::Bolt] {
        game.input.press(line.action());
    }
    game.run(300);
    assert!(game.hits(1).len() > 10);
    assert!(game.hits(0).is_empty() && game.hero_hurts().is_empty());
}

#[test]
fn a_companion_marks_no_tile_red_and_takes_no_turn() {
    let mut game = field(&[("hound", 1, 0), ("post", 2, 0)]);
    game.run_until(|game| game.monster(0).combat.wind_up().is_some());
    game.run(1);
    assert!(game.monster(0).combat.targets().contains(&HOME));
    assert_eq!(game.world.warnings().count(), 0);
    assert_eq!(RenderState::of(&game.world).warnings.iter().count(), 0);
    assert!(!game.world.space.danger.threatens(HOME) && game.monster(0).turn_held_for().is_none());
    assert!(game.cued(|kind| kind == CueKind::Warned).is_empty());
}

#[test]
fn a_hero_walks_through_a_companion_which_then_follows() {
    let text = "map = '''\n##############\n@.............\n##############\n'''\n[[monsters]]\nkind = 'hound'\nat = [1, 1]";
    let content = content();
    let stage = Stage::parse(text, &content).unwrap();
    let mut game = Game::of(World::new(content, Start::on_stage(stage)));
    game.input.press(Action::East);
    game.run(200);
    assert_eq!(game.hero().tile().x, 13);
    assert_eq!(game.monster(0).tile().x, 11);
}

#[test]
fn a_companion_leaves_pots_and_sleepers_alone() {
    let mut game = field(&[
        ("hound", 1, 0),
        ("pot", 2, 0),
        ("dummy", 1, 1),
        ("blot", 11, 11),
    ]);
    game.monster_mut(0).body.mover.place(at(8, 8));
    game.run(300);
    assert_eq!(game.hit_counts(), [0; 4]);
}

#[test]
fn a_companions_death_is_no_kill_and_the_next_fight_makes_up_the_number() {
    let mut game = story();
    let called = hounds(&game);
    assert_eq!(called.len(), 2);

    let body = game.world.bodies.get_mut(called[0]).unwrap();
    body.health.now = 1;
    let tile = body.tile();
    game.prick(tile);
    game.run(1);
    assert_eq!(
        (hounds(&game), game.hero().tally.kills),
        (vec![called[1]], 0)
    );

    game.win_fight();
    let next = game.world.run.floor.ways_on().next().unwrap().rooms[1];
    game.enter_room(next);
    game.run(120);
    assert_eq!(hounds(&game).len(), 2);
    // The one that was left behind the fallen bridge has come over.
    let survivor = game.world.bodies.get(called[1]).unwrap();
    assert_eq!(game.world.run.floor.room_at(survivor.tile()), Some(next));
}

#[test]
fn companions_are_saved_with_their_wounds_and_come_down_the_stairs() {
    let mut game = story();
    game.win_fight();
    game.world
        .bodies
        .get_mut(hounds(&game)[0])
        .unwrap()
        .health
        .now = 123;
    let healths = |game: &Game| {
        let mut healths: Vec<_> = game
            .all_of("hound")
            .iter()
            .map(|(_, it)| it.body.health.now)
            .collect();
        healths.sort_unstable();
        healths
    };
    let before = healths(&game);

    let mut game = game.resumed();
    assert_eq!(healths(&game), before);

    game.world.objects.pickups = Default::default();
    let stairs = Pickup::free(Loot::Stairs, game.hero().tile());
    game.world.objects.pickups.take(stairs);
    game.input.tap(Action::Use);
    game.run_until(|game| game.world.scene() == SceneRequest::NextChapter);
    game.world.next_chapter();
    game.run(60);
    // They have grown to what new ones would be, so continuing the run changes nothing.
    let growth = game
        .world
        .run
        .strength(&game.world.start, &game.world.content, game.world.clock)
        .companions;
    assert!(growth.health > Percent::WHOLE && growth.damage > Percent::WHOLE);
    for game in [&game, &game.resumed()] {
        let max = growth.health.of(500);
        let wounded = (123 * max + before[1] - 1) / before[1];
        assert_eq!(healths(game), [wounded, max]);
        assert!(
            game.all_of("hound")
                .iter()
                .all(|(_, it)| it.details.strength == growth.damage)
        );
    }
    assert!(
        game.all_of("hound")
            .iter()
            .all(|(_, it)| it.tile().steps_to(game.hero().tile()) <= 2)
    );
}

#[test]
fn a_stage_and_the_flood_begin_with_a_fight() {
    let mut stage = Game::field_in(content(), "boons = ['whistle']", &[("post", 6, 0)]);
    stage.run(120);
    assert_eq!(hounds(&stage).len(), 2);

    let content = content();
    let mut alone = Game::of(World::new(content.clone(), Start::flood()));
    let mut flood = Game::of(World::new(content.clone(), Start::flood()));
    flood
        .hero_mut()
        .take_boon(content.find("whistle").unwrap(), &content);
    alone.run(60);
    flood.run(60);
    assert_eq!(hounds(&flood).len(), 2);
    // The hounds take no foe's place in the crowd.
    assert_eq!(
        flood.world.bodies.monsters.alive(),
        alone.world.bodies.monsters.alive() + 2
    );
}

#[test]
fn a_companion_steps_out_from_under_a_foe() {
    let mut game = field(&[("terrier", 4, 0), ("post", 6, 0)]);
    game.monster_mut(1).body.mover.place(at(4, 0));
    game.run(200);
    assert!(!game.hits(1).is_empty());
}

#[test]
fn a_companions_rules_begin_anew_with_each_fight_and_rest_between() {
    let mut game = Game::of(World::new(content(), Start::story()));
    game.toughen_hero();
    game.hero_mut().body.health.now = 1000;
    let kind = game.world.content.find("nurse").unwrap();
    let beside = game.hero().tile().shifted(1, 0);
    game.world
        .commands
        .create(Spawn::Monster(MonsterSpawn::gathering(kind, beside)));
    let healings = |game: &Game| game.cued(|kind| kind == CueKind::Healed).len();
    game.run(120);
    assert_eq!(healings(&game), 0);

    game.enter_room(1);
    game.run(12);
    assert_eq!(healings(&game), 2);
    game.win_fight();

    let mut resumed = game.resumed();
    resumed.run(120);
    assert_eq!(healings(&resumed), 0);

    let before = healings(&game);
    let next = game.world.run.floor.ways_on().next().unwrap().rooms[1];
    game.enter_room(next);
    let now = game.world.clock.now();
    assert_eq!(
        game.all_of("nurse")[0].1.body.memory.granted(now).count(),
        0
    );
    game.run(12);
    assert_eq!(healings(&game), before + 2);
}

#[test]
fn no_rule_of_a_companions_harms_the_hero_or_makes_a_foe() {
    let mut game = field(&[("traitor", 1, 0), ("post", 6, 0)]);
    game.run(200);
    assert_eq!(game.hero().body.health.missing(), 0);
    assert!(!game.hero().body.is_ailing());
    assert_eq!(game.world.bodies.monsters.alive(), 2);
}

#[test]
fn a_dead_companions_missile_leaves_no_fire() {
    let mut game = field(&[("arsonist", 1, 0), ("post", 6, 0)]);
    game.run_until(|game| game.world.objects.missiles.alive() > 0);
    game.world.commands.delete(game.placed[0]);
    game.run_until(|game| game.world.objects.missiles.alive() == 0);
    assert_eq!(game.hits(1).len(), 1);
    assert_eq!(game.spawned("patch"), []);
}

#[test]
fn a_companion_that_could_harm_the_hero_unwarned_is_refused() {
    let cases = [
        (
            "moves = [{ area = { disc = 1 }, then = [{ leave = 'fire' }] }]",
            "gets no warning",
        ),
        (
            "moves = [{ area = { disc = 1 }, then = [{ summon = 'blot' }] }]",
            "cannot `summon`",
        ),
        ("bulk = 'huge'", "cannot be huge"),
        (
            "parts = [{ kind = 'illuminator_candle', at = [1, 0] }]",
            "cannot have parts",
        ),
    ];
    for (line, reason) in cases {
        let text = format!("[pet]\nrole = 'companion'\nhealth = 5\n{line}");
        let errors = content_with(&[("monsters/m.toml", &text)]).unwrap_err();
        assert!(format!("{errors:?}").contains(reason), "{errors:?}");
    }

    let nine = "[[monsters]]\nkind = 'hound'\nat = [1, 0]\n".repeat(9);
    let error = Stage::parse(&format!("map = '@.'\n{nine}"), &content()).unwrap_err();
    assert!(
        error.to_string().contains("at most 8 companions"),
        "{error}"
    );
}
