//! The forms in which input reaches a screen.

use crate::game::{Action, Input};
use crate::settings::{Control, Key, PadButton};

/// What the pointer and the arrows ask of the focus in one tick.
#[derive(Clone, Copy)]
pub struct FocusMove {
    /// The index of the item that the pointer has come to.
    pointed: Option<usize>,
    /// 1 for right, -1 for left, or 0.
    pub across: i32,
    /// 1 for down, -1 for up, or 0.
    pub down: i32,
}

impl FocusMove {
    pub fn of(input: &Input) -> Self {
        let pressed = |action| i32::from(input.was_pressed(action));
        Self {
            pointed: input.focus,
            across: pressed(Action::Right) - pressed(Action::Left),
            down: pressed(Action::Down) - pressed(Action::Up),
        }
    }

    pub fn is_nothing(self) -> bool {
        self.pointed.is_none() && self.across == 0 && self.down == 0
    }

    /// The item that the arrows move from: the item under the pointer, if `is_item` knows it, or
    /// else `focus`.
    pub fn start(self, focus: usize, is_item: impl Fn(usize) -> bool) -> usize {
        self.pointed
            .filter(|&index| is_item(index))
            .unwrap_or(focus)
    }
}

/// The raw input that a screen is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capture {
    /// The text of a seed.
    Seed,
    /// A key or a button to bind to this control.
    Button(Control),
}

/// Input that reaches a screen as it is, without being turned into an action.
#[derive(Clone, Copy)]
pub enum RawInput<'a> {
    Typing(Typing<'a>),
    /// What the clipboard holds.
    Pasted(&'a str),
    Key(Key),
    PadButton(PadButton),
    /// Ends the capture.
    Cancel,
}

/// A change to the text that is being typed.
#[derive(Clone, Copy)]
pub enum Typing<'a> {
    Text(&'a str),
    /// What an input method has so far of the next letters, in place of what it had before.
    Composing(&'a str),
    Backspace,
    Clear,
}
