//! A screen that is up, with its focus and its age.

use super::screen::Screen;
use crate::scene::context::Context;

pub struct Page {
    pub screen: Box<dyn Screen>,
    /// The index of the item that has the focus.
    pub focus: usize,
    /// How many ticks the page has been on top for.
    pub age: u32,
    /// The age until which the page ignores presses.
    locked_until: u32,
}

impl Page {
    pub fn new(screen: impl Screen) -> Self {
        Self {
            focus: 0,
            age: 0,
            locked_until: screen.input_lock_ticks(),
            screen: Box::new(screen),
        }
    }

    pub fn focused_on(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    /// Ages the page by as long as it takes to show.
    pub fn shown_at_once(self) -> Self {
        Self {
            age: self.screen.input_lock_ticks(),
            ..self
        }
    }

    /// Returns the page after [`Self::lock`].
    pub fn locked_for(mut self, ticks: u32) -> Self {
        self.lock(ticks);
        self
    }

    /// Whether the page will ignore a press in the next tick.
    pub fn is_locked(&self) -> bool {
        self.age < self.locked_until
    }

    pub fn is_hidden(&self) -> bool {
        self.screen.is_hidden_while_locked() && self.age < self.screen.input_lock_ticks()
    }

    /// Moves the focus back onto a row, after the rows have changed.
    pub fn keep_focus_in_menu(&mut self, context: &Context) {
        let last_row = self.screen.menu(0, context).rows.len().saturating_sub(1);
        self.focus = self.focus.min(last_row);
    }

    /// Whether left and right change the value of the row that has the focus.
    pub fn is_on_a_row_that_steps(&self, context: &Context) -> bool {
        let menu = self.screen.menu(self.focus, context);
        menu.rows.get(self.focus).is_some_and(|row| row.steps)
    }

    /// Makes the page ignore presses for at least this long from now.
    pub fn lock(&mut self, ticks: u32) {
        self.locked_until = self.locked_until.max(self.age.saturating_add(ticks));
    }
}
