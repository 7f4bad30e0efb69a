//! From winit's keys to ours.

use winit::event::MouseButton;
use winit::keyboard::KeyCode;

use crate::app::input::{key_of, mouse_key};
use crate::settings::{Button, Key};

#[rustfmt::skip]
const BINDABLE: &[KeyCode] = {
    use KeyCode::*;
    &[
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Tab, Escape, Backspace,
        ShiftLeft, ShiftRight, ControlLeft, AltLeft, CapsLock,
        Comma, Period, Slash, Semicolon, Quote, BracketLeft, BracketRight, Backslash, Backquote,
        Minus, Equal, IntlBackslash, Insert, Delete, Home, End, PageUp, PageDown,
        F1, F2, F4, F5, F6, F7, F8, F9, F10,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal,
    ]
};

#[test]
fn every_key_that_can_be_bound_comes_from_exactly_one_of_winits() {
    let buttons = [
        MouseButton::Left,
        MouseButton::Right,
        MouseButton::Middle,
        MouseButton::Back,
        MouseButton::Forward,
    ];
    let from_keyboard: Vec<_> = BINDABLE.iter().copied().filter_map(key_of).collect();
    let from_mouse: Vec<_> = buttons.into_iter().filter_map(mouse_key).collect();
    for key in Key::all() {
        let produced = if key.is_mouse() {
            &from_mouse
        } else {
            &from_keyboard
        };
        assert_eq!(
            produced.iter().filter(|&&other| other == key).count(),
            1,
            "{key:?}"
        );
    }
}

#[test]
fn keys_are_named_by_their_place() {
    let names = [
        KeyCode::KeyW,
        KeyCode::Digit1,
        KeyCode::Numpad1,
        KeyCode::ArrowLeft,
    ]
    .map(key_of);
    assert_eq!(
        names.map(|key| key.map(Key::name)),
        ["W", "1", "Numpad1", "Left"].map(Some)
    );
}

#[test]
fn the_keys_that_korean_keyboards_need_and_the_fixed_keys_are_never_produced() {
    use KeyCode::{
        AltRight, ControlRight, Enter, F3, F11, F12, Lang1, Lang2, NumpadEnter, SuperLeft,
    };
    for code in [
        AltRight,
        ControlRight,
        Lang1,
        Lang2,
        SuperLeft,
        Enter,
        NumpadEnter,
        F3,
        F11,
        F12,
    ] {
        assert_eq!(key_of(code), None, "{code:?}");
    }
    assert_eq!(mouse_key(MouseButton::Other(9)), None);
}
