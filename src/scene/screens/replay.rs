//! The buttons and the timeline under a replay.

use super::common::{BEHIND_MENU, FocusMove, Screen, ScreenCommand, go_round};
use crate::game::TICKS_PER_SECOND;
use crate::replay::{Cursor, FileFault, Replay};
use crate::scene::context::{Context, Request};
use crate::scene::watching::{Clip, Viewer, describe_fault};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row, Timeline};

const REWIND_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// So soon after a room has begun, going back goes to the room before it.
const JUST_BEGUN_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    Speed,
    Rewind,
    Earlier,
    Later,
    Clip,
    Back,
}

/// The screen on which a replay is watched. Its items are the buttons, and then the columns of the
/// timeline, which only a pointer reaches.
pub struct ReplayScreen {
    viewer: Viewer,
}

impl ReplayScreen {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer }
    }

    /// Opens a replay that has just been read, or says why it cannot be shown.
    pub fn open(replay: Result<Replay, FileFault>, context: &Context) -> ScreenCommand {
        match replay.and_then(Cursor::new) {
            Ok(cursor) => {
                let viewer = Viewer::open(cursor, &context.library, context.words.language);
                ScreenCommand::open(Self::new(viewer))
            }
            Err(fault) => ScreenCommand::RefuseBecause(describe_fault(&fault, &context.words)),
        }
    }

    fn buttons(&self) -> Vec<Item> {
        let has_rooms = self.viewer.playback.stops().next().is_some();
        let mut buttons = vec![Item::Play, Item::Speed, Item::Rewind];
        if has_rooms {
            buttons.extend([Item::Earlier, Item::Later]);
        }
        buttons.extend([Item::Clip, Item::Back]);
        buttons
    }

    fn label(&self, button: Item) -> String {
        let viewer = &self.viewer;
        let key = match button {
            Item::Play if viewer.playback.is_at_end() => "viewer-again",
            Item::Play if viewer.is_paused() => "viewer-play",
            Item::Play => "viewer-pause",
            Item::Speed => "viewer-speed",
            Item::Rewind => "viewer-rewind",
            Item::Earlier => "viewer-earlier",
            Item::Later => "viewer-later",
            Item::Clip => "viewer-clip",
            Item::Back => "viewer-leave",
        };
        viewer.words.with(key, &[("speed", &viewer.speed_label())])
    }

    fn timeline(&self) -> Timeline {
        let playback = &self.viewer.playback;
        let stops = playback.stops().map(|stop| (stop.played, stop.is_boss));
        Timeline {
            span: playback.span(),
            now: playback.played(),
            stops: stops.collect(),
        }
    }

    /// The moment at which this room began, or the room before if this one has only just begun.
    fn earlier_room(&self) -> Option<u32> {
        let now = self.viewer.playback.played();
        let stops = self.viewer.playback.stops().map(|stop| stop.played);
        stops.filter(|&stop| stop + JUST_BEGUN_TICKS < now).last()
    }

    /// The moment at which the next room begins.
    fn later_room(&self) -> Option<u32> {
        let now = self.viewer.playback.played();
        let mut stops = self.viewer.playback.stops().map(|stop| stop.played);
        stops.find(|&stop| stop > now)
    }

    fn save_clip(&self, context: &Context) -> ScreenCommand {
        let words = &self.viewer.words;
        if context.host.clip_progress.is_some() {
            return ScreenCommand::RefuseBecause(words.get("notice-clip-busy").into());
        }

        let settings = context.store.settings.clone();
        let clip = Clip::of(&self.viewer.playback, settings, words.language);
        ScreenCommand::AskWindow(Request::SaveClip(Box::new(clip)))
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn menu(&self, focus: usize, _: &Context) -> Menu {
        let rows = self
            .buttons()
            .into_iter()
            .map(|button| Row::new(self.label(button)))
            .collect();

        let mut notes = Vec::new();
        if self.viewer.playback.is_at_end() && self.viewer.playback.is_cut_short() {
            notes.push(self.viewer.words.get("replay-cut-short").into());
        }

        Menu {
            rows,
            focus,
            notes,
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let buttons = self.buttons();
        let Some(&button) = buttons.get(*focus) else {
            let moment = self.timeline().moment_at(*focus - buttons.len());
            self.viewer.seek(moment);
            return ScreenCommand::Stay;
        };

        match button {
            Item::Play => self.viewer.play_or_pause(),
            Item::Speed => self.viewer.next_speed(),
            Item::Rewind => {
                let now = self.viewer.playback.played();
                self.viewer.seek(now.saturating_sub(REWIND_TICKS));
            }
            Item::Earlier => {
                let moment = self.earlier_room().unwrap_or(0);
                self.viewer.seek(moment);
            }
            Item::Later => {
                if let Some(moment) = self.later_room() {
                    self.viewer.seek(moment);
                }
            }
            Item::Clip => return self.save_clip(context),
            Item::Back => return ScreenCommand::Close,
        }
        ScreenCommand::Stay
    }

    /// The buttons are one row, which a wheel goes along too.
    fn moved_focus(&self, focus: usize, by: FocusMove, _: &Context) -> usize {
        let buttons = self.buttons().len();
        let start = by.start(focus, |index| index < buttons + Timeline::COLUMNS);
        let steps = by.across + by.down;
        if steps == 0 {
            start
        } else {
            go_round(start.min(buttons), steps, buttons)
        }
    }

    fn viewer(&self) -> Option<&Viewer> {
        Some(&self.viewer)
    }

    fn is_animated(&self) -> bool {
        !self.viewer.is_paused()
    }

    fn animate(&mut self, _: usize, _: &Context) {
        self.viewer.tick();
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let viewer = &self.viewer;
        if viewer.shows_a_page() {
            let state = viewer.playback.state();
            canvas.frame.dim_world(BEHIND_MENU);
            ui::draw_hud(canvas, &state.hero, &Default::default());
            ui::draw_choice(canvas, state, viewer.playback.pick, viewer.audience());
        }

        canvas.forget_targets();
        if viewer.has_controls() {
            ui::draw_viewer(canvas, &self.menu(focus, context), &self.timeline());
        }
    }
}
