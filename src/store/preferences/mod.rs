//! `settings.toml`, which belongs to the player: it is read a line at a time, and edited in place.

mod entry;
mod file;
mod lines;

pub use file::{SettingsFile, switched_on_packs};
