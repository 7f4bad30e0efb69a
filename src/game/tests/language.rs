//! What a pack can say, through whole ticks.

use super::harness::{Game, TOUGH, at, plain};
use super::{content_with, key};
use crate::engine::{Time, Timer};
use crate::game::content::Scaling;
use crate::game::objects::{MonsterSpawn, NewMonster, Strength};
use crate::game::{CueKind, Line, Monster, Role};

const TRAITS: &str = "[hard]\nstats = [{ armour = 50 }]";

/// A field with a hero who cannot die, in a game that has these monsters too.
fn field(written: &str, monsters: &[(&str, i32, i32)]) -> Game {
    let content = content_with(&[("monsters/m.toml", written), ("traits/t.toml", TRAITS)]).unwrap();
    Game::field_in(content, &format!("hp = {TOUGH}"), monsters)
}

fn kill(game: &mut Game, index: usize) {
    game.monster_mut(index).body.health.now = 1;
    game.prick(game.monster(index).tile());
    game.run(2);
}

fn is_hard(game: &Game, index: usize) -> bool {
    game.monster(index).body.memory.granted(game.now).count() == 1
}

fn parts(game: &Game) -> Vec<&Monster> {
    game.world
        .bodies
        .monsters
        .values()
        .filter(|monster| monster.role == Role::Part)
        .collect()
}

#[test]
fn a_monster_reacts_to_the_death_of_an_ally_and_the_grant_runs_out() {
    let mourner = "[m]\nhealth = 99\ncost = 1\ngait = 'still'
        rules = [{ on = 'ally_death', when = [{ within = 3 }], then = [{ grant = 'hard', for = 1000 }] }]";
    let mut game = field(mourner, &[("m", 4, 0), ("m", 5, 0), ("m", -4, 0)]);
    game.run(10);
    kill(&mut game, 0);
    assert_eq!([1, 2].map(|index| is_hard(&game, index)), [true, false]);
    game.run(60);
    assert!(!is_hard(&game, 1));
}

#[test]
fn an_aura_holds_while_a_monster_stays_in_it_and_its_holder_lives() {
    let written = "[m]\nhealth = 99\ncost = 1\ngait = 'still'
        [a]\nhealth = 99\ncost = 1\ngait = 'still'\naura = { radius = 2, grants = 'hard' }";
    let mut game = field(written, &[("a", 3, 0), ("m", 1, 0), ("m", 3, 4)]);
    game.run(20);
    assert_eq!(
        [0, 1, 2].map(|index| is_hard(&game, index)),
        [false, true, false]
    );
    game.tap_line(Line::Blade);
    game.run(20);
    assert_eq!(plain(game.hits(1)[0].1), 10);

    game.monster_mut(1).body.mover.place(at(0, 5));
    game.monster_mut(2).body.mover.place(at(3, 1));
    game.run(3);
    assert_eq!([1, 2].map(|index| is_hard(&game, index)), [false, true]);
    kill(&mut game, 0);
    game.run(12);
    assert!(!is_hard(&game, 2));
}

#[test]
fn leaving_an_aura_keeps_the_same_trait_from_a_grant() {
    let written =
        "[m]\nhealth = 99\ncost = 1\ngait = 'still'\nrules = [{ on = 'wake', then = [{ grant = 'hard' }] }]
        [a]\nhealth = 99\ncost = 1\ngait = 'still'\naura = { radius = 2, grants = 'hard' }";
    let mut game = field(written, &[("a", 3, 0), ("m", 2, 0)]);
    game.run(20);
    game.monster_mut(1).body.mover.place(at(-5, 0));
    game.run(3);
    assert!(is_hard(&game, 1));
}

#[test]
fn one_death_is_raised_once_however_many_would_raise_it() {
    let written = "[m]\nhealth = 99\ncost = 1\ngait = 'still'
        [r]\nhealth = 99\ncost = 1\ngait = 'still'\nrules = [{ on = 'ally_death', then = [{ raise = 50 }] }]";
    let mut game = field(written, &[("m", 3, 0), ("r", 4, 2), ("r", 4, -2)]);
    game.run(10);
    kill(&mut game, 0);
    assert_eq!(game.world.bodies.monsters.alive(), 3);
}

#[test]
fn what_is_summoned_in_one_tick_gets_tiles_of_its_own() {
    let written = "[m]\nhealth = 99\ncost = 1\ngait = 'still'
        [s]\nhealth = 99\ncost = 1\ngait = 'still'\nrules = [{ on = 'wake', then = [{ summon = 'm' }, { summon = 'm' }] }]";
    let mut game = field(written, &[("s", 4, 0)]);
    game.run(5);
    let tiles: Vec<_> = game
        .world
        .bodies
        .monsters
        .values()
        .map(Monster::tile)
        .collect();
    assert!(tiles.len() == 3 && tiles[1] != tiles[2], "{tiles:?}");
}

#[test]
fn a_boss_does_not_split_into_bosses_and_loot_from_rules_comes_to_an_end() {
    let written = format!(
        "[b]\nrole = 'boss'\nhealth = 99\ncost = 1\ngait = 'still'
        rules = [{{ on = 'time', then = [{{ split = 2 }}, {}] }}]",
        ["{ drop = { heart = 1 } }"; 7].join(",")
    );
    let mut game = field(&written, &[("b", 5, 0)]);
    game.run(3700);
    assert_eq!(
        (
            game.world.bodies.monsters.alive(),
            game.world.objects.pickups.alive()
        ),
        (1, 4096)
    );
}

#[test]
fn a_shot_that_hits_in_its_last_tick_strikes_once() {
    for away in 2..=6 {
        let written = format!(
            "[m]\nhealth = 99\ncost = 1\ngait = 'still'\nrules = [{{ on = 'strike', then = [{{ hurt = 1, to = 'self' }}] }}]
            moves = [{{ area = {{ line = [{away}, 1] }}, damage = 1, range = [1, 8], cooldown = 600000, then = [{{ shoot = 9 }}] }}]"
        );
        let mut game = field(&written, &[("m", away, 0)]);
        game.run(200);
        assert_eq!(
            (game.hero_hurts().len(), game.hit_counts()[0]),
            (1, 1),
            "from {away} tiles"
        );
    }
}

#[test]
fn a_shot_at_any_speed_reaches_the_last_tile_of_its_lane_and_no_further() {
    let mut wrong = Vec::new();
    for (speed, length) in (4..=30).map(|speed| (speed, 2 + speed % 5)) {
        let written = format!(
            "[m]\nhealth = 99\ncost = 1\ngait = 'still'
            moves = [{{ area = {{ line = [{length}, 1] }}, damage = 1, cooldown = 600000, then = [{{ shoot = {speed} }}] }}]"
        );
        let hurts = [false, true].map(|steps_back| {
            let mut game = field(&written, &[("m", length, 0)]);
            game.next_warning(game.placed[0]);
            if steps_back {
                game.hero_mut().body.mover.leap(at(-1, 0), Time::TICK);
            }
            game.run(200);
            game.hero_hurts().len()
        });
        if hurts != [1, 0] {
            wrong.push((speed, hurts));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_blast_hurts_a_huge_foe_on_two_of_its_tiles_at_most() {
    let mut game = field(
        "[m]\nhealth = 99\ncost = 1\ngait = 'still'\nbulk = 'huge'",
        &[("m", 5, 0)],
    );
    for tile in at(5, 0).around(1).tiles() {
        game.prick(tile);
    }
    game.run(2);
    assert_eq!(game.hit_counts(), [2]);
}

#[test]
fn a_shot_that_passes_through_a_parry_is_parried_once() {
    let parrying = "[parrying]\nrules = [{ on = 'parry', then = [{ gold = 1 }] }]";
    let content = content_with(&[("boons/b.toml", parrying)]).unwrap();
    let mut game = Game::field_in(content, "boons = ['parrying']", &[("blot", -12, -12)]);
    let gold = game.hero().gold;
    game.hero_mut().dash_safety = Timer::running(Time::ms(5000));
    game.shoot_at_hero(at(2, 0), 4);
    game.run(60);
    assert_eq!(game.hero().gold, gold + 1);
}

#[test]
fn the_toughness_that_an_edition_gives_counts() {
    let edition = "[brisk]\nreplace = true\nfoes = 'elite'";
    let content = content_with(&[("editions/e.toml", edition)]).unwrap();
    let health = |edition| {
        let spawn = MonsterSpawn::offspring(key("blot"), at(0, 0), Default::default());
        let strength = Strength {
            foes: Scaling::NONE,
            companions: Scaling::NONE,
            edition,
        };
        NewMonster::of(&spawn, strength, &content).body.health.max
    };
    assert_eq!(health(1), 3 * health(0));
}

#[test]
fn parts_shield_their_parent_grow_again_with_a_phase_and_die_with_it() {
    let written = "[p]\nrole = 'part'\nhealth = 9
        [b]\nhealth = 1000\ncost = 1\ngait = 'still'\nparts = [{ kind = 'p', at = [2, 0] }]
        stats = [{ armour = 90, when = [{ parts = 1 }] }]
        phases = [{ until = [{ health_under = 50 }] }, { enter = [{ summon = 'p' }] }]";
    let mut game = field(written, &[("b", 1, 0), ("blot", -12, -12)]);
    let swing = |game: &mut Game| {
        game.tap_line(Line::Blade);
        game.run(70);
        game.hits(0).last().unwrap().1
    };
    game.run(70);
    assert_eq!(
        parts(&game)
            .iter()
            .map(|part| part.tile())
            .collect::<Vec<_>>(),
        [at(3, 0)]
    );
    assert!(swing(&mut game).amount <= 4);
    for _ in 0..3 {
        game.prick(at(3, 0));
    }
    game.run(2);
    assert_eq!((parts(&game).len(), plain(swing(&mut game))), (0, 20));

    game.monster_mut(0).body.health.now = 400;
    game.run(70);
    assert_eq!((game.monster(0).phase, parts(&game).len()), (1, 1));
    kill(&mut game, 0);
    game.run(8);
    assert!(parts(&game).is_empty());
}

#[test]
fn moves_are_chosen_by_their_conditions_weights_and_cooldowns() {
    let written = "[m]\nhealth = 99\ncost = 1\ngait = 'still'\nmoves = [
        { then = [{ heal = 1 }], weight = 30 }, { then = [{ heal = 2 }], weight = 30 }, { then = [{ heal = 3 }] },
        { then = [{ heal = 4 }], weight = 100, cooldown = 600000 }, { then = [{ heal = 5 }], when = ['burning'] }]";
    let mut game = field(written, &[("m", 3, 0)]);
    let mut uses = [0; 5];
    for count in 1..=100 {
        game.run_until(|game| game.cued(|kind| kind == CueKind::Warned).len() == count);
        uses[usize::from(game.monster(0).brain.current_move().unwrap())] += 1;
    }
    assert!(
        uses[0] > 40 && uses[1] > 40 && uses[2] < 12 && uses[3..] == [1, 0],
        "{uses:?}"
    );
}

#[test]
fn a_blast_from_a_rule_warns_before_it_strikes() {
    let written = "[m]\nhealth = 9\ncost = 1\nrules = [{ on = 'death', then = [{ blast = 7, area = { disc = 2 } }] }]";
    let mut game = field(written, &[("m", 1, 0), ("blot", -12, -12)]);
    kill(&mut game, 0);
    game.run(120);
    assert!(game.hero_hurts().len() == 1 && game.hero_hurts()[0] >= 30);
    assert_eq!(game.hero().body.health.missing(), 7);
}

#[test]
fn rules_that_feed_each_other_and_monsters_that_split_for_ever_come_to_an_end() {
    let written = "[echo]\nhealth = 1000000\ncost = 1\ngait = 'still'
        rules = [{ on = 'hurt', then = [{ hurt = 1, to = 'allies' }, { hurt = 1, to = 'self' }] }]
        [hydra]\nhealth = 1\ncost = 1\nrules = [{ on = 'death', then = [{ split = 2 }] }]";
    let mut game = field(written, &[("echo", 1, 0), ("echo", 2, 0)]);
    game.tap_line(Line::Blade);
    game.run(60);
    let health = game.monster(1).body.health;
    game.run(60);
    assert!(health.missing() > 0 && game.monster(1).body.health == health);

    let mut game = field(written, &[("hydra", 4, 0)]);
    for _ in 0..600 {
        let tiles: Vec<_> = game
            .world
            .bodies
            .monsters
            .values()
            .map(Monster::tile)
            .collect();
        for tile in tiles {
            game.prick(tile);
        }
        game.run(1);
    }
    assert_eq!(
        (game.world.bodies.monsters.alive(), game.hero().tally.kills),
        (0, 1 + 2 + 4 + 8)
    );
}

#[test]
fn parts_that_have_no_place_do_not_fill_the_floor() {
    let written =
        "[m]\nhealth = 9\ncost = 1\ngait = 'still'\nrules = [{ on = 'time', then = [{ summon = 'p' }] }]
        [p]\nrole = 'part'\nhealth = 9";
    let mut game = field(
        written,
        &[("m", 5, 0), ("m", 6, 0), ("m", 5, 1), ("m", 6, 1)],
    );
    game.run(1800);
    assert!(
        (8..=20).contains(&parts(&game).len()),
        "{}",
        parts(&game).len()
    );
}
