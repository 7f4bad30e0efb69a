//! What the game is told about the computer and the person at it. None of it reaches the rules.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::settings::{Key, Language, PadStyle};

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
    /// In UTC. A game that has no window and keeps no files is not told.
    pub today: Option<Date>,
    /// Where random seeds come from.
    pub entropy: u64,
    pub device: Device,
    /// Of the pad that was last used.
    pub pad_style: PadStyle,
    /// The largest window that fits on the screen, in logical pixels, where that is known.
    pub screen_room: Option<[u32; 2]>,
    /// Whether the person has gone to another window.
    pub is_away: bool,
    /// What the layout prints on keys, where that is known.
    pub key_labels: Vec<(Key, String)>,
    /// The text of the F3 overlay, while it is up.
    pub perf_overlay: Option<String>,
    /// In percent, while a clip is being saved.
    pub clip_progress: Option<u32>,
    pub is_a_bot: bool,
    /// Whether the ticks keep to the clock, so that none may take long.
    pub is_in_real_time: bool,
}

impl Host {
    pub fn set_time(&mut self, now: SystemTime) {
        self.today = Timestamp::try_from(now)
            .ok()
            .map(|now| Offset::UTC.to_datetime(now).date());
    }

    /// As `2026-12-25`.
    pub fn date(&self) -> String {
        self.today
            .map(|today| today.to_string())
            .unwrap_or_default()
    }

    pub fn has_room_for(&self, window: [u32; 2]) -> bool {
        self.screen_room
            .is_none_or(|room| window[0] <= room[0] && window[1] <= room[1])
    }
}
