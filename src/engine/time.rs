//! Simulation time and timers.

use std::ops::{Add, Mul, Sub};

use super::fixed::Percent;

pub const TICKS_PER_SECOND: u32 = 60;

/// A span of simulation time, in 1/256 tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i32);

impl Time {
    pub const ZERO: Self = Self(0);
    pub const TICK: Self = Self(256);

    pub const fn ms(milliseconds: i32) -> Self {
        Self((milliseconds as i64 * 256 * TICKS_PER_SECOND as i64 / 1000) as i32)
    }

    /// A span of this many 1/256 ticks.
    pub const fn from_parts(parts: i32) -> Self {
        Self(parts)
    }

    /// The span in 1/256 ticks.
    pub const fn parts(self) -> i32 {
        self.0
    }

    /// The span in seconds, for display only: the rules never use floating point.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / (256 * TICKS_PER_SECOND) as f32
    }

    /// The span in whole ticks, rounded down.
    pub fn ticks(self) -> u32 {
        (self.0.max(0) / Self::TICK.0) as u32
    }

    /// The span in whole ticks, rounded up.
    pub fn ticks_until_over(self) -> u32 {
        Self(self.0.saturating_add(Self::TICK.0 - 1)).ticks()
    }

    /// `amount × self / whole`.
    pub fn share_of(self, whole: Self, amount: i32) -> i32 {
        (i64::from(amount) * i64::from(self.0) / i64::from(whole.0.max(1))) as i32
    }

    /// How long this span takes at `speed`.
    pub fn at_speed(self, speed: Percent) -> Self {
        Self((i64::from(self.0) * 100 / i64::from(speed.0.max(1))) as i32)
    }
}

impl Add for Time {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Time {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i32> for Time {
    type Output = Self;
    fn mul(self, times: i32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl Mul<Percent> for Time {
    type Output = Self;
    fn mul(self, ratio: Percent) -> Self {
        Self(ratio.of(self.0))
    }
}

/// A countdown that starts ready.
///
/// Started again in the tick in which it ran out, it carries the overshoot, so a repeating action keeps
/// its exact rate. Left idle for a tick, it forgets the overshoot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timer {
    left: Time,
    length: Time,
}

impl Timer {
    pub fn running(length: Time) -> Self {
        Self {
            left: length,
            length,
        }
    }

    /// Counts down by `dt`, and returns whether the timer ran out in this very call.
    pub fn tick(&mut self, dt: Time) -> bool {
        // Most timers are idle, and leaving them unwritten keeps their memory clean.
        if self.left == Time::ZERO {
            return false;
        }
        let was_running = !self.is_ready();
        self.left = if was_running {
            self.left - dt
        } else {
            Time::ZERO
        };
        was_running && self.is_ready()
    }

    pub fn start(&mut self, length: Time) {
        *self = Self {
            left: length + self.left.min(Time::ZERO),
            length,
        };
    }

    /// A running timer, of which `elapsed` has already passed.
    pub fn resume(length: Time, elapsed: Time) -> Self {
        Self {
            left: length - elapsed,
            length,
        }
    }

    pub fn is_ready(self) -> bool {
        self.left <= Time::ZERO
    }

    /// The timer while it runs, and otherwise one that keeps nothing of its last run.
    pub fn or_idle(self) -> Self {
        if self.is_ready() {
            Self::default()
        } else {
            self
        }
    }

    pub fn left(self) -> Time {
        self.left.max(Time::ZERO)
    }

    pub fn length(self) -> Time {
        self.length
    }

    pub fn elapsed(self) -> Time {
        self.length - self.left()
    }

    /// How far the timer has run, from 0 to 1, for display only.
    pub fn progress(self) -> f32 {
        if self.is_ready() {
            1.0
        } else {
            self.elapsed().seconds() / self.length.seconds()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeating_timer_starts_ready_and_carries_its_remainder() {
        let mut timer = Timer::default();
        let mut fired = Vec::new();
        for tick in 0..37 {
            timer.tick(Time::TICK);
            if timer.is_ready() {
                timer.start(Time::ms(120));
                fired.push(tick);
            }
        }
        assert_eq!(fired, [0, 8, 15, 22, 29, 36]);
    }

    #[test]
    fn an_idle_timer_banks_nothing() {
        let mut timer = Timer::running(Time::ms(20));
        for _ in 0..50 {
            timer.tick(Time::TICK);
        }
        timer.start(Time::ms(120));
        assert_eq!(timer.left(), Time::ms(120));
    }
}
