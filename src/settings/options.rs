//! The options, each with its name, its choices and its default in one table.

use super::bindings::Bindings;
use super::buttons::{Key, PadButton};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    /// From a tag such as `ko-KR`. Anything that is not Korean is English.
    pub fn from_tag(tag: &str) -> Self {
        if tag
            .split(['-', '_'])
            .next()
            .is_some_and(|code| code.eq_ignore_ascii_case("ko"))
        {
            Self::Korean
        } else {
            Self::English
        }
    }
}

/// Each from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub master: u8,
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    FullScreen,
    Zoom,
    TextSize,
    Speed,
    Movement,
    Shake,
    Flashes,
    Glow,
    Numbers,
    SafeTiles,
    Volume,
    Music,
    Effects,
    MuteAway,
    Assist,
}

/// A move from one choice to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
    /// Forward, and from the last to the first, so that one button reaches them all.
    Round,
}

impl Step {
    /// The index that it leads to among `count` choices. Along a scale it stops at either end.
    pub fn from(self, index: usize, count: usize, is_scale: bool) -> usize {
        match (self, is_scale) {
            (Self::Back, true) => index.saturating_sub(1),
            (Self::Back, false) => (index + count - 1) % count,
            (Self::Forward, true) => (index + 1).min(count - 1),
            (Self::Forward, false) | (Self::Round, _) => (index + 1) % count,
        }
    }
}

/// What a setting can be.
#[derive(Clone, Copy, Debug)]
pub enum Choices {
    Switch,
    Words(&'static [&'static str]),
    /// From this up to 100.
    Percent(u8),
}

/// A setting's value is a percentage, 0 or 1, or the index of a word.
const TABLE: [(Setting, &str, Choices, u8); 16] = [
    (
        Setting::Language,
        "language",
        Choices::Words(&["system", "en", "ko"]),
        0,
    ),
    (Setting::FullScreen, "full_screen", Choices::Switch, 0),
    (
        Setting::Zoom,
        "zoom",
        Choices::Words(&["far", "normal", "near"]),
        1,
    ),
    (
        Setting::TextSize,
        "text_size",
        Choices::Words(&["small", "normal", "large"]),
        1,
    ),
    (Setting::Speed, "speed", Choices::Percent(50), 100),
    (
        Setting::Movement,
        "movement",
        Choices::Words(&["screen", "grid"]),
        0,
    ),
    (Setting::Shake, "shake", Choices::Percent(0), 100),
    (Setting::Flashes, "flashes", Choices::Switch, 1),
    (Setting::Glow, "glow", Choices::Percent(0), 100),
    (Setting::Numbers, "damage_numbers", Choices::Switch, 1),
    (
        Setting::SafeTiles,
        "safe_tiles",
        Choices::Words(&["easy", "always", "never"]),
        0,
    ),
    (Setting::Volume, "volume", Choices::Percent(0), 80),
    (Setting::Music, "music", Choices::Percent(0), 70),
    (Setting::Effects, "effects", Choices::Percent(0), 100),
    (Setting::MuteAway, "mute_in_background", Choices::Switch, 1),
    (Setting::Assist, "assist", Choices::Switch, 0),
];

impl Setting {
    pub fn all() -> [Self; TABLE.len()] {
        TABLE.map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn choices(self) -> Choices {
        TABLE[self as usize].2
    }

    /// Whether its choices run from less to more, so that stepping stops at either end.
    fn is_scale(self) -> bool {
        matches!(self.choices(), Choices::Percent(_)) || matches!(self, Self::Zoom | Self::TextSize)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    values: [u8; TABLE.len()],
    /// In the desktop's logical pixels.
    pub window: [u32; 2],
    pub keys: Bindings<Key>,
    pub pad: Bindings<PadButton>,
    /// The ids of the packs that are switched on.
    pub packs: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: TABLE.map(|entry| entry.3),
            window: [1280, 720],
            keys: Bindings::default(),
            pad: Bindings::default(),
            packs: Vec::new(),
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> u8 {
        self.values[setting as usize]
    }

    /// The caller has checked `value` against the setting's choices.
    pub fn set(&mut self, setting: Setting, value: u8) {
        self.values[setting as usize] = value;
    }

    pub fn step(&mut self, setting: Setting, step: Step) {
        let (least, stride, count) = match setting.choices() {
            Choices::Switch => (0, 1, 2),
            Choices::Words(words) => (0, 1, words.len() as i32),
            Choices::Percent(least) => (i32::from(least), 10, (100 - i32::from(least)) / 10 + 1),
        };
        // A typed value may lie between two choices.
        let rounding = if step == Step::Back { stride - 1 } else { 0 };
        let index = (i32::from(self.get(setting)) - least + rounding) / stride;
        // From full volume to none is never one press.
        let step = if step == Step::Round && stride > 1 {
            Step::Forward
        } else {
            step
        };
        let index = step.from(index as usize, count as usize, setting.is_scale());
        self.set(setting, (least + index as i32 * stride) as u8);
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) > 0
    }

    /// A percentage, from 0 to 1.
    pub fn share(&self, setting: Setting) -> f32 {
        f32::from(self.get(setting)) / 100.0
    }

    /// `None` follows the system.
    pub fn language(&self) -> Option<Language> {
        [None, Some(Language::English), Some(Language::Korean)]
            [usize::from(self.get(Setting::Language))]
    }

    /// The fewest rows of the world that are on screen.
    pub fn world_rows(&self) -> u32 {
        [51, 40, 35][usize::from(self.get(Setting::Zoom))]
    }

    pub fn ui_rows(&self) -> u32 {
        [45, 36, 30][usize::from(self.get(Setting::TextSize))]
    }

    pub fn shows_safe_tiles(&self, is_on_easy: bool) -> bool {
        [is_on_easy, true, false][usize::from(self.get(Setting::SafeTiles))]
    }

    pub fn keys_follow_grid(&self) -> bool {
        self.is_on(Setting::Movement)
    }

    pub fn volumes(&self) -> Volumes {
        Volumes {
            master: self.get(Setting::Volume),
            music: self.get(Setting::Music),
            effects: self.get(Setting::Effects),
        }
    }
}
