//! From the keys of a layout to signals and to text.

use winit::keyboard::{Key, KeyCode, KeyLocation, ModifiersState, NamedKey};

use super::desk::{Desk, key};
use crate::app::input::{KeyChange, KeyEffect, Keyboard, Signal};

fn press(place: KeyCode, meaning: Key) -> KeyChange {
    KeyChange {
        place: place.into(),
        location: KeyLocation::Standard,
        text: meaning.to_text().map(str::to_owned),
        plain: meaning.clone(),
        meaning,
        is_down: true,
        is_repeat: false,
    }
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn letters_go_by_their_place_and_keys_with_a_meaning_by_that() {
    let down = |name| KeyEffect::Signal(Signal::Down(key(name)));
    let on_the_number_pad = KeyChange {
        location: KeyLocation::Numpad,
        ..press(KeyCode::Numpad7, NamedKey::Home.into())
    };
    for (change, effect) in [
        (press(KeyCode::KeyW, letter("z")), down("W")),
        (press(KeyCode::KeyW, NamedKey::Process.into()), down("W")),
        (
            press(KeyCode::CapsLock, NamedKey::Escape.into()),
            down("Escape"),
        ),
        (
            press(KeyCode::Escape, NamedKey::CapsLock.into()),
            down("CapsLock"),
        ),
        (
            press(KeyCode::CapsLock, NamedKey::Control.into()),
            down("ControlLeft"),
        ),
        (
            press(KeyCode::CapsLock, NamedKey::Enter.into()),
            KeyEffect::Signal(Signal::Enter),
        ),
        (
            press(KeyCode::Escape, NamedKey::Compose.into()),
            KeyEffect::Signal(Signal::Shortcut),
        ),
        (on_the_number_pad, down("Numpad7")),
    ] {
        assert_eq!(
            Keyboard::default().handle(&change, &mut Desk::on_field("").runner.game),
            Some(effect),
            "{change:?}"
        );
    }
}

#[test]
fn a_key_comes_up_as_what_it_went_down_as() {
    let mut keyboard = Keyboard::default();
    let mut desk = Desk::on_field("");
    let on_a_layer = KeyChange {
        plain: letter("e"),
        ..press(KeyCode::KeyE, NamedKey::ArrowUp.into())
    };
    let released = KeyChange {
        is_down: false,
        ..press(KeyCode::KeyE, letter("e"))
    };
    let effects =
        [on_a_layer, released].map(|change| keyboard.handle(&change, &mut desk.runner.game));
    assert_eq!(
        effects,
        [Signal::Down(key("Up")), Signal::Up(key("Up"))]
            .map(|signal| Some(KeyEffect::Signal(signal)))
    );
}

#[test]
fn in_the_seed_a_shortcut_types_nothing_and_the_text_outlasts_its_field() {
    let mut keyboard = Keyboard::default();
    let mut desk = Desk::at_title();
    for name in ["Z", "Up", "Up", "Z"] {
        desk.tap(name);
    }
    let control = ModifiersState::CONTROL;
    let alt = ModifiersState::ALT;
    for (modifiers, change, pastes) in [
        (
            ModifiersState::empty(),
            press(KeyCode::KeyE, letter("e")),
            false,
        ),
        (
            ModifiersState::empty(),
            press(KeyCode::Quote, letter("\u{301}")),
            false,
        ),
        (control, press(KeyCode::KeyA, letter("a")), false),
        (control, press(KeyCode::Period, letter("v")), true),
        (control, press(KeyCode::KeyV, letter("м")), true),
        (
            ModifiersState::SUPER,
            press(KeyCode::KeyV, letter("v")),
            true,
        ),
        (
            ModifiersState::SHIFT,
            press(KeyCode::Insert, NamedKey::Insert.into()),
            true,
        ),
        (control | alt, press(KeyCode::KeyQ, letter("@")), false),
    ] {
        keyboard.modifiers = modifiers;
        assert_eq!(
            keyboard.handle(&change, &mut desk.runner.game) == Some(KeyEffect::Paste),
            pastes,
            "{change:?}"
        );
    }
    // Out, round the kinds of seed, and in again.
    for name in ["Escape", "Left", "Left", "Z"] {
        desk.tap(name);
    }
    assert!(desk.look().contains(" é@_"), "{}", desk.look());
}

#[test]
fn a_macs_keys_for_full_screen_switch_it_and_no_part_of_them_does() {
    let control = ModifiersState::CONTROL;
    let command = ModifiersState::SUPER;
    for (modifiers, switches) in [
        (control | command, true),
        (control, false),
        (command, false),
    ] {
        let mut keyboard = Keyboard::default();
        keyboard.modifiers = modifiers;
        let done = keyboard.handle(
            &press(KeyCode::KeyF, letter("f")),
            &mut Desk::on_field("").runner.game,
        );
        assert_eq!(
            done == Some(KeyEffect::FullScreen),
            switches,
            "{modifiers:?}"
        );
    }
}
