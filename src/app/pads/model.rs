//! What a pad's make and model say about it, on any system.

use crate::settings::PadStyle;

pub const SONY: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;
pub const HORI: u16 = 0x0f0d;
pub const PDP: u16 = 0x0e6f;
pub const POWER_A: u16 = 0x20d6;
const VALVE: u16 = 0x28de;
const MICROSOFT: u16 = 0x045e;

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
    /// Other makers' pads for a console are known by their numbers, or else by their names.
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

    /// Steam lists the pads that it mirrors, so that games read only its own.
    pub fn is_ignored(self, environment: Environment<'_>) -> bool {
        let allowed =
            environment("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD").unwrap_or_default();
        if !["", "0", "false"].contains(&allowed.trim().to_lowercase().as_str())
            && self.may_be_steams_own()
        {
            return false;
        }
        let lists_it = |variable| {
            let list = environment(variable).filter(|list| !list.trim().is_empty())?;
            Some(
                list.split(',')
                    .filter_map(Self::parse)
                    .any(|model| model == self),
            )
        };
        match lists_it("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT") {
            Some(is_excepted) => !is_excepted,
            None => lists_it("SDL_GAMECONTROLLER_IGNORE_DEVICES") == Some(true),
        }
    }

    /// On macOS it passes for a wired Xbox 360 pad. On Windows it may pass for any, and Steam hides the real ones.
    fn may_be_steams_own(self) -> bool {
        self == Self {
            vendor: VALVE,
            product: 0x11ff,
        } || (cfg!(target_os = "macos")
            && self
                == Self {
                    vendor: MICROSOFT,
                    product: 0x028e,
                })
            || cfg!(windows)
    }

    /// From `0x045e/0x02e0`.
    fn parse(text: &str) -> Option<Self> {
        let number = |part: &str| {
            u16::from_str_radix(
                part.trim()
                    .trim_start_matches("0x")
                    .trim_start_matches("0X"),
                16,
            )
            .ok()
        };
        let (vendor, product) = text.split_once('/')?;
        Some(Self {
            vendor: number(vendor)?,
            product: number(product)?,
        })
    }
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
