//! What a hero's hit does to a monster's poise.

use super::knockback::drive;
use super::state::Battle;
use crate::engine::{Id, Percent, Time};
use crate::game::components::Strain;
use crate::game::content::{Role, Stat};
use crate::game::lines::{Attack, Force};
use crate::game::objects::{CueKind, Event, Label, Monster, RuleContext};
use crate::game::space::Bulk;

const FLINCH: Time = Time::ms(220);
const HEAVY_STAGGER: Time = Time::ms(500);
const BOSS_OPENING: Time = Time::ms(2200);
const DAMAGE_TO_AN_OPEN_BOSS: Percent = Percent(130);

/// What a hero's damage to this monster is multiplied by.
pub fn openness(monster: &Monster) -> Percent {
    if monster.role == Role::Boss && monster.body.ailments.is_staggered() {
        DAMAGE_TO_AN_OPEN_BOSS
    } else {
        Percent::WHOLE
    }
}

/// What an attack takes from poise. With Stun or Shove it takes as much again as a heavy blow.
fn strain_of(attack: &Attack) -> i32 {
    let force = attack.force();
    let unsettles = force != Force::Light && (attack.stun().is_some() || attack.shove() > 0);
    force.strain() + if unsettles { Force::Heavy.strain() } else { 0 }
}

/// Spends the poise of the holder of `hurt`, and staggers it if none is left.
pub fn strain(battle: &mut Battle<'_>, attack: &Attack, hurt: &RuleContext) {
    let id = hurt.holder.id();
    let amount = strain_of(attack);
    if amount == 0 {
        return;
    }
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return;
    };
    let Some(limit) = monster.full_poise(battle.content) else {
        return;
    };
    let strain = Strain {
        amount,
        limit,
        is_on_a_boss: monster.role == Role::Boss,
        is_winding_up: monster.combat.wind_up().is_some(),
    };
    if monster.brain.is_arriving() || !monster.poise.take(&strain, battle.run_info.clock) {
        return;
    }

    let length = if strain.is_on_a_boss {
        BOSS_OPENING
    } else if attack.force() == Force::Heavy {
        HEAVY_STAGGER
    } else {
        FLINCH
    };
    stagger(battle, id, length);

    let knock = i32::from(attack.manner.knock);
    if knock != 0 && battle.scope().stat(Stat::Steady, hurt) <= 0 {
        drive(battle, id, hurt.push, knock);
    }
}

/// Makes a monster reel for `length`, and lose any wind-up.
pub fn stagger(battle: &mut Battle<'_>, id: Id, length: Time) {
    let Some(monster) = battle.bodies.living_monster_mut(id) else {
        return;
    };
    let cue = CueKind::Staggered {
        is_a_boss: monster.role == Role::Boss,
        has_lost_a_wind_up: monster.combat.wind_up().is_some(),
    };
    // A swarm staggers by the hundred, which would be most of its replay.
    if monster.body.bulk != Bulk::Swarmer {
        battle.reports.cue(monster.position(), cue);
    }
    battle
        .reports
        .note(id, Label::Monster(monster.kind), Event::Stagger);
    monster.body.ailments.stagger(length);
    monster.lose_wind_up(id, battle.commands);
}
