//! Nothing that feeds on itself grows without bound.

use super::harness::{Game, TOUGH};
use super::{content, content_with};
use crate::game::{Action, Content, Event, Health, Label, TICKS_PER_SECOND};

const CROWD: i32 = 120;
const HEALTH: i32 = 60;
/// Every monster's whole health at once.
const WHOLE_CROWD: i32 = CROWD * HEALTH;

/// The largest hit on any monster, when a hero who has `boon` holds Bolt and a burning Blade in a crowd.
fn largest_hit(content: std::sync::Arc<Content>, boon: &str, kind: &str) -> i32 {
    let crowd: Vec<_> = (0..CROWD)
        .map(|index| (kind, 1 + index % 10, index / 10 - 6))
        .collect();
    let mut game = Game::field_in(
        content,
        &format!("blade = '^'\nhp = {TOUGH}\nboons = ['{boon}']"),
        &crowd,
    );
    for (_, monster) in game.world.bodies.monsters.iter_mut() {
        monster.body.health = Health::full(HEALTH);
    }
    game.input.press(Action::Blade);
    game.input.press(Action::Bolt);
    game.run(20 * TICKS_PER_SECOND);
    let on_monsters = game
        .trace
        .iter()
        .filter(|(_, seen)| matches!(seen.label, Label::Monster(_)));
    let hits = on_monsters.map(|(_, seen)| {
        if let Event::Hit(damage) = seen.event {
            damage.amount
        } else {
            0
        }
    });
    hits.max().unwrap()
}

#[test]
fn no_boon_makes_a_hit_of_more_than_a_few_monsters_health_out_of_a_crowd() {
    for boon in content().boons.keys() {
        let hit = largest_hit(content(), content().id(boon), "jot");
        assert!(
            (1..=10 * HEALTH).contains(&hit),
            "{}: {hit}",
            content().id(boon)
        );
    }
}

#[test]
fn a_packs_rule_that_multiplies_what_it_passes_on_grows_no_faster_than_the_crowd() {
    let boons = "
        [spreads]
        rules = [{ on = 'kill', then = [{ burn = '300% burn', to = 'monsters', radius = 2, max = 8 }] }]
        [stokes]
        rules = [{ on = 'hit', then = [{ burn = '900% burn' }] }]
        [bursts]
        rules = [{ on = 'kill', then = [{ attack = 'burst', damage = '300% burn', marks = '^', area = { disc = 2 } }] }]";
    let conductor = "[conductor]\nhealth = 60\ncost = 1\ngait = 'still'
        rules = [{ on = 'hurt', then = [{ hurt = '200% damage', to = 'allies', max = 1 }] }]";
    let content = content_with(&[("boons/b.toml", boons), ("monsters/m.toml", conductor)]).unwrap();
    for (boon, kind) in [
        ("spreads", "jot"),
        ("stokes", "jot"),
        ("bursts", "jot"),
        ("luck", "conductor"),
    ] {
        let hit = largest_hit(content.clone(), boon, kind);
        assert!(hit <= WHOLE_CROWD, "{boon} among {kind}s: {hit}");
    }
}
