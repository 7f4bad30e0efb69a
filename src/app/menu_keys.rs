//! What a key or a button does in play, and in a menu.

use crate::game::Action;
use crate::settings::{Button, Control, Key, PadButton, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Key(Key),
    Pad(PadButton),
    Enter,
}

impl Source {
    pub const CLICK: Self = Self::Key(Key::MOUSE_LEFT);

    pub fn is_mouse(self) -> bool {
        matches!(self, Self::Key(key) if key.is_mouse())
    }

    pub fn control(self, settings: &Settings) -> Option<Control> {
        match self {
            Self::Key(key) => settings.keys.control(key),
            Self::Pad(button) => settings.pad.control(button),
            Self::Enter => None,
        }
    }

    /// The number pad walks, unless its key has been bound to something else.
    pub fn controls(self, settings: &Settings) -> Vec<Control> {
        use Control::{Down, Left, Right, Up};
        match (self.control(settings), self.name()) {
            (Some(control), _) => vec![control],
            (None, "Numpad1") => vec![Down, Left],
            (None, "Numpad2") => vec![Down],
            (None, "Numpad3") => vec![Down, Right],
            (None, "Numpad4") => vec![Left],
            (None, "Numpad6") => vec![Right],
            (None, "Numpad7") => vec![Up, Left],
            (None, "Numpad8") => vec![Up],
            (None, "Numpad9") => vec![Up, Right],
            (None, _) => Vec::new(),
        }
    }

    /// The arrows, Escape, the d-pad and two face buttons work in menus whatever they are bound to, so nobody is locked out.
    pub fn menu_action(self, settings: &Settings) -> Option<Action> {
        match self.name() {
            "Up" => return Some(Action::Up),
            "Down" => return Some(Action::Down),
            "Left" => return Some(Action::Left),
            "Right" => return Some(Action::Right),
            "South" | "Enter" => return Some(Action::Confirm),
            "Escape" | "East" | "MouseRight" => return Some(Action::Pause),
            "MouseLeft" => return None,
            _ => {}
        }
        let &[control] = self.controls(settings).as_slice() else {
            return None;
        };
        match control {
            Control::Up => Some(Action::Up),
            Control::Down => Some(Action::Down),
            Control::Left => Some(Action::Left),
            Control::Right => Some(Action::Right),
            Control::Blade | Control::Dash | Control::Use => Some(Action::Confirm),
            Control::Editor => Some(Action::Editor),
            Control::Pause => Some(Action::Pause),
            Control::Bolt | Control::Potion => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Key(key) => key.name(),
            Self::Pad(button) => button.name(),
            Self::Enter => "Enter",
        }
    }
}

pub fn play_action(control: Control) -> Option<Action> {
    match control {
        Control::Blade => Some(Action::Blade),
        Control::Bolt => Some(Action::Bolt),
        Control::Dash => Some(Action::Dash),
        Control::Use => Some(Action::Use),
        Control::Potion => Some(Action::Potion),
        Control::Editor => Some(Action::Editor),
        Control::Up | Control::Down | Control::Left | Control::Right | Control::Pause => None,
    }
}

/// The way in which a stick is pushed far enough to move a menu's focus.
pub fn menu_push([x, y]: [f32; 2]) -> Option<Action> {
    const FAR_ENOUGH: f32 = 0.6;
    let pushes = [
        (x, Action::Right),
        (-x, Action::Left),
        (y, Action::Down),
        (-y, Action::Up),
    ];
    let strongest = pushes
        .into_iter()
        .max_by(|one, other| one.0.total_cmp(&other.0));
    strongest
        .filter(|push| push.0 > FAR_ENOUGH)
        .map(|push| push.1)
}
