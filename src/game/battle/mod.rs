//! The battle phase: every strike and contact of the tick turns into damage, once.

mod deaths;
mod hero_hits;
mod hostile;
mod marks;
mod missiles;
mod phase;
mod spawners;
mod state;
mod wounds;

pub use state::{Battle, BattleScratch};
