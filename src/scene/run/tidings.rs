//! What a run has just earned, shown one card at a time.

use std::collections::VecDeque;

use crate::game::{Quest, QuestState, TICKS_PER_SECOND, Unlock};

/// How long a card is shown.
const SHOWN_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiding {
    Opened(Unlock),
    /// A quest has come to this state.
    Quest(Quest, QuestState),
}

#[derive(Default)]
pub struct Tidings {
    waiting: VecDeque<Tiding>,
    /// How long the first has been shown for.
    shown_ticks: u32,
}

impl Tidings {
    pub fn add(&mut self, tiding: Tiding) {
        self.waiting.push_back(tiding);
    }

    pub fn first(&self) -> Option<Tiding> {
        self.waiting.front().copied()
    }

    /// Counts a tick in which the first card is on show.
    pub fn show_for_a_tick(&mut self) {
        self.shown_ticks += 1;
        if self.shown_ticks > SHOWN_TICKS {
            self.waiting.pop_front();
            self.shown_ticks = 0;
        }
    }
}
