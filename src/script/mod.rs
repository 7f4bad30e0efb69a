//! Scripts and recordings: presses and releases by tick. `docs/commands.md` describes the format.

mod change;
mod reader;
mod recorder;
#[cfg(test)]
mod tests;

pub use reader::Script;
pub use recorder::Recorder;

/// The newest version of the format. A recording that needs nothing that it added is still of the first.
const FORMAT: u32 = 2;
/// Begins a line that says something about the recording. To a plain reader of scripts it is a comment.
const NOTE: &str = "#:";
