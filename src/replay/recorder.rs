//! Records a run's replay while the run is being played.

use std::sync::Arc;
use std::thread;

use super::blocks::{Packed, Replay, ReplayBlock};
use super::codec::{Column, Recorded};
use super::draft::Draft;
use super::prediction::predict;
use super::preface::{Preface, start_from_floor, state_layout};
use super::thinning::Thinning;
use crate::game::{Legend, RenderState, SeenFloor, TICKS_PER_SECOND, World};

/// The most ticks in a row that are recorded while nothing happens. The world stands still under a
/// menu, and a menu that is left open overnight must not make the replay too long.
const MAX_IDLE_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct ReplayRecorder {
    /// Whether a bot has played any of the run.
    pub is_by_bot: bool,
    /// The blocks that have ended.
    replay: Replay,
    /// On a stage, the draft before the current one. Only the last seconds of a stage can be
    /// watched, so it keeps no blocks. The two drafts take turns, and so a stage never allocates.
    stage_draft: Option<Draft>,
    is_stage: bool,
    draft: Draft,
    legend: Arc<Legend>,
    preface: Arc<Packed>,
    /// The floor as the preface holds it.
    floor: SeenFloor,
    column: Column,
    /// The state as a reader will have it, after all that has been written.
    known: RenderState,
    /// A state that swaps with `known` at each key frame, so that neither has to allocate.
    spare_state: Option<RenderState>,
    thinning: Thinning,
    idle_ticks: u32,
}

impl ReplayRecorder {
    /// Begins to record `world`, after the `earlier` replay of the same run. `state` is what is
    /// seen of the world.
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

    /// Records a tick. Call this after each tick of `world`, with what is then seen. `state` is
    /// left as it was.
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
            return self.cut_stage(world);
        }
        if self.draft.has_news() {
            self.begin_next_block(world);
        }
        self.replay.clone()
    }

    /// The last seconds of a stage: the current draft, and the one before it.
    fn cut_stage(&mut self, world: &World) -> Replay {
        self.draft.summary.hash = world.state_hash();
        let drafts = self.stage_draft.iter().chain([&self.draft]);
        let blocks = drafts
            .map(|draft| draft.clone().into_block(&self.preface))
            .collect();
        Replay {
            blocks,
            is_cut_short: false,
        }
    }

    /// Ends the block, and begins one whose key frame is the very state that the last ended on.
    fn begin_next_block(&mut self, world: &World) {
        self.end_block(world);
        let spare = self.spare_state.take().unwrap_or_else(RenderState::blank);
        let last = std::mem::replace(&mut self.known, spare);
        self.write_key_frame(&last, world);
        self.draft.repeats = true;
        self.spare_state = Some(last);
    }

    fn end_block(&mut self, world: &World) {
        if !self.draft.has_news() {
            return;
        }
        self.draft.summary.hash = world.state_hash();
        self.draft.summary.bot = self.is_by_bot;
        if self.is_stage {
            let earlier = self.stage_draft.get_or_insert_with(Draft::new);
            std::mem::swap(earlier, &mut self.draft);
        } else {
            let ended = std::mem::replace(&mut self.draft, Draft::new());
            let block = ended.into_block(&self.preface);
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

/// Compresses a block on a thread of its own. A block that is only a key frame is not worth one:
/// whoever first needs its bytes packs it, as happens too if no thread can be started.
fn pack_in_background(block: &Arc<ReplayBlock>) {
    if block.summary.ticks > 0 {
        let block = block.clone();
        _ = thread::Builder::new()
            .name("packer".into())
            .spawn(move || _ = block.columns.bytes());
    }
}
