//! What blasts, traps, trails and burns do to a body.

use super::actions::perform;
use super::hit::{Hit, HitKind, apply_hit};
use super::shortlist::Shortlist;
use super::state::Battle;
use crate::engine::{Damage, Id};

use crate::game::content::{RuleAction, Trap};
use crate::game::objects::{
    Actor, Arrival, Bodies, Cause, CueKind, Hazard, Hero, Marked, Monster, Patch, PatchKind,
    RuleContext,
};
use crate::game::space::Tile;

/// Traps hurt foes this many times as much as the party, so that luring pays.
const TRAP_ON_FOES: i32 = 3;

/// Sets off one tile of a trap or a blast.
pub fn spring(battle: &mut Battle<'_>, hazard: Hazard, tile: Tile) {
    if let Some(arrival) = hazard.brings {
        harm_heroes_on(battle, tile, hazard.damage, hazard.cause);
        battle.commands.spill(tile, arrival);
        return;
    }
    let Some(trap) = hazard.trap else {
        battle.reports.cue(tile.centre(), CueKind::TileStruck);
        harm_everyone_on(battle, tile, hazard.damage, hazard.cause);
        battle
            .reports
            .cue(tile.centre(), CueKind::Struck { is_heavy: false });
        return;
    };
    harm_everyone_on(battle, tile, hazard.damage, hazard.cause);
    work_trap(battle, trap, tile, hazard.damage);
}

/// Shows a trap going off on a tile, and carries out its actions there.
pub fn work_trap(battle: &mut Battle<'_>, trap: Trap, tile: Tile, damage: i32) {
    work_part_of_trap(battle, trap, tile, damage, |_| true);
}

/// Works the trap of a surface that has arrived. It only digs and builds, as a surface that it
/// brought could bring the trap again, for ever.
pub fn work_trap_of_surface(battle: &mut Battle<'_>, trap: Trap, tile: Tile) {
    let is_an_earthwork = |action: &RuleAction| matches!(action, RuleAction::Leave(_));
    work_part_of_trap(battle, trap, tile, 0, is_an_earthwork);
}

fn work_part_of_trap(
    battle: &mut Battle<'_>,
    trap: Trap,
    tile: Tile,
    damage: i32,
    is_wanted: fn(&RuleAction) -> bool,
) {
    let spec = &battle.content[trap];
    battle
        .reports
        .cue(tile.centre(), CueKind::Sprung(spec.style));
    // A trap's actions work on its tile alone, so any holder will do.
    let context = RuleContext {
        marked: Marked::One(tile),
        damage: Damage::plain(damage),
        ..RuleContext::of(Actor::Hero(battle.bodies.leader_id), tile)
    };
    for action in spec.then.iter().filter(|action| is_wanted(action)) {
        perform(battle, std::slice::from_ref(action), &context);
    }
}

pub fn pulse(battle: &mut Battle<'_>, patch: &Patch) {
    if let PatchKind::Trail(damage) = patch.kind {
        pulse_trail(battle, patch.tile, damage);
    }
}

/// Deals the part of a body's burn that is due. It waits while nothing can hurt a hero.
/// The burn then lights what the body stands on, or is put out by it.
pub fn burn(battle: &mut Battle<'_>, id: Id) {
    if battle.bodies.heroes.get(id).is_some_and(Hero::is_safe) {
        return;
    }
    let due = battle
        .bodies
        .get_mut(id)
        .map_or(0, |body| body.ailments.take_burn());
    if due == 0 {
        return;
    }
    apply_hit(battle, &Hit::new(HitKind::Indirect, id, due));
    let Some(body) = battle.bodies.get_mut(id).filter(|body| !body.flies) else {
        return;
    };
    if battle.content.surface_at(body.tile(), battle.space).is_wet {
        body.ailments.put_out();
    } else if battle.space.can_be_disturbed(body.tile()) {
        battle
            .commands
            .spill(body.tile(), Arrival::touching(battle.content.known.flames));
    }
}

fn pulse_trail(battle: &mut Battle<'_>, tile: Tile, damage: i32) {
    let tally_before = battle.bodies.leader().tally.damage_dealt;
    hit_monsters_on(battle, tile, |id, monster| {
        (!monster.is_a_companion()).then(|| Hit::new(HitKind::Indirect, id, damage))
    });

    // Only a trial has a stopwatch, and its one hero is the leader. The tally also holds what the
    // hits have set off, such as a death that explodes.
    let hero = battle.bodies.leader_mut();
    if let Some(stopwatch) = &mut hero.stopwatch {
        stopwatch.trail_damage += (hero.tally.damage_dealt - tally_before) as i64;
    }
}

pub fn harm_heroes_on(battle: &mut Battle<'_>, tile: Tile, damage: i32, cause: Cause) {
    for id in Shortlist::of(battle.bodies.heroes.ids()).ids() {
        let hero = battle.bodies.hero(id);
        if hero.tile() == tile && !hero.is_getting_clear(&battle.space.danger) {
            apply_hit(battle, &Hit::new(HitKind::Blow(cause), id, damage));
        }
    }
}

fn harm_everyone_on(battle: &mut Battle<'_>, tile: Tile, damage: i32, cause: Cause) {
    harm_heroes_on(battle, tile, damage, cause);
    hit_monsters_on(battle, tile, |id, monster| {
        let times = if monster.is_a_companion() {
            1
        } else {
            TRAP_ON_FOES
        };
        monster
            .feels_the_ground()
            .then(|| Hit::new(HitKind::Indirect, id, damage.saturating_mul(times)))
    });
}

/// Deals to each monster that stands on `tile` the hit that `hit_for` gives it, if any.
pub fn hit_monsters_on(
    battle: &mut Battle<'_>,
    tile: Tile,
    hit_for: impl Fn(Id, &Monster) -> Option<Hit>,
) {
    let mut listed = std::mem::take(&mut battle.buffers.underfoot);
    listed.clear();
    listed.extend(battle.space.crowd.monsters_on(tile));

    for &id in &listed {
        if let Some(monster) = battle.bodies.monsters.get(id)
            && stands_on(monster, tile, battle.bodies)
            && let Some(hit) = hit_for(id, monster)
        {
            apply_hit(battle, &hit);
        }
    }
    battle.buffers.underfoot = listed;
}

/// A huge monster covers nine tiles, but only its middle and the one nearest a hero count.
fn stands_on(monster: &Monster, tile: Tile, bodies: &Bodies) -> bool {
    let hero = bodies.hero(bodies.party.nearest_hero(tile).id).tile();
    let footprint = monster.body.bulk.footprint(monster.tile()).tiles();
    monster.tile() == tile || footprint.min_by_key(|tile| tile.distance_squared(hero)) == Some(tile)
}
