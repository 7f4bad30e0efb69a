//! The battle phase: every strike and contact of the tick turns into damage, once.

mod actions;
mod auras;
mod deaths;
mod effects;
mod free_attacks;
mod hero_hits;
mod hostile;
mod marks;
mod missiles;
mod offspring;
mod phase;
mod spawners;
mod state;
mod triggers;
mod upkeep;
mod wounds;

pub use state::{Battle, BattleScratch};
pub use upkeep::BEAT_TICKS;
