//! How much a monster can take before it staggers, and what keeps it from staggering for ever.

use crate::engine::Time;
use crate::game::clock::Clock;

/// A monster that is left alone for this long has all its poise again. A boss never has.
const RECOVERY: Time = Time::ms(1500);
/// For this long after a stagger, only a wind-up can be broken.
const RESPITE: Time = Time::ms(1200);
/// For this long after it has opened, a boss loses no poise.
const BOSS_RESPITE: Time = Time::ms(7000);
/// A monster that has lost this many wind-ups running is braced until it has struck.
const MOST_BROKEN: u8 = 2;

/// One hit on a monster's poise.
pub struct Strain {
    pub amount: i32,
    /// The poise that the monster has when it is fresh.
    pub limit: i32,
    pub is_on_a_boss: bool,
    pub is_winding_up: bool,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Poise {
    spent: i32,
    /// The ticks of play at which what is spent comes back, and at which the respite ends.
    recovers_at: u32,
    respite_ends_at: u32,
    broken_wind_ups: u8,
}

impl Poise {
    /// Takes a hit, and returns whether it staggers.
    pub fn take(&mut self, strain: &Strain, clock: Clock) -> bool {
        let has_respite = clock.now() < self.respite_ends_at;
        if strain.is_on_a_boss && has_respite {
            return false;
        }
        if !strain.is_on_a_boss && clock.now() >= self.recovers_at {
            self.spent = 0;
        }
        self.recovers_at = clock.after(RECOVERY);
        self.spent += strain.amount;
        if self.spent < strain.limit {
            return false;
        }

        self.spent = 0;
        if strain.is_on_a_boss {
            self.respite_ends_at = clock.after(BOSS_RESPITE);
            return true;
        }
        if self.is_braced() || (has_respite && !strain.is_winding_up) {
            return false;
        }
        self.respite_ends_at = clock.after(RESPITE);
        self.broken_wind_ups += u8::from(strain.is_winding_up);
        true
    }

    /// Whether a hit that landed now would stagger.
    pub fn would_break(mut self, strain: &Strain, clock: Clock) -> bool {
        self.take(strain, clock)
    }

    pub fn spent(self) -> i32 {
        self.spent
    }

    pub fn is_braced(self) -> bool {
        self.broken_wind_ups >= MOST_BROKEN
    }

    /// Notes that the monster has carried a move through.
    pub fn note_strike(&mut self) {
        self.broken_wind_ups = 0;
    }
}
