//! Replays: what was seen in every tick of a run, as key frames and differences. `docs/replay-format.md` has the file.
//!
//! A replay is played with no rules and no content, so no change to either can alter it.

mod blocks;
mod codec;
mod cursor;
mod draft;
mod file;
mod prediction;
mod preface;
mod recorder;
mod schema;
#[cfg(test)]
mod tests;
mod thinning;

pub use blocks::{MAX_FILE_BYTES, Replay, Stop};
pub use cursor::{Advance, Cursor};
pub use file::{EXTENSION, FileFault, Limit, check_header};
pub use recorder::ReplayRecorder;
