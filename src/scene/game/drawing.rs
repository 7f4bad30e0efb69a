//! Composes the world that is on show, and then the screen and the notices that are over it.

use super::Game;
use super::margins::{card_of, home_bar, home_sign};
use crate::cell::{Frame, Pixel};
use crate::game::{Vec2, World};
use crate::scene::context::Context;
use crate::scene::pointing::Pointing;
use crate::scene::run::ActiveRun;
use crate::scene::screens::Backdrop;
use crate::scene::watching::Viewer;
use crate::view::ui::{self, Aside, Audience, Canvas, ClickTarget};
use crate::view::{Extent, Viewport, Words};

/// In play, the camera looks at the middle of the picture.
const PLAY_CAMERA_CENTRE: [f32; 2] = [0.5, 0.5];
/// The row of the warning that nothing is saved, in play. A negative row counts from the bottom.
const BLOCKER_ROW_IN_PLAY: i32 = -5;
/// The row of a notice that has the heading of a run or a replay above it.
const ROW_UNDER_HEADING: i32 = 4;

impl Game {
    /// Fills the frame. `blend` is how far the clock has gone from the last tick towards the next,
    /// from 0 to 1.
    pub(crate) fn compose(&mut self, extent: Extent, blend: f32) -> &Frame {
        self.view.clear(extent, &self.context.store.settings);
        self.draw_world(blend);
        self.draw_interface();
        self.draw_notices();
        &self.view.frame
    }

    /// What is under a pointer in the last frame.
    pub(crate) fn target_at(&self, pointer: Pixel) -> Option<ClickTarget> {
        self.view.target_at(pointer)
    }

    #[cfg(test)]
    pub(crate) fn viewport(&self) -> Viewport {
        self.view.viewport
    }

    pub(crate) fn aim_at(&self, pointer: Pixel) -> Option<Vec2> {
        self.context
            .seen()
            .map(|state| self.view.aim(state, pointer))
    }

    pub(crate) fn pointing_at(&self, pointer: Pixel) -> Option<Pointing> {
        let way = self.view.way_to(self.context.seen()?, pointer);
        Some(Pointing::of(self.context.world()?, way))
    }

    /// Draws the replay that is up, or else the topmost screen's backdrop, or else the run.
    fn draw_world(&mut self, blend: f32) {
        let context = &self.context;
        let settings = &context.store.settings;
        if let Some(viewer) = self.pages.last().and_then(|page| page.screen.viewer()) {
            let playback = &viewer.playback;
            let world_view = playback.view(viewer.blend(blend), PLAY_CAMERA_CENTRE);
            self.view.draw_world(world_view, &playback.art, settings);
            return;
        }

        let columns = self.view.frame.ui.columns();
        let of_a_screen = self
            .pages
            .iter()
            .rev()
            .find_map(|page| page.screen.backdrop(columns));
        let lifted = self
            .pages
            .last()
            .and_then(|page| page.screen.camera_centre());
        let of_the_run = context.run.as_ref().map(|run| Backdrop {
            live: &run.live,
            camera_centre: lifted.unwrap_or(PLAY_CAMERA_CENTRE),
        });
        let Some(backdrop) = of_a_screen.or(of_the_run) else {
            return;
        };

        let world_view = backdrop.live.view(blend, backdrop.camera_centre);
        self.view
            .draw_world(world_view, &context.assets.art, settings);
        if let Some(page) = self.pages.last() {
            page.screen.dim_world(&mut self.view.frame, page.age);
        }
    }

    /// Draws the screen that is on top, or the run's HUD if no screen is up.
    fn draw_interface(&mut self) {
        let context = &self.context;
        let viewport = self.view.viewport;
        let viewer = self.pages.last().and_then(|page| page.screen.viewer());
        let art = viewer.map_or(&*context.assets.art, |viewer| &viewer.playback.art);
        let words = viewer.map_or(&context.words, |viewer| &viewer.words);
        let canvas = &mut self.view.canvas(art, words, &context.prompts);

        if let Some(viewer) = viewer
            && !viewer.shows_a_page()
        {
            draw_replay_hud(canvas, viewer, &viewport);
        }

        if let Some(page) = self.pages.last() {
            if !page.is_hidden() {
                page.screen
                    .draw(canvas, page.focus, page.is_locked(), context);
            }
        } else if let Some(run) = &context.run {
            draw_run_hud(canvas, run, &viewport, context);
        }
    }

    fn draw_notices(&mut self) {
        let is_in_play = self.pages.is_empty();
        let has_heading = is_in_play || self.viewer().is_some();
        let frame = &mut self.view.frame;
        let context = &self.context;

        // Over a menu, notices begin on the very first row, as the editor's title is just under it.
        let mut blocker_rows = 0;
        if let Some(blocker) = context.blocker() {
            let row = if is_in_play { BLOCKER_ROW_IN_PLAY } else { 0 };
            blocker_rows = ui::draw_notice(frame, row, &blocker, true);
        }

        let progress = context.host.clip_progress.map(|percent| {
            context
                .words
                .with("notice-clip-progress", &[("percent", &percent)])
        });
        if let Some(notice) = context.notices().next().or(progress.as_deref()) {
            let row = if has_heading {
                ROW_UNDER_HEADING
            } else {
                blocker_rows
            };
            ui::draw_notice(frame, row, notice, false);
        }

        if let Some(figures) = &context.host.perf_overlay {
            ui::draw_perf_overlay(frame, figures);
        }
    }
}

fn draw_replay_hud(canvas: &mut Canvas<'_>, viewer: &Viewer, viewport: &Viewport) {
    let playback = &viewer.playback;
    ui::draw_hud(
        canvas,
        &playback.state().hero,
        &playback.effects.slot_lights(),
    );
    ui::draw_heading(canvas, playback.state());
    ui::draw_guide(
        canvas,
        playback.state(),
        &playback.effects,
        viewport,
        viewer.audience(),
        None,
    );
}

fn draw_run_hud(canvas: &mut Canvas<'_>, run: &ActiveRun, viewport: &Viewport, context: &Context) {
    let world = run.world();
    let state = &run.live.state;
    match world.past() {
        Some(past) => ui::draw_home_bar(canvas, &home_bar(world, past, context)),
        None => ui::draw_hud(canvas, &state.hero, &run.live.effects.slot_lights()),
    }
    ui::draw_heading(canvas, &run.live.state);
    if let Some(gauge) = &run.gauge {
        ui::draw_gauge(canvas, run.world().hero(), gauge.rates());
    }
    if let Some(tiding) = run.tiding_on_show() {
        ui::draw_card(canvas, &card_of(tiding, context), &world.content);
    }
    if run.is_at_home() {
        ui::draw_home_signs(canvas, state, viewport, |person| home_sign(person, world));
    }
    if let Some(remark) = run.remark_on_show() {
        ui::draw_remark(canvas, remark, &run.world().content);
    }
    ui::draw_guide(
        canvas,
        &run.live.state,
        &run.live.effects,
        viewport,
        Audience::Player,
        aside_for(run.world(), canvas.words).as_ref(),
    );
}

/// What is worth saying of where the hero stands between fights: a hidden room's hint, or what the furniture at hand does.
fn aside_for<'a>(world: &World, words: &'a Words) -> Option<Aside<'a>> {
    if world.run.is_fighting {
        return None;
    }
    let content = &*world.content;
    let of_furniture = world.furniture_at_hand().map(|(tile, _)| {
        let row = content.terrain.row_of(world.space.map().get(tile));
        Aside {
            name: words.name_of(row, content),
            about: words.detail(row, "about", content),
        }
    });
    let of_a_secret = || {
        world.unopened_secret().map(|room| Aside {
            name: words.get("sign-porch"),
            about: words.detail(room, "hint", content),
        })
    };
    let has_words = |aside: &Aside| !aside.about.is_empty();
    of_furniture
        .filter(has_words)
        .or_else(of_a_secret)
        .filter(has_words)
}
