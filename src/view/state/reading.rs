//! How a cast reads itself out: its marks light in the bar, and act in the world, one after another.

use crate::game::{Line, Mark, Named, Sentence, Slots};
use crate::view::projection::WorldPos;

/// How long a mark acts in the world.
pub const ACT_TICKS: f32 = 30.0;
/// The ticks from one mark to the next. The notes of a reading are as far apart.
const BEAT_TICKS: f32 = 5.0;
/// A mark rests this long after it has acted. With the beat, this is all that bounds a wild line.
const REST_TICKS: f32 = 14.0;
const LIT_TICKS: f32 = 22.0;

/// One showing of a mark in the world.
#[derive(Clone, Copy)]
pub struct Act {
    pub mark: Mark,
    /// The feet of whatever the mark acts on.
    pub at: WorldPos,
    /// The way that its attack was going, one tile long.
    pub way: WorldPos,
    /// How many of the mark the line has. More are shown larger.
    pub copies: usize,
    /// The tick in which the act begins.
    pub since: f32,
}

/// How brightly each slot of each line is lit, from 0 to 1.
pub type SlotLights = [[f32; Sentence::LONGEST]; 3];

#[derive(Default)]
pub struct Reading {
    /// The latest act of each mark.
    acts: [Option<Act>; Mark::ALL.len()],
    /// The tick from which the next act may begin.
    next_beat: f32,
    /// The tick in which each slot of each line was last lit, or is about to be.
    lit_at: [[Option<f32>; Sentence::LONGEST]; 3],
}

impl Reading {
    /// Queues an act for the next free beat, unless its mark is still acting or the queue is long.
    pub fn queue(&mut self, act: Act) {
        let latest = &mut self.acts[act.mark as usize];
        let since = self.next_beat.max(act.since);
        let is_rested = latest.is_none_or(|last| since >= last.since + ACT_TICKS + REST_TICKS);
        let is_soon = since - act.since < BEAT_TICKS * Sentence::LONGEST as f32;
        // A mark has one place, which an act that is still showing keeps.
        let is_free = latest.is_none_or(|last| act.since >= last.since + ACT_TICKS);
        if is_rested && is_soon && is_free {
            *latest = Some(Act { since, ..act });
            self.next_beat = since + BEAT_TICKS;
        }
    }

    /// The acts that are showing, each with how far it has gone, from 0 to 1.
    pub fn acts_at(&self, time: f32) -> impl Iterator<Item = (&Act, f32)> {
        let acts = self.acts.iter().flatten();
        acts.map(move |act| (act, (time - act.since) / ACT_TICKS))
            .filter(|(_, progress)| (0.0..1.0).contains(progress))
    }

    /// Lights slots a beat apart. One that is lit stays as it is, so that none flickers.
    pub fn light(&mut self, line: Line, slots: Slots, clock: f32) {
        for (turn, slot) in slots.iter().enumerate() {
            if let Some(lit_at) = self.lit_at[line as usize].get_mut(slot)
                && lit_at.is_none_or(|since| clock >= since + LIT_TICKS)
            {
                *lit_at = Some(clock + BEAT_TICKS * turn as f32);
            }
        }
    }

    pub fn slot_lights(&self, clock: f32) -> SlotLights {
        let light = |lit_at: Option<f32>| {
            let age = lit_at.map(|since| clock - since).filter(|&age| age >= 0.0);
            age.map_or(0.0, |age| (1.0 - age / LIT_TICKS).max(0.0))
        };
        self.lit_at.map(|line| line.map(light))
    }
}
