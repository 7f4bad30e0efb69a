//! Works out the parts of the language that only look: conditions, stats, and who has which passives.
//! What acts is in `battle/triggers.rs` and `battle/actions.rs`.

mod condition;
mod scope;
mod stat;

pub use scope::{MAX_LOOKED_AT, RunInfo, Scope};
