//! Which buttons work which controls.

use super::buttons::{Button, Key, PadButton};

/// The most buttons that one control can have.
pub const MAX_BUTTONS: usize = 3;

/// Something that a player binds buttons to. The directions are the screen's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Blade,
    Bolt,
    Dash,
    Use,
    Potion,
    Editor,
    Pause,
}

/// A control's name in the settings file, and its default buttons.
#[derive(Clone, Copy)]
struct ControlSpec {
    control: Control,
    name: &'static str,
    /// The names of keys, with spaces between them.
    keys: &'static str,
    /// The names of pad buttons, with spaces between them.
    pad: &'static str,
}

/// One row for each control, in the order of [`Control`].
const DEFAULTS: [ControlSpec; 11] = [
    ControlSpec {
        control: Control::Up,
        name: "up",
        keys: "Up W",
        pad: "Up",
    },
    ControlSpec {
        control: Control::Down,
        name: "down",
        keys: "Down S",
        pad: "Down",
    },
    ControlSpec {
        control: Control::Left,
        name: "left",
        keys: "Left A",
        pad: "Left",
    },
    ControlSpec {
        control: Control::Right,
        name: "right",
        keys: "Right D",
        pad: "Right",
    },
    ControlSpec {
        control: Control::Blade,
        name: "blade",
        keys: "Z J MouseLeft",
        pad: "West LeftTrigger",
    },
    ControlSpec {
        control: Control::Bolt,
        name: "bolt",
        keys: "X K MouseRight",
        pad: "North RightTrigger",
    },
    ControlSpec {
        control: Control::Dash,
        name: "dash",
        keys: "C Space",
        pad: "South",
    },
    ControlSpec {
        control: Control::Use,
        name: "use",
        keys: "E",
        pad: "East",
    },
    ControlSpec {
        control: Control::Potion,
        name: "potion",
        keys: "Q",
        pad: "LeftShoulder RightShoulder",
    },
    ControlSpec {
        control: Control::Editor,
        name: "editor",
        keys: "Tab",
        pad: "Select",
    },
    ControlSpec {
        control: Control::Pause,
        name: "pause",
        keys: "Escape",
        pad: "Start",
    },
];

impl Control {
    pub const COUNT: usize = DEFAULTS.len();

    pub fn all() -> [Self; Self::COUNT] {
        DEFAULTS.map(|spec| spec.control)
    }

    pub fn name(self) -> &'static str {
        DEFAULTS[self as usize].name
    }
}

/// The buttons of each control. A button works at most one control. A control's first button is the one that prompts show.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings<B>([Vec<B>; Control::COUNT]);

impl<B: Button> Bindings<B> {
    fn from_names(names: [&str; Control::COUNT]) -> Self {
        Self(names.map(|names| names.split(' ').filter_map(B::named).collect()))
    }

    pub fn buttons(&self, control: Control) -> &[B] {
        &self.0[control as usize]
    }

    pub fn control(&self, button: B) -> Option<Control> {
        Control::all()
            .into_iter()
            .find(|&control| self.buttons(control).contains(&button))
    }

    /// Gives a control these buttons, and takes them from any other control that has them.
    pub fn set(&mut self, control: Control, buttons: Vec<B>) {
        for bound in &mut self.0 {
            bound.retain(|button| !buttons.contains(button));
        }
        self.0[control as usize] = buttons;
    }

    /// Takes `button` from a control, and returns whether the control had it.
    pub fn unbind(&mut self, control: Control, button: B) -> bool {
        let had_it = self.control(button) == Some(control);
        self.0[control as usize].retain(|&bound| bound != button);
        had_it
    }

    /// Makes `button` the control's first. Returns the other control that had it, if any. Rather than be
    /// left with nothing, the other control takes this control's old first button.
    pub fn bind(&mut self, control: Control, button: B) -> Option<Control> {
        let loser = self.control(button).filter(|&owner| owner != control);
        let mut kept: Vec<_> = self
            .buttons(control)
            .iter()
            .copied()
            .filter(|&old| old != button)
            .collect();
        if let Some(loser) = loser
            && self.buttons(loser).len() == 1
            && !kept.is_empty()
        {
            self.0[loser as usize].push(kept.remove(0));
        } else if kept.len() >= MAX_BUTTONS {
            kept.remove(0);
        }
        kept.insert(0, button);
        self.set(control, kept);
        loser
    }
}

impl Default for Bindings<Key> {
    fn default() -> Self {
        Self::from_names(DEFAULTS.map(|spec| spec.keys))
    }
}

impl Default for Bindings<PadButton> {
    fn default() -> Self {
        Self::from_names(DEFAULTS.map(|spec| spec.pad))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_a_controls_only_key_swaps_so_that_it_can_still_be_worked() {
        let key = |name| Key::named(name).unwrap();
        let mut keys = Bindings::<Key>::default();
        assert_eq!(keys.bind(Control::Dash, key("E")), Some(Control::Use));
        assert_eq!(keys.buttons(Control::Dash), [key("E"), key("Space")]);
        assert_eq!(keys.buttons(Control::Use), [key("C")]);
    }

    #[test]
    fn the_keys_that_korean_keyboards_need_cannot_be_bound() {
        assert_eq!(
            (Key::named("AltRight"), Key::named("ControlRight")),
            (None, None)
        );
    }
}
