//! The order of the battle phase. The heroes go first, so a monster that is killed in a tick does
//! not strike in it.

use super::shortlist::Shortlist;
use super::state::{Allowance, Battle};
use super::{auras, hazards, missiles, moves, sweeps, triggers, upkeep};
use crate::engine::{Contact, Id, Pool};
use crate::game::content::Trigger;
use crate::game::objects::{Aura, Blow, Bodies, Disturbance, Missile, Monster, Objects, Strike};
use crate::game::rules::Scope;

/// `busy` lists the monsters that have to be looked at even if nothing touches them.
pub fn run(battle: &mut Battle<'_>, objects: &mut Objects, contacts: &[Contact], busy: &[Id]) {
    battle.ledger.awake = None;
    battle.ledger.allowance = Allowance::new(objects.strikes.alive(), objects.pickups.alive());
    for contact in contacts {
        let has_a_new_trait = auras::grant(
            contact,
            &objects.auras,
            &mut battle.bodies.monsters,
            battle.run_info.clock,
        );
        if has_a_new_trait {
            battle.stat_keeper().follow_traits(contact.other);
        }
    }
    triggers::run_waiting_triggers(battle);

    let heroes = Shortlist::of(battle.bodies.heroes.ids());
    for id in heroes.ids() {
        let is_striking = battle.bodies.hero_mut(id).blade.take_strike();
        if is_striking {
            sweeps::swing_blade(battle, id, &mut objects.missiles);
        }
    }
    for (id, strike) in objects.strikes.iter() {
        let is_over = land_strike(battle, strike, &mut objects.missiles);
        if is_over {
            battle.commands.delete(id);
        }
    }
    missiles::resolve_all(battle, &mut objects.missiles, contacts);
    for patch in objects.patches.values() {
        if patch.is_pulsing {
            hazards::pulse(battle, patch);
        }
    }

    for id in heroes.ids() {
        hazards::burn(battle, id);
    }
    for &id in busy {
        hazards::burn(battle, id);
        land_move(battle, id);
    }

    let mut kept_up = std::mem::take(&mut battle.buffers.kept_up);
    list_for_upkeep(busy.iter().copied(), &battle.bodies.monsters, &mut kept_up);
    keep_monsters_up(battle, &kept_up);
    redact(battle.bodies, &kept_up);
    renew_auras(battle, &objects.auras, &mut kept_up);
    battle.buffers.kept_up = kept_up;
}

/// Returns whether the strike is over.
fn land_strike(battle: &mut Battle<'_>, strike: &Strike, missiles: &mut Pool<Missile>) -> bool {
    let zone = strike.zone;
    let is_due = strike.fuse.is_ready();
    match strike.blow {
        Blow::Mine(attack, count) => {
            // A mine's fuse is its life.
            let has_gone_off = battle.attacker().spring_mine(attack, count, strike);
            return has_gone_off || is_due;
        }
        _ if !is_due => {}
        Blow::Area(attack) => sweeps::sweep(battle, attack, zone, None, missiles),
        Blow::Dash(attack, end) => sweeps::sweep(battle, attack, zone, Some(end), missiles),
        Blow::Arc(attack, from, victim) => {
            sweeps::arc(battle, attack, zone, from, victim, missiles)
        }
        Blow::Hazard(hazard) => hazards::spring(battle, hazard, zone.origin),
        Blow::Harmless(trap) => hazards::work_trap(battle, trap, zone.origin, 0),
        Blow::Crush => battle
            .commands
            .disturb(zone.origin, Disturbance::Crush(zone.aim)),
    }
    is_due
}

fn land_move(battle: &mut Battle<'_>, id: Id) {
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return;
    };
    let is_striking = monster.combat.take_strike();
    if is_striking {
        monster.poise.note_strike();
        moves::perform_move(battle, id);
    }
}

/// Fills `list` with those of `ids` that need upkeep.
fn list_for_upkeep(ids: impl Iterator<Item = Id>, monsters: &Pool<Monster>, list: &mut Vec<Id>) {
    let needs_upkeep = |&id: &Id| monsters.get(id).is_some_and(|monster| monster.needs_upkeep);
    list.clear();
    list.extend(ids.filter(needs_upkeep));
}

/// Runs each monster's upkeep, and notes in the ledger whether any of them listens for deaths.
fn keep_monsters_up(battle: &mut Battle<'_>, kept_up: &[Id]) {
    let mut has_death_listeners = false;
    for &id in kept_up {
        upkeep::keep_up(battle, id);
        has_death_listeners |= listens_for_deaths(battle.scope(), id);
    }
    battle.ledger.has_no_death_listeners = !has_death_listeners;
}

/// Renews the auras of `holders` on the beat, and at once if anyone's traits have changed.
fn renew_auras(battle: &mut Battle<'_>, auras: &Pool<Aura>, holders: &mut Vec<Id>) {
    let has_new_traits = std::mem::take(&mut battle.ledger.has_new_traits);
    if has_new_traits {
        // A monster that has just been given its first trait is not yet among the holders.
        let monsters = &battle.bodies.monsters;
        list_for_upkeep(monsters.ids(), monsters, holders);
    }
    if has_new_traits || battle.run_info.clock.is_on_beat() {
        let attacker = battle.attacker();
        auras::renew(attacker.scope, auras, holders, attacker.launcher.commands);
    }
}

/// A sleeper counts, as it may wake before the next death.
fn listens_for_deaths(scope: Scope<'_>, id: Id) -> bool {
    match scope.bodies.monsters.get(id) {
        Some(monster) if monster.is_awake() => scope.has_passive(monster.actor(id), |passive| {
            passive.listens_for(Trigger::AllyDeath)
        }),
        _ => true,
    }
}

/// Blacks out as many of the heroes' marks as the monsters that are at work ask for.
fn redact(bodies: &mut Bodies, kept_up: &[Id]) {
    let living = kept_up.iter().filter_map(|&id| bodies.living_monster(id));
    let at_work = living.filter(|monster| monster.details.has_woken);
    let redacted = at_work
        .map(|monster| usize::from(monster.details.stats.redacts))
        .sum();
    for (_, hero) in bodies.heroes.iter_mut() {
        hero.this_room.redacted = redacted;
    }
}
