//! Asking for the missiles, strikes, mines and trails that a hero's attack is made of.

use super::commands::Commands;
use super::cue::CueKind;
use super::disturbance::Disturbance;
use super::missile::Missile;
use super::patch::{Patch, PatchKind};
use super::reports::Reports;
use super::request::Spawn;
use super::strike::{Blow, Strike};
use crate::engine::{Time, Timer, Vec2};
use crate::game::lines::{Attack, Branch, Casts};
use crate::game::space::{Area, Map, Tile, Zone};

/// A mine that nothing comes near is gone after this long.
const MINE_LIFE: Time = Time::ms(5000);

/// Sends attacks out, and charges each to the budget of its cast.
pub struct Launcher<'a> {
    pub casts: &'a mut Casts,
    pub commands: &'a mut Commands,
    pub reports: &'a mut Reports,
}

impl Launcher<'_> {
    /// Whether the attack may be made. Every attack that is made goes through here.
    pub fn admit(&mut self, attack: &Attack, at: Vec2) -> bool {
        let is_admitted = self.casts.admit(attack.cast);
        let slots = attack.own_slots();
        if is_admitted && !slots.is_empty() {
            self.reports.cue(
                at,
                CueKind::Read {
                    line: attack.line,
                    slots,
                },
            );
        }
        is_admitted
    }

    /// Asks for the missile that `make` builds from an attack, once for each of its volley.
    pub fn launch(&mut self, attack: Attack, make: impl Fn(Attack) -> Missile) {
        for (attack, delay) in attack.volley() {
            let mut missile = make(attack);
            missile.launch = Timer::running(missile.launch.left() + delay);
            if self.admit(&attack, missile.position) {
                self.commands.create(Spawn::Missile(missile));
            }
        }
    }

    /// Asks for a strike on `zone` after `delay`, once for each of the attack's volley.
    pub fn strike(
        &mut self,
        attack: Attack,
        zone: Zone,
        delay: Time,
        blow: impl Fn(Attack) -> Blow,
    ) {
        for (attack, more) in attack.volley() {
            self.strike_once(attack, zone, delay + more, &blow);
        }
    }

    pub fn strike_once(
        &mut self,
        attack: Attack,
        zone: Zone,
        delay: Time,
        blow: impl Fn(Attack) -> Blow,
    ) {
        if self.admit(&attack, zone.origin.centre()) {
            let zone = Zone {
                area: attack.widen(zone.area),
                ..zone
            };
            self.commands.create(Spawn::Strike(Strike {
                blow: blow(attack),
                zone,
                fuse: Timer::running(delay),
            }));
        }
    }
}

/// Leaves the spawners that wait for an attack's end, which has come at `tile`.
pub fn end_attack(attack: &Attack, tile: Tile, aim: Vec2, commands: &mut Commands) {
    for branch in attack.branches() {
        if branch.is_mine && !branch.is_on_kill {
            lay_mine(attack, branch, tile, aim, commands);
        }
    }
}

pub fn lay_mine(parent: &Attack, branch: Branch, origin: Tile, aim: Vec2, commands: &mut Commands) {
    if branch.is_barred && !parent.is_on_ailing {
        return;
    }
    let (child, count) = parent.children(branch);
    commands.create(Spawn::Strike(Strike {
        blow: Blow::Mine(child, count),
        zone: Zone {
            area: Area::SPOT,
            origin,
            aim,
        },
        fuse: Timer::running(MINE_LIFE),
    }));
}

/// Lays a trail on those of `tiles` that can be walked on.
pub fn lay_trail(
    tiles: impl IntoIterator<Item = Tile>,
    damage: i32,
    map: &Map,
    commands: &mut Commands,
) {
    for tile in tiles {
        if map.is_walkable(tile) {
            commands.create(Spawn::Patch(Patch::new(PatchKind::Trail(damage), tile)));
            commands.disturb(tile, Disturbance::Write);
        }
    }
}
