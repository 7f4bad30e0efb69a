//! Whole ticks with thousands of monsters and missiles: against a peer, and against themselves.

mod field;
mod pairs;
mod peer;
mod scale;
mod versus;

pub use scale::run as against_itself;
pub use versus::run as against_peer;

/// Of monsters, and again of missiles.
const FULL_SIZE: usize = 10_000;
const SWARMER: &str = "jot";
/// Longer than a damage text lives, so that every pool has reached its size.
const WARM_UP: usize = 100;
/// Few enough that scattered monsters, which all walk towards the hero, stay scattered.
const TICKS: usize = 200;
