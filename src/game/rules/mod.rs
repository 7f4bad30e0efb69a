//! Works out the parts of the language that only look: conditions, stats, and who has which passives.
//! What acts is in `battle/`.

mod condition;
mod scope;
mod stat;

pub use scope::{MAX_LOOKED_AT, RunInfo, Scope};
