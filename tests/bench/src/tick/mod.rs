//! Whole ticks with thousands of monsters and missiles: against a peer, and against themselves.

mod field;
mod pairs;
mod peer;
mod scale;
mod versus;

pub use scale::run as against_itself;
pub use versus::run as against_peer;

/// How many monsters the full field has, and also how many missiles.
const FULL_SIZE: usize = 10_000;
const SWARMER: &str = "jot";
/// The ticks before measuring. They outlast a damage text, so that every pool has reached its size.
const WARM_UP: usize = 100;
/// The ticks that are measured: few enough that scattered monsters, which all walk towards the
/// hero, stay scattered.
const TICKS: usize = 200;
