//! Converts replays of version 1, which hold only inputs, by playing them once.
//!
//! That needs the rules of 0.1.0, so no version after 0.2.0 can have this module, nor `replay/version_1.rs`.

mod folder;
mod playing;

pub use folder::Conversion;
pub use playing::{Progress, Unconverted, convert};
