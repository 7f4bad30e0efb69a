//! What a pad's make and model say about it, on any system.

use crate::settings::PadStyle;

// Makers' USB vendor numbers.
pub const SONY: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;
pub const HORI: u16 = 0x0f0d;
pub const PDP: u16 = 0x0e6f;
pub const POWER_A: u16 = 0x20d6;
const VALVE: u16 = 0x28de;
const MICROSOFT: u16 = 0x045e;

const STEAM_VIRTUAL_PAD: Model = Model {
    vendor: VALVE,
    product: 0x11ff,
};
const WIRED_XBOX_360_PAD: Model = Model {
    vendor: MICROSOFT,
    product: 0x028e,
};

/// Reads an environment variable. Tests pass their own.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn environment(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Model {
    pub vendor: u16,
    pub product: u16,
}

impl Model {
    /// Whose symbols the pad has. Other makers' pads for a console are known by their numbers, or
    /// else by their names.
    pub fn style(self, name: &str) -> PadStyle {
        let name = name.to_lowercase();
        let is_named = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match (self.vendor, self.product) {
            (SONY, _) | (HORI, 0x0066 | 0x006e | 0x00ee) => PadStyle::PlayStation,
            (NINTENDO, _)
            | (HORI, 0x0092 | 0x00c1)
            | (PDP, 0x0180..=0x0188)
            | (POWER_A, 0xa711..=0xa716) => PadStyle::Nintendo,
            _ if is_named(&["playstation", "ps3", "ps4", "ps5"]) => PadStyle::PlayStation,
            _ if is_named(&["nintendo", "switch", "nsw"]) => PadStyle::Nintendo,
            _ => PadStyle::Xbox,
        }
    }

    /// Whether SDL's variables say to leave this pad unread. Steam lists there the pads that it
    /// mirrors, so that games read only Steam's own virtual pad.
    pub fn is_ignored(self, environment: Environment<'_>) -> bool {
        let allowance = environment("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD")
            .unwrap_or_default()
            .trim()
            .to_lowercase();
        let allows_steams_own = !matches!(allowance.as_str(), "" | "0" | "false");
        if allows_steams_own && self.may_be_steams_own() {
            return false;
        }

        match self.is_listed_in("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", environment) {
            Some(is_excepted) => !is_excepted,
            None => {
                self.is_listed_in("SDL_GAMECONTROLLER_IGNORE_DEVICES", environment) == Some(true)
            }
        }
    }

    /// Whether the list in `variable` has this model, or `None` if the variable is unset or blank.
    fn is_listed_in(self, variable: &str, environment: Environment<'_>) -> Option<bool> {
        let list = environment(variable)?;
        if list.trim().is_empty() {
            return None;
        }
        let is_listed = list
            .split(',')
            .any(|entry| Self::parse(entry) == Some(self));
        Some(is_listed)
    }

    /// On macOS Steam's virtual pad passes for a wired Xbox 360 pad. On Windows it may pass for any
    /// pad, and Steam hides the real ones.
    fn may_be_steams_own(self) -> bool {
        self == STEAM_VIRTUAL_PAD
            || (cfg!(target_os = "macos") && self == WIRED_XBOX_360_PAD)
            || cfg!(windows)
    }

    /// Reads a vendor and a product that are written as `0x045e/0x02e0`.
    fn parse(text: &str) -> Option<Self> {
        let (vendor, product) = text.split_once('/')?;
        Some(Self {
            vendor: parse_hex(vendor)?,
            product: parse_hex(product)?,
        })
    }
}

fn parse_hex(text: &str) -> Option<u16> {
    let digits = text
        .trim()
        .trim_start_matches("0x")
        .trim_start_matches("0X");
    u16::from_str_radix(digits, 16).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_shows_the_symbols_of_the_console_that_it_was_made_for() {
        for (vendor, product, name, style) in [
            (SONY, 0x0ce6, "Wireless Controller", PadStyle::PlayStation),
            (HORI, 0x0066, "HORIPAD 4", PadStyle::PlayStation),
            (NINTENDO, 0x2009, "Pro Controller", PadStyle::Nintendo),
            (
                POWER_A,
                0xa711,
                "Core (Plus) Wired Controller",
                PadStyle::Nintendo,
            ),
            (0, 0, "Lic Switch Pad", PadStyle::Nintendo),
            (POWER_A, 0x2005, "Xbox Series X Controller", PadStyle::Xbox),
        ] {
            assert_eq!(Model { vendor, product }.style(name), style, "{name}");
        }
    }

    #[test]
    fn steams_own_pad_is_never_ignored_when_steam_says_so() {
        let is_ignored = |list: &str, allowed: &str| {
            Model {
                vendor: VALVE,
                product: 0x11ff,
            }
            .is_ignored(&|name| match name {
                "SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD" => Some(allowed.into()),
                "SDL_GAMECONTROLLER_IGNORE_DEVICES" if name == list => Some("0x28de/0x11ff".into()),
                _ => (name == list).then(|| "0xffff/0xffff".into()),
            })
        };
        for list in [
            "SDL_GAMECONTROLLER_IGNORE_DEVICES",
            "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT",
        ] {
            assert_eq!(
                ["1", "0", ""].map(|allowed| is_ignored(list, allowed)),
                [false, true, true],
                "{list}"
            );
        }
    }

    #[test]
    fn the_lists_of_pads_to_ignore_are_honoured() {
        let pads = [
            Model {
                vendor: SONY,
                product: 0x09cc,
            },
            Model {
                vendor: 0x28de,
                product: 0x11ff,
            },
        ];
        let ignored = |set: &str, list: &str| {
            pads.map(|pad| pad.is_ignored(&|name| (name == set).then(|| list.into())))
        };
        assert_eq!(
            ignored(
                "SDL_GAMECONTROLLER_IGNORE_DEVICES",
                "0x1/0x2, junk, 0x054C/0x09cc"
            ),
            [true, false]
        );
        assert_eq!(
            ignored("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x054c/0x09cc"),
            [false, true]
        );
        assert_eq!(
            ignored("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", ""),
            [false, false]
        );
    }
}
