//! The hero's three lines, the marks that punctuate them, and the attacks that they come to.

mod attack;
mod loadout;
mod mark;

pub use attack::{Attack, CRITICAL_DAMAGE, LATE_BONUS, Shape, TWIN_DELAY};
pub use loadout::{Line, Loadout, Place};
pub use mark::{Mark, MarkSet, Sentence};
