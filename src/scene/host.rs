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
    /// The mouse, with the keyboard for walking.
    Mouse,
    Pad,
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    pub system_language: Language,
    /// A language that overrides the settings, until the player chooses one in the options.
    pub language: Option<Language>,
    /// Today's date in UTC. A game that has no window and keeps no files is not told the date.
    pub today: Option<Date>,
    /// Where random seeds come from.
    pub entropy: u64,
    pub device: Device,
    /// The style of the pad that was last used.
    pub pad_style: PadStyle,
    /// The largest window that fits on the screen, in logical pixels, where that is known.
    pub screen_room: Option<[u32; 2]>,
    /// Whether the person has gone to another window.
    pub is_away: bool,
    /// What the keyboard's layout prints on keys, where that is known.
    pub key_labels: Vec<(Key, String)>,
    /// The text of the F3 overlay, while it is up.
    pub perf_overlay: Option<String>,
    /// How much of a clip has been saved, in percent, while one is being saved.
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

    /// Today's date, as `2026-12-25`, or an empty string if it is not known.
    pub fn date(&self) -> String {
        self.today
            .map(|today| today.to_string())
            .unwrap_or_default()
    }

    pub fn has_room_for(&self, window: [u32; 2]) -> bool {
        let [width, height] = window;
        self.screen_room
            .is_none_or(|[room_width, room_height]| width <= room_width && height <= room_height)
    }
}
