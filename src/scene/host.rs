//! What the game is told about the computer and the person at it. None of it reaches the rules.

use crate::settings::{Key, Language};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    /// With the keyboard for walking.
    Mouse,
    Pad,
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    pub system_language: Language,
    /// Overrides the settings, until the player changes them.
    pub language: Option<Language>,
    /// As `2026-12-25`, in UTC. It is the daily seed.
    pub today: String,
    /// Where random seeds come from.
    pub entropy: u64,
    pub device: Device,
    /// What the layout prints on keys, where that is known.
    pub key_labels: Vec<(Key, String)>,
    /// The text of the F3 overlay, while it is up.
    pub figures: Option<String>,
}
