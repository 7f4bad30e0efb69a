//! What a key or a button does in play, and in a menu.

use crate::game::Action;
use crate::scene::Device;
use crate::settings::{Button, Control, Key, PadButton, Settings};

/// Anything that can be pressed, on any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhysicalButton {
    /// A key or a mouse button.
    Key(Key),
    Pad(PadButton),
    Enter,
}

impl PhysicalButton {
    pub const CLICK: Self = Self::Key(Key::MOUSE_LEFT);

    pub fn is_mouse(self) -> bool {
        matches!(self, Self::Key(key) if key.is_mouse())
    }

    pub fn device(self) -> Device {
        match self {
            Self::Pad(_) => Device::Pad,
            Self::Key(key) if key.is_mouse() => Device::Mouse,
            Self::Key(_) | Self::Enter => Device::Keyboard,
        }
    }

    /// The control that the player has bound the button to.
    pub fn control(self, settings: &Settings) -> Option<Control> {
        match self {
            Self::Key(key) => settings.keys.control(key),
            Self::Pad(button) => settings.pad.control(button),
            Self::Enter => None,
        }
    }

    /// The controls that the button holds. A key of the number pad walks, unless it has been bound
    /// to something else.
    pub fn controls(self, settings: &Settings) -> Vec<Control> {
        use Control::{Down, Left, Right, Up};

        if let Some(control) = self.control(settings) {
            return vec![control];
        }
        match self.name() {
            "Numpad1" => vec![Down, Left],
            "Numpad2" => vec![Down],
            "Numpad3" => vec![Down, Right],
            "Numpad4" => vec![Left],
            "Numpad6" => vec![Right],
            "Numpad7" => vec![Up, Left],
            "Numpad8" => vec![Up],
            "Numpad9" => vec![Up, Right],
            _ => Vec::new(),
        }
    }

    /// What the button does in a menu. The arrows, Escape, the d-pad and two face buttons work
    /// whatever they are bound to, so that nobody is locked out.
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

/// The action that is down for as long as `control` is. Walking and pausing are handled apart.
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

/// The way in which a stick moves a menu's focus, if the stick is pushed far enough.
pub fn menu_push([x, y]: [f32; 2]) -> Option<Action> {
    const FAR_ENOUGH: f32 = 0.6;
    let pushes = [
        (x, Action::Right),
        (-x, Action::Left),
        (y, Action::Down),
        (-y, Action::Up),
    ];
    let (strength, action) = pushes
        .into_iter()
        .max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    (strength > FAR_ENOUGH).then_some(action)
}
