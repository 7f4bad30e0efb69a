//! No mix of hero, edition, rule of the day and objective makes a fight that cannot be won.
//!
//! With `GLYPHFALL_EVERY_MIX` set, every edition is tried in every mix, and every daily run of a year is played out.

use std::sync::Arc;

use jiff::ToSpan;

use super::Seat;
use crate::bot::Skill;
use crate::game::tests::{content, content_with};
use crate::game::{
    Boon, Content, Health, Input, Line, Objective, Progress, Purpose, Rarity, Reward, Start, Stat,
    TICKS_PER_SECOND, World,
};

/// The hero has no marks, and in the worst mixes a fifth of the usual damage.
const A_LONG_FIGHT: u32 = 20 * 60 * TICKS_PER_SECOND;

fn tries_every_mix() -> bool {
    std::env::var_os("GLYPHFALL_EVERY_MIX").is_some()
}

/// What is asked is whether the fight can be won, and not whether the bot survives it.
fn tick_immortal(seat: &mut Seat) {
    for (_, hero) in seat.world.bodies.heroes.iter_mut() {
        hero.body.health = Health::full(1_000_000);
    }
    seat.tick();
}

fn enter(world: &mut World, room: usize) {
    let centre = world.run.floor.rooms[room].centre;
    for (_, hero) in world.bodies.heroes.iter_mut() {
        hero.body.mover.place(centre);
    }
    // The second tick works out the hero's stats under the objective.
    for _ in 0..2 {
        world.tick(&Input::default());
    }
}

/// Whether the hero has an attack, and obeys what the fight and the day say they forbid.
fn is_armed_and_obedient(world: &World) -> bool {
    let hero = world.hero();
    let is_forbidden = |stat| hero.stats.get(stat) > 0;
    let [blade, bolt] = [Line::Blade, Line::Bolt].map(|line| hero.may_use(line));
    (blade || bolt) && [!blade, !bolt] == [Stat::NoBlade, Stat::NoBolt].map(is_forbidden)
}

fn in_a_fight(content: Arc<Content>, start: Start, boons: &[Boon], objective: Objective) -> World {
    let mut world = World::new(content.clone(), start);
    for (_, hero) in world.bodies.heroes.iter_mut() {
        for &boon in boons.iter() {
            hero.take_boon(boon, &content);
        }
    }
    let room = &mut world.run.floor.rooms[1];
    room.purpose = Purpose::Fight {
        number: 3,
        reward: Reward::Gold,
    };
    room.encounter = Some(content.id(objective).to_owned());
    enter(&mut world, 1);
    world
}

fn is_won_by_the_bot(world: World) -> bool {
    let mut seat = Seat::at(world, Skill::Skilled);
    (0..A_LONG_FIGHT).any(|_| {
        tick_immortal(&mut seat);
        seat.world.run.floor.rooms[1].progress == Progress::Cleared
    })
}

#[test]
fn every_hero_wins_every_objective_under_every_rule_of_the_day_and_edition() {
    let content = content();
    let daily = content
        .boons
        .keys()
        .filter(|&boon| content[boon].rarity == Rarity::Daily);
    let rules: Vec<_> = daily.map(Some).chain([None]).collect();
    let last_edition = content.editions.keys().len();
    let mut faults = Vec::new();
    let mut count = 0;
    for hero in content.heroes.keys() {
        for &rule in &rules {
            for objective in content.objectives.keys() {
                count += 1;
                // Each edition has the rules of those before it, so the last has them all.
                let is_tried = |&edition: &usize| tries_every_mix() || edition == last_edition;
                for edition in (0..=last_edition).filter(is_tried) {
                    let kit = content.weapons.keys().cycle().nth(count).unwrap();
                    let start = Start {
                        hero,
                        kit,
                        edition,
                        ..Start::story().with_seed(&count.to_string())
                    };
                    let world = in_a_fight(content.clone(), start, rule.as_slice(), objective);
                    if !is_armed_and_obedient(&world) || !is_won_by_the_bot(world) {
                        let hero = content.id(hero);
                        let objective = content.id(objective);
                        let rule = rule.map(|rule| content.id(rule));
                        faults.push(format!(
                            "seed {count}: {hero}, {objective}, {rule:?}, edition {edition}"
                        ));
                    }
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_packs_rules_that_forbid_both_blade_and_bolt_leave_blade() {
    let boons = "[mute]\nstats = ['no_bolt']\n[meek]\nstats = ['no_blade']";
    let content = content_with(&[("boons/b.toml", boons)]).unwrap();
    let both = ["mute", "meek"].map(|id| content.find(id).unwrap());
    let world = in_a_fight(content, Start::story(), &both, Objective::default());
    assert!(world.hero().may_use(Line::Blade) && is_won_by_the_bot(world));
}

fn a_year_of_daily_runs() -> impl Iterator<Item = Start> {
    let days = jiff::civil::date(2027, 1, 1).series(1.day()).take(365);
    days.map(|day| Start::daily(&day.to_string(), &content()))
}

#[test]
fn every_fight_of_a_year_of_daily_runs_leaves_the_hero_an_attack() {
    for start in a_year_of_daily_runs() {
        let mut world = World::new(content(), start);
        for _ in &content().story {
            world.tick(&Input::default());
            let rooms = &world.run.floor.rooms;
            for room in
                (0..rooms.len()).filter(|&room| rooms[room].objective(&world.content).is_some())
            {
                let mut fight = world.clone();
                enter(&mut fight, room);
                let asked = fight.run.objective().map(|state| state.kind);
                assert_eq!(
                    asked,
                    rooms[room].objective(&world.content),
                    "its sign said otherwise"
                );
                assert!(
                    is_armed_and_obedient(&fight),
                    "{}, room {room}",
                    world.start.seed
                );
            }
            world.next_chapter();
        }
    }
}

#[test]
fn a_hero_who_cannot_die_wins_the_daily_run() {
    const THREE_HOURS: u32 = 3 * 3600 * TICKS_PER_SECOND;
    let is_won = |start: &Start| {
        let mut seat = Seat::new(start.clone(), Skill::Average);
        (0..THREE_HOURS).any(|_| {
            tick_immortal(&mut seat);
            seat.world.has_won()
        })
    };
    let days = a_year_of_daily_runs().step_by(if tries_every_mix() { 1 } else { 183 });
    let stalled: Vec<_> = days
        .filter(|start| !is_won(start))
        .map(|start| start.seed)
        .collect();
    assert_eq!(stalled, [""; 0]);
}
