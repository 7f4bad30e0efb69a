//! The only way into the game: what is held and pressed in one tick.

use super::lines::Place;
use super::parse::named;
use super::space::Direction;
use crate::engine::Vec2;

named! {
    /// Something that can be pressed. The compass directions are the world's, not the screen's.
    #[non_exhaustive]
    pub enum Action as "action" {
        /// Walk towards −y.
        North = "north",
        /// Walk towards +y.
        South = "south",
        /// Walk towards +x.
        East = "east",
        /// Walk towards −x.
        West = "west",
        /// Swing the weapon.
        Blade = "blade",
        /// Shoot.
        Bolt = "bolt",
        /// Dash.
        Dash = "dash",
        /// Take, buy or enter what is next to the hero.
        Use = "use",
        /// Drink a potion.
        Potion = "potion",
        /// Open or close the mark editor.
        Editor = "editor",
        /// Pause, or leave the menu that is open.
        Pause = "pause",
        /// Move a menu's focus up.
        Up = "up",
        /// Move a menu's focus down.
        Down = "down",
        /// Move a menu's focus left.
        Left = "left",
        /// Move a menu's focus right.
        Right = "right",
        /// Choose what has the focus.
        Confirm = "confirm",
    }
}

/// An answer to an offer, or a move in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Choose(usize),
    /// Takes gold in place of any card.
    Pass,
    /// Pays for three other cards.
    Redeal,
    Swap(Place, Place),
    Close,
}

/// The state of the controls. It lasts from tick to tick: what is pressed stays held until it is
/// released.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    held: u32,
    pressed: u32,
    /// The directions that were pressed in this tick only because some other key was let go.
    uncovered: u32,
    /// Whether west was pressed after east. Of two opposite directions, the one pressed last wins.
    west_is_newer: bool,
    north_is_newer: bool,
    /// The way that a pointer or a stick walks. A direction that is held comes first.
    pub(crate) walk: Option<Vec2>,
    /// Where a pointer or a stick aims, as a direction from the hero.
    pub(crate) aim: Option<Vec2>,
    pub(crate) order: Option<Order>,
    /// The menu item that a pointer has moved onto.
    pub(crate) focus: Option<usize>,
}

/// The bit that stands for `action` in a set of actions.
fn bit(action: Action) -> u32 {
    1 << action as u32
}

impl Input {
    /// Presses `action`. It counts in the next tick even if it is released before then.
    pub fn press(&mut self, action: Action) {
        self.held |= bit(action);
        self.pressed |= bit(action);
        if matches!(action, Action::East | Action::West) {
            self.west_is_newer = action == Action::West;
        } else if matches!(action, Action::North | Action::South) {
            self.north_is_newer = action == Action::North;
        }
    }

    /// Lets go of `action`.
    pub fn release(&mut self, action: Action) {
        self.held &= !bit(action);
    }

    pub(crate) fn tap(&mut self, action: Action) {
        self.press(action);
        self.release(action);
    }

    /// Presses or releases `action`, unless it is already that way.
    pub(crate) fn hold(&mut self, action: Action, down: bool) {
        match (down, self.is_held(action)) {
            (true, false) => self.press(action),
            (false, true) => self.release(action),
            _ => {}
        }
    }

    pub(crate) fn hold_direction(&mut self, direction: Option<Direction>) {
        let (x, y) = direction.map_or((0, 0), Direction::offset);
        let wanted = [
            (Action::East, x > 0),
            (Action::West, x < 0),
            (Action::South, y > 0),
            (Action::North, y < 0),
        ];
        for (action, down) in wanted {
            self.hold(action, down);
            if direction.is_some() && !down {
                // A direction that was only passed through on the way to this one is not a tap.
                self.pressed &= !bit(action);
            }
        }
    }

    /// Like [`Self::hold_direction`], after a key has come up. On the screen's axes, letting go of
    /// one key of two presses a direction of the world's, which must not count as a tap if the
    /// other key follows within the tick.
    pub(crate) fn fall_back_to(&mut self, direction: Option<Direction>) {
        let before = self.pressed;
        self.hold_direction(direction);
        self.uncovered |= self.pressed & !before;
        if direction.is_none() {
            self.pressed &= !self.uncovered;
            self.uncovered = 0;
        }
    }

    /// Forgets what lasts for one tick only.
    pub(crate) fn end_tick(&mut self) {
        self.pressed = 0;
        self.uncovered = 0;
        self.order = None;
        self.focus = None;
    }

    pub(crate) fn is_held(&self, action: Action) -> bool {
        self.held & bit(action) != 0
    }

    pub(crate) fn was_pressed(&self, action: Action) -> bool {
        self.pressed & bit(action) != 0
    }

    pub(crate) fn is_active(&self, action: Action) -> bool {
        self.is_held(action) || self.was_pressed(action)
    }

    /// Whether this is a direction that was pressed after its opposite.
    pub(crate) fn is_newer(&self, action: Action) -> bool {
        let across = if self.west_is_newer {
            Action::West
        } else {
            Action::East
        };
        let down = if self.north_is_newer {
            Action::North
        } else {
            Action::South
        };
        action == across || action == down
    }

    pub(crate) fn direction(&self) -> Option<Direction> {
        let wins = |action, opposite| {
            self.is_active(action) && (self.is_newer(action) || !self.is_active(opposite))
        };
        let axis = |plus, minus| i32::from(wins(plus, minus)) - i32::from(wins(minus, plus));
        Direction::from_signs(
            axis(Action::East, Action::West),
            axis(Action::South, Action::North),
        )
    }
}
