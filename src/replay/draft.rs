//! A block that is still being written.

use std::sync::Arc;

use super::blocks::{Block, Outline, Packed, Stop};
use super::codec::Writer;
use super::prediction::cost;
use crate::game::{CueKind, Purpose, RenderState, TICKS_PER_SECOND};

// A block ends at the first of these three, which bound what a jump has to play through and what damage can cost.
const FULL_TICKS: u32 = 30 * TICKS_PER_SECOND;
pub const FULL_COST: usize = 3_000_000;
const FULL_BYTES: usize = 768 << 10;
/// Room for a block and its last tick, so that noting a tick does not allocate.
const RESERVED_BYTES: usize = 1 << 20;
/// Few enough for a block's outline to fit its line.
const MAX_STOPS: usize = 32;

#[derive(Clone)]
pub struct Draft {
    pub writer: Writer,
    pub outline: Outline,
    /// Whether its key frame is only the end of the block before it.
    pub repeats: bool,
    cost: usize,
}

impl Draft {
    pub fn new() -> Self {
        let outline = Outline {
            stops: Vec::with_capacity(MAX_STOPS),
            ..Outline::default()
        };
        Self {
            writer: Writer::with_capacity(RESERVED_BYTES),
            outline,
            repeats: false,
            cost: 0,
        }
    }

    /// It keeps its memory.
    pub fn clear(&mut self) {
        self.writer.clear();
        self.outline.ticks = 0;
        self.outline.played = 0;
        self.outline.stops.clear();
        self.repeats = false;
        self.cost = 0;
    }

    /// Call it for each tick that is written.
    pub fn count_tick(&mut self, state: &RenderState, was_in_play: bool) {
        self.outline.ticks += 1;
        if !was_in_play {
            return;
        }
        self.outline.played += 1;
        self.cost += cost(state);
        if state
            .cues
            .iter()
            .any(|cue| matches!(cue.kind, CueKind::FightBegan | CueKind::Surged(_)))
        {
            let is_boss = state
                .arena()
                .is_some_and(|room| room.purpose == Purpose::Boss);
            self.outline.stops.push(Stop {
                played: self.outline.played,
                is_boss,
            });
        }
    }

    pub fn has_news(&self) -> bool {
        self.outline.ticks > 0 || !self.repeats
    }

    pub fn is_full(&self) -> bool {
        self.outline.played >= FULL_TICKS
            || self.cost >= FULL_COST
            || self.writer.byte_count() >= FULL_BYTES
            || self.outline.stops.len() >= MAX_STOPS
    }

    pub fn into_block(self, preface: &Arc<Packed>) -> Arc<Block> {
        let Self {
            writer, outline, ..
        } = self;
        Arc::new(Block {
            preface: preface.clone(),
            outline,
            columns: Packed::later(|| writer.into_sections()),
        })
    }
}
