//! A replay as it is being played.

use std::collections::VecDeque;

use super::steps::{Chunk, Cursor, Keyframe, Replay, Step};
use crate::game::{Input, PackedInput, SceneRequest, TICKS_PER_SECOND, World};

/// Enough for two minutes of a pointer that never rests, so that noting a tick does not allocate.
const RESERVED_STEPS: usize = 8192;
/// The world stands still under a menu, and one that is left open overnight must not make the replay too long.
const MAX_IDLE_TICKS: u32 = 60 * TICKS_PER_SECOND;

pub struct ReplayRecorder {
    pub replay: Replay,
    /// Since the last cut.
    steps: Vec<Step>,
    end: Cursor,
    idle_ticks: u32,
    /// The newest cuts, back to one that is before the last seconds.
    keyframes: VecDeque<Keyframe>,
}

impl ReplayRecorder {
    /// How many ticks are shown after a death.
    pub const LAST_SECONDS: u32 = 8 * TICKS_PER_SECOND;

    /// `opening` has made `world`, and follows `earlier`.
    pub fn new(earlier: Replay, opening: Option<Step>, world: &World) -> Self {
        let mut steps = Vec::with_capacity(RESERVED_STEPS);
        steps.extend(opening);
        let mut recorder = Self {
            replay: earlier,
            steps,
            end: Cursor::default(),
            idle_ticks: 0,
            keyframes: VecDeque::new(),
        };
        recorder.cut(world);
        recorder
    }

    /// Call it before each tick of `world`.
    pub fn note(&mut self, input: &Input, world: &World) {
        let is_in_play = world.scene() == SceneRequest::Play;
        self.idle_ticks =
            if is_in_play || input.order.is_some() { 0 } else { self.idle_ticks.saturating_add(1) };
        if self.idle_ticks > MAX_IDLE_TICKS {
            return;
        }
        self.end.played += u32::from(is_in_play);
        match (self.steps.last_mut(), PackedInput::of(input)) {
            (Some(Step::Ticks(count, last)), input) if *last == input && *count < u16::MAX => *count += 1,
            (_, input) => self.steps.push(Step::Ticks(1, input)),
        }
    }

    pub fn give_up(&mut self) {
        self.steps.push(Step::GiveUp);
    }

    /// Brings the replay up to this moment.
    pub fn cut(&mut self, world: &World) {
        if self.steps.is_empty() && !self.keyframes.is_empty() {
            return;
        }
        self.steps.push(Step::Hash(world.state_hash()));
        self.replay.chunks.push(Chunk::new(self.steps.drain(..).collect()));
        self.end.chunk = self.replay.chunks.len();
        let is_old = |keyframe: &Keyframe| keyframe.cursor.played + Self::LAST_SECONDS <= self.end.played;
        while self.keyframes.get(1).is_some_and(is_old) {
            self.keyframes.pop_front();
        }
        // A world is large, and playing a few seconds again costs less than keeping one.
        if self.keyframes.back().is_none_or(is_old) {
            self.keyframes.push_back(Keyframe { world: world.clone(), cursor: self.end });
        }
    }

    /// From where the last seconds can be played, and when they end.
    pub fn ending(&self) -> (Keyframe, u32) {
        (self.keyframes[0].clone(), self.end.played)
    }
}
