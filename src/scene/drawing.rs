//! Composes the world that is on show, and then the screen that is over it.

use super::game::Game;
use super::screens::Viewer;
use crate::cell::{Frame, Pixel};
use crate::game::Vec2;
use crate::view::Extent;
use crate::view::ui::{self, Audience, Target};

const PLAY_ANCHOR: [f32; 2] = [0.5, 0.5];

impl Game {
    /// `blend` is how far the clock has gone from the last tick towards the next, from 0 to 1.
    pub(crate) fn compose(&mut self, extent: Extent, blend: f32) -> &Frame {
        self.view.clear(extent, &self.context.store.settings);
        self.draw_world(blend);
        let context = &self.context;
        let viewport = self.view.viewport;
        let viewer = self.pages.last().and_then(|page| page.screen.viewer());
        let (art, words) = match viewer {
            Some(viewer) => (&viewer.playback.art, &viewer.words),
            None => (&*context.assets.art, &context.words),
        };
        let canvas = &mut self.view.canvas(art, words, &context.prompts);
        if let Some(viewer @ Viewer { playback, .. }) =
            viewer.filter(|viewer| !viewer.shows_a_page())
        {
            ui::draw_hud(canvas, &playback.state().hero);
            ui::draw_heading(canvas, playback.state());
            ui::draw_guide(
                canvas,
                playback.state(),
                &playback.effects,
                &viewport,
                viewer.audience(),
            );
        }
        match (self.pages.last(), &context.run) {
            (Some(page), _) if page.is_hidden() => {}
            (Some(page), _) => page
                .screen
                .draw(canvas, page.focus, page.is_locked(), context),
            (None, Some(run)) => {
                ui::draw_hud(canvas, &run.live.state.hero);
                ui::draw_heading(canvas, &run.live.state);
                run.gauge
                    .iter()
                    .for_each(|gauge| ui::draw_gauge(canvas, run.world().hero(), gauge.rates()));
                if let Some(remark) = run.remark_on_show() {
                    ui::draw_remark(canvas, remark, &run.world().content);
                }
                ui::draw_guide(
                    canvas,
                    &run.live.state,
                    &run.live.effects,
                    &viewport,
                    Audience::Player,
                );
            }
            (None, None) => {}
        }
        self.draw_notices();
        &self.view.frame
    }

    /// What is under a pointer in the last frame.
    pub(crate) fn target_at(&self, pointer: Pixel) -> Option<Target> {
        self.view.target_at(pointer)
    }

    pub(crate) fn aim_at(&self, pointer: Pixel) -> Option<Vec2> {
        self.context
            .seen()
            .map(|state| self.view.aim(state.hero.body.position(), pointer))
    }

    fn draw_world(&mut self, blend: f32) {
        let context = &self.context;
        let columns = self.view.frame.ui.columns();
        if let Some(viewer @ Viewer { playback, .. }) =
            self.pages.last().and_then(|page| page.screen.viewer())
        {
            let view = playback.view(viewer.blend(blend), PLAY_ANCHOR);
            return self
                .view
                .draw_world(view, &playback.art, &context.store.settings);
        }
        let backdrop = self
            .pages
            .iter()
            .rev()
            .find_map(|page| page.screen.backdrop(columns));
        let Some((live, anchor)) =
            backdrop.or(context.run.as_ref().map(|run| (&run.live, PLAY_ANCHOR)))
        else {
            return;
        };
        self.view.draw_world(
            live.view(blend, anchor),
            &context.assets.art,
            &context.store.settings,
        );
        if let Some(page) = self.pages.last() {
            page.screen.dim_world(&mut self.view.frame, page.age);
        }
    }

    fn draw_notices(&mut self) {
        let has_heading = self.pages.is_empty() || self.viewer().is_some();
        let frame = &mut self.view.frame;
        let context = &self.context;
        let is_in_play = self.pages.is_empty();
        // Over a menu they begin on the very first row, as the editor's title is just under it.
        let mut blocker_rows = 0;
        if let Some(blocker) = context.blocker() {
            blocker_rows = ui::draw_notice(frame, if is_in_play { -5 } else { 0 }, &blocker, true);
        }
        let progress = context.host.clip_progress.map(|percent| {
            context
                .words
                .with("notice-clip-progress", &[("percent", &percent)])
        });
        if let Some(notice) = context.notices().next().or(progress.as_deref()) {
            ui::draw_notice(
                frame,
                if has_heading { 4 } else { blocker_rows },
                notice,
                false,
            );
        }
        if let Some(figures) = &context.host.perf_overlay {
            ui::draw_perf_overlay(frame, figures);
        }
    }
}
