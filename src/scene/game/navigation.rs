//! How a tick's input reaches the screen that is on top.

use super::Game;
use crate::audio::MenuSound;
use crate::game::{Action, Input};
use crate::scene::run::QUIET_TICKS;
use crate::scene::screens::{FocusMove, RawInput, ScreenCommand};
use crate::settings::Nudge;

/// A press that the screen on top has to answer.
#[derive(Clone, Copy)]
enum Press {
    Back {
        is_locked: bool,
    },
    Confirm,
    /// Left or right, which changes the value of a row that steps.
    Sideways(Nudge),
}

impl Game {
    /// Gives the input to the screen that is on top, and carries out the screen's command. With no
    /// screen up, looks for the keys that ask for one.
    pub(super) fn read_input(&mut self, input: &mut Input) {
        if self.is_in_menu() {
            let command = self.navigate(input);
            self.apply(command);
            let order = self.order.take();
            input.order = input.order.or(order);
        } else if self.is_at_home() {
            self.apply(self.key_at_home(input));
        } else if input.was_pressed(Action::Pause) {
            self.apply(ScreenCommand::Pause);
        } else if input.was_pressed(Action::Editor)
            && self.forbids_editing()
            && self.context.notices.is_empty()
        {
            self.context.notify("notice-no-editing", &[]);
        }
    }

    fn navigate(&mut self, input: &Input) -> ScreenCommand {
        let Some(page) = self.pages.last_mut() else {
            return ScreenCommand::Stay;
        };
        let is_locked = page.is_locked();
        let is_hidden = page.is_hidden();
        page.age = page.age.saturating_add(1);

        if let Some(command) = page.screen.poll(&self.context) {
            return command;
        }
        // Whoever is still hammering a key has not seen the page yet.
        if is_locked && is_hammering(input) {
            page.lock(QUIET_TICKS);
        }
        if is_hidden {
            return ScreenCommand::Stay;
        }
        if input.was_pressed(Action::Editor)
            && let Some(command) = page.screen.shortcut(&self.context)
        {
            self.context.sounds.push(MenuSound::Chosen);
            return command;
        }

        let focus_move = FocusMove::of(input);
        let press = Press::of(input, is_locked, page.screen.is_editor());
        if focus_move.is_nothing() && press.is_none() {
            return ScreenCommand::Stay;
        }

        let focus = page
            .screen
            .moved_focus(page.focus, focus_move, &self.context);
        if focus != page.focus {
            page.focus = focus;
            self.context.sounds.push(MenuSound::Moved);
        }

        // A field that is being typed in hands over its text before the press is answered.
        self.on_raw_input(RawInput::Cancel);
        match press {
            Some(press) => self.answer_press(press),
            None => ScreenCommand::Stay,
        }
    }

    fn answer_press(&mut self, press: Press) -> ScreenCommand {
        let Some(page) = self.pages.last_mut() else {
            return ScreenCommand::Stay;
        };
        match press {
            Press::Back { is_locked } => {
                self.context.sounds.push(MenuSound::Closed);
                page.screen.back(page.focus, is_locked, &self.context)
            }
            Press::Confirm => {
                self.context.sounds.push(MenuSound::Chosen);
                page.screen
                    .choose(&mut page.focus, Nudge::Round, &self.context)
            }
            Press::Sideways(step) if page.is_on_a_row_that_steps(&self.context) => {
                page.screen.choose(&mut page.focus, step, &self.context)
            }
            Press::Sideways(_) => ScreenCommand::Stay,
        }
    }
}

impl Press {
    fn of(input: &Input, is_locked: bool, is_in_editor: bool) -> Option<Self> {
        let closes_editor = is_in_editor && input.was_pressed(Action::Editor);
        let across = FocusMove::of(input).across;

        if input.was_pressed(Action::Pause) || closes_editor {
            Some(Self::Back { is_locked })
        } else if input.was_pressed(Action::Confirm) && !is_locked {
            Some(Self::Confirm)
        } else if across < 0 {
            Some(Self::Sideways(Nudge::Back))
        } else if across > 0 {
            Some(Self::Sideways(Nudge::Forward))
        } else {
            None
        }
    }
}

fn is_hammering(input: &Input) -> bool {
    let keys = [Action::Confirm, Action::Blade, Action::Bolt, Action::Dash];
    keys.into_iter().any(|key| input.was_pressed(key))
}
