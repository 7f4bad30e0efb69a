//! The controls that are held down, and the way in which they make the hero walk.

use super::actions::PhysicalButton;
use crate::game::Direction;
use crate::settings::{Control, Settings};

struct HeldControl {
    button: PhysicalButton,
    control: Control,
}

/// Each control that is down with the button that holds it, oldest first. Two buttons may hold one
/// control, and one key of the number pad may hold two controls.
#[derive(Default)]
pub struct HeldControls(Vec<HeldControl>);

impl HeldControls {
    pub fn press(&mut self, button: PhysicalButton, settings: &Settings) {
        for control in button.controls(settings) {
            self.0.push(HeldControl { button, control });
        }
    }

    /// Lets go of `button`, and returns the controls that it held.
    pub fn release(&mut self, button: PhysicalButton) -> Vec<Control> {
        let released = self.0.extract_if(.., |held| held.button == button);
        released.map(|held| held.control).collect()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn contains(&self, control: Control) -> bool {
        self.0.iter().any(|held| held.control == control)
    }

    /// The controls that mouse buttons hold.
    pub fn by_mouse(&self) -> impl Iterator<Item = Control> {
        let by_mouse = self.0.iter().filter(|held| held.button.is_mouse());
        by_mouse.map(|held| held.control)
    }

    pub fn is_held_by_a_key(&self, control: Control) -> bool {
        self.0
            .iter()
            .any(|held| held.control == control && !held.button.is_mouse())
    }

    /// The direction in the world that the held keys, or the d-pad, walk in.
    pub fn direction(&self, settings: &Settings) -> Option<Direction> {
        let right = self.sign_along(Control::Right, Control::Left);
        let down = self.sign_along(Control::Down, Control::Up);
        if settings.keys_follow_grid() {
            Direction::from_signs(right, down)
        } else {
            Direction::from_signs(down + right, down - right)
        }
    }

    /// 1, −1 or 0. Of two opposite controls, the one that was pressed last wins.
    fn sign_along(&self, plus: Control, minus: Control) -> i32 {
        for held in self.0.iter().rev() {
            if held.control == plus {
                return 1;
            }
            if held.control == minus {
                return -1;
            }
        }
        0
    }
}
