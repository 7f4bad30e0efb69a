//! Watching a replay.

use super::{BEHIND_MENU, Screen, Transition};
use crate::game::{SceneRequest, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::scene::playback::Playback;
use crate::scene::sharing::{Clip, Request};
use crate::settings::Step;
use crate::view::Words;
use crate::view::ui::{self, Audience, Canvas, Menu, Row, Timeline};

/// Each is this many quarters of a tick in a tick.
const SPEEDS: [(u32, &str); 6] = [(4, "1"), (8, "2"), (16, "4"), (32, "8"), (1, "¼"), (2, "½")];
const WHOLE_TICK: u32 = 4;
const REWIND_TICKS: u32 = 5 * TICKS_PER_SECOND;
const CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// So soon after a room has begun, going back goes to the room before it.
const JUST_BEGUN_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// How long a choice stays up, and each move in the editor.
const CHOICE_TICKS: u32 = 100;
const MOVE_TICKS: u32 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Play,
    Speed,
    Rewind,
    Earlier,
    Later,
    Clip,
    Back,
}

/// What a replay is being played for, which decides what becomes of the time that was spent on offers, events and
/// the editor.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// It has controls, and each page stays just long enough to be read.
    Watching,
    /// Each tick is shown as it was recorded, so that a tick's number means what it did in the run.
    Picture,
    /// The pages are left out.
    Clip,
}

/// Its items are the buttons, and then the columns of the timeline, which only a pointer reaches.
pub struct Viewer {
    pub playback: Playback,
    /// A replay may have other packs than the game around it.
    pub words: Words,
    pub has_ticked: bool,
    purpose: Purpose,
    is_paused: bool,
    /// Among [`SPEEDS`].
    speed: usize,
    /// Of the next tick, that have passed.
    quarters: u32,
    /// For how long the page that is up has been.
    page_ticks: u32,
}

impl Viewer {
    pub fn new(playback: Playback, context: &Context) -> Self {
        Self {
            words: Words::new(context.words.language, &playback.packs.strings),
            playback,
            has_ticked: false,
            purpose: Purpose::Watching,
            is_paused: false,
            speed: 0,
            quarters: 0,
            page_ticks: 0,
        }
    }

    pub fn for_a_picture(self) -> Self {
        Self {
            purpose: Purpose::Picture,
            ..self
        }
    }

    pub fn for_a_clip(self) -> Self {
        Self {
            purpose: Purpose::Clip,
            ..self
        }
    }

    /// At half speed, so that what happened can be seen.
    pub(super) fn slowed(self) -> Self {
        Self {
            speed: SPEEDS.len() - 1,
            ..self
        }
    }

    /// From how far the clock has gone towards its next tick, how far the replay has.
    pub fn blend(&self, clock: f32) -> f32 {
        let step = SPEEDS[self.speed].0.min(WHOLE_TICK) as f32;
        let is_still = self.is_paused || self.playback.is_at_end();
        if is_still {
            1.0
        } else {
            ((self.quarters as f32 + clock * step) / WHOLE_TICK as f32).min(1.0)
        }
    }

    pub fn audience(&self) -> Audience {
        Audience::Watcher {
            has_controls: self.purpose == Purpose::Watching,
        }
    }

    /// Whether an offer, an event or the editor covers the world.
    pub fn shows_a_page(&self) -> bool {
        self.purpose != Purpose::Clip && self.playback.is_on_a_page()
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        let has_rooms = self.playback.stops().next().is_some();
        let all = [Play, Speed, Rewind, Earlier, Later, Clip, Back].into_iter();
        all.filter(|button| has_rooms || !matches!(button, Earlier | Later))
            .collect()
    }

    fn label(&self, button: Button) -> String {
        let key = match button {
            Button::Play if self.playback.is_at_end() => "viewer-again",
            Button::Play if self.is_paused => "viewer-play",
            Button::Play => "viewer-pause",
            Button::Speed => "viewer-speed",
            Button::Rewind => "viewer-rewind",
            Button::Earlier => "viewer-earlier",
            Button::Later => "viewer-later",
            Button::Clip => "viewer-clip",
            Button::Back => "viewer-leave",
        };
        self.words.with(key, &[("speed", &SPEEDS[self.speed].1)])
    }

    fn timeline(&self) -> Timeline {
        let stops = self
            .playback
            .stops()
            .map(|stop| (stop.played, stop.is_boss));
        Timeline {
            span: self.playback.span(),
            now: self.playback.played(),
            stops: stops.collect(),
        }
    }

    /// Of what has just been seen, or of the beginning.
    fn clip(&self, context: &mut Context) -> Transition {
        if context.host.clip_progress.is_some() {
            return Transition::Refuse(self.words.get("notice-clip-busy").into());
        }
        let span = self.playback.span();
        let start = self
            .playback
            .played()
            .saturating_sub(CLIP_TICKS)
            .max(span.start);
        let playback = self
            .playback
            .twin()
            .within(start..span.end.min(start.saturating_add(CLIP_TICKS)));
        let clip = Clip {
            playback,
            settings: context.store.settings.clone(),
            language: self.words.language,
        };
        context.ask(Request::SaveClip(Box::new(clip)))
    }

    fn tick(&mut self) {
        let is_waiting = |playback: &Playback| playback.is_on_a_page() && !playback.is_at_end();
        match self.purpose {
            Purpose::Watching if is_waiting(&self.playback) => self.tick_page(),
            Purpose::Watching | Purpose::Picture => self.playback.tick(),
            Purpose::Clip => {
                while is_waiting(&self.playback) {
                    self.playback.skip_wait();
                }
                self.playback.tick();
            }
        }
    }

    fn tick_page(&mut self) {
        let is_editor = self.playback.state().run.scene == SceneRequest::Editor;
        self.page_ticks += 1;
        if self.page_ticks < if is_editor { MOVE_TICKS } else { CHOICE_TICKS } {
            self.playback.linger();
        } else {
            self.page_ticks = 0;
            self.playback.skip_wait();
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn menu(&self, focus: usize, _: &Context) -> Menu {
        let rows = self
            .buttons()
            .into_iter()
            .map(|button| Row::new(self.label(button)))
            .collect();
        let ends_early = self.playback.is_at_end() && self.playback.is_cut_short();
        let notes = ends_early.then(|| self.words.get("replay-cut-short").into());
        Menu {
            rows,
            focus,
            notes: notes.into_iter().collect(),
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let buttons = self.buttons();
        let now = self.playback.played();
        let stops = || self.playback.stops().map(|stop| stop.played);
        let moment = match buttons.get(*focus) {
            None => Some(self.timeline().moment_at(*focus - buttons.len())),
            Some(Button::Play) if self.playback.is_at_end() => {
                self.is_paused = false;
                Some(0)
            }
            Some(Button::Play) => {
                self.is_paused = !self.is_paused;
                None
            }
            Some(Button::Speed) => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                None
            }
            Some(Button::Rewind) => Some(now.saturating_sub(REWIND_TICKS)),
            Some(Button::Earlier) => stops()
                .filter(|&stop| stop + JUST_BEGUN_TICKS < now)
                .last()
                .or(Some(0)),
            Some(Button::Later) => stops().find(|&stop| stop > now),
            Some(Button::Clip) => return self.clip(context),
            Some(Button::Back) => return Transition::Close,
        };
        if let Some(moment) = moment {
            self.playback.seek(moment);
            self.page_ticks = 0;
        }
        Transition::Stay
    }

    /// The buttons are one row, which a wheel goes along too.
    fn moved_focus(
        &self,
        focus: usize,
        pointed: Option<usize>,
        [across, down]: [i32; 2],
        _: &Context,
    ) -> usize {
        let buttons = self.buttons().len();
        let focus = pointed
            .filter(|&index| index < buttons + Timeline::COLUMNS)
            .unwrap_or(focus);
        if across + down == 0 {
            focus
        } else {
            super::go_round(focus.min(buttons), None, across + down, buttons)
        }
    }

    fn viewer(&self) -> Option<&Viewer> {
        Some(self)
    }

    fn is_animated(&self) -> bool {
        !self.is_paused
    }

    fn animate(&mut self, _: usize, _: &Context) {
        self.quarters += if self.is_paused {
            0
        } else {
            SPEEDS[self.speed].0
        };
        self.has_ticked = self.quarters >= WHOLE_TICK && !self.playback.is_at_end();
        for _ in 0..self.quarters / WHOLE_TICK {
            self.tick();
        }
        self.quarters %= WHOLE_TICK;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if self.shows_a_page() {
            canvas.frame.dim_world(BEHIND_MENU);
            ui::draw_hud(canvas, &self.playback.state().hero);
            ui::draw_choice(
                canvas,
                self.playback.state(),
                self.playback.pick,
                self.audience(),
            );
        }
        canvas.forget_targets();
        if self.purpose == Purpose::Watching {
            ui::draw_viewer(canvas, &self.menu(focus, context), &self.timeline());
        }
    }
}
