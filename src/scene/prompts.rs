//! The names of buttons, as the device in use shows them.

use super::host::{Device, Host};
use crate::settings::{Button, Control, Key, PadButton, PadStyle, Settings};
use crate::view::Words;
use crate::view::ui::Prompts;

pub fn prompts(settings: &Settings, host: &Host, words: &Words) -> Prompts {
    let label = |control: Control| {
        let keys = settings.keys.buttons(control);
        let key = keys
            .iter()
            .find(|key| key.is_mouse() == (host.device == Device::Mouse))
            .or(keys.first());
        let label = match host.device {
            Device::Pad => settings
                .pad
                .buttons(control)
                .first()
                .map(|&button| pad_label(button, host.pad_style)),
            Device::Keyboard | Device::Mouse => key.map(|&key| key_label(key, host, words)),
        };
        label.unwrap_or_else(|| words.get("prompt-unbound").into())
    };
    let walk = [Control::Up, Control::Left, Control::Down, Control::Right]
        .map(label)
        .concat();
    let walk = if walk.chars().count() > 4 {
        words.get("prompt-keys").into()
    } else {
        walk
    };
    let (walk, confirm, back) = match host.device {
        Device::Keyboard => (walk, "Enter".into(), "Esc".into()),
        Device::Mouse => (
            walk,
            words.get("prompt-click").into(),
            words.get("prompt-right-click").into(),
        ),
        Device::Pad => (
            words.get("prompt-stick").into(),
            pad_label(PadButton::South, host.pad_style),
            pad_label(PadButton::East, host.pad_style),
        ),
    };
    Prompts {
        controls: Control::all().map(label),
        walk,
        confirm,
        back,
    }
}

pub fn key_label(key: Key, host: &Host, words: &Words) -> String {
    const SHORT: [(&str, &str); 22] = [
        ("Up", "↑"),
        ("Down", "↓"),
        ("Left", "←"),
        ("Right", "→"),
        ("Escape", "Esc"),
        ("ControlLeft", "Ctrl"),
        ("AltLeft", "Alt"),
        ("Comma", ","),
        ("Period", "."),
        ("Slash", "/"),
        ("Semicolon", ";"),
        ("Quote", "'"),
        ("BracketLeft", "["),
        ("BracketRight", "]"),
        ("Backslash", "\\"),
        ("IntlBackslash", "<"),
        ("Backquote", "`"),
        ("Minus", "-"),
        ("Equal", "="),
        ("MouseMiddle", "M3"),
        ("MouseBack", "M4"),
        ("MouseForward", "M5"),
    ];
    let printed = host
        .key_labels
        .iter()
        .find(|label| label.0 == key)
        .map(|label| label.1.as_str());
    match printed.or(SHORT
        .iter()
        .find(|short| short.0 == key.name())
        .map(|short| short.1))
    {
        Some(label) => label.into(),
        None if key == Key::MOUSE_LEFT => words.get("prompt-click").into(),
        None if key == Key::MOUSE_RIGHT => words.get("prompt-right-click").into(),
        None => key.name().replace("Numpad", "Num"),
    }
}

pub fn pad_label(button: PadButton, style: PadStyle) -> String {
    // In the order of `PadButton`.
    let printed = match style {
        PadStyle::Xbox => "A B X Y LB RB LT RT Select Start ↑ ↓ ← → LS RS",
        PadStyle::PlayStation => "✕ ◯ □ △ L1 R1 L2 R2 Share Options ↑ ↓ ← → L3 R3",
        PadStyle::Nintendo => "B A Y X L R ZL ZR − + ↑ ↓ ← → LS RS",
    };
    printed
        .split(' ')
        .nth(button as usize)
        .map_or_else(|| button.name().replace("Extra", "P"), str::to_owned)
}
