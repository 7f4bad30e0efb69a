//! Moving the focus, and choosing what has it.

use super::editor::{self, Editor};
use super::page::{Page, Screen};
use super::state::Game;
use crate::game::{Action, CueKind, Input, Order};

const HAMMERING_TICKS: u32 = 15;

impl Game {
    /// Works the page on top. Returns what it asks of the rules.
    pub(super) fn navigate(&mut self, input: &Input) -> Option<Order> {
        let page = self.pages.last_mut()?;
        page.age = page.age.saturating_add(1);
        let (page, pressed) = (*page, |action| input.was_pressed(action));
        let axis = |plus, minus| i32::from(pressed(plus)) - i32::from(pressed(minus));
        let way = [axis(Action::Right, Action::Left), axis(Action::Down, Action::Up)];
        let goes_back = pressed(Action::Pause) || (pressed(Action::Editor) && page.screen == Screen::Editor);
        if way == [0, 0] && input.focus.is_none() && !goes_back && !pressed(Action::Confirm) {
            return None;
        }
        let mut focus = self.moved_focus(page, way, input.focus);
        if focus != page.focus {
            self.cue(CueKind::MenuMoved);
        }
        let is_ready = page.age > page.deaf_until;
        // Whoever is still hammering a key has not seen the page yet.
        let deaf_until = if !is_ready && pressed(Action::Confirm) {
            page.deaf_until.max(page.age + HAMMERING_TICKS)
        } else {
            page.deaf_until
        };
        let confirms = pressed(Action::Confirm) && is_ready;
        let loadout = self.loadout();
        let order = match page.screen {
            Screen::Editor if goes_back => self.editor.back(&mut focus, loadout),
            Screen::Editor if confirms => self.editor.confirm(&mut focus, loadout),
            Screen::Offer(_) if confirms => Some(Order::Choose(focus)),
            _ => None,
        };
        *self.pages.last_mut()? = Page { focus, deaf_until, ..page };
        (self.listening, self.conflict) = (None, None);
        match (page.screen, self.items(page.screen).get(focus)) {
            (Screen::Offer(_), _) if goes_back => self.pages.push(Page::new(Screen::Pause)),
            (Screen::Summary, _) if goes_back && is_ready => self.show_title(),
            (Screen::Title | Screen::Summary | Screen::Editor, _) if goes_back => {}
            _ if goes_back => _ = self.pages.pop(),
            (_, Some(&item)) if confirms => self.choose(item, 1),
            (_, Some(&item)) if way[0] != 0 && item.steps() => self.choose(item, way[0]),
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
