//! Everything that a phase can send out of itself.

use super::missile::Missile;
use super::report::{Cue, CueKind, Event, Label, TraceEvent};
use super::request::{SceneRequest, Spawn};
use super::strike::{Blow, Strike};
use crate::engine::{EventQueue, Id, Time, Timer, Vec2};
use crate::game::components::AiState;
use crate::game::lines::{Attack, TWIN_DELAY};
use crate::game::space::Zone;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub events: EventQueue<Spawn, AiState, SceneRequest>,
    pub cues: Vec<Cue>,
    pub trace: Vec<TraceEvent>,
}

impl Outbox {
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
