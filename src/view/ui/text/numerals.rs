//! Numbers as they are written on screen. Neither form allocates.

use std::fmt::Display;

use crate::game::TICKS_PER_SECOND;

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> impl Display {
    let seconds = ticks / TICKS_PER_SECOND;
    std::fmt::from_fn(move |formatter| write!(formatter, "{:02}:{:02}", seconds / 60, seconds % 60))
}

/// A number in Roman numerals, up to 89.
pub fn numeral(number: usize) -> impl Display {
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    let tens = TENS[number / 10 % TENS.len()];
    let units = UNITS[number % 10];
    std::fmt::from_fn(move |formatter| write!(formatter, "{tens}{units}"))
}
