//! The hero's three lines, the marks that punctuate them, and the attacks that they come to.

mod attack;
mod casts;
mod grammar;
mod loadout;
mod manner;
mod mark;
mod modifiers;
mod outline;
mod passage;
mod sentence;
#[cfg(test)]
mod tests;

pub use attack::{Attack, Emphasis, Shape};
pub use casts::Casts;
#[cfg(test)]
pub use casts::MAX_ATTACKS;
pub use grammar::Branch;
pub use loadout::{Line, Loadout, Place};
pub use manner::{Force, Manner, Stroke};
pub use mark::{Class, Mark, MarkSet};
pub use modifiers::CRITICAL_DAMAGE;
pub use outline::{Outline, OutlineNode};
pub use passage::Slots;
pub use sentence::Sentence;
