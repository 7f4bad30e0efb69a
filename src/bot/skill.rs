//! The limits that a bot plays under. They model people, and are never tuned to suit the game.

use std::ops::RangeInclusive;

use crate::game::{Percent, Time, named};

named! {
    /// How a bot plays. The last four have the skilled bot's limits, and each leaves out one part of the game.
    pub enum Skill as "bot" {
        Skilled = "skilled",
        Average = "average",
        Novice = "novice",
        Masher = "masher",
        Kiter = "kiter",
        Unmarked = "unmarked",
        Heedless = "heedless",
    }
}

/// How many milliseconds a lapse adds to the time that it takes to notice a warning.
pub const LAPSE_MS: RangeInclusive<i32> = 200..=800;

/// The numbers of one skill. [`Skill`]'s methods of the same names say what they mean.
struct Limits {
    reaction: Time,
    lapses: Percent,
    slips: Percent,
    whims: Percent,
}

const SKILLED: Limits = Limits {
    reaction: Time::ms(280),
    lapses: Percent(8),
    slips: Percent(3),
    whims: Percent(0),
};

const AVERAGE: Limits = Limits {
    reaction: Time::ms(350),
    lapses: Percent(14),
    slips: Percent(6),
    whims: Percent(40),
};

const NOVICE: Limits = Limits {
    reaction: Time::ms(420),
    lapses: Percent(20),
    slips: Percent(10),
    whims: Percent(100),
};

impl Skill {
    /// The time from a warning's appearing to the first step away.
    pub fn reaction(self) -> Time {
        self.limits().reaction
    }

    /// The share of warnings that are noticed late.
    pub fn lapses(self) -> Percent {
        self.limits().lapses
    }

    /// The share of steps that go an eighth of a turn wrong.
    pub fn slips(self) -> Percent {
        self.limits().slips
    }

    /// The share of offers and events at which the bot takes any option, without weighing them.
    pub fn whims(self) -> Percent {
        self.limits().whims
    }

    /// Whether the bot breaks furniture on purpose.
    pub fn uses_furniture(self) -> bool {
        matches!(self, Self::Skilled | Self::Average | Self::Unmarked)
    }

    fn limits(self) -> Limits {
        match self {
            Self::Skilled | Self::Masher | Self::Kiter | Self::Unmarked | Self::Heedless => SKILLED,
            Self::Average => AVERAGE,
            Self::Novice => NOVICE,
        }
    }
}
