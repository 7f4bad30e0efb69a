//! A body's hit points.

use serde::{Deserialize, Serialize};

use crate::engine::Percent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Health {
    pub now: i32,
    #[serde(rename = "most")]
    pub max: i32,
}

impl Health {
    pub fn full(max: i32) -> Self {
        Self { now: max, max }
    }

    /// Takes health away, and returns how much was really lost. Only `apply_hit` calls this, and
    /// Clippy sees to that.
    pub fn lose(&mut self, amount: i32) -> i32 {
        let lost = amount.min(self.now);
        self.now -= lost;
        lost
    }

    /// Restores health, and returns how much was really gained. The dead gain nothing.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let gained = if self.is_spent() {
            0
        } else {
            amount.min(self.missing())
        };
        self.now += gained;
        gained
    }

    /// Raises health to at least `least`, even for a dead body.
    pub fn raise_to(&mut self, least: i32) {
        self.now = self.now.max(least.min(self.max));
    }

    /// A higher maximum heals by as much. A lower one takes any health above it, which is not a
    /// hit, and never kills.
    pub fn change_max(&mut self, amount: i32) {
        self.max = self.max.saturating_add(amount).max(1);
        self.now = self.now.saturating_add(amount.max(0)).min(self.max);
    }

    /// Sets the maximum, and keeps the share of it that is left. The share is rounded up.
    pub fn rescale(&mut self, max: i32) {
        let scaled = self.now.max(0) as u64 * max as u64;
        self.now = scaled.div_ceil(self.max as u64) as i32;
        self.max = max;
    }

    pub fn missing(self) -> i32 {
        self.max - self.now
    }

    pub fn is_spent(self) -> bool {
        self.now <= 0
    }

    pub fn is_low(self) -> bool {
        !self.is_spent() && self.share() <= Percent(25)
    }

    pub fn share(self) -> Percent {
        Percent((i64::from(self.now) * 100 / i64::from(self.max.max(1))) as i32)
    }
}
