//! Scripts and recordings: presses and releases by tick. `docs/commands.md` describes the format.

mod input_change;
mod notes;
mod reader;
mod recorder;
#[cfg(test)]
mod tests;

pub use reader::Script;
pub use recorder::Recorder;
