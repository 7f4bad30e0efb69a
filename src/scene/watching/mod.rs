//! Watching a replay. The screen with the buttons is `screens/replay.rs`.

mod clip;
mod faults;
mod playback;
mod viewer;

pub use clip::Clip;
pub use faults::describe_fault;
pub use playback::Playback;
pub use viewer::Viewer;
