//! What a surface does to the bodies that stand in it.

use super::laying::trace;
use crate::engine::{Id, Percent, Time};
use crate::game::battle::{Afflictions, Battle, Hit, HitKind, harm_heroes_on, hit_monsters_on};
use crate::game::content::{Surface, SurfaceSpec};
use crate::game::objects::{Cause, CueKind};
use crate::game::space::{Coat, Tile};

/// A surface arrives under the monsters of a tile. A hero has been struck by its warning already.
pub fn meet(battle: &mut Battle<'_>, tile: Tile, spec: &SurfaceSpec) {
    let stun = (spec.stun > Time::ZERO).then_some(spec.stun);
    harm_monsters(battle, tile, spec, stun);
}

/// Foes cower from the moment that a stunning surface is announced over them. Otherwise they would
/// walk out from under it during a warning that is meant for the hero.
pub fn cow(battle: &mut Battle<'_>, tile: Tile, spec: &SurfaceSpec, warning: Time) {
    if spec.stun == Time::ZERO {
        return;
    }
    let cowering = Afflictions {
        stun: Some(warning + spec.stun),
        ..Afflictions::default()
    };
    for id in battle.space.crowd.monsters_on(tile) {
        let monster = battle.bodies.monsters.get(id);
        if monster.is_some_and(|monster| monster.feels_the_ground() && !monster.is_a_companion()) {
            cowering.inflict(id, battle.bodies, battle.commands);
        }
    }
}

pub fn pulse(battle: &mut Battle<'_>, tile: Tile, coat: Coat) {
    if !battle.space.crowd.is_occupied(tile) {
        return;
    }
    let spec = &battle.content[Surface::in_place(coat.surface)];
    if let (Some(damage @ 1..), Some(trap)) = (coat.harm, spec.trap) {
        harm_heroes_on(battle, tile, damage, Cause::Trap(trap));
    }
    harm_monsters(battle, tile, spec, None);
}

fn harm_monsters(battle: &mut Battle<'_>, tile: Tile, spec: &SurfaceSpec, stun: Option<Time>) {
    if !spec.pulses() && stun.is_none() {
        return;
    }
    let scaling = battle.run_info.foe_health;
    let burn = (spec.burn > 0).then(|| scaling.of(spec.burn));
    let party_harm = battle.space.coats.get(tile).harm;
    hit_monsters_on(battle, tile, |id, monster| {
        if !monster.feels_the_ground() {
            return None;
        }
        if monster.is_a_companion() {
            return party_harm.map(|damage| Hit::new(HitKind::Indirect, id, damage));
        }
        Some(Hit {
            afflictions: Afflictions {
                slow: None,
                burn,
                stun,
            },
            ..Hit::new(HitKind::Indirect, id, scaling.of(spec.damage).max(1))
        })
    });
}

/// A hero who has room for more ink takes up a coat that gives some.
pub fn soak_up_ink(battle: &mut Battle<'_>, tile: Tile, id: Id) {
    let coat = battle.space.coats.get(tile);
    let ink = battle.content[Surface::in_place(coat.surface)].ink;
    let hero = battle.bodies.hero_mut(id);
    if ink == Percent::ZERO || hero.ink.spent() <= Percent::ZERO {
        return;
    }
    hero.ink.add(ink);
    battle.space.coats.set(tile, Coat::default());
    battle.reports.cue(tile.centre(), CueKind::Soaked);
    trace(battle, tile);
}
