//! What a tick tells the outside. The next tick drops it unread, so it is no part of the state.

use super::cue::{Cue, CueKind};
use super::trace::{Event, Label, TraceEvent};
use crate::engine::{Id, Vec2};
use crate::game::content::{Doorway, Moment, MonsterKind};
use crate::game::space::{Map, Tile};

#[derive(Clone, Debug, Default)]
pub struct Reports {
    pub cues: Vec<Cue>,
    pub trace: Vec<TraceEvent>,
    /// Whether nothing is added to `trace`. A large tick has many thousands of such events.
    pub skips_trace: bool,
    /// The kinds of monster that have woken, arrived or been hit. A sleeper is not given away.
    pub met: Vec<MonsterKind>,
    /// What a feat or a remark may be waiting for, each with the monster that it is about.
    pub moments: Vec<(Moment, Option<MonsterKind>)>,
    /// Whether the run has reached a point that is worth saving.
    pub is_at_checkpoint: bool,
    /// The page that a thing in the Bindery has been used for.
    pub doorway: Option<Doorway>,
}

impl Reports {
    /// Drops what the last tick reported.
    pub fn clear(&mut self) {
        self.cues.clear();
        self.trace.clear();
        self.met.clear();
        self.moments.clear();
        self.is_at_checkpoint = false;
        self.doorway = None;
    }

    /// Traces a body's way from one tile to another, if that is a drop.
    pub fn note_any_fall(&mut self, id: Id, label: Label, way: [Tile; 2], map: &Map) {
        if map.rise(way[0], way[1]).is_a_drop() {
            let [from, to] = way.map(|tile| map.height(tile));
            self.note(id, label, Event::Fall { from, to });
        }
    }

    pub fn cue(&mut self, at: Vec2, kind: CueKind) {
        self.cues.push(Cue { at, kind });
    }

    pub fn note(&mut self, id: Id, label: Label, event: Event) {
        if !self.skips_trace {
            self.trace.push(TraceEvent { id, label, event });
        }
    }
}
