//! Watching a replay.

use super::{Screen, Transition};
use crate::game::{Choice, Named, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::scene::playback::Playback;
use crate::scene::sharing::{Clip, Request};
use crate::settings::Step;
use crate::view::Words;
use crate::view::ui::{self, Canvas, Menu, Row, Timeline};

/// Each is this many quarters of a tick in a tick.
const SPEEDS: [(u32, &str); 6] = [(4, "1"), (8, "2"), (16, "4"), (32, "8"), (1, "¼"), (2, "½")];
const WHOLE_TICK: u32 = 4;
const REWIND_TICKS: u32 = 5 * TICKS_PER_SECOND;
const CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// So soon after a room has begun, going back goes to the room before it.
const JUST_BEGUN_TICKS: u32 = 2 * TICKS_PER_SECOND;
const CAPTION_TICKS: u32 = 3 * TICKS_PER_SECOND;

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

/// Its items are the buttons, and then the stops of the timeline, which only a pointer reaches.
pub struct Viewer {
    pub playback: Playback,
    /// A replay may have other packs than the game around it.
    pub words: Words,
    /// It has no controls, as it is being drawn into a file.
    pub is_bare: bool,
    pub has_ticked: bool,
    pub is_paused: bool,
    /// Among [`SPEEDS`].
    pub speed: usize,
    /// Of the next tick, that have passed.
    pub quarters: u32,
}

impl Viewer {
    pub fn new(playback: Playback, context: &Context) -> Self {
        let words = Words::new(context.words.language, &playback.assets.strings);
        Self { playback, words, is_bare: false, has_ticked: false, is_paused: false, speed: 0, quarters: 0 }
    }

    /// At half speed, so that what happened can be seen.
    pub(super) fn slowed(self) -> Self {
        Self { speed: SPEEDS.len() - 1, ..self }
    }

    /// From how far the clock has gone towards its next tick, how far the replay has.
    pub fn blend(&self, clock: f32) -> f32 {
        let step = SPEEDS[self.speed].0.min(WHOLE_TICK) as f32;
        let is_still = self.is_paused || self.playback.is_at_end();
        if is_still { 1.0 } else { ((self.quarters as f32 + clock * step) / WHOLE_TICK as f32).min(1.0) }
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        let has_rooms = self.playback.keyframes().len() > 1;
        let all = [Play, Speed, Rewind, Earlier, Later, Clip, Back].into_iter();
        all.filter(|button| has_rooms || !matches!(button, Earlier | Later)).collect()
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

    fn caption(&self) -> Option<String> {
        let (card, _) =
            self.playback.taken.filter(|taken| self.playback.played() < taken.1 + CAPTION_TICKS)?;
        let name = match card {
            Choice::Mark(mark) => format!("[{}] {}", mark.glyph(), self.words.name("mark", mark.name())),
            Choice::Boon(boon) => self.words.name_of(boon, &self.playback.assets.content).into(),
        };
        Some(self.words.with("viewer-taken", &[("name", &name)]))
    }

    /// Of what has just been seen, or of the beginning.
    fn clip(&self, context: &mut Context) -> Transition {
        if context.host.clip_progress.is_some() {
            return Transition::Refuse(self.words.get("notice-clip-busy").into());
        }
        let span = &self.playback.span;
        let start = self.playback.played().saturating_sub(CLIP_TICKS).max(span.start);
        let playback = self.playback.excerpt(start..span.end.min(start + CLIP_TICKS));
        let clip = Clip { playback, settings: context.store.settings.clone(), language: self.words.language };
        context.ask(Request::SaveClip(Box::new(clip)))
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn menu(&self, focus: usize, _: &Context) -> Menu {
        let rows = self.buttons().into_iter().map(|button| Row::new(self.label(button))).collect();
        Menu { rows, focus, notes: self.caption().into_iter().collect(), ..Menu::default() }
    }

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let (buttons, now) = (self.buttons(), self.playback.played());
        let mut stops = self.playback.keyframes().iter().map(|stop| stop.cursor.played);
        let moment = match buttons.get(*focus) {
            None => stops.nth(*focus - buttons.len()),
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
            Some(Button::Earlier) => stops.rfind(|&stop| stop + JUST_BEGUN_TICKS < now).or(Some(0)),
            Some(Button::Later) => stops.find(|&stop| stop > now),
            Some(Button::Clip) => return self.clip(context),
            Some(Button::Back) => return Transition::Close,
        };
        moment.into_iter().for_each(|moment| self.playback.seek(moment));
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
        let focus =
            pointed.filter(|&index| index < buttons + self.playback.keyframes().len()).unwrap_or(focus);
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

    fn animate(&mut self, _: usize, context: &Context) {
        self.quarters += if self.is_paused { 0 } else { SPEEDS[self.speed].0 };
        self.has_ticked = self.quarters >= WHOLE_TICK && !self.playback.is_at_end();
        (0..self.quarters / WHOLE_TICK).for_each(|_| self.playback.tick(context.is_watched));
        self.quarters %= WHOLE_TICK;
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let Playback { span, .. } = &self.playback;
        ui::draw_hud(canvas, self.playback.world());
        ui::draw_heading(canvas, self.playback.world());
        canvas.forget_targets();
        if !self.is_bare {
            let stops = self
                .playback
                .keyframes()
                .iter()
                .map(|stop| (stop.cursor.played, stop.world.run.is_boss_fight()));
            let timeline =
                Timeline { span: span.clone(), now: self.playback.played(), stops: stops.collect() };
            ui::draw_viewer(canvas, &self.menu(focus, context), &timeline);
        }
    }
}
