//! Tells a press that is meant for the screen that is up from one that has slipped through from the
//! screen before it.

use super::actions::PhysicalButton;
use crate::cell::Pixel;
use crate::game::Action;
use crate::scene::{Capture, Game};
use crate::settings::Control;

const DOUBLE_CLICK_TICKS: u32 = 30;
const DOUBLE_CLICK_PIXELS: i32 = 4;
const DOUBLE_PRESS_TICKS: u32 = 15;
/// A click this soon after the focus came is the click that brought the focus.
const FOCUS_CLICK_TICKS: u32 = 12;

#[derive(Clone, Copy)]
struct Press {
    button: PhysicalButton,
    /// The number of the screen that the press was meant for.
    screen: u32,
    pointer: Pixel,
    age_in_ticks: u32,
}

#[derive(Default)]
pub struct PressGuard {
    last: Option<Press>,
    /// Whether another window has the focus.
    pub is_away: bool,
    /// The ticks for which a click still counts as the one that brought the focus.
    focus_click_ticks: u32,
}

impl PressGuard {
    pub fn tick(&mut self) {
        if let Some(last) = &mut self.last {
            last.age_in_ticks = last.age_in_ticks.saturating_add(1);
        }
        self.focus_click_ticks = self.focus_click_ticks.saturating_sub(1);
    }

    pub fn note_focus(&mut self, has_focus: bool) {
        self.is_away = !has_focus;
        self.focus_click_ticks = FOCUS_CLICK_TICKS;
    }

    pub fn ticks_since_press(&self) -> u32 {
        self.last.map_or(u32::MAX, |last| last.age_in_ticks)
    }

    /// A key that is held from one screen into the next repeats on neither.
    pub fn admits_repeat(&self, button: PhysicalButton, game: &Game) -> bool {
        self.last
            .is_some_and(|last| last.button == button && last.screen == game.screen_number)
    }

    /// Notes a press, and returns whether it is meant for the screen that is up.
    pub fn admits(&mut self, button: PhysicalButton, pointer: Pixel, game: &Game) -> bool {
        let screen = self.intended_screen(button, pointer, game);
        self.last = Some(Press {
            button,
            screen,
            pointer,
            age_in_ticks: 0,
        });
        screen == game.screen_number
    }

    fn intended_screen(&self, button: PhysicalButton, pointer: Pixel, game: &Game) -> u32 {
        // The click that brings the focus may be the first of a double click, so it counts as made
        // on another screen.
        if button.is_mouse() && (self.is_away || self.focus_click_ticks > 0) {
            return game.screen_number.wrapping_sub(1);
        }

        if let Some(last) = &self.last
            && last.button == button
            && last.screen != game.screen_number
            && is_harmful_double(last, pointer, game)
        {
            return last.screen;
        }
        game.screen_number
    }
}

/// Whether the same button again, on a new screen, is the second half of a double press that would
/// do harm.
fn is_harmful_double(last: &Press, pointer: Pixel, game: &Game) -> bool {
    // A locked screen has to hear the press, to know that the hammering goes on.
    if game.is_input_locked() {
        return false;
    }

    if last.button == PhysicalButton::CLICK {
        let has_stayed = (pointer[0] - last.pointer[0]).abs() <= DOUBLE_CLICK_PIXELS
            && (pointer[1] - last.pointer[1]).abs() <= DOUBLE_CLICK_PIXELS;
        return game.is_in_menu() && last.age_in_ticks < DOUBLE_CLICK_TICKS && has_stayed;
    }

    let is_use = last.button.control(game.settings()) == Some(Control::Use);
    let is_confirm = last.button.menu_action(game.settings()) == Some(Action::Confirm);
    let would_bind = matches!(game.capture(), Some(Capture::Button(_)));
    let would_edit = game.is_editing() && (is_use || is_confirm);
    let would_use = is_use && !game.is_in_menu();
    last.age_in_ticks < DOUBLE_PRESS_TICKS && (would_bind || would_edit || would_use)
}
