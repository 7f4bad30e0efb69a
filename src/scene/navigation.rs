//! Moving the focus, and choosing what has it.

use super::editor::{self, Editor};
use super::page::{Page, QUIET_TICKS, Screen};
use super::state::Game;
use crate::game::{Action, CueKind, Input, Order};
use crate::settings::Step;

impl Game {
    /// Works the page on top. Returns what it asks of the rules.
    pub(super) fn navigate(&mut self, input: &Input) -> Option<Order> {
        let page = self.pages.last_mut()?;
        let (is_locked, is_hidden) = (page.is_locked(), page.is_hidden());
        page.age = page.age.saturating_add(1);
        let (mut page, pressed) = (*page, |action| input.was_pressed(action));
        let axis = |plus, minus| i32::from(pressed(plus)) - i32::from(pressed(minus));
        let way = [axis(Action::Right, Action::Left), axis(Action::Down, Action::Up)];
        let is_editor = page.screen == Screen::Editor;
        let goes_back = pressed(Action::Pause) || (pressed(Action::Editor) && is_editor);
        if is_editor && self.editor.is_closing() {
            let loadout = self.loadout();
            return self.editor.close(&mut self.pages.last_mut()?.focus, loadout);
        }
        // Whoever is still hammering a key has not seen the page yet.
        if is_locked && [Action::Confirm, Action::Blade, Action::Bolt, Action::Dash].into_iter().any(pressed)
        {
            page = page.locked_for(QUIET_TICKS);
        }
        let confirms = pressed(Action::Confirm) && !is_locked;
        let is_touched = way != [0, 0] || input.focus.is_some() || goes_back || confirms;
        if is_hidden || !is_touched {
            *self.pages.last_mut()? = page;
            return None;
        }
        let mut focus = self.moved_focus(page, way, input.focus);
        if focus != page.focus {
            self.cue(CueKind::MenuMoved);
        }
        let loadout = self.loadout();
        let order = match page.screen {
            Screen::Editor if goes_back => self.editor.back(&mut focus, loadout),
            Screen::Editor if confirms => self.editor.confirm(&mut focus, loadout),
            Screen::Offer(_) if confirms => Some(Order::Choose(focus)),
            _ => None,
        };
        *self.pages.last_mut()? = Page { focus, ..page };
        (self.listening, self.conflict) = (None, None);
        match (page.screen, self.items(page.screen).get(focus)) {
            (Screen::Offer(_), _) if goes_back => self.pause(),
            (Screen::Summary, _) if goes_back && !is_locked => self.show_title(),
            (Screen::Title | Screen::Summary | Screen::Editor, _) if goes_back => {}
            _ if goes_back => _ = self.pages.pop(),
            (_, Some(&item)) if confirms => self.choose(item, Step::Round),
            (_, Some(&item)) if way[0] != 0 && item.steps() => {
                self.choose(item, if way[0] < 0 { Step::Back } else { Step::Forward })
            }
            _ => {}
        }
        if confirms || goes_back {
            self.cue(if confirms { CueKind::MenuChosen } else { CueKind::MenuClosed });
        }
        order
    }

    fn moved_focus(&self, page: Page, way: [i32; 2], pointed: Option<usize>) -> usize {
        let (count, step) = match page.screen {
            Screen::Editor => {
                let focus =
                    pointed.filter(|&index| editor::exists(index, self.loadout())).unwrap_or(page.focus);
                return Editor::step(focus, way, self.loadout());
            }
            Screen::Offer(choices) => (choices.len(), way[0] + way[1]),
            screen => (self.items(screen).len(), way[1]),
        };
        (pointed.filter(|&index| index < count).unwrap_or(page.focus) as i32 + step).rem_euclid(count as i32)
            as usize
    }
}
