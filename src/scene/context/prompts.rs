//! The names of buttons, as the device in use shows them.

use crate::scene::host::{Device, Host};
use crate::settings::{Button, Control, Key, PadButton, PadStyle, Settings};
use crate::view::Words;
use crate::view::ui::Prompts;

pub fn prompts(settings: &Settings, host: &Host, words: &Words) -> Prompts {
    let label = |control: Control| {
        control_label(control, settings, host, words)
            .unwrap_or_else(|| words.get("prompt-unbound").into())
    };
    let controls = Control::all().map(label);

    let walking = [Control::Up, Control::Left, Control::Down, Control::Right];
    let mut walk = walking.map(label).concat();
    // Only keys with one-letter names can be run together, as in WASD.
    if walk.chars().count() > walking.len() {
        walk = words.get("prompt-keys").into();
    }

    match host.device {
        Device::Keyboard => Prompts {
            controls,
            walk,
            confirm: "Enter".into(),
            back: "Esc".into(),
            is_mouse: false,
            could_walk_by_mouse: false,
        },
        Device::Mouse => Prompts {
            controls,
            walk: if settings.walks_by_mouse() {
                words.get("prompt-hold-click").into()
            } else {
                walk
            },
            is_mouse: true,
            could_walk_by_mouse: !settings.walks_by_mouse(),
            confirm: words.get("prompt-click").into(),
            back: words.get("prompt-right-click").into(),
        },
        Device::Pad => Prompts {
            controls,
            walk: words.get("prompt-stick").into(),
            confirm: pad_label(PadButton::South, host.pad_style),
            back: pad_label(PadButton::East, host.pad_style),
            is_mouse: false,
            could_walk_by_mouse: false,
        },
    }
}

/// The name of the control's first button on the device in use, or `None` if it has no button.
fn control_label(
    control: Control,
    settings: &Settings,
    host: &Host,
    words: &Words,
) -> Option<String> {
    match host.device {
        Device::Pad => {
            let button = settings.pad.buttons(control).first()?;
            Some(pad_label(*button, host.pad_style))
        }
        Device::Mouse if settings.walks_by_mouse() && control == Control::Dash => {
            Some(words.get("prompt-wheel").into())
        }
        Device::Mouse
            if settings.walks_by_mouse()
                && matches!(control, Control::Use | Control::Potion | Control::Editor) =>
        {
            Some(words.get("prompt-click").into())
        }
        Device::Keyboard | Device::Mouse => {
            let keys = settings.keys.buttons(control);
            let uses_mouse = host.device == Device::Mouse;
            let on_this_device = keys.iter().find(|key| key.is_mouse() == uses_mouse);
            let key = on_this_device.or(keys.first())?;
            Some(key_label(*key, host, words))
        }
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

    if let Some((_, printed)) = host.key_labels.iter().find(|(known, _)| *known == key) {
        printed.clone()
    } else if let Some(&(_, short)) = SHORT.iter().find(|(name, _)| *name == key.name()) {
        short.into()
    } else if key == Key::MOUSE_LEFT {
        words.get("prompt-click").into()
    } else if key == Key::MOUSE_RIGHT {
        words.get("prompt-right-click").into()
    } else {
        key.name().replace("Numpad", "Num")
    }
}

pub fn pad_label(button: PadButton, style: PadStyle) -> String {
    // The labels are in the order of `PadButton`.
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
