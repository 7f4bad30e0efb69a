//! Decides when the next tick runs. Hit-stop and game speed change only that, and never the rules.

use std::time::{Duration, Instant};

use crate::game::TICKS_PER_SECOND;

/// No more ticks than this are made up at once, so a slow machine runs the game slowly and not in
/// leaps.
const MAX_OWED_TICKS: f32 = 8.0;
/// A gap longer than this means that the loop was stopped: by a drag, a debugger, or sleep.
pub const LONG_GAP: Duration = Duration::from_secs(1);
const HIT_STOP_TICKS: f32 = 3.0;
const HIT_STOP_SPACING: Duration = Duration::from_millis(300);

pub struct Clock {
    now: Instant,
    /// The ticks that are due and have not run, with a fraction of the next.
    owed: f32,
    /// The ticks that are left of a hit-stop.
    frozen: f32,
    /// When the last hit-stop began.
    last_stop: Option<Instant>,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self {
            now,
            owed: 0.0,
            frozen: 0.0,
            last_stop: None,
        }
    }

    /// Moves the clock on to `now`. Returns whether that was a long gap, of which only one tick is
    /// made up.
    pub fn advance(&mut self, now: Instant, speed: f32) -> bool {
        let elapsed = now.saturating_duration_since(self.now);
        self.now = now;

        let ticks = elapsed.as_secs_f32() * TICKS_PER_SECOND as f32;
        let thawed = ticks.min(self.frozen);
        self.frozen -= thawed;

        let is_long_gap = elapsed > LONG_GAP;
        self.owed = if is_long_gap {
            1.0
        } else {
            (self.owed + (ticks - thawed) * speed).min(MAX_OWED_TICKS)
        };
        is_long_gap
    }

    /// Returns whether a tick is due, and if so counts it as run.
    pub fn take_tick(&mut self) -> bool {
        let is_due = self.owed >= 1.0 && self.frozen <= 0.0;
        if is_due {
            self.owed -= 1.0;
        }
        is_due
    }

    /// Holds the ticks back for a moment, to give a blow weight, unless that has just been done.
    pub fn hit_stop(&mut self) {
        let is_too_soon = self
            .last_stop
            .is_some_and(|last| self.now - last < HIT_STOP_SPACING);
        if !is_too_soon {
            self.last_stop = Some(self.now);
            self.frozen = HIT_STOP_TICKS;
        }
    }

    /// How far time has gone towards the next tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.min(1.0)
    }
}
