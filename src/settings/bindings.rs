//! Which buttons work which controls.

use super::buttons::{Button, Key, PadButton};

/// For one control.
pub const MAX_BUTTONS: usize = 3;

/// What a player binds. Its directions are the screen's.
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

/// Each control's name, and its keys and pad buttons by default.
const DEFAULTS: [(Control, &str, &str, &str); 11] = [
    (Control::Up, "up", "Up W", "Up"),
    (Control::Down, "down", "Down S", "Down"),
    (Control::Left, "left", "Left A", "Left"),
    (Control::Right, "right", "Right D", "Right"),
    (Control::Blade, "blade", "Z J MouseLeft", "West LeftTrigger"),
    (
        Control::Bolt,
        "bolt",
        "X K MouseRight",
        "North RightTrigger",
    ),
    (Control::Dash, "dash", "C Space", "South"),
    (Control::Use, "use", "E", "East"),
    (Control::Potion, "potion", "Q", "LeftShoulder RightShoulder"),
    (Control::Editor, "editor", "Tab", "Select"),
    (Control::Pause, "pause", "Escape", "Start"),
];

impl Control {
    pub const COUNT: usize = DEFAULTS.len();

    pub fn all() -> [Self; Self::COUNT] {
        DEFAULTS.map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        DEFAULTS[self as usize].1
    }
}

/// A button works at most one control. A control's first button is the one that prompts show.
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

    /// Takes the buttons from any other control that has them.
    pub fn set(&mut self, control: Control, buttons: Vec<B>) {
        self.0
            .iter_mut()
            .for_each(|bound| bound.retain(|button| !buttons.contains(button)));
        self.0[control as usize] = buttons;
    }

    /// Returns whether the control had it.
    pub fn unbind(&mut self, control: Control, button: B) -> bool {
        let had_it = self.control(button) == Some(control);
        self.0[control as usize].retain(|&bound| bound != button);
        had_it
    }

    /// Makes `button` the control's first. Returns the other control that had it, if any; rather than be
    /// left with nothing, that one takes this one's old first button.
    pub fn bind(&mut self, control: Control, button: B) -> Option<Control> {
        let loser = self.control(button).filter(|&owner| owner != control);
        let mut kept: Vec<_> = self
            .buttons(control)
            .iter()
            .copied()
            .filter(|&old| old != button)
            .collect();
        if let Some(loser) =
            loser.filter(|&loser| self.buttons(loser).len() == 1 && !kept.is_empty())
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
        Self::from_names(DEFAULTS.map(|entry| entry.2))
    }
}

impl Default for Bindings<PadButton> {
    fn default() -> Self {
        Self::from_names(DEFAULTS.map(|entry| entry.3))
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
