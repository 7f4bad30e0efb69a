//! The world's own clock.

use crate::engine::{TICKS_PER_SECOND, Time};

/// Counts the ticks of play. It stands still under a pause, an offer or a menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    ticks: u32,
}

impl Clock {
    pub const MINUTE: u32 = 60 * TICKS_PER_SECOND;
    /// Timed rules, conditions, auras and traps are looked at once in this many ticks.
    pub const BEAT: u32 = 6;

    pub fn at(ticks: u32) -> Self {
        Self { ticks }
    }

    pub fn advance(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub fn now(self) -> u32 {
        self.ticks
    }

    pub fn minutes(self) -> u32 {
        self.ticks / Self::MINUTE
    }

    pub fn is_first_tick(self) -> bool {
        self.ticks == 1
    }

    pub fn is_on_beat(self) -> bool {
        self.ticks.is_multiple_of(Self::BEAT)
    }

    /// The tick that comes `time` from now.
    pub fn after(self, time: Time) -> u32 {
        self.ticks.saturating_add(time.ticks())
    }
}
