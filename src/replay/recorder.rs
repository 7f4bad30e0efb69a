//! A replay as it is being played.

use std::sync::Arc;
use std::thread;

use super::blocks::{Block, Packed, Replay};
use super::codec::{Column, Recorded};
use super::draft::Draft;
use super::prediction::predict;
use super::preface::{Preface, start_from_floor, state_layout};
use super::thinning::Thinning;
use crate::game::{Legend, RenderState, SeenFloor, TICKS_PER_SECOND, World};

/// The world stands still under a menu, and one that is left open overnight must not make the replay too long.
const MAX_IDLE_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct ReplayRecorder {
    /// Whether a bot has played any of it.
    pub is_by_bot: bool,
    /// The blocks that have ended.
    replay: Replay,
    /// Only the last seconds of a stage can be watched, so it keeps the draft before this one, and no blocks. The two
    /// take turns, and so a stage never allocates.
    stage_draft: Option<Draft>,
    is_stage: bool,
    draft: Draft,
    legend: Arc<Legend>,
    preface: Arc<Packed>,
    /// As the preface holds it.
    floor: SeenFloor,
    column: Column,
    /// The state as a reader will have it, after all that has been written.
    known: RenderState,
    /// It takes turns with `known` at each key frame, so that neither has to allocate.
    spare_state: Option<RenderState>,
    thinning: Thinning,
    idle_ticks: u32,
}

impl ReplayRecorder {
    /// `state` is what is seen of `world`, which follows `earlier`.
    pub fn new(earlier: Replay, legend: &Arc<Legend>, state: &RenderState, world: &World) -> Self {
        let mut recorder = Self {
            is_by_bot: earlier.is_by_bot(),
            preface: preface_for(legend, state, world),
            replay: Replay {
                is_cut_short: false,
                ..earlier
            },
            stage_draft: None,
            is_stage: world.start.stage.is_some(),
            draft: Draft::new(),
            legend: legend.clone(),
            floor: state.floor.clone(),
            column: Column::own(&state_layout()),
            known: RenderState::blank(),
            spare_state: None,
            thinning: Thinning::new(),
            idle_ticks: 0,
        };
        recorder.write_key_frame(state, world);
        recorder
    }

    /// Call it after each tick of `world`, with what is then seen. It leaves `state` as it was.
    pub fn note(&mut self, state: &mut RenderState, world: &World) {
        let was_in_play = self.known.is_in_play();
        let is_idle = !was_in_play && state.cues.is_empty() && state.run == self.known.run;
        self.idle_ticks = if is_idle {
            self.idle_ticks.saturating_add(1)
        } else {
            0
        };
        if self.idle_ticks > MAX_IDLE_TICKS {
            return;
        }
        predict(&mut self.known);
        self.thinning.thinned(state, |kept| {
            kept.write(&mut self.known, &self.column, &mut self.draft.writer)
        });
        self.draft.count_tick(state, was_in_play);
        if self.draft.is_full() {
            self.begin_next_block(world);
        }
    }

    /// The replay up to this moment. A change that no tick has made, such as giving up, gets a key frame.
    pub fn cut(&mut self, state: &RenderState, world: &World) -> Replay {
        if state.run != self.known.run {
            self.end_block(world);
            self.write_key_frame(state, world);
        }
        if self.is_stage {
            self.draft.outline.hash = world.state_hash();
            let drafts = self.stage_draft.iter().chain([&self.draft]);
            let blocks = drafts
                .map(|draft| draft.clone().into_block(&self.preface))
                .collect();
            return Replay {
                blocks,
                is_cut_short: false,
            };
        }
        if self.draft.has_news() {
            self.begin_next_block(world);
        }
        self.replay.clone()
    }

    /// Its key frame is the very state that the last one ends on.
    fn begin_next_block(&mut self, world: &World) {
        self.end_block(world);
        let last = std::mem::replace(
            &mut self.known,
            self.spare_state.take().unwrap_or_else(RenderState::blank),
        );
        self.write_key_frame(&last, world);
        self.draft.repeats = true;
        self.spare_state = Some(last);
    }

    fn end_block(&mut self, world: &World) {
        if !self.draft.has_news() {
            return;
        }
        self.draft.outline.hash = world.state_hash();
        self.draft.outline.bot = self.is_by_bot;
        if self.is_stage {
            std::mem::swap(
                self.stage_draft.get_or_insert_with(Draft::new),
                &mut self.draft,
            );
        } else {
            let block = std::mem::replace(&mut self.draft, Draft::new()).into_block(&self.preface);
            pack_in_background(&block);
            self.replay.push(block);
        }
    }

    fn write_key_frame(&mut self, state: &RenderState, world: &World) {
        if self.floor.plan != state.floor.plan {
            self.preface = preface_for(&self.legend, state, world);
            self.floor = state.floor.clone();
        }
        self.draft.clear();
        start_from_floor(&mut self.known, &self.floor);
        state.write(&mut self.known, &self.column, &mut self.draft.writer);
    }
}

fn preface_for(legend: &Arc<Legend>, state: &RenderState, world: &World) -> Arc<Packed> {
    Arc::new(Preface::packed(
        world.start.seed.clone(),
        legend.clone(),
        state.floor.clone(),
    ))
}

/// A key frame alone is not worth a thread. It is packed by whoever first needs it, as it is if none can be started.
fn pack_in_background(block: &Arc<Block>) {
    if block.outline.ticks > 0 {
        let block = block.clone();
        _ = thread::Builder::new()
            .name("packer".into())
            .spawn(move || _ = block.columns.bytes());
    }
}
