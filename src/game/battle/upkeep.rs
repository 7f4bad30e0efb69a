//! What goes on in a monster with no blow struck: waking, phases, parts and timed rules.

use super::actions::perform;
use super::blackboard::blackboard_of;
use super::hit::{Hit, HitKind, apply_hit};
use super::state::Battle;
use super::triggers::raise_for;
use crate::engine::Id;
use crate::game::content::{MonsterSpec, Role, Trigger};
use crate::game::objects::{Bodies, CueKind, Monster};
use crate::game::rules::Scope;

pub fn keep_up(battle: &mut Battle<'_>, id: Id) {
    let Some(monster) = battle
        .bodies
        .monsters
        .get(id)
        .filter(|monster| monster.is_active())
    else {
        return;
    };
    let spec = &battle.content[monster.kind];
    // Between fights a companion's rules would give for ever, to a hero who only had to wait.
    let is_resting = monster.is_a_companion() && !battle.run_info.is_fighting;
    let is_waking = !monster.details.has_woken && !is_resting;
    if let Some(end) = end_of_an_orphan(monster, battle.bodies) {
        apply_hit(battle, &Hit::lethal(end, id));
        return;
    }

    if is_waking {
        wake(battle, id, spec);
    }
    while !is_resting && is_phase_over(battle.scope(), id, spec) {
        begin_next_phase(battle, id, spec);
    }

    let is_on_beat = battle.run_info.clock.is_on_beat();
    if is_waking || is_on_beat {
        let blackboard = blackboard_of(battle.scope(), id);
        if let Some(monster) = battle.bodies.monsters.get_mut(id) {
            monster.details.blackboard = blackboard.unwrap_or_default();
        }
        battle.stat_keeper().update(id);
    }
    if is_on_beat && !is_resting {
        raise_for(battle, id, Trigger::Time);
    }
}

/// A part dies with its parent, and vanishes if its parent has grown others in its place.
fn end_of_an_orphan(monster: &Monster, bodies: &Bodies) -> Option<HitKind> {
    if monster.role != Role::Part {
        return None;
    }
    let lineage = monster.details.lineage;
    match bodies.living_monster(lineage.parent?) {
        Some(parent) if parent.details.part_slots.holds(lineage.slot) => None,
        Some(_) => Some(HitKind::Vanishing),
        None => Some(HitKind::Doom(None)),
    }
}

fn wake(battle: &mut Battle<'_>, id: Id, spec: &MonsterSpec) {
    if let Some(monster) = battle.bodies.monsters.get_mut(id) {
        monster.details.has_woken = true;
    }
    let first_phase_has_parts = spec
        .phases
        .first()
        .is_some_and(|phase| !phase.parts.is_empty());
    if !first_phase_has_parts {
        battle.nursery().grow_parts(id, &spec.parts);
    }
    enter_phase(battle, id, spec);
    raise_for(battle, id, Trigger::Wake);
}

fn is_phase_over(scope: Scope<'_>, id: Id, spec: &MonsterSpec) -> bool {
    let Some(monster) = scope.bodies.living_monster(id) else {
        return false;
    };
    let phase = usize::from(monster.phase);
    let count = spec.phases.len();
    if phase + 1 >= count {
        return false;
    }

    let until = &spec.phases[phase].until;
    if until.is_empty() {
        // The phases share the health equally: missing / max >= (phase + 1) / count.
        let health = monster.body.health;
        return i64::from(health.missing()) * count as i64
            >= i64::from(health.max) * (phase as i64 + 1);
    }
    scope
        .context_of(id)
        .is_some_and(|context| scope.all_hold(until, &context))
}

fn begin_next_phase(battle: &mut Battle<'_>, id: Id, spec: &MonsterSpec) {
    let Some(monster) = battle.bodies.monsters.get_mut(id) else {
        return;
    };
    monster.phase += 1;
    // Until the next beat, the open moves would otherwise be those of the last phase.
    monster.details.blackboard.open_moves = 0;
    if spec.role == Role::Boss {
        battle.reports.cue(monster.position(), CueKind::BossPhase);
    }
    battle.stat_keeper().follow_traits(id);
    enter_phase(battle, id, spec);
}

fn enter_phase(battle: &mut Battle<'_>, id: Id, spec: &MonsterSpec) {
    if let Some(monster) = battle.bodies.monsters.get(id)
        && let Some(phase) = spec.phases.get(usize::from(monster.phase))
        && let Some(context) = battle.scope().context_of(id)
    {
        battle.nursery().grow_parts(id, &phase.parts);
        perform(battle, &phase.enter, &context);
    }
}
