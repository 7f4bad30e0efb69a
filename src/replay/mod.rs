//! Replays: what the rules were given in every tick of a run. `docs/files.md` describes the file.
//!
//! A script holds what a player pressed, menus and all. A replay holds only what reached the world, so it does not depend
//! on screens or records, and goes on across a Continue.

mod file;
mod recorder;
mod steps;
#[cfg(test)]
mod tests;

pub use file::{EXTENSION, FileFault};
pub use recorder::ReplayRecorder;
pub use steps::{Cursor, Keyframe, Replay, Step};
