//! How a trial allows for the hero's speed.
//!
//! A short fight that is played a little faster goes quite differently, and by chance it may deal
//! less. So a trial plays every cast at its usual pace, and scales what that deals by the time that
//! the hero would have saved.

use crate::engine::Percent;
use crate::game::lines::Line;

/// How long a cast keeps its line busy.
#[derive(Clone, Copy)]
pub struct Pace {
    /// What the cast's length is multiplied by.
    pub cost: Percent,
    pub speed: Percent,
}

impl Pace {
    /// The cast's length, in ten-thousandths of a plain cast.
    fn length(self) -> i64 {
        10_000 * i64::from(self.cost.0) / i64::from(self.speed.0)
    }
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Stopwatch {
    /// For each line, how long its casts have taken.
    played: [i64; 3],
    /// For each line, how long its casts would have taken at the hero's own pace.
    own: [i64; 3],
    /// The damage that trails have dealt. A tile holds one trail however often it is laid, so speed
    /// adds nothing to this.
    pub trail_damage: i64,
}

impl Stopwatch {
    pub(super) fn count(&mut self, line: Line, played: Pace, own: Pace) {
        self.played[line as usize] += played.length();
        self.own[line as usize] += own.length();
    }

    /// What `damage`, which was dealt while `line` was held, would have come to at the hero's own
    /// pace. `by_the_clock` is the part of it that would have been dealt with no cast at all.
    pub fn at_own_pace(&self, line: Line, damage: i64, by_the_clock: i64) -> i64 {
        let played = self.played[line as usize].max(1);
        let own = self.own[line as usize].max(1);
        let of_casts = (damage - self.trail_damage - by_the_clock).max(0);
        damage - of_casts + of_casts.saturating_mul(played) / own
    }
}
