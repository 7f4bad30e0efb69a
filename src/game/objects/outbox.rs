//! Everything that a phase can send out of itself.

use std::collections::VecDeque;

use super::missile::Missile;
use super::occasion::Occasion;
use super::report::{Cue, CueKind, Event, Label, TraceEvent};
use super::request::{SceneRequest, Spawn};
use super::strike::{Blow, Strike};
use crate::engine::{EventQueue, Id, Time, Timer, Vec2};
use crate::game::components::AiState;
use crate::game::content::{MonsterKind, Trigger};
use crate::game::lines::{Attack, TWIN_DELAY};
use crate::game::space::Zone;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub events: EventQueue<Spawn, AiState, SceneRequest>,
    pub cues: Vec<Cue>,
    pub trace: Vec<TraceEvent>,
    /// They wait for the battle phase, which alone carries out rules.
    pub triggers: VecDeque<(Trigger, Occasion)>,
    /// The kinds of monster that have woken, arrived or been hit in this tick.
    pub met: Vec<MonsterKind>,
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
        self.is_at_checkpoint = false;
    }

    pub fn cue(&mut self, at: Vec2, kind: CueKind) {
        self.cues.push(Cue { at, kind });
    }

    pub fn note(&mut self, id: Id, label: Label, event: Event) {
        self.trace.push(TraceEvent { id, label, event });
    }

    /// Asks for the missile that `make` builds from an attack, once for each of its twins.
    pub fn launch(&mut self, attack: Attack, make: impl Fn(Attack) -> Missile) {
        let (attack, times) = attack.twins();
        for twin in 0..times {
            let mut missile = make(attack);
            missile.launch = Timer::running(TWIN_DELAY * twin);
            self.events.create(Spawn::Missile(missile));
        }
    }

    /// Asks for a strike on `zone` after `delay`, once for each of the attack's twins.
    pub fn strike(&mut self, attack: Attack, zone: Zone, delay: Time, blow: impl Fn(Attack) -> Blow) {
        let (attack, times) = attack.twins();
        let zone = Zone { area: attack.widen(zone.area), ..zone };
        self.strike_repeatedly(blow(attack), zone, delay, times);
    }

    pub fn strike_repeatedly(&mut self, blow: Blow, zone: Zone, delay: Time, times: i32) {
        for twin in 0..times {
            self.events.create(Spawn::Strike(Strike {
                blow,
                zone,
                fuse: Timer::running(delay + TWIN_DELAY * twin),
            }));
        }
    }
}
