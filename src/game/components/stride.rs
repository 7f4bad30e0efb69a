//! How a hero's walk gathers speed and loses it, and how a swing steps in.

use crate::engine::{Component, Percent, Time, Timer, Vec2};

const TICKS_TO_START: i32 = 3;
const TICKS_TO_STOP: i32 = 2;
/// The furthest that a hero walks in a tick, whatever its boons. Under half a tile, no wall is skipped.
const FASTEST: i32 = 2 * Vec2::UNIT / 5;
const STEP_IN_TICKS: i32 = 5;

/// How a hero means to walk in one tick.
pub struct Walk {
    pub way: Option<Vec2>,
    /// The time that a tile takes at full speed.
    pub step_interval: Time,
    /// The share of full speed that is allowed.
    pub pace: Percent,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Stride {
    /// The way that is walked in each tick of the hero's own time.
    velocity: Vec2,
    /// The way that a swing carries the hero in each tick, while `stepping_in` runs.
    step_in: Vec2,
    stepping_in: Timer,
}

impl Stride {
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Carries the hero all of `way` over the next few ticks, unless it walks off first.
    pub fn step_in(&mut self, way: Vec2) {
        self.step_in = way.scaled(1, STEP_IN_TICKS);
        self.stepping_in = Timer::running(Time::TICK * STEP_IN_TICKS);
    }

    pub fn stop_stepping_in(&mut self) {
        self.stepping_in = Timer::default();
    }

    fn approach(&mut self, goal: Vec2, full_speed: i32) {
        let is_braking = goal == Vec2::ZERO || goal.dot(self.velocity) < 0;
        let ticks = if is_braking {
            TICKS_TO_STOP
        } else {
            TICKS_TO_START
        };
        // The one that is added makes up for rounding, which would otherwise cost a tick.
        let most = full_speed / ticks + 1;
        let change = goal - self.velocity;
        self.velocity = if change.length() <= most + 1 {
            goal
        } else {
            self.velocity + change.with_length(most)
        };
    }
}

/// The outcome is the way that the hero goes in this tick, if nothing stops it.
impl Component<Walk> for Stride {
    type Outcome = Vec2;

    fn tick(&mut self, dt: Time, walk: Walk) -> Vec2 {
        let full_speed = Time::TICK
            .share_of(walk.step_interval, Vec2::UNIT)
            .min(FASTEST);
        let goal = walk
            .way
            .map_or(Vec2::ZERO, |way| way.with_length(walk.pace.of(full_speed)));
        self.approach(goal, full_speed);

        if walk.way.is_some() {
            self.stop_stepping_in();
        }
        let mut motion = self.velocity;
        if !self.stepping_in.is_ready() {
            motion = motion + self.step_in;
        }
        self.stepping_in.tick(dt);
        motion.scaled(dt.parts(), Time::TICK.parts())
    }
}
