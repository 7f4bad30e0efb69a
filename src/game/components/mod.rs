//! The components that heroes and monsters are made of.

mod ailments;
mod body;
mod boons;
mod brain;
mod combat;
mod controls;
mod footsteps;
mod gait;
mod health;
mod inkwell;
mod level;
mod memory;
mod mover;
mod part_slots;
mod party;
mod stats;
mod steering;
mod turn;

pub use ailments::Ailments;
pub use body::{Body, Faction};
pub use boons::Boons;
pub use brain::{AiState, Blackboard, Brain, Decision, Senses};
pub use combat::Combat;
pub use controls::Controls;
pub use footsteps::Footsteps;
pub use health::Health;
pub use inkwell::Inkwell;
pub use level::{Curve, Level};
pub use memory::{Limited, Memory, NEVER};
pub use mover::{Cut, Intent, Mover, glide_position};
pub use part_slots::{PartSlot, PartSlots};
pub use party::{Companion, Party, PartyHero, Pursuit, Quarry, Seeker};
pub use stats::{Stats, bonus};
pub use turn::Turns;
