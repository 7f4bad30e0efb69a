//! Which screen is up, what has the focus, and the run under it all.
//!
//! Each part uses only the parts that are listed before it:
//!
//! - `host`: what is known of the computer and the person at it.
//! - `packs`: the packs that there are, and all that is loaded from them.
//! - `run`: the run that is being played, and when it is saved.
//! - `watching`: a replay that is being played back.
//! - `context`: all the state that outlives a screen.
//! - `screens`: the screens, which read the context and return commands.
//! - `game`: holds the context and the screens that are up, and carries out the commands.
//! - `for_host`: what the window and the commands may ask of a game.
//! - `runner`: a game with the person, script or bot that plays it.

mod context;
mod for_host;
mod game;
mod host;
mod packs;
mod pointing;
mod run;
mod runner;
mod screens;
#[cfg(test)]
mod tests;
mod watching;

pub use context::Request;
pub use game::{Game, Outcome};
pub use host::{Device, Host};
pub use packs::{Assets, Library, StageSource, Unavailable};
pub use runner::{Driver, Runner};
pub use screens::{Capture, RawInput, Typing};
pub use watching::Clip;

pub use crate::view::ui::ClickTarget;
pub use crate::view::{Extent, stick_aim};
#[cfg(feature = "bench")]
pub use watching::Playback;
