//! A replay in memory, and a place in it.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::game::{PackedInput, Snapshot, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The run begins from this one's start.
    Begin(Box<Snapshot>),
    Continue(Box<Snapshot>),
    GiveUp,
    /// What the state's hash was here.
    Hash(u64),
    /// This many ticks had this input.
    #[serde(untagged)]
    Ticks(u16, PackedInput),
}

/// The steps from one checkpoint to the next. It never changes, so a save shares it, and compresses it only once.
#[derive(Debug)]
pub(super) struct Chunk {
    pub steps: Vec<Step>,
    pub compressed: OnceLock<Vec<u8>>,
}

impl Chunk {
    pub fn new(steps: Vec<Step>) -> Arc<Self> {
        Arc::new(Self { steps, compressed: OnceLock::new() })
    }
}

impl PartialEq for Chunk {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The version that began it.
    pub game: String,
    /// Whether a bot played any of it.
    pub is_by_bot: bool,
    pub(super) chunks: Vec<Arc<Chunk>>,
}

impl Default for Replay {
    fn default() -> Self {
        Self { game: env!("CARGO_PKG_VERSION").into(), is_by_bot: false, chunks: Vec::new() }
    }
}

impl Replay {
    /// A stage's has none, and is never written.
    pub fn opening(&self) -> Option<&Snapshot> {
        match self.steps().next()? {
            Step::Begin(snapshot) | Step::Continue(snapshot) => Some(snapshot),
            Step::GiveUp | Step::Hash(_) | Step::Ticks(..) => None,
        }
    }

    /// To go on from, with nothing of what has been played.
    pub fn cleared(&self) -> Self {
        Self { is_by_bot: self.is_by_bot, ..Self::default() }
    }

    /// With those in which an offer or the editor was up.
    pub fn ticks(&self) -> u64 {
        self.steps().map(|step| if let Step::Ticks(count, _) = step { u64::from(*count) } else { 0 }).sum()
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.chunks.iter().flat_map(|chunk| &chunk.steps)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub(super) chunk: usize,
    step: usize,
    /// How many of this step's ticks have been run.
    ticks: u16,
    /// Ticks of play so far, without those in menus. It is the time that a viewer shows.
    pub played: u32,
}

impl Cursor {
    pub fn peek<'a>(&self, replay: &'a Replay) -> Option<&'a Step> {
        replay.chunks.get(self.chunk)?.steps.get(self.step)
    }

    /// Moves past one tick, or past one step that is not made of ticks.
    pub fn advance(&mut self, replay: &Replay) {
        self.ticks += 1;
        if !matches!(self.peek(replay), Some(&Step::Ticks(count, _)) if self.ticks < count) {
            (self.step, self.ticks) = (self.step + 1, 0);
        }
        if self.peek(replay).is_none() {
            (self.chunk, self.step) = (self.chunk + 1, 0);
        }
    }
}

/// A place that can be played on from without playing what came before.
#[derive(Clone)]
pub struct Keyframe {
    pub world: World,
    pub cursor: Cursor,
}
