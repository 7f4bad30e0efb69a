//! The battle phase: every strike and contact of the tick turns into damage, once.

mod actions;
mod auras;
mod deaths;
mod effects;
mod floor_actions;
mod free_attacks;
mod hazards;
mod hero_hits;
mod hits;
mod hostile;
mod knockback;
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
