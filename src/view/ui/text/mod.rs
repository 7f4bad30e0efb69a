//! The words on screen: reading the packs' message files, checking them, and looking messages up.

mod numerals;
mod string_checks;
mod strings;
mod words;

pub use numerals::{clock, numeral};
pub use strings::Strings;
pub use words::Words;
