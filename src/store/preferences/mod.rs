//! `settings.toml`, which belongs to the player: it is read a line at a time, and edited in place.

mod document;
mod entry;
mod file;

pub use file::{SettingsFile, switched_on_packs};
