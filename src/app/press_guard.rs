//! Tells a press that is meant for the screen that is up from one that has slipped through from before it.

use super::menu_keys::Source;
use crate::cell::Pixel;
use crate::game::Action;
use crate::scene::{Capture, Game};
use crate::settings::Control;

const DOUBLE_CLICK_TICKS: u32 = 30;
const DOUBLE_CLICK_PIXELS: i32 = 4;
const DOUBLE_PRESS_TICKS: u32 = 15;
/// A click this soon after the focus came is the one that brought it.
const FOCUS_CLICK_TICKS: u32 = 12;

#[derive(Clone, Copy)]
struct Press {
    source: Source,
    screen: u32,
    pointer: Pixel,
    /// In ticks.
    age: u32,
}

#[derive(Default)]
pub struct PressGuard {
    last: Option<Press>,
    pub is_away: bool,
    focus_click_ticks: u32,
}

impl PressGuard {
    pub fn tick(&mut self) {
        self.last
            .iter_mut()
            .for_each(|last| last.age = last.age.saturating_add(1));
        self.focus_click_ticks = self.focus_click_ticks.saturating_sub(1);
    }

    pub fn note_focus(&mut self, has_focus: bool) {
        self.is_away = !has_focus;
        self.focus_click_ticks = FOCUS_CLICK_TICKS;
    }

    pub fn ticks_since_press(&self) -> u32 {
        self.last.map_or(u32::MAX, |last| last.age)
    }

    /// A key that is held from one screen into the next repeats on neither.
    pub fn admits_repeat(&self, source: Source, game: &Game) -> bool {
        self.last
            .is_some_and(|last| (last.source, last.screen) == (source, game.screen_number))
    }

    pub fn admits(&mut self, source: Source, pointer: Pixel, game: &Game) -> bool {
        if source.is_mouse() && (self.is_away || self.focus_click_ticks > 0) {
            // It may be the first of a double click, so it counts as made on another screen.
            self.last = Some(Press {
                source,
                screen: game.screen_number.wrapping_sub(1),
                pointer,
                age: 0,
            });
            return false;
        }
        let earlier = self
            .last
            .filter(|last| last.source == source && last.screen != game.screen_number);
        let slipped = earlier.filter(|last| is_double(last, pointer, game));
        self.last = Some(Press {
            source,
            screen: slipped.map_or(game.screen_number, |last| last.screen),
            pointer,
            age: 0,
        });
        slipped.is_none()
    }
}

/// Whether the same button again, on a new screen, is the second half of a double press that would do harm.
fn is_double(last: &Press, pointer: Pixel, game: &Game) -> bool {
    // A locked screen has to hear the press, to know that the hammering goes on.
    if game.is_input_locked() {
        return false;
    }
    if last.source == Source::CLICK {
        let has_stayed = [0, 1]
            .into_iter()
            .all(|axis| (pointer[axis] - last.pointer[axis]).abs() <= DOUBLE_CLICK_PIXELS);
        return game.is_in_menu() && last.age < DOUBLE_CLICK_TICKS && has_stayed;
    }
    let settings = &game.context.store.settings;
    let uses = last.source.control(settings) == Some(Control::Use);
    let would_bind = matches!(game.capture(), Some(Capture::Button(_)));
    let would_edit =
        game.is_editing() && (uses || last.source.menu_action(settings) == Some(Action::Confirm));
    last.age < DOUBLE_PRESS_TICKS && (would_bind || would_edit || (uses && !game.is_in_menu()))
}
