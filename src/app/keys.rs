//! From winit's keys and buttons to ours.
//!
//! Letters, digits and punctuation go by their place, so no layout or IME moves them. A key with a meaning, such as
//! Escape or an arrow, goes by that, wherever the desktop has put it.

use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{self, KeyCode, KeyLocation, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::settings::{Button, Key};

/// What is needed of a [`KeyEvent`], which a test cannot make.
#[derive(Clone, Debug)]
pub struct KeyChange {
    pub place: PhysicalKey,
    pub location: KeyLocation,
    /// With the modifiers that are held, and without them.
    pub meaning: keyboard::Key,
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

    /// The key of a US keyboard that it stands for.
    pub fn code(&self) -> Option<KeyCode> {
        let place = if let PhysicalKey::Code(code) = self.place {
            Some(code)
        } else {
            None
        };
        // The number pad is the same with Num Lock on or off.
        if self.location == KeyLocation::Numpad {
            return place;
        }
        let named = |key: &keyboard::Key| {
            if let &keyboard::Key::Named(named) = key {
                Some(named)
            } else {
                None
            }
        };
        let by_meaning = |key| named(key).and_then(|named| code_meaning(named, self.location));
        let is_foreign = named(&self.plain).is_some_and(|named| named != NamedKey::Process);
        by_meaning(&self.meaning)
            .or(by_meaning(&self.plain))
            .or(place.filter(|_| !is_foreign))
    }

    /// What the layout prints on the key. Layouts for other alphabets print the Latin letters too, so those stay.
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
        _ => SAME.iter().find(|same| same.0 == key).map(|same| same.1),
    }
}

pub fn key_of(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::named(
        ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name),
    )
}

pub fn mouse_key(button: MouseButton) -> Option<Key> {
    Key::named(&format!("Mouse{button:?}"))
}
