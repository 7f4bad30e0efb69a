//! The `glyphfall` program as a user runs it. These tests need a graphics adapter, but no display.
//!
//! They compare runs with each other, and pin no hash or balance number.

mod errors;
mod exports;
mod history;
mod home;
#[cfg(target_os = "linux")]
mod kills;
mod manual;
mod older_replays;
mod packs;
mod recordings;
mod released;
mod released_json;
mod sandbox;
mod saves;
mod shot;
#[cfg(unix)]
mod signals;
mod sim;
mod surroundings;
mod terminal;
mod trace;
mod typed;
