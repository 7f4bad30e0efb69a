//! A hero's level and experience.

use crate::engine::{Component, Time};

/// The experience that level `n` takes to leave is `flat + linear·n + square·n²`.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Curve {
    flat: i32,
    linear: i32,
    square: i32,
}

impl Curve {
    pub const STORY: Self = Self {
        flat: 30,
        linear: 30,
        square: 0,
    };
    pub const FLOOD: Self = Self {
        flat: 10,
        linear: 8,
        square: 9,
    };
}

#[derive(Clone, Debug, Hash)]
pub struct Level {
    curve: Curve,
    pub number: i32,
    /// The experience that has been earned towards the next level.
    pub experience: i32,
    /// Level-ups whose reward has not been chosen yet.
    pub unspent: i32,
}

impl Level {
    pub fn first(curve: Curve) -> Self {
        Self {
            curve,
            number: 1,
            experience: 0,
            unspent: 0,
        }
    }

    pub fn earn(&mut self, experience: i32) {
        self.experience = self.experience.saturating_add(experience);
    }

    /// The experience that this level takes to leave.
    pub fn needed(&self) -> i32 {
        let Curve {
            flat,
            linear,
            square,
        } = self.curve;
        square
            .saturating_mul(self.number)
            .saturating_add(linear)
            .saturating_mul(self.number)
            .saturating_add(flat)
    }
}

impl Component for Level {
    /// How many levels were gained.
    type Outcome = i32;

    fn tick(&mut self, _: Time, (): ()) -> i32 {
        let before = self.number;
        while self.experience >= self.needed() {
            self.experience -= self.needed();
            self.number = self.number.saturating_add(1);
            self.unspent = self.unspent.saturating_add(1);
        }
        self.number - before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_gain_can_be_several_levels_and_keeps_the_rest() {
        let mut level = Level::first(Curve {
            flat: 0,
            linear: 10,
            square: 0,
        });
        level.earn(10 + 20 + 30 + 7);
        assert_eq!(level.tick(Time::TICK, ()), 3);
        assert_eq!((level.number, level.experience, level.unspent), (4, 7, 3));
        assert_eq!(level.tick(Time::TICK, ()), 0);
    }
}
