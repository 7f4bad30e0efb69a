//! Everything that a phase can send out of itself.

use std::collections::VecDeque;

use super::missile::Missile;
use super::occasion::Occasion;
use super::report::{Cue, CueKind, Event, Label, TraceEvent};
use super::request::{SceneRequest, Spawn};
use super::strike::{Blow, Strike};
use crate::engine::{EventQueue, Id, Time, Timer, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Moment, MonsterKind, Trigger};
use crate::game::lines::{Attack, Branch, Casts};
use crate::game::space::{Area, Tile, Zone};

/// A mine that nothing comes near is gone after this long.
const MINE_LIFE: Time = Time::ms(5000);

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub events: EventQueue<Spawn, AiState, SceneRequest>,
    pub cues: Vec<Cue>,
    pub trace: Vec<TraceEvent>,
    /// They wait for the battle phase, which alone carries out rules.
    pub triggers: VecDeque<(Trigger, Occasion)>,
    /// What each of the last casts has sent out.
    pub casts: Casts,
    /// The kinds of monster that have woken, arrived or been hit in this tick.
    pub met: Vec<MonsterKind>,
    /// What a feat or a remark may be waiting for, each with the monster that it is about.
    pub moments: Vec<(Moment, Option<MonsterKind>)>,
    /// Whether the run has reached a point that is worth saving, in this tick.
    pub is_at_checkpoint: bool,
}

/// What an object needs to end its own life.
pub struct Lifetime<'a> {
    pub id: Id,
    pub outbox: &'a mut Outbox,
}

impl Lifetime<'_> {
    pub fn end_if(self, is_over: bool) {
        if is_over {
            self.outbox.events.delete(self.id);
        }
    }
}

impl Outbox {
    /// Drops what the last tick reported.
    pub fn begin_tick(&mut self) {
        self.cues.clear();
        self.trace.clear();
        self.met.clear();
        self.moments.clear();
        self.is_at_checkpoint = false;
    }

    pub fn cue(&mut self, at: Vec2, kind: CueKind) {
        self.cues.push(Cue { at, kind });
    }

    pub fn note(&mut self, id: Id, label: Label, event: Event) {
        self.trace.push(TraceEvent { id, label, event });
    }

    /// Whether the attack may be made. Every one that is made goes through here.
    pub fn admit(&mut self, attack: &Attack, at: Vec2) -> bool {
        let is_admitted = self.casts.admit(attack.cast);
        if is_admitted && !attack.own_slots().is_empty() {
            self.cue(at, CueKind::Read { line: attack.line, slots: attack.own_slots() });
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
    pub fn strike(&mut self, attack: Attack, zone: Zone, delay: Time, blow: impl Fn(Attack) -> Blow) {
        for (attack, more) in attack.volley() {
            self.strike_once(attack, zone, delay + more, &blow);
        }
    }

    pub fn strike_once(&mut self, attack: Attack, zone: Zone, delay: Time, blow: impl Fn(Attack) -> Blow) {
        if self.admit(&attack, zone.origin.centre()) {
            let zone = Zone { area: attack.widen(zone.area), ..zone };
            self.events.create(Spawn::Strike(Strike {
                blow: blow(attack),
                zone,
                fuse: Timer::running(delay),
            }));
        }
    }

    /// Leaves the spawners that wait for an attack's end, which has come at `tile`.
    pub fn end_attack(&mut self, attack: &Attack, tile: Tile, aim: Vec2) {
        for branch in attack.branches().filter(|branch| branch.is_mine && !branch.is_on_kill) {
            self.lay_mine(attack, branch, tile, aim);
        }
    }

    pub fn lay_mine(&mut self, parent: &Attack, branch: Branch, origin: Tile, aim: Vec2) {
        if parent.is_on_ailing || !branch.is_barred {
            let ((child, count), zone) = (parent.children(branch), Zone { area: Area::SPOT, origin, aim });
            let fuse = Timer::running(MINE_LIFE);
            self.events.create(Spawn::Strike(Strike { blow: Blow::Mine(child, count), zone, fuse }));
        }
    }
}
