//! The battle phase: every strike and contact of the tick turns into damage, once.
//!
//! A function that takes a [`Battle`] can set off rules, and a rule can change anything in it.
//! Every other function lists what it can change. All damage is dealt in [`hit`].

mod actions;
mod attacks;
mod auras;
mod blackboard;
mod deaths;
mod effects;
mod floor;
mod free_attacks;
mod hazards;
mod hit;
mod kept_stats;
mod knockback;
mod leaps;
mod missiles;
mod moves;
mod offspring;
mod phase;
mod shortlist;
mod spawners;
mod stagger;
mod state;
mod sweeps;
mod triggers;
mod upkeep;

pub use effects::Afflictions;
pub use hazards::{harm_heroes_on, hit_monsters_on, work_trap_of_surface};
pub use hit::{Hit, HitKind, apply_hit};
pub use phase::run;
pub use state::{Battle, Buffers, Ledger};
pub use triggers::raise_for_heroes;
