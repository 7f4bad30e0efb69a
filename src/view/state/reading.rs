//! How a cast reads itself out: its marks light in the bar, and act in the world, one after another. Each
//! then rises to its place in a caption, which spells the line out over the fight.

use crate::game::{Line, Mark, Named, Sentence, Slots};
use crate::view::projection::WorldPos;

/// How long a mark is shown, from the start of its act to the end of its time in the caption.
pub const SHOWN_TICKS: f32 = 52.0;
/// The ticks from one mark to the next. The notes of a reading are as far apart.
const BEAT_TICKS: f32 = 5.0;
/// A mark that comes this long after the last begins another caption.
const PAUSE_TICKS: f32 = 16.0;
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

/// The place of a mark in a caption.
#[derive(Clone, Copy)]
pub struct CaptionPlace {
    /// The feet of whatever the caption's first mark acted on.
    pub over: WorldPos,
    /// How many marks come before this one.
    pub turn: usize,
}

/// How brightly each slot of each line is lit, from 0 to 1.
pub type SlotLights = [[f32; Sentence::LONGEST]; 3];

#[derive(Default)]
pub struct Reading {
    /// The latest act of each mark.
    acts: [Option<(Act, CaptionPlace)>; Mark::ALL.len()],
    last_place: Option<CaptionPlace>,
    /// The tick from which the next act may begin.
    next_beat: f32,
    /// The tick in which each slot of each line was last lit, or is about to be.
    lit_at: [[Option<f32>; Sentence::LONGEST]; 3],
}

impl Reading {
    /// Queues an act for the next free beat, unless its mark is still shown or the queue is long.
    /// That is all that bounds a wild line.
    pub fn queue(&mut self, act: Act) {
        let latest = &mut self.acts[act.mark as usize];
        let since = self.next_beat.max(act.since);
        let is_free = latest.is_none_or(|(last, _)| act.since >= last.since + SHOWN_TICKS);
        let is_soon = since - act.since < BEAT_TICKS * Sentence::LONGEST as f32;
        if !is_free || !is_soon {
            return;
        }

        let goes_on = |last: &CaptionPlace| {
            since < self.next_beat + PAUSE_TICKS && last.turn + 1 < Sentence::LONGEST
        };
        let place = match self.last_place.filter(goes_on) {
            Some(last) => CaptionPlace {
                turn: last.turn + 1,
                ..last
            },
            None => CaptionPlace {
                over: act.at,
                turn: 0,
            },
        };
        *latest = Some((Act { since, ..act }, place));
        self.last_place = Some(place);
        self.next_beat = since + BEAT_TICKS;
    }

    /// The acts that are showing at `time`.
    pub fn acts_at(&self, time: f32) -> impl Iterator<Item = &(Act, CaptionPlace)> {
        let acts = self.acts.iter().flatten();
        acts.filter(move |(act, _)| (0.0..SHOWN_TICKS).contains(&(time - act.since)))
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
