//! From winit's keys and buttons to ours.
//!
//! Letters, digits and punctuation are known by their place, so no layout or IME moves them. A key
//! with a meaning, such as Escape or an arrow, is known by its meaning, wherever the desktop has
//! put it.

use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{self, KeyCode, KeyLocation, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::settings::{Button, Key};

/// The parts of a [`KeyEvent`] that the game needs. A test can make this, but not a `KeyEvent`.
#[derive(Clone, Debug)]
pub struct KeyChange {
    pub place: PhysicalKey,
    pub location: KeyLocation,
    /// What the key means with the modifiers that are held.
    pub meaning: keyboard::Key,
    /// What the key means with no modifiers.
    pub plain: keyboard::Key,
    pub text: Option<String>,
    pub is_down: bool,
    pub is_repeat: bool,
}

impl KeyChange {
    pub fn of(event: &KeyEvent) -> Self {
        Self {
            place: event.physical_key,
            location: event.location,
            meaning: event.logical_key.clone(),
            plain: event.key_without_modifiers(),
            text: event.text.as_deref().map(str::to_owned),
            is_down: event.state.is_pressed(),
            is_repeat: event.repeat,
        }
    }

    /// The key of a US keyboard that this key stands for.
    pub fn code(&self) -> Option<KeyCode> {
        let place = match self.place {
            PhysicalKey::Code(code) => Some(code),
            PhysicalKey::Unidentified(_) => None,
        };
        // The number pad is the same with Num Lock on or off.
        if self.location == KeyLocation::Numpad {
            return place;
        }

        for meaning in [&self.meaning, &self.plain] {
            if let keyboard::Key::Named(named) = meaning
                && let Some(code) = code_meaning(*named, self.location)
            {
                return Some(code);
            }
        }

        // A key that has been given some other meaning, such as Compose, is not the key at its
        // place. `Process` is no meaning: it says that an IME has taken the key.
        let has_other_meaning =
            matches!(self.plain, keyboard::Key::Named(named) if named != NamedKey::Process);
        if has_other_meaning { None } else { place }
    }

    /// The Latin label that the layout prints on the key. Keyboards for other alphabets print the
    /// Latin letters too, so their keys keep their usual names.
    pub fn printed_label(&self) -> Option<String> {
        let keyboard::Key::Character(text) = &self.plain else {
            return None;
        };
        let is_latin = text
            .chars()
            .all(|glyph| glyph.is_ascii_graphic() || ('À'..='ž').contains(&glyph));
        (is_latin && self.location != KeyLocation::Numpad).then(|| text.to_uppercase())
    }
}

/// The key of a US keyboard that has the meaning `key`.
#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
fn code_meaning(key: NamedKey, location: KeyLocation) -> Option<KeyCode> {
    macro_rules! same_names {
        ($($name:ident)+) => { [$((NamedKey::$name, KeyCode::$name)),+] };
    }
    const SAME: [(NamedKey, KeyCode); 28] = same_names! {
        ArrowUp ArrowDown ArrowLeft ArrowRight Space Tab Escape Enter Backspace CapsLock
        Insert Delete Home End PageUp PageDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    };

    let sided = |left, right| {
        Some(if location == KeyLocation::Right {
            right
        } else {
            left
        })
    };
    match key {
        NamedKey::Shift => sided(KeyCode::ShiftLeft, KeyCode::ShiftRight),
        NamedKey::Control => sided(KeyCode::ControlLeft, KeyCode::ControlRight),
        NamedKey::Alt => sided(KeyCode::AltLeft, KeyCode::AltRight),
        _ => SAME
            .iter()
            .find(|(named, _)| *named == key)
            .map(|&(_, code)| code),
    }
}

/// Our key for `code`, or `None` if it cannot be bound. Our names are winit's without their prefix.
pub fn key_of(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    let unprefixed = ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix));
    Key::named(unprefixed.unwrap_or(&name))
}

pub fn mouse_key(button: MouseButton) -> Option<Key> {
    Key::named(&format!("Mouse{button:?}"))
}
