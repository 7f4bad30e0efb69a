//! The ink that Bolt spends. Time refills one shot; Blade earns the rest.

use crate::engine::{Component, Percent, Time, Timer};

const SHOTS: i32 = 4;
const ONE_SHOT: Percent = Percent::WHOLE;
const DROP: Percent = Percent(5);
const DROP_INTERVAL: Time = Time::ms(90);

#[derive(Clone, Debug, Hash)]
pub struct Inkwell {
    /// The ink that is left, in hundredths of a shot.
    level: Percent,
    shots: i32,
    drip: Timer,
}

impl Inkwell {
    pub fn full(extra_shots: i32) -> Self {
        let shots = (SHOTS + extra_shots).max(1);
        Self {
            level: Percent(100 * shots),
            shots,
            drip: Timer::default(),
        }
    }

    pub fn add(&mut self, share: Percent) {
        // Adding neither makes a debt nor deepens one.
        let least = self.level.min(Percent::ZERO);
        let full = Percent(100 * self.shots);
        self.level = (self.level + share).clamp(least, full);
    }

    /// Spends ink. A shot that costs more than is left takes the level below zero.
    pub fn spend(&mut self, cost: Percent) {
        self.level = self.level - cost;
    }

    pub fn has_shot(&self) -> bool {
        self.level >= ONE_SHOT
    }

    pub fn level(&self) -> Percent {
        self.level
    }

    /// The ink that is missing from a full inkwell.
    pub fn spent(&self) -> Percent {
        Percent(100 * self.shots) - self.level
    }

    pub fn capacity(&self) -> i32 {
        self.shots
    }
}

impl Component for Inkwell {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        self.drip.tick(dt);
        if self.drip.is_ready() && !self.has_shot() {
            self.level = (self.level + DROP).min(ONE_SHOT);
            self.drip.start(DROP_INTERVAL);
        }
    }
}
