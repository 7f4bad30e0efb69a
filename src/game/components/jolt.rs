//! What a hit does to a body at once: it is held for a moment, and then recoils.

use crate::engine::{Component, Time, Timer, Vec2};
use crate::game::lines::Force;
use crate::game::space::Direction;

const RECOIL: Time = Time::ms(200);

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Jolt {
    /// A timer that runs through the hit-stop and the recoil.
    pub timer: Timer,
    pub force: Force,
    pub way: Direction,
}

impl Default for Jolt {
    fn default() -> Self {
        Self {
            timer: Timer::default(),
            force: Force::default(),
            way: Direction::East,
        }
    }
}

impl Jolt {
    /// Begins a new jolt. One that is no harder waits until the body has been free for as long as
    /// it was held, so no rain of blows can pin it.
    pub fn begin(&mut self, force: Force, push: Vec2) {
        let is_fresh = !self.timer.is_ready() && self.timer.elapsed() < self.force.hit_stop() * 2;
        let Some(way) = Direction::nearest(push) else {
            return;
        };
        if !is_fresh || force > self.force {
            let timer = Timer::running(force.hit_stop() + RECOIL);
            *self = Self { timer, force, way };
        }
    }

    pub fn is_holding(&self) -> bool {
        self.timer.left() > RECOIL
    }

    /// The recoil, which has yet to begin while the body is held.
    pub fn recoil(&self) -> Timer {
        Timer::resume(RECOIL, (RECOIL - self.timer.left()).max(Time::ZERO))
    }
}

impl Component for Jolt {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (): ()) {
        self.timer.tick(dt);
    }
}
