//! Asking for the missiles, strikes, mines and trails that an attack is made of.

use super::missile::Missile;
use super::outbox::Outbox;
use super::patch::{Patch, PatchKind};
use super::report::CueKind;
use super::request::Spawn;
use super::strike::{Blow, Strike};
use crate::engine::{Time, Timer, Vec2};
use crate::game::lines::{Attack, Branch};
use crate::game::space::{Area, Map, Tile, Zone};

/// A mine that nothing comes near is gone after this long.
const MINE_LIFE: Time = Time::ms(5000);

impl Outbox {
    /// Whether the attack may be made. Every one that is made goes through here.
    pub fn admit(&mut self, attack: &Attack, at: Vec2) -> bool {
        let is_admitted = self.casts.admit(attack.cast);
        if is_admitted && !attack.own_slots().is_empty() {
            self.cue(
                at,
                CueKind::Read {
                    line: attack.line,
                    slots: attack.own_slots(),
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
                self.events.create(Spawn::Missile(missile));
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
            self.events.create(Spawn::Strike(Strike {
                blow: blow(attack),
                zone,
                fuse: Timer::running(delay),
            }));
        }
    }

    /// Leaves the spawners that wait for an attack's end, which has come at `tile`.
    pub fn end_attack(&mut self, attack: &Attack, tile: Tile, aim: Vec2) {
        for branch in attack
            .branches()
            .filter(|branch| branch.is_mine && !branch.is_on_kill)
        {
            self.lay_mine(attack, branch, tile, aim);
        }
    }

    pub fn lay_mine(&mut self, parent: &Attack, branch: Branch, origin: Tile, aim: Vec2) {
        if parent.is_on_ailing || !branch.is_barred {
            let (child, count) = parent.children(branch);
            let zone = Zone {
                area: Area::SPOT,
                origin,
                aim,
            };
            let fuse = Timer::running(MINE_LIFE);
            self.events.create(Spawn::Strike(Strike {
                blow: Blow::Mine(child, count),
                zone,
                fuse,
            }));
        }
    }

    /// On those of the tiles that can be walked on.
    pub fn lay_trail(&mut self, tiles: impl IntoIterator<Item = Tile>, damage: i32, map: &Map) {
        for tile in tiles.into_iter().filter(|&tile| map.is_walkable(tile)) {
            self.events
                .create(Spawn::Patch(Patch::new(PatchKind::Trail(damage), tile)));
        }
    }
}
