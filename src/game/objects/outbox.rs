//! Everything that a phase can send out of itself.

use std::collections::VecDeque;

use super::report::{Cue, CueKind, Event, Label, TraceEvent};
use super::request::{SceneRequest, Spawn};
use super::rule_context::RuleContext;
use crate::engine::{EventQueue, Id, Vec2};
use crate::game::components::AiState;
use crate::game::content::{Moment, MonsterKind, Trigger};
use crate::game::lines::Casts;

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    pub events: EventQueue<Spawn, AiState, SceneRequest>,
    pub cues: Vec<Cue>,
    pub trace: Vec<TraceEvent>,
    /// They wait for the battle phase, which alone carries out rules.
    pub triggers: VecDeque<(Trigger, RuleContext)>,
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
}
