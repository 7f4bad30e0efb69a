//! The limits that a bot plays under. They model people, and are never tuned to suit the game.

use crate::game::{Percent, Time, named};

named! {
    /// The last three have the skilled bot's limits, and each leaves out one part of the game.
    pub enum Skill as "bot" {
        Skilled = "skilled",
        Average = "average",
        Novice = "novice",
        Masher = "masher",
        Kiter = "kiter",
        Unmarked = "unmarked",
    }
}

/// A warning that is noticed late is noticed this many more milliseconds after it appears.
pub const LAPSE: std::ops::RangeInclusive<i32> = 200..=800;

impl Skill {
    /// From a warning's appearing to the first step away.
    pub fn reaction(self) -> Time {
        Time::ms(self.of([280, 350, 420]))
    }

    /// The share of warnings that are noticed late.
    pub fn lapses(self) -> Percent {
        Percent(self.of([8, 14, 20]))
    }

    /// The share of steps that go an eighth of a turn wrong.
    pub fn slips(self) -> Percent {
        Percent(self.of([3, 6, 10]))
    }

    /// The share of offers at which it takes any card, without weighing them.
    pub fn whims(self) -> Percent {
        Percent(self.of([0, 40, 100]))
    }

    fn of(self, [skilled, average, novice]: [i32; 3]) -> i32 {
        match self {
            Self::Skilled | Self::Masher | Self::Kiter | Self::Unmarked => skilled,
            Self::Average => average,
            Self::Novice => novice,
        }
    }
}
