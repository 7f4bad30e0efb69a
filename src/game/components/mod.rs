//! The components that the hero and the monsters are made of.

mod ailments;
mod brain;
mod brood;
mod combat;
mod controls;
mod footsteps;
mod gait;
mod health;
mod inkwell;
mod level;
mod memory;
mod mover;
mod stats;
mod steering;
mod turn;

pub use ailments::Ailments;
pub use brain::{AiState, Brain, Decision, Outlook, Senses};
pub use brood::{Berth, Brood};
pub use combat::Combat;
pub use controls::Controls;
pub use footsteps::Footsteps;
pub use health::Health;
pub use inkwell::Inkwell;
pub use level::{Curve, Level};
pub use memory::{Limited, Memory, NEVER};
pub use mover::{Cut, Intent, Mover};
pub use stats::{Stats, bonus};
pub use turn::Turns;
