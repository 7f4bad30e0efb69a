//! A screen that is up: its focus, its age, and how presses reach it.

use super::active_run::QUIET_TICKS;
use super::context::Context;
use super::screens::{RawInput, Screen, Transition};
use crate::audio::MenuSound;
use crate::game::{Action, Input};
use crate::settings::Step;

pub struct Page {
    pub screen: Box<dyn Screen>,
    pub focus: usize,
    /// In ticks.
    pub age: u32,
    /// The age until which it ignores presses.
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

    /// As if it had been up for as long as it takes to show.
    pub fn shown_at_once(self) -> Self {
        Self {
            age: self.screen.input_lock_ticks(),
            ..self
        }
    }

    /// It ignores presses for at least this long from now.
    pub fn locked_for(mut self, ticks: u32) -> Self {
        self.lock(ticks);
        self
    }

    /// Whether it will ignore a press in the next tick.
    pub fn is_locked(&self) -> bool {
        self.age < self.locked_until
    }

    pub fn is_hidden(&self) -> bool {
        self.screen.is_hidden_while_locked() && self.age < self.screen.input_lock_ticks()
    }

    /// For when its rows have changed.
    pub fn keep_focus_in_menu(&mut self, context: &Context) {
        self.focus = self
            .focus
            .min(self.screen.menu(0, context).rows.len().saturating_sub(1));
    }

    pub fn navigate(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_locked = self.is_locked();
        let is_hidden = self.is_hidden();
        let pressed = |action| input.was_pressed(action);
        self.age = self.age.saturating_add(1);
        if let Some(transition) = self.screen.poll(context) {
            return transition;
        }
        // Whoever is still hammering a key has not seen the page yet.
        if is_locked
            && [Action::Confirm, Action::Blade, Action::Bolt, Action::Dash]
                .into_iter()
                .any(pressed)
        {
            self.lock(QUIET_TICKS);
        }
        if pressed(Action::Editor)
            && !is_hidden
            && let Some(transition) = self.screen.shortcut(context)
        {
            context.sounds.push(MenuSound::Chosen);
            return transition;
        }
        let axis = |plus, minus| i32::from(pressed(plus)) - i32::from(pressed(minus));
        let way = [
            axis(Action::Right, Action::Left),
            axis(Action::Down, Action::Up),
        ];
        let goes_back =
            pressed(Action::Pause) || (pressed(Action::Editor) && self.screen.is_editor());
        let confirms = pressed(Action::Confirm) && !is_locked;
        if is_hidden || !(way != [0, 0] || input.focus.is_some() || goes_back || confirms) {
            return Transition::Stay;
        }
        let focus = self
            .screen
            .moved_focus(self.focus, input.focus, way, context);
        context.sounds.extend(
            (std::mem::replace(&mut self.focus, focus) != focus).then_some(MenuSound::Moved),
        );
        self.screen.on_raw_input(RawInput::Cancel, context);
        if goes_back {
            context.sounds.push(MenuSound::Closed);
            self.screen.back(&mut self.focus, is_locked, context)
        } else if confirms {
            context.sounds.push(MenuSound::Chosen);
            self.screen.choose(&mut self.focus, Step::Round, context)
        } else if way[0] != 0
            && self
                .screen
                .menu(focus, context)
                .rows
                .get(focus)
                .is_some_and(|row| row.steps)
        {
            self.screen.choose(
                &mut self.focus,
                if way[0] < 0 {
                    Step::Back
                } else {
                    Step::Forward
                },
                context,
            )
        } else {
            Transition::Stay
        }
    }

    fn lock(&mut self, ticks: u32) {
        self.locked_until = self.locked_until.max(self.age.saturating_add(ticks));
    }
}
