//! The limits that a bot plays under. They model people, and are never tuned to suit the game.

use crate::game::{Percent, Time, named};

named! {
    /// The last three have the skilled bot's limits, and each leaves out one part of the game.
    pub enum Skill as "bot" {
        Skilled = "skilled",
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
        Time::ms(if self == Self::Novice { 420 } else { 280 })
    }

    /// The share of warnings that are noticed late.
    pub fn lapses(self) -> Percent {
        Percent(if self == Self::Novice { 20 } else { 8 })
    }

    /// The share of steps that go an eighth of a turn wrong.
    pub fn slips(self) -> Percent {
        Percent(if self == Self::Novice { 10 } else { 3 })
    }
}
