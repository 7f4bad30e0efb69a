//! What a key does: a signal for the game, a letter of a seed, or one of the fixed shortcuts.

use winit::keyboard::{KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::devices::Signal;
use super::keys::{KeyChange, key_of};
use crate::scene::{Capture, Game, RawInput, Typing};
use crate::settings::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Signal(Signal),
    FullScreen,
    PerfOverlay,
    Screenshot,
    Paste,
    Reload,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each place meant when it went down, as a modifier or a change of layout may alter that meanwhile.
    held: Vec<(PhysicalKey, Key)>,
}

impl Keyboard {
    pub fn handle(&mut self, change: &KeyChange, game: &mut Game) -> Option<Command> {
        let earlier = self
            .held
            .iter()
            .position(|held| held.0 == change.place)
            .map(|at| self.held.remove(at).1);
        if !change.is_down {
            return earlier.map(|key| Command::Signal(Signal::Up(key)));
        }
        let code = change.code();
        let key = earlier
            .filter(|_| change.is_repeat)
            .or(code.and_then(key_of));
        self.held.extend(key.map(|key| (change.place, key)));
        if game.takes_a_paste() && self.is_paste(change) {
            return Some(Command::Paste);
        }
        if game.capture() == Some(Capture::Seed) {
            self.typing(change)
                .into_iter()
                .for_each(|typing| game.on_raw_input(RawInput::Typing(typing)));
        }
        let has_alt = self.modifiers.alt_key();
        let is_enter = matches!(code, Some(KeyCode::Enter | KeyCode::NumpadEnter));
        if self.is_macos_full_screen(change) {
            return Some(Command::FullScreen);
        }
        if self.modifiers.super_key()
            || (has_alt && matches!(code, Some(KeyCode::Tab | KeyCode::F4)))
        {
            return Some(Command::Signal(Signal::Shortcut));
        }
        // Unlike the other shortcuts it can be bound, and then its control comes first.
        let is_free = |key| {
            game.capture().is_none() && game.context.store.settings.keys.control(key).is_none()
        };
        if code == Some(KeyCode::F5) && !change.is_repeat && key.is_some_and(is_free) {
            return Some(Command::Reload);
        }
        if let Some(key) = key {
            learn_label(key, change, game);
            return Some(Command::Signal(if change.is_repeat {
                Signal::Repeat(key)
            } else {
                Signal::Down(key)
            }));
        }
        (!change.is_repeat).then_some(match code {
            Some(KeyCode::F11) => Command::FullScreen,
            Some(KeyCode::F3) => Command::PerfOverlay,
            Some(KeyCode::F12) => Command::Screenshot,
            _ if is_enter && has_alt => Command::FullScreen,
            _ if is_enter => Command::Signal(Signal::Enter),
            _ => Command::Signal(Signal::Shortcut),
        })
    }

    /// Ctrl with Alt is AltGr on Windows, and Alt alone is Option on macOS. Both type letters.
    fn is_shortcut(&self) -> bool {
        let has_control = self.modifiers.control_key();
        let has_alt = self.modifiers.alt_key();
        self.modifiers.super_key()
            || if has_control {
                !has_alt
            } else {
                has_alt && !cfg!(target_os = "macos")
            }
    }

    /// Ctrl+Cmd+F. A Mac's F11 shows the desktop, and winit's menu has no item that would take the keys.
    fn is_macos_full_screen(&self, change: &KeyChange) -> bool {
        let has_modifiers = self.modifiers.control_key() && self.modifiers.super_key();
        has_modifiers && !change.is_repeat && is_letter(change, "F", KeyCode::KeyF)
    }

    fn is_paste(&self, change: &KeyChange) -> bool {
        let is_v = is_letter(change, "V", KeyCode::KeyV);
        let is_insert = self.modifiers.shift_key() && change.code() == Some(KeyCode::Insert);
        !change.is_repeat
            && (is_insert || (is_v && self.is_shortcut() && !self.modifiers.alt_key()))
    }

    fn typing<'a>(&self, change: &'a KeyChange) -> Option<Typing<'a>> {
        match (
            change.code() == Some(KeyCode::Backspace),
            self.is_shortcut(),
        ) {
            // Windows passes on the keys that its IME has already used.
            _ if change.meaning == NamedKey::Process => None,
            (true, true) => Some(Typing::Clear),
            (true, false) => Some(Typing::Backspace),
            (false, true) => None,
            (false, false) => change.text.as_deref().map(Typing::Text),
        }
    }
}

/// By what is printed on the key, or by its place if that is not known.
fn is_letter(change: &KeyChange, letter: &str, place: KeyCode) -> bool {
    change
        .printed_label()
        .map_or(change.code() == Some(place), |label| label == letter)
}

/// The system tells what is printed on a key only when it is pressed.
fn learn_label(key: Key, change: &KeyChange, game: &mut Game) {
    let is_character = matches!(change.meaning, winit::keyboard::Key::Character(_));
    let Some(label) = change
        .printed_label()
        .filter(|_| is_character)
        .map(|label| (key, label))
    else {
        return;
    };
    if !game.context.host.key_labels.contains(&label) {
        game.context.host.key_labels.retain(|known| known.0 != key);
        game.context.host.key_labels.push(label);
        game.context.refresh();
    }
}
