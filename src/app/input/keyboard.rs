//! What a key does: a signal for the game, a letter of a seed, or one of the fixed shortcuts.

use winit::keyboard::{KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::keys::{KeyChange, key_of};
use super::signal::Signal;
use crate::scene::{Capture, Game, RawInput, Typing};
use crate::settings::Key;

/// What the shell is to do about a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyEffect {
    Signal(Signal),
    FullScreen,
    PerfOverlay,
    Screenshot,
    Paste,
    Reload,
}

/// What a place on the keyboard meant when it went down. A modifier or a change of layout may alter
/// its meaning before it comes up.
struct HeldKey {
    place: PhysicalKey,
    key: Key,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    held: Vec<HeldKey>,
}

impl Keyboard {
    /// Gives the game any text that the key types, and returns what else the key does.
    pub fn handle(&mut self, change: &KeyChange, game: &mut Game) -> Option<KeyEffect> {
        if !change.is_down {
            let key = self.release(change.place)?;
            return Some(KeyEffect::Signal(Signal::Up(key)));
        }
        let key = self.hold(change);

        if game.takes_a_paste() && self.is_paste(change) {
            return Some(KeyEffect::Paste);
        }
        if game.capture() == Some(Capture::Seed)
            && let Some(typing) = self.typing(change)
        {
            game.on_raw_input(RawInput::Typing(typing));
        }

        if self.is_macos_full_screen(change) {
            return Some(KeyEffect::FullScreen);
        }
        if self.is_for_the_system(change) {
            return Some(KeyEffect::Signal(Signal::Shortcut));
        }
        match key {
            Some(key) => Some(effect_of_bindable(key, change, game)),
            None if change.is_repeat => None,
            None => Some(self.effect_of_fixed(change)),
        }
    }

    /// Notes that a key is down, and returns it if it can be bound. A repeat keeps the meaning that
    /// the key went down with.
    fn hold(&mut self, change: &KeyChange) -> Option<Key> {
        let place = change.place;
        let earlier = self.release(place);
        let key = match earlier {
            Some(key) if change.is_repeat => key,
            _ => key_of(change.code()?)?,
        };
        self.held.push(HeldKey { place, key });
        Some(key)
    }

    /// Forgets the key that is held at `place`, and returns it.
    fn release(&mut self, place: PhysicalKey) -> Option<Key> {
        let index = self.held.iter().position(|held| held.place == place)?;
        Some(self.held.remove(index).key)
    }

    /// The effect of a key that cannot be bound.
    fn effect_of_fixed(&self, change: &KeyChange) -> KeyEffect {
        match change.code() {
            Some(KeyCode::F11) => KeyEffect::FullScreen,
            Some(KeyCode::F3) => KeyEffect::PerfOverlay,
            Some(KeyCode::F12) => KeyEffect::Screenshot,
            Some(KeyCode::Enter | KeyCode::NumpadEnter) if self.modifiers.alt_key() => {
                KeyEffect::FullScreen
            }
            Some(KeyCode::Enter | KeyCode::NumpadEnter) => KeyEffect::Signal(Signal::Enter),
            _ => KeyEffect::Signal(Signal::Shortcut),
        }
    }

    /// Whether the key is Alt+Tab, Alt+F4, or pressed with the Windows or Command key.
    fn is_for_the_system(&self, change: &KeyChange) -> bool {
        let is_tab_or_f4 = matches!(change.code(), Some(KeyCode::Tab | KeyCode::F4));
        self.modifiers.super_key() || (self.modifiers.alt_key() && is_tab_or_f4)
    }

    /// Whether the held modifiers make a letter a shortcut, and not text.
    fn has_shortcut_modifiers(&self) -> bool {
        if self.modifiers.super_key() {
            return true;
        }
        let has_alt = self.modifiers.alt_key();
        if self.modifiers.control_key() {
            // Ctrl with Alt is AltGr on Windows, which types letters.
            !has_alt
        } else {
            // Alt alone is Option on macOS, which types letters too.
            has_alt && !cfg!(target_os = "macos")
        }
    }

    /// Whether the key is Ctrl+Cmd+F. A Mac's F11 shows the desktop, and winit's menu has no item
    /// that would take the keys.
    fn is_macos_full_screen(&self, change: &KeyChange) -> bool {
        let has_modifiers = self.modifiers.control_key() && self.modifiers.super_key();
        has_modifiers && !change.is_repeat && is_letter(change, "F", KeyCode::KeyF)
    }

    fn is_paste(&self, change: &KeyChange) -> bool {
        let is_shortcut_v = is_letter(change, "V", KeyCode::KeyV)
            && self.has_shortcut_modifiers()
            && !self.modifiers.alt_key();
        let is_shift_insert = self.modifiers.shift_key() && change.code() == Some(KeyCode::Insert);
        !change.is_repeat && (is_shift_insert || is_shortcut_v)
    }

    fn typing<'a>(&self, change: &'a KeyChange) -> Option<Typing<'a>> {
        // Windows passes on the keys that its IME has already used.
        if change.meaning == NamedKey::Process {
            return None;
        }

        let is_backspace = change.code() == Some(KeyCode::Backspace);
        match (is_backspace, self.has_shortcut_modifiers()) {
            (true, true) => Some(Typing::Clear),
            (true, false) => Some(Typing::Backspace),
            (false, true) => None,
            (false, false) => change.text.as_deref().map(Typing::Text),
        }
    }
}

/// The effect of a key that can be bound to a control.
fn effect_of_bindable(key: Key, change: &KeyChange, game: &mut Game) -> KeyEffect {
    // Unlike the other shortcuts F5 can be bound, and then its control comes first.
    let is_free = game.capture().is_none() && game.settings().keys.control(key).is_none();
    if change.code() == Some(KeyCode::F5) && !change.is_repeat && is_free {
        return KeyEffect::Reload;
    }

    learn_label(key, change, game);
    if change.is_repeat {
        KeyEffect::Signal(Signal::Repeat(key))
    } else {
        KeyEffect::Signal(Signal::Down(key))
    }
}

/// Whether `letter` is printed on the key. If its label is not known, whether the key is at
/// `place`.
fn is_letter(change: &KeyChange, letter: &str, place: KeyCode) -> bool {
    match change.printed_label() {
        Some(label) => label == letter,
        None => change.code() == Some(place),
    }
}

/// The system tells what is printed on a key only when the key is pressed.
fn learn_label(key: Key, change: &KeyChange, game: &mut Game) {
    let is_character = matches!(change.meaning, winit::keyboard::Key::Character(_));
    if is_character && let Some(label) = change.printed_label() {
        game.set_key_label(key, label);
    }
}
