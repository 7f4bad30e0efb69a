//! Composes the world that is on show, and then the screen that is over it.

use super::page::{Page, Screen};
use super::state::{Game, unsaved_key};
use crate::cell::{Frame, Pixel};
use crate::game::Vec2;
use crate::view::Extent;
use crate::view::ui::{self, EDITOR_WIDTH, Target};

const PLAY_ANCHOR: [f32; 2] = [0.5, 0.5];
const TITLE_ANCHOR: [f32; 2] = [0.6, 0.68];
/// The share of its light that the world keeps behind a menu.
const BEHIND_MENU: f32 = 0.42;

impl Game {
    /// `blend` is how far the clock has gone from the last tick towards the next, from 0 to 1.
    pub(crate) fn compose(&mut self, extent: Extent, blend: f32) -> &Frame {
        self.view.clear(extent, &self.store.settings);
        let page = self.pages.last().copied();
        self.draw_world(page, blend);
        match page {
            Some(page) => self.draw_page(page),
            None => self.draw_hud(),
        }
        self.draw_notices();
        &self.view.frame
    }

    /// What is under a pointer in the last frame.
    pub(crate) fn target_at(&self, pointer: Pixel) -> Option<Target> {
        self.view.target_at(pointer)
    }

    pub(crate) fn aim_at(&self, pointer: Pixel) -> Option<Vec2> {
        self.world().map(|world| self.view.aim(world.hero().mover.position(), pointer))
    }

    fn draw_world(&mut self, page: Option<Page>, blend: f32) {
        let beside_editor = [0.5 + EDITOR_WIDTH as f32 / (2 * self.view.frame.ui.columns()) as f32, 0.4];
        let view = match (&self.rehearsal, &self.run, &self.showcase) {
            (Some(rehearsal), ..) => rehearsal.session.view(blend, beside_editor),
            (_, Some(run), _) => run.session.view(blend, PLAY_ANCHOR),
            (.., Some(showcase)) => showcase.session.view(blend, TITLE_ANCHOR),
            _ => return,
        };
        self.view.draw_world(view, &self.assets.sprites, &self.store.settings);
        let share = match page {
            Some(Page { screen: Screen::Title, .. }) => {
                return self.view.frame.dim_world(|down| (2.4 * down - 0.25).clamp(0.2, 1.0));
            }
            Some(Page { screen: screen @ (Screen::Offer(_) | Screen::Summary), age, .. }) => {
                1.0 - (1.0 - BEHIND_MENU) * (age as f32 / screen.input_lock_ticks() as f32).min(1.0)
            }
            Some(Page { screen: Screen::Editor, .. }) | None => return,
            Some(_) => BEHIND_MENU,
        };
        self.view.frame.dim_world(|_| share);
    }

    fn draw_hud(&mut self) {
        let Some(run) = &self.run else { return };
        let lens = self.view.lens;
        let canvas = &mut self.view.canvas(&self.words, &self.prompts);
        ui::draw_hud(canvas, &run.session.world);
        ui::draw_guide(canvas, &run.session.world, &run.session.effects, &lens);
    }

    fn draw_page(&mut self, page: Page) {
        let (menu, world) = (self.menu(page), self.run.as_ref().map(|run| &run.session.world));
        if let (Screen::Offer(_), Some(world)) = (page.screen, world) {
            ui::draw_hud(&mut self.view.canvas(&self.words, &self.prompts), world);
        }
        let canvas = &mut self.view.canvas(&self.words, &self.prompts);
        match (page.screen, world) {
            (Screen::Title, _) => ui::draw_title(canvas, &menu, self.ticks),
            (Screen::Codex, _) => ui::draw_codex(canvas, &menu, &self.assets.sprites, self.ticks),
            (Screen::Offer(choices), Some(world)) => {
                ui::draw_offer(canvas, world, choices, page.focus, page.is_locked())
            }
            (Screen::Editor, Some(world)) => {
                ui::draw_editor(canvas, world, &self.editor.sheet(page.focus, world.hero().loadout))
            }
            _ if page.is_hidden() => {}
            (Screen::Summary, Some(world)) => ui::draw_summary(canvas, world, &menu),
            (Screen::Records, _) => ui::draw_menu(canvas, &menu, 17),
            (Screen::Pause, _) => ui::draw_pause(canvas, &menu),
            (Screen::Options, _) => ui::draw_menu(canvas, &menu, 0),
            _ => ui::draw_menu(canvas, &menu, 2),
        }
    }

    fn draw_notices(&mut self) {
        let frame = &mut self.view.frame;
        if let Some(blocker) = self.store.blocker() {
            ui::draw_notice(
                frame,
                if self.pages.is_empty() { -4 } else { 0 },
                &self.words.get(unsaved_key(blocker)),
                true,
            );
        }
        if let Some((notice, _)) = self.notices.front() {
            ui::draw_notice(frame, if self.pages.is_empty() { 2 } else { 1 }, notice, false);
        }
        if let Some(figures) = &self.host.perf_overlay {
            ui::draw_perf_overlay(frame, figures);
        }
    }
}
