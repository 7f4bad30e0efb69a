//! A game as it is seen from outside: ticks go in, and frames and cues come out.

use super::backdrop::Rehearsal;
use super::host::Host;
use super::page::Screen;
use super::state::{Assets, Game};
use crate::cell::Frame;
use crate::game::{Action, Chapter, Cue, Input, Mood, SceneRequest, Start, Tension, World};
use crate::store::Store;
use crate::view::Extent;

const NOTICE_TICKS: u32 = 360;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on, or none has begun.
    Playing,
    /// The last boss, the Flood or the stage has been beaten.
    Won,
    /// The hero has died.
    Dead,
}

impl Game {
    /// A run that is ready for its first tick.
    pub fn new(start: Start) -> Self {
        let mut game = Self::empty(Assets::embedded(), Store::in_memory(), Host::default());
        game.begin(start);
        game
    }

    /// Runs one sixtieth of a second. Afterwards `input` keeps only what is still held.
    pub fn tick(&mut self, input: &mut Input) {
        self.cues.clear();
        (self.ticks, self.has_run_ticked) = (self.ticks.wrapping_add(1), false);
        let (was_paused, had_input) = (self.is_paused(), (self.screen(), self.listening));
        if self.is_in_menu() {
            input.order = input.order.or(self.navigate(input));
        } else if input.was_pressed(Action::Pause) {
            self.pause();
        } else if input.was_pressed(Action::Editor) && self.is_fighting() && self.notices.is_empty() {
            self.notify("notice-no-editing", &[]);
        }
        if !was_paused && !self.is_paused() {
            self.tick_run(input);
        } else if let Some(run) = &mut self.run {
            run.session.is_moving = false;
        }
        if had_input != (self.screen(), self.listening) {
            self.screen_number = self.screen_number.wrapping_add(1);
        }
        if had_input.0 != self.screen() {
            self.view.forget_targets();
        }
        if !self.host.is_away {
            self.tick_backdrops();
        }
        if let Some((_, shown)) = self.notices.front_mut() {
            *shown += 1;
            self.notices.pop_front_if(|notice| notice.1 > NOTICE_TICKS);
        }
        input.end_tick();
    }

    /// The picture as it stands, `width` by `height` pixels. Each side is kept between 1 and 8192.
    pub fn frame(&mut self, width: u32, height: u32) -> &Frame {
        self.compose(Extent::Pixels([width, height].map(|side| side.clamp(1, Frame::LARGEST_SIDE))), 1.0)
    }

    /// Whether the run has ended, and how.
    pub fn outcome(&self) -> Outcome {
        match self.world().map(World::scene) {
            Some(SceneRequest::Victory) => Outcome::Won,
            Some(SceneRequest::Death) => Outcome::Dead,
            _ => Outcome::Playing,
        }
    }

    /// A digest of the whole state of the rules. It is the same on every platform, but not between versions.
    pub fn state_hash(&self) -> u64 {
        self.world().map_or(0, World::state_hash)
    }

    pub(crate) fn world(&self) -> Option<&World> {
        self.run.as_ref().map(|run| &run.session.world)
    }

    /// The run, if the last tick reached it.
    pub(crate) fn ticked_world(&self) -> Option<&World> {
        self.world().filter(|_| self.has_run_ticked)
    }

    pub(crate) fn cues(&self) -> &[Cue] {
        &self.cues
    }

    pub(crate) fn mood(&self) -> Mood {
        let calm = |chapter| Mood { chapter, tension: Tension::Calm };
        match self.world().map(World::mood) {
            Some(mood) if self.is_paused() => calm(mood.chapter),
            mood => mood.unwrap_or(calm(Chapter::default())),
        }
    }

    pub(crate) fn is_fighting(&self) -> bool {
        self.world().is_some_and(|world| world.run.is_fighting)
    }

    pub(crate) fn is_carrying_a_mark(&self) -> bool {
        self.is_editing() && self.editor.is_carrying()
    }

    /// Whether the screen that is up ignores presses, as they may have been meant for the one before.
    pub(crate) fn is_input_locked(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is_locked())
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.screen() == Some(Screen::Editor)
    }

    /// The index of the item that has the focus.
    pub(crate) fn focus(&self) -> Option<usize> {
        self.pages.last().map(|page| page.focus)
    }

    pub(crate) fn is_in_menu(&self) -> bool {
        !self.pages.is_empty()
    }

    /// Whether the picture changes only when something is pressed.
    pub(crate) fn is_still(&self) -> bool {
        let has_news = !self.notices.is_empty() || self.host.perf_overlay.is_some();
        let is_animated =
            !self.is_paused() || self.showcase.is_some() || self.screen() == Some(Screen::Codex);
        self.is_in_menu() && (self.host.is_away || !(is_animated || has_news))
    }

    pub(super) fn screen(&self) -> Option<Screen> {
        self.pages.last().map(|page| page.screen)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.screen().is_some_and(|screen| !screen.belongs_to_run())
    }

    fn tick_backdrops(&mut self) {
        let sprites = &self.assets.sprites;
        self.showcase.iter_mut().for_each(|showcase| showcase.tick(sprites));
        let editing = self.pages.last().filter(|page| page.screen == Screen::Editor && self.is_watched);
        let (Some(page), Some(run)) = (editing, &self.run) else { return self.rehearsal = None };
        let world = &run.session.world;
        self.editor.follow(page.focus);
        let sheet = self.editor.sheet(page.focus, world.hero().loadout);
        let sentence = sheet.loadout.line(sheet.line);
        self.rehearsal.take_if(|rehearsal| (rehearsal.line, rehearsal.sentence) != (sheet.line, sentence));
        self.rehearsal
            .get_or_insert_with(|| Rehearsal::new(world, sheet.line, sentence))
            .tick(world, sprites);
    }
}
