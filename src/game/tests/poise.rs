//! What the player is promised about staggering monsters, and about a boss's entrance.

use super::content;
use super::harness::{Game, TOUGH, at};
use crate::game::components::Strain;
use crate::game::{Action, Event, Force, Health, Line, Role};

/// A hero who cannot die, beside one monster that cannot either.
fn duel(hero: &str, kind: &str, distance: i32) -> Game {
    let mut game = Game::field(&format!("hp = {TOUGH}\n{hero}"), &[(kind, distance, 0)]);
    game.monster_mut(0).body.health = Health::full(TOUGH);
    game
}

fn ticks_with(game: &Game, is_wanted: impl Fn(Event) -> bool) -> Vec<u32> {
    let history = game.history(game.placed[0]).into_iter();
    history
        .filter(|entry| is_wanted(entry.1))
        .map(|entry| entry.0)
        .collect()
}

fn staggers(game: &Game) -> Vec<u32> {
    ticks_with(game, |event| event == Event::Stagger)
}

#[test]
fn a_small_monster_loses_its_wind_up_to_a_plain_hit() {
    for line in [Line::Blade, Line::Bolt] {
        let mut game = duel("", "blot", 1);
        game.next_warning(game.placed[0]);
        game.tap_line(line);
        game.run(8);
        assert!(game.monster(0).combat.wind_up().is_none(), "{line:?}");
        game.run(40);
        assert_eq!((staggers(&game).len(), game.hero_hurts().len()), (1, 0));
    }
}

#[test]
fn a_large_monster_staggers_only_at_the_end_of_a_chain_and_is_driven_back() {
    let mut game = duel("", "upright", 1);
    game.input.press(Action::Blade);
    game.run_until(|game| game.hits(0).len() == 3);
    assert_eq!(staggers(&game), [game.hits(0)[2].0]);
    assert_eq!(game.monster(0).tile(), at(2, 0));
}

#[test]
fn the_end_of_the_whips_chain_pulls_a_monster_in() {
    let mut game = duel("weapon = 'whip'", "caster", 4);
    let mut loose = duel("weapon = 'whip'", "dozer", 4);
    for game in [&mut game, &mut loose] {
        game.input.press(Action::Blade);
        game.run_until(|game| !staggers(game).is_empty());
    }
    assert_eq!(game.monster(0).tile(), at(4, 0), "it is steady");
    assert_eq!(loose.monster(0).tile(), at(2, 0));
}

#[test]
fn a_chain_drives_nothing_over_the_edge() {
    let mut game = Game::drawn(
        &["@.  "],
        "hero = { hp = 9000 }\nmonsters = [{ kind = 'blot', at = [1, 0], hp = 9000 }]",
    );
    game.input.press(Action::Blade);
    game.run(600);
    assert!(staggers(&game).len() > 3 && game.monster(0).body.is_alive());
}

#[test]
fn a_monster_that_has_lost_two_wind_ups_carries_the_third_through() {
    let mut game = duel("", "blot", 1);
    for is_broken in [true, true, false, true] {
        game.next_warning(game.placed[0]);
        let hurts = game.hero_hurts().len();
        game.hit(game.placed[0], Line::Blade, 1);
        game.run_until(|game| game.monster(0).combat.wind_up().is_none());
        assert_eq!(game.hero_hurts().len() == hurts, is_broken);
    }
}

#[test]
fn every_foe_and_boss_staggers_and_none_is_held_for_ever_by_a_hit_in_every_tick() {
    let content = content();
    let fighters = content
        .monsters
        .iter()
        .filter(|(_, spec)| matches!(spec.role, Role::Foe | Role::Boss));
    for (kind, spec) in fighters {
        let name = content.id(kind);
        let mut game = duel("", name, 1 + spec.bulk.radius());
        let mut reeling_ticks = 0;
        for _ in 0..900 {
            // One that splits or blows itself up is done with.
            let Some(monster) = game.world.bodies.living_monster(game.placed[0]) else {
                break;
            };
            reeling_ticks += u32::from(monster.body.ailments.is_reeling());
            game.trace.retain(|entry| entry.1.event == Event::Stagger);
            game.hit(game.placed[0], Line::Blade, 1);
        }
        assert!(!staggers(&game).is_empty(), "{name}");
        assert!(
            reeling_ticks < 450,
            "{name} reeled for {reeling_ticks} ticks"
        );
    }
}

#[test]
fn what_a_mark_starts_spends_no_poise_and_stun_or_shove_spends_the_most() {
    let spent = |marks: &str| {
        let mut game = duel(&format!("blade = '{marks}'"), "press", 2);
        game.run_until(|game| game.monster(0).combat.wind_up().is_some());
        game.tap_line(Line::Blade);
        game.run(30);
        game.monster(0).poise.spent()
    };
    assert_eq!(["", "* ! &", ".", "="].map(spent), [1, 1, 5, 5]);
}

#[test]
fn a_boss_whose_poise_is_spent_loses_its_wind_up_and_takes_more_damage_for_a_while() {
    let mut game = duel("", "furnace", 2);
    let boss = game.placed[0];
    game.run_until(|game| game.monster(0).combat.wind_up().is_some());
    let usual = game.hit(boss, Line::Blade, 100);
    while staggers(&game).is_empty() {
        game.hit(boss, Line::Blade, 1);
    }
    assert_eq!(game.hits(0).len(), 60);
    assert!(game.monster(0).combat.wind_up().is_none());
    assert_eq!(game.hit(boss, Line::Blade, 100), usual * 13 / 10);
    game.run(135);
    assert!(!game.monster(0).body.ailments.is_staggered());
}

#[test]
fn hit_stop_holds_a_monsters_glide_for_longer_after_a_heavy_blow() {
    let held_ticks = |weapon: &str, dashes: bool| {
        let mut game = duel(
            &format!("weapon = '{weapon}'"),
            "dummy",
            if dashes { 4 } else { 1 },
        );
        game.input.hold(Action::Dash, dashes);
        game.input.press(Action::Blade);
        game.run_until(|game| !game.hits(0).is_empty());
        let hit_at = game.now;
        game.run_until(|game| !game.monster(0).body.jolt.is_holding());
        game.now - hit_at
    };
    assert_eq!(
        [held_ticks("sword", false), held_ticks("spear", true)],
        [3, 8]
    );
}

#[test]
fn neither_a_boss_nor_its_parts_wind_up_during_its_entrance() {
    let content = content();
    for (kind, _) in content
        .monsters
        .iter()
        .filter(|(_, spec)| spec.role == Role::Boss)
    {
        let mut game = duel("", content.id(kind), 4);
        game.run_until(|game| {
            game.trace
                .iter()
                .any(|entry| matches!(entry.1.event, Event::WindUp(_)))
        });
        assert!(
            game.now > 150,
            "{} after {} ticks",
            content.id(kind),
            game.now
        );
    }
}

#[test]
fn the_sign_that_a_hit_would_stop_a_monster_goes_when_its_poise_comes_back() {
    let mut game = Game::among(&[("bookend", 11, 11)]);
    let would_flinch = |game: &Game| {
        game.monster(0)
            .would_flinch_at(Force::Plain, &game.world.content, game.world.clock)
    };
    let strain = Strain {
        amount: 3,
        limit: 4,
        is_on_a_boss: false,
        is_winding_up: false,
    };
    let clock = game.world.clock;
    game.monster_mut(0).poise.take(&strain, clock);
    assert!(would_flinch(&game));
    game.run(120);
    assert!(!would_flinch(&game));
}
