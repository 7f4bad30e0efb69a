//! What every object has in common: hit flash, last damage and slow.

use super::fixed::Percent;
use super::pool::Id;
use super::time::{Time, Timer};

const FLASH: Time = Time::ms(100);
/// Hits this close to the first one share its damage text.
const TEXT_WINDOW: Time = Time::ms(250);
const SLOWEST: Percent = Percent(25);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Damage {
    pub amount: i32,
    pub critical: bool,
}

impl Damage {
    /// Damage that is not critical.
    pub fn plain(amount: i32) -> Self {
        Self {
            amount,
            critical: false,
        }
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Status {
    flash: Timer,
    last_damage: Damage,
    text_window: Timer,
    /// The text that shows `last_damage`, once the event phase has made it.
    pub text: Option<Id>,
    slow: Timer,
    slowed_to: Percent,
    /// The share of its speed that the ground takes from the object, while it stands there.
    pub drag: Percent,
}

impl Status {
    pub fn tick(&mut self, dt: Time) {
        self.flash.tick(dt);
        self.text_window.tick(dt);
        self.slow.tick(dt);
    }

    /// Flashes and adds up the damage. A hit that is not close to the last needs a new text.
    pub fn record_hit(&mut self, damage: Damage) {
        self.flash = Timer::running(FLASH);
        if self.text_window.is_ready() {
            self.text_window = Timer::running(TEXT_WINDOW);
            self.last_damage = Damage::default();
            self.text = None;
        }
        self.last_damage.amount = self.last_damage.amount.saturating_add(damage.amount);
        self.last_damage.critical |= damage.critical;
    }

    /// Slows the object to `speed` for `length`. Where slows overlap, the lower speed and the
    /// longer time hold.
    pub fn slow_to(&mut self, speed: Percent, length: Time) {
        self.slowed_to = self.timed_speed().min(speed).max(SLOWEST);
        self.slow = Timer::running(length.max(self.slow.left()));
    }

    /// The stronger of the slow and the drag holds.
    pub fn speed(&self) -> Percent {
        self.timed_speed().min(Percent::WHOLE - self.drag)
    }

    pub fn is_slowed(&self) -> bool {
        self.speed() < Percent::WHOLE
    }

    fn timed_speed(&self) -> Percent {
        if self.slow.is_ready() {
            Percent::WHOLE
        } else {
            self.slowed_to
        }
    }

    #[cfg(test)]
    pub fn is_flashing(&self) -> bool {
        !self.flash.is_ready()
    }

    pub fn flash(&self) -> Timer {
        self.flash
    }

    pub fn last_damage(&self) -> Damage {
        self.last_damage
    }
}
