//! Decides when the next tick runs. Hit-stop and game speed change nothing else.

use std::time::{Duration, Instant};

use crate::game::TICKS_PER_SECOND;

/// A slow machine runs the game slowly, rather than in leaps.
const MAX_OWED: f32 = 8.0;
/// Longer than this means that the loop was stopped: by a drag, a debugger, or sleep.
pub const LONG_GAP: Duration = Duration::from_secs(1);
const HIT_STOP_TICKS: f32 = 3.0;
const HIT_STOP_SPACING: Duration = Duration::from_millis(300);

pub struct Clock {
    now: Instant,
    /// Both in ticks.
    owed: f32,
    frozen: f32,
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

    /// Returns whether there was a long gap, of which one tick is made up.
    pub fn advance(&mut self, now: Instant, speed: f32) -> bool {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.now, now));
        let ticks = elapsed.as_secs_f32() * TICKS_PER_SECOND as f32;
        let thawed = ticks.min(self.frozen);
        self.frozen -= thawed;
        self.owed = if elapsed > LONG_GAP {
            1.0
        } else {
            (self.owed + (ticks - thawed) * speed).min(MAX_OWED)
        };
        elapsed > LONG_GAP
    }

    pub fn take_tick(&mut self) -> bool {
        let is_due = self.owed >= 1.0 && self.frozen <= 0.0;
        self.owed -= f32::from(u8::from(is_due));
        is_due
    }

    pub fn hit_stop(&mut self) {
        if self
            .last_stop
            .is_none_or(|last| self.now - last >= HIT_STOP_SPACING)
        {
            self.last_stop = Some(self.now);
            self.frozen = HIT_STOP_TICKS;
        }
    }

    /// How far it has gone towards the next tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed.min(1.0)
    }
}
