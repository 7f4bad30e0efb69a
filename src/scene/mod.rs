//! Which screen is up, what has the focus, and the run under it all.

mod active_run;
mod assets;
mod context;
mod drawing;
mod forecaster;
mod game;
mod gauge;
mod host;
mod library;
mod live_world;
mod page;
mod playback;
mod prompts;
mod rehearsal;
mod reload;
mod runner;
mod screens;
mod sharing;
mod showcase;
mod stages;
#[cfg(test)]
mod tests;
mod transitions;
mod watching;

pub use assets::Assets;
pub use game::{Game, Outcome};
pub use host::{Device, Host};
pub use library::{Library, Unavailable};
pub use runner::{Driver, Runner};
pub use screens::{Capture, RawInput, Typing};
pub use sharing::{Clip, Request};
pub use stages::StageSource;

pub use crate::view::ui::Target;
pub use crate::view::{Extent, stick_aim};
#[cfg(feature = "bench")]
pub use playback::Playback;
