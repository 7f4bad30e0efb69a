//! Which of its weapon's swings a hero is making, and which comes next.

use crate::engine::{Component, Time, Timer};
use crate::game::content::{Swing, WeaponSpec};

/// A chain begins again if Blade is left ready for this long, and a dash attack is missed.
const GRACE: Time = Time::ms(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Link {
    /// The swing with this place in the chain.
    Nth(usize),
    DashAttack,
}

impl Default for Link {
    fn default() -> Self {
        Self::Nth(0)
    }
}

impl Link {
    /// A weapon that has just been bought may have a shorter chain than the last.
    fn of(self, weapon: &WeaponSpec) -> Swing {
        match self {
            Self::Nth(place) => weapon.chain[place % weapon.chain.len()],
            Self::DashAttack => weapon.dash_attack,
        }
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Chain {
    current: Link,
    next: Link,
    /// When this timer runs out, the next swing is the first again.
    lapse: Timer,
    /// Whether the current swing has hit anything.
    pub has_landed: bool,
}

impl Chain {
    /// The swing that is being made, or was made last.
    pub fn current(&self, weapon: &WeaponSpec) -> Swing {
        self.current.of(weapon)
    }

    pub fn next(&self, weapon: &WeaponSpec) -> Swing {
        self.next.of(weapon)
    }

    /// Begins the next swing, which keeps Blade busy for `length`.
    pub fn advance(&mut self, weapon: &WeaponSpec, length: Time) {
        self.current = self.next;
        self.next = match self.current {
            Link::Nth(place) => Link::Nth((place + 1) % weapon.chain.len()),
            Link::DashAttack => Link::default(),
        };
        self.lapse = Timer::running(length + GRACE);
        self.has_landed = false;
    }

    /// Breaks the chain for a dash that lasts `length`, out of which comes the dash attack.
    pub fn dash(&mut self, length: Time) {
        self.next = Link::DashAttack;
        self.lapse = Timer::running(length + GRACE);
    }
}

impl Component for Chain {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        let has_lapsed = self.lapse.tick(dt);
        if has_lapsed {
            self.next = Link::default();
        }
    }
}
