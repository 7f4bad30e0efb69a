//! From winit's keys and buttons to ours. Keys go by their place, so no layout or IME moves them.

use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{self, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::settings::{Button, Key};

pub fn key_of(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::named(["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name))
}

pub fn code_of(event: &KeyEvent) -> Option<KeyCode> {
    if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None }
}

pub fn mouse_key(button: MouseButton) -> Option<Key> {
    Key::named(&format!("Mouse{button:?}"))
}

/// What the layout prints on the key. Layouts for other alphabets print the Latin letters too, so those stay.
pub fn printed_label(event: &KeyEvent) -> Option<String> {
    let keyboard::Key::Character(text) = event.key_without_modifiers() else { return None };
    let is_latin = text.chars().all(|glyph| glyph.is_ascii_graphic() || ('À'..='ž').contains(&glyph));
    (is_latin && event.location != keyboard::KeyLocation::Numpad).then(|| text.to_uppercase())
}
