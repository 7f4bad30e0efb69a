//! A body's burn, stun and stagger.

use crate::engine::{Component, Time, Timer};

const BURN_PULSE: Time = Time::ms(500);
const BURN_PULSES: i32 = 5;
const STUN_IMMUNITY: Time = Time::ms(2500);

#[derive(Clone, Debug, Default, Hash)]
pub struct Ailments {
    /// Damage still to come, over `pulses_left` pulses.
    burn: i32,
    pulses_left: i32,
    pulse: Timer,
    /// Burn damage that waits for the battle phase.
    due: i32,
    stun: Timer,
    immunity: Timer,
    stagger: Timer,
}

impl Ailments {
    /// Sets the body burning for `damage`, on top of any burn that it has.
    pub fn ignite(&mut self, damage: i32) {
        if !self.is_burning() {
            self.pulse = Timer::running(BURN_PULSE);
        }
        self.burn = self.burn.saturating_add(damage);
        self.pulses_left = BURN_PULSES;
    }

    pub fn put_out(&mut self) {
        self.burn = 0;
    }

    /// Stuns the body, unless it is still immune from its last stun. Returns whether the stun took
    /// hold.
    pub fn stun(&mut self, length: Time) -> bool {
        let takes_hold = self.immunity.is_ready();
        if takes_hold {
            self.stun = Timer::running(length);
            self.immunity = Timer::running(length + STUN_IMMUNITY);
        }
        takes_hold
    }

    pub fn stagger(&mut self, length: Time) {
        self.stagger = Timer::running(length);
    }

    pub fn is_staggered(&self) -> bool {
        !self.stagger.is_ready()
    }

    /// Whether a stun or a stagger keeps the body from acting.
    pub fn is_reeling(&self) -> bool {
        self.is_stunned() || self.is_staggered()
    }

    pub fn is_burn_due(&self) -> bool {
        self.due > 0
    }

    pub fn take_burn(&mut self) -> i32 {
        std::mem::take(&mut self.due)
    }

    pub fn burn_left(&self) -> i32 {
        self.burn
    }

    pub fn is_burning(&self) -> bool {
        self.burn > 0
    }

    pub fn is_stunned(&self) -> bool {
        !self.stun.is_ready()
    }
}

impl Component for Ailments {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        self.stun.tick(dt);
        self.immunity.tick(dt);
        self.stagger.tick(dt);

        let is_pulsing = self.pulse.tick(dt);
        if is_pulsing && self.is_burning() {
            let damage = (self.burn / self.pulses_left.max(1)).max(1);
            self.due = self.due.saturating_add(damage);
            self.burn -= damage;
            self.pulses_left -= 1;
            self.pulse.start(BURN_PULSE);
        }
    }
}
