//! The combat component: attack timing and reach, and nothing about damage.

use crate::engine::{Component, Time, Timer};
use crate::game::space::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Swing {
    #[default]
    Idle,
    WindingUp,
    /// The attack waits for the battle phase to deal its damage.
    Striking,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Combat {
    swing: Swing,
    wind_up: Timer,
    /// The cooldown covers the wind-up and the recovery after it.
    cooldown: Timer,
    targets: Vec<Tile>,
}

impl Combat {
    pub fn is_ready(&self) -> bool {
        self.swing == Swing::Idle && self.cooldown.is_ready()
    }

    /// Starts an attack on `tiles`, if the cooldown has passed. Those same tiles are struck after
    /// `wind_up`.
    pub fn attack(&mut self, tiles: impl IntoIterator<Item = Tile>, wind_up: Time, recovery: Time) {
        if !self.is_ready() {
            return;
        }
        self.retarget(tiles);
        self.wind_up = Timer::running(wind_up);
        self.cooldown.start(wind_up + recovery);
        self.swing = if self.wind_up.is_ready() {
            Swing::Striking
        } else {
            Swing::WindingUp
        };
    }

    /// Gives the attack under way other tiles. A hero's swing has no warning, so it follows the hero.
    pub fn retarget(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.targets.clear();
        self.targets.extend(tiles);
    }

    /// Gives up the attack under way, and waits `pause` before the next. The list's memory is kept.
    pub fn cancel(&mut self, pause: Time) {
        self.targets.clear();
        self.swing = Swing::Idle;
        self.wind_up = Timer::default();
        self.cooldown = Timer::running(pause);
    }

    pub fn is_striking(&self) -> bool {
        self.swing == Swing::Striking
    }

    /// Whether an attack strikes now. Asking ends the strike, so this is true once for each attack.
    pub fn take_strike(&mut self) -> bool {
        let is_striking = self.is_striking();
        if is_striking {
            self.swing = Swing::Idle;
        }
        is_striking
    }

    pub fn targets(&self) -> &[Tile] {
        &self.targets
    }

    /// The wind-up under way, if any.
    pub fn wind_up(&self) -> Option<Timer> {
        (self.swing != Swing::Idle).then_some(self.wind_up)
    }

    pub fn cooldown(&self) -> Timer {
        self.cooldown
    }

    /// The time from the last attack's strike to the end of its cooldown, while that runs.
    pub fn recovery(&self) -> Option<Timer> {
        let has_struck =
            self.swing == Swing::Idle && !self.cooldown.is_ready() && !self.targets.is_empty();
        if !has_struck {
            return None;
        }

        let since_strike = self.cooldown.elapsed() - self.wind_up.length();
        let length = since_strike + self.cooldown.left();
        Some(Timer::resume(length, since_strike))
    }
}

impl Component for Combat {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        self.cooldown.tick(dt);
        let has_wound_up = self.wind_up.tick(dt);
        if has_wound_up {
            self.swing = Swing::Striking;
        }
    }
}
