//! A block that is still being written.

use std::sync::Arc;

use super::blocks::{BlockSummary, Packed, ReplayBlock, Stop};
use super::codec::Writer;
use super::prediction::cost;
use crate::game::{CueKind, Purpose, RenderState, TICKS_PER_SECOND};

// A block ends when it reaches any of these three limits, which bound what a jump has to play
// through and what damage to a file can cost.
const FULL_TICKS: u32 = 30 * TICKS_PER_SECOND;
pub const FULL_COST: usize = 3_000_000;
const FULL_BYTES: usize = 768 << 10;
/// Room for a block and its last tick, so that noting a tick does not allocate.
const RESERVED_BYTES: usize = 1 << 20;
/// The most stops in a block, which is few enough for its summary to fit its label's line.
const MAX_STOPS: usize = 32;

#[derive(Clone)]
pub struct Draft {
    pub writer: Writer,
    pub summary: BlockSummary,
    /// Whether the key frame only repeats the end of the block before.
    pub repeats: bool,
    cost: usize,
}

impl Draft {
    pub fn new() -> Self {
        let summary = BlockSummary {
            stops: Vec::with_capacity(MAX_STOPS),
            ..BlockSummary::default()
        };
        Self {
            writer: Writer::with_capacity(RESERVED_BYTES),
            summary,
            repeats: false,
            cost: 0,
        }
    }

    /// Empties the draft, and keeps its memory.
    pub fn clear(&mut self) {
        self.writer.clear();
        self.summary.ticks = 0;
        self.summary.played = 0;
        self.summary.stops.clear();
        self.repeats = false;
        self.cost = 0;
    }

    /// Adds a tick to the summary. Call this for each tick that is written.
    pub fn count_tick(&mut self, state: &RenderState, was_in_play: bool) {
        self.summary.ticks += 1;
        if !was_in_play {
            return;
        }
        self.summary.played += 1;
        self.cost += cost(state);

        let is_stop = state
            .cues
            .iter()
            .any(|cue| matches!(cue.kind, CueKind::FightBegan | CueKind::Surged(_)));
        if is_stop {
            let is_boss = state
                .arena()
                .is_some_and(|room| room.purpose == Purpose::Boss);
            self.summary.stops.push(Stop {
                played: self.summary.played,
                is_boss,
            });
        }
    }

    /// Whether the draft holds anything that the block before it does not.
    pub fn has_news(&self) -> bool {
        self.summary.ticks > 0 || !self.repeats
    }

    pub fn is_full(&self) -> bool {
        self.summary.played >= FULL_TICKS
            || self.cost >= FULL_COST
            || self.writer.byte_count() >= FULL_BYTES
            || self.summary.stops.len() >= MAX_STOPS
    }

    pub fn into_block(self, preface: &Arc<Packed>) -> Arc<ReplayBlock> {
        let Self {
            writer, summary, ..
        } = self;
        Arc::new(ReplayBlock {
            preface: preface.clone(),
            summary,
            columns: Packed::later(|| writer.into_sections()),
        })
    }
}
