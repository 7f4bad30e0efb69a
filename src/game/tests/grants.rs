//! A trait that is granted in the middle of a tick counts from that moment.

use super::content_with;
use super::harness::Game;
use crate::game::{Line, Stat};

const TRAITS: &str = "
    [keen]
    stats = [{ blade_damage = 100 }]
    [laden]
    stats = [{ walk_speed = -50 }]
    aura = { radius = 2, grants = 'laden' }";

fn with_rule(rule: &str, monsters: &[(&str, i32, i32)]) -> Game {
    let boon = format!("[granter]\nrules = [{rule}]");
    let content = content_with(&[("traits/t.toml", TRAITS), ("boons/b.toml", &boon)]).unwrap();
    Game::field_in(content, "boons = ['granter']", monsters)
}

#[test]
fn the_heros_counts_for_the_very_next_action() {
    let loss = |actions: &str| {
        let mut game = with_rule(
            &format!("{{ on = 'shot', then = [{actions}] }}"),
            &[("dummy", 0, 1)],
        );
        game.tap_line(Line::Bolt);
        game.run(1);
        let has_it = game.hero().stats.get(Stat::BladeDamage) > 0;
        game.run(2);
        (has_it, game.losses()[0])
    };
    let cast = "{ cast = 'blade', area = { disc = 1 } }";
    let (_, plain) = loss(cast);
    assert!(plain > 0);
    assert_eq!(
        loss(&format!("{{ grant = 'keen' }}, {cast}")),
        (true, 2 * plain)
    );
}

#[test]
fn a_monsters_changes_its_pace_and_raises_its_aura_in_the_same_tick_whichever_that_is() {
    for wait in 0..6 {
        let mut game = with_rule(
            "{ on = 'hit', then = [{ grant = 'laden', to = 'other' }] }",
            &[("blot", 4, 0)],
        );
        game.run(10 + wait);
        let step = game.monster(0).body.mover.step_interval;
        game.hit(game.placed[0], Line::Bolt, 1);
        assert_eq!(
            game.monster(0).body.mover.step_interval,
            step * 2,
            "after {wait}"
        );
        assert_eq!(game.world.objects.auras.alive(), 1, "after {wait}");
    }
}
