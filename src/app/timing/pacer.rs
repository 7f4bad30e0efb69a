//! Decides which moment each frame shows. A display shows frames evenly, though it wakes the game
//! unevenly.

use std::time::{Duration, Instant};

/// A frame that is let through sooner than this share of a refresh after the last frame was not
/// paced by the display.
const LEAST_SPACING: f64 = 0.6;
/// The share of its distance from real time that drawn time makes up in a frame.
const PULL: f64 = 0.1;
/// The most that a frame is pulled by, as a share of a refresh. It is enough for a display that
/// reports its 59.94 Hz as 59.
const MAX_CORRECTION: f64 = 0.02;

pub struct Pacer {
    /// The moment that the last frame showed.
    drawn: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { drawn: now }
    }

    /// The earliest moment for the next frame. Only a display with no vertical sync gets to a frame
    /// sooner, and unchecked it would draw thousands a second.
    pub fn earliest_frame(&self, refresh: Duration) -> Instant {
        self.drawn + refresh.mul_f64(LEAST_SPACING)
    }

    /// The moment that the next frame shows: a whole number of refreshes after the last frame, and
    /// pulled a little towards `now`.
    pub fn frame_time(&mut self, now: Instant, refresh: Duration) -> Instant {
        let elapsed = now
            .saturating_duration_since(self.drawn)
            .div_duration_f64(refresh);
        let refreshes = elapsed.round().max(1.0);
        let correction = (PULL * (elapsed - refreshes)).clamp(-MAX_CORRECTION, MAX_CORRECTION);
        self.drawn += refresh.mul_f64(refreshes + correction);
        self.drawn
    }

    /// The moment to tick up to while nothing is drawn, which follows real time.
    pub fn idle_time(&mut self, now: Instant) -> Instant {
        self.drawn = self.drawn.max(now);
        self.drawn
    }
}
