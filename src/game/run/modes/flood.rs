//! The Flood: ten minutes in one arena against a crowd that only grows, a boss, and then as long
//! as the hero likes.

use super::Director;
use super::tide::Tide;
use crate::engine::Rng;
use crate::game::battle::{Battle, raise_for_heroes};
use crate::game::clock::Clock;
use crate::game::components::Curve;
use crate::game::content::{Content, Loot, Role, Scaling, Surge, Trigger};
use crate::game::objects::{CueKind, Hero, Objects};
use crate::game::run::companions::strengthen_companions;
use crate::game::run::fights::start_afresh;
use crate::game::run::floor::Floor;
use crate::game::run::looting::place_loot;
use crate::game::run::state::Run;
use crate::game::run::waves;
use crate::game::start::Start;

pub const FLOOD_TICKS: u32 = 10 * Clock::MINUTE;
/// Monsters stop growing stronger after this many minutes.
const LAST_MINUTE: u32 = 60;
const CHECKPOINT_TICKS: u32 = Clock::MINUTE / 2;
/// Every line gains a slot this often.
const SLOT_TICKS: u32 = 2 * Clock::MINUTE;
const CHECKPOINT_HEART: Loot = Loot::Heart(20);
/// That heart falls within this many tiles of the hero.
const HEART_SCATTER: i32 = 5;

pub struct Flood;

impl Director for Flood {
    fn first_floor(&self, _: &Start, content: &Content) -> Floor {
        Floor::arena(&content[content.known.flood_room])
    }

    fn direct(&self, run: &mut Run, start: &Start, objects: &Objects, battle: &mut Battle<'_>) {
        let now = battle.run_info.clock.now();
        if now >= FLOOD_TICKS {
            direct_the_end(start, objects, battle);
        }
        if battle.run_info.clock.is_first_tick() {
            raise_for_heroes(battle, Trigger::FightStart);
        }
        if now.is_multiple_of(CHECKPOINT_TICKS) {
            let strength = run.strength(start, battle.content, battle.run_info.clock);
            strengthen_companions(battle.bodies, strength, battle.content);
            reach_checkpoint(objects, battle);
        }
        if let Some(surge) = surge_at(now, battle.content) {
            keep_surge_up(surge, run, start, objects, battle);
        }

        let has_boss = now >= FLOOD_TICKS && !battle.bodies.leader().tally.has_won;
        let alive = battle.bodies.monsters.alive() - battle.bodies.party.companions.len();
        tide(battle).rise(now, has_boss, alive);
        reward(battle.bodies.leader_mut(), now, run);
    }

    fn is_between_waves(&self, _: &Run) -> bool {
        true
    }

    fn scaling(&self, _: &Floor, clock: Clock, content: &Content) -> Scaling {
        content
            .flood
            .scaling_after(clock.minutes().min(LAST_MINUTE) as i32)
    }

    fn level_curve(&self) -> Curve {
        Curve::FLOOD
    }
}

fn tide<'a>(battle: &'a mut Battle<'_>) -> Tide<'a> {
    Tide {
        content: battle.content,
        hero: battle.bodies.leader().tile(),
        space: battle.space,
        rng: battle.rng,
        commands: battle.commands,
    }
}

/// In the Flood, a level gives a mark and not a boon.
fn reward(hero: &mut Hero, now: u32, run: &mut Run) {
    let levels = std::mem::take(&mut hero.level.unspent);
    run.marks_owed = run.marks_owed.saturating_add(levels as u32);
    if now.is_multiple_of(SLOT_TICKS) {
        hero.loadout.grow_to(hero.loadout.slots() + 1);
    }
}

/// To the heroes' rules, each stretch between checkpoints is one fight.
fn reach_checkpoint(objects: &Objects, battle: &mut Battle<'_>) {
    start_afresh(battle, None, false);
    let east = battle.rng.range(-HEART_SCATTER..=HEART_SCATTER);
    let south = battle.rng.range(-HEART_SCATTER..=HEART_SCATTER);
    let near = battle.bodies.leader().tile().shifted(east, south);
    place_loot(
        CHECKPOINT_HEART,
        near,
        &objects.pickups,
        battle.space,
        battle.commands,
    );
    battle.reports.is_at_checkpoint = true;
}

/// A surge lasts for the first half of each minute but the first and the boss's. It comes in the
/// tick after a checkpoint, so that a run that goes on from there has it too.
fn surge_at(now: u32, content: &Content) -> Option<Surge> {
    let minutes = now / Clock::MINUTE;
    let age = now % Clock::MINUTE;
    if minutes == 0 || now - age == FLOOD_TICKS || !(1..CHECKPOINT_TICKS).contains(&age) {
        return None;
    }
    content.surges.keys().cycle().nth(minutes as usize - 1)
}

fn keep_surge_up(
    surge: Surge,
    run: &Run,
    start: &Start,
    objects: &Objects,
    battle: &mut Battle<'_>,
) {
    let content = battle.content;
    let spec = &content[surge];
    let now = battle.run_info.clock.now();
    let began = now - now % Clock::MINUTE + 1;

    // A save holds no grants, so the trait is given again in every tick.
    if let Some(granted) = spec.grants {
        for (_, hero) in battle.bodies.heroes.iter_mut() {
            hero.body.memory.grant(granted, began + CHECKPOINT_TICKS);
        }
    }
    if now > began {
        return;
    }

    let mut tide = tide(battle);
    let monsters = spec
        .monsters
        .iter()
        .cycle()
        .take(spec.count * spec.monsters.len());
    for (index, &kind) in monsters.enumerate() {
        let elite = if spec.has_elite && index == 0 {
            waves::elite_for(kind, start, content, tide.rng)
        } else {
            None
        };
        tide.bring(kind, elite);
    }

    let hero = battle.bodies.leader();
    if spec.has_wares {
        for (id, unsold) in objects.pickups.iter() {
            if unsold.price > 0 {
                battle.commands.delete(id);
            }
        }
        for ware in run.wares(hero.tile(), start, content, battle.rng) {
            battle.commands.create(ware);
        }
    }
    battle.reports.cue(hero.position(), CueKind::Surged(surge));
}

/// Brings the boss, or the way out once it has fallen. Either comes whenever it is missing, as a
/// save need not hold it.
fn direct_the_end(start: &Start, objects: &Objects, battle: &mut Battle<'_>) {
    let hero = battle.bodies.leader();
    if hero.tally.has_won {
        if objects
            .pickups
            .values()
            .all(|pickup| pickup.loot != Loot::Stairs)
        {
            place_loot(
                Loot::Stairs,
                hero.tile().shifted(2, 2),
                &objects.pickups,
                battle.space,
                battle.commands,
            );
            battle.reports.is_at_checkpoint = true;
        }
    } else if battle
        .bodies
        .monsters
        .values()
        .all(|monster| monster.role != Role::Boss)
        && let Some(boss) = Rng::new(&start.seed, "flood boss").pick(&battle.content.flood.bosses)
    {
        tide(battle).bring(boss, None);
    }
}
