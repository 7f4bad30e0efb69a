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
    /// The language of a tag such as `ko-KR`. Anything that is not Korean is English.
    pub fn from_tag(tag: &str) -> Self {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("ko") {
            Self::Korean
        } else {
            Self::English
        }
    }
}

/// The volumes, each from 0 to 100.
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
    Mouse,
    Shake,
    Flashes,
    Glow,
    Lighting,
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
pub enum Nudge {
    Back,
    Forward,
    /// Forward, and from the last to the first, so that one button reaches them all.
    Round,
}

impl Nudge {
    /// The index that this step leads to from `index`, among `count` choices. Along a scale a step stops at either end.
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
    /// A percentage, from this number up to 100.
    Percent(u8),
}

/// A setting's name in the settings file, its choices and its default.
#[derive(Clone, Copy)]
struct SettingSpec {
    setting: Setting,
    name: &'static str,
    choices: Choices,
    /// Like every value, the default is a percentage, 0 or 1 for a switch, or the index of a word.
    default: u8,
}

/// One row for each setting, in the order of [`Setting`].
const TABLE: [SettingSpec; 18] = [
    SettingSpec {
        setting: Setting::Language,
        name: "language",
        choices: Choices::Words(&["system", "en", "ko"]),
        default: 0,
    },
    SettingSpec {
        setting: Setting::FullScreen,
        name: "full_screen",
        choices: Choices::Switch,
        default: 0,
    },
    SettingSpec {
        setting: Setting::Zoom,
        name: "zoom",
        choices: Choices::Words(&["far", "normal", "near"]),
        default: 1,
    },
    SettingSpec {
        setting: Setting::TextSize,
        name: "text_size",
        choices: Choices::Words(&["small", "normal", "large"]),
        default: 1,
    },
    SettingSpec {
        setting: Setting::Speed,
        name: "speed",
        choices: Choices::Percent(50),
        default: 100,
    },
    SettingSpec {
        setting: Setting::Movement,
        name: "movement",
        choices: Choices::Words(&["screen", "grid"]),
        default: 0,
    },
    SettingSpec {
        setting: Setting::Mouse,
        name: "mouse",
        choices: Choices::Words(&["aims", "walks"]),
        default: 0,
    },
    SettingSpec {
        setting: Setting::Shake,
        name: "shake",
        choices: Choices::Percent(0),
        default: 100,
    },
    SettingSpec {
        setting: Setting::Flashes,
        name: "flashes",
        choices: Choices::Switch,
        default: 1,
    },
    SettingSpec {
        setting: Setting::Glow,
        name: "glow",
        choices: Choices::Percent(0),
        default: 100,
    },
    SettingSpec {
        setting: Setting::Lighting,
        name: "lighting",
        choices: Choices::Words(&["auto", "low", "medium", "high"]),
        default: 0,
    },
    SettingSpec {
        setting: Setting::Numbers,
        name: "damage_numbers",
        choices: Choices::Switch,
        default: 1,
    },
    SettingSpec {
        setting: Setting::SafeTiles,
        name: "safe_tiles",
        choices: Choices::Words(&["easy", "always", "never"]),
        default: 0,
    },
    SettingSpec {
        setting: Setting::Volume,
        name: "volume",
        choices: Choices::Percent(0),
        default: 80,
    },
    SettingSpec {
        setting: Setting::Music,
        name: "music",
        choices: Choices::Percent(0),
        default: 70,
    },
    SettingSpec {
        setting: Setting::Effects,
        name: "effects",
        choices: Choices::Percent(0),
        default: 100,
    },
    SettingSpec {
        setting: Setting::MuteAway,
        name: "mute_in_background",
        choices: Choices::Switch,
        default: 1,
    },
    SettingSpec {
        setting: Setting::Assist,
        name: "assist",
        choices: Choices::Switch,
        default: 0,
    },
];

/// How far one step moves a percentage.
const PERCENT_STEP: usize = 10;

impl Setting {
    pub fn all() -> [Self; TABLE.len()] {
        TABLE.map(|spec| spec.setting)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    pub fn choices(self) -> Choices {
        TABLE[self as usize].choices
    }

    /// Whether the setting's words run from less to more, so that stepping stops at either end.
    fn is_scale(self) -> bool {
        matches!(self, Self::Zoom | Self::TextSize)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    values: [u8; TABLE.len()],
    /// The window's width and height, in the desktop's logical pixels.
    pub window: [u32; 2],
    pub keys: Bindings<Key>,
    pub pad: Bindings<PadButton>,
    /// The ids of the packs that are switched on.
    pub packs: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: TABLE.map(|spec| spec.default),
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

    /// Moves a setting to a neighbouring choice.
    pub fn step(&mut self, setting: Setting, step: Nudge) {
        let value = usize::from(self.get(setting));
        let stepped = match setting.choices() {
            Choices::Switch => step.from(value, 2, setting.is_scale()),
            Choices::Words(words) => step.from(value, words.len(), setting.is_scale()),
            Choices::Percent(least) => step_percent(value, usize::from(least), step),
        };
        self.set(setting, stepped as u8);
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) > 0
    }

    /// The value of a setting that is a percentage, as a share from 0 to 1.
    pub fn share(&self, setting: Setting) -> f32 {
        f32::from(self.get(setting)) / 100.0
    }

    /// The language that was chosen, or `None` to follow the system.
    pub fn language(&self) -> Option<Language> {
        [None, Some(Language::English), Some(Language::Korean)]
            [usize::from(self.get(Setting::Language))]
    }

    /// The fewest rows of the world grid that are on screen.
    pub fn world_rows(&self) -> u32 {
        [72, 60, 51][usize::from(self.get(Setting::Zoom))]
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

    /// Whether the mouse alone plays: its button for Blade then walks as well.
    pub fn walks_by_mouse(&self) -> bool {
        self.is_on(Setting::Mouse)
    }

    pub fn volumes(&self) -> Volumes {
        Volumes {
            master: self.get(Setting::Volume),
            music: self.get(Setting::Music),
            effects: self.get(Setting::Effects),
        }
    }
}

/// The percentage that `step` leads to. It stops at `least` and at 100, so full volume to none is never one press.
fn step_percent(percent: usize, least: usize, step: Nudge) -> usize {
    // A typed value may lie between two choices.
    let above_least = percent.saturating_sub(least);
    let index = match step {
        Nudge::Back => above_least.div_ceil(PERCENT_STEP).saturating_sub(1),
        Nudge::Forward | Nudge::Round => above_least / PERCENT_STEP + 1,
    };
    (least + index * PERCENT_STEP).min(100)
}
