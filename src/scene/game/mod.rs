//! A game as it is seen from outside: ticks go in, and frames and sounds come out.

mod commands;
mod drawing;
mod home;
mod margins;
mod navigation;
mod reload;
mod replays;
mod run_tick;
mod runs;

use super::context::Context;
use super::host::Host;
use super::packs::{Assets, Library};
use super::screens::{Capture, Page, RawInput, Screen};
use super::watching::Viewer;
use crate::audio::{MenuSound, Music};
use crate::cell::Frame;
use crate::game::{
    Input, Legend, Mood, Order, RenderState, SceneRequest, Start, TICKS_PER_SECOND, Tension, World,
};
use crate::store::Store;
use crate::view::{Extent, View};

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The run goes on, or no run has begun.
    Playing,
    /// The last boss, the Flood or the stage has been beaten.
    Won,
    /// The hero has died.
    Dead,
}

impl Outcome {
    /// `has_won` is true of a Flood whose boss has fallen, though that run goes on.
    pub(crate) fn of(scene: SceneRequest, has_won: bool) -> Self {
        match scene {
            SceneRequest::Victory => Self::Won,
            SceneRequest::Death if has_won => Self::Won,
            SceneRequest::Death => Self::Dead,
            SceneRequest::Play
            | SceneRequest::Offer(_)
            | SceneRequest::Editor
            | SceneRequest::Event(_)
            | SceneRequest::Talk(_)
            | SceneRequest::NextChapter => Self::Playing,
        }
    }
}

/// A running game: the rules, with the menus and the effects around them.
///
/// A game that is made with [`Game::new`] speaks English, and reads and writes no files.
pub struct Game {
    pub(crate) context: Context,
    /// The screens that are up. The last is on top and takes the input. If there are none, the run
    /// takes the input.
    pub(super) pages: Vec<Page>,
    pub(super) view: View,
    pub(crate) wants_to_quit: bool,
    /// A number that goes up whenever another screen, or a field on one, takes the input.
    pub(crate) screen_number: u32,
    /// The order that a screen has given in this tick, on its way into the input.
    order: Option<Order>,
    /// Whether the last tick reached the run.
    has_run_ticked: bool,
}

impl Game {
    /// A game with a run that is ready for its first tick.
    pub fn new(start: Start) -> Self {
        let mut game = Self::empty(
            Library::bare(Assets::base()),
            Store::in_memory(),
            Host::default(),
        );
        game.begin(start, None);
        game
    }

    /// A game with no screen up and no run begun.
    pub(crate) fn empty(library: Library, store: Store, host: Host) -> Self {
        Self {
            context: Context::new(library, store, host),
            pages: Vec::new(),
            view: View::default(),
            wants_to_quit: false,
            screen_number: 0,
            order: None,
            has_run_ticked: false,
        }
    }

    /// Runs one sixtieth of a second. Afterwards `input` keeps only what is still held.
    pub fn tick(&mut self, input: &mut Input) {
        self.context.sounds.clear();
        self.context.ticks = self.context.ticks.wrapping_add(1);
        let was_paused = self.is_paused();
        let screen_before = self.screen_name();
        let capture_before = self.capture();

        self.read_input(input);

        self.has_run_ticked = !was_paused && !self.is_paused();
        if self.has_run_ticked {
            self.tick_run(input);
        } else if let Some(run) = &mut self.context.run {
            run.live.is_moving = false;
        }

        if self.screen_name() != screen_before {
            self.note_new_screen();
        } else if self.capture() != capture_before {
            self.screen_number = self.screen_number.wrapping_add(1);
        }

        self.animate_screens();
        if self.context.ticks.is_multiple_of(TICKS_PER_SECOND) {
            if self.screen_name() == Some("title") {
                self.refresh_title();
            } else if self.is_at_home() {
                self.refresh_home();
            }
        }

        self.context.age_notices();
        input.end_tick();
    }

    fn note_new_screen(&mut self) {
        self.view.forget_targets();
        self.screen_number = self.screen_number.wrapping_add(1);
    }

    fn animate_screens(&mut self) {
        if self.context.host.is_away {
            return;
        }
        for page in &mut self.pages {
            page.screen.animate(page.focus, &self.context);
        }
    }

    /// The picture as it stands, `width` by `height` pixels. Each side is kept between 1 and 8192.
    pub fn frame(&mut self, width: u32, height: u32) -> &Frame {
        let size = [width, height].map(|side| side.clamp(1, Frame::LARGEST_SIDE));
        self.compose(Extent::Pixels(size), 1.0)
    }

    /// Whether the run has ended, and how.
    pub fn outcome(&self) -> Outcome {
        self.world().map_or(Outcome::Playing, |world| {
            Outcome::of(world.scene(), world.has_won())
        })
    }

    /// A digest of the whole state of the rules. It is the same on every platform, but not between
    /// versions.
    pub fn state_hash(&self) -> u64 {
        self.world().map_or(0, World::state_hash)
    }

    /// The run's world.
    pub(crate) fn world(&self) -> Option<&World> {
        self.context.world()
    }

    #[cfg(feature = "bench")]
    pub(crate) fn world_mut(&mut self) -> Option<&mut World> {
        Some(&mut self.context.run.as_mut()?.live.world)
    }

    /// What the keys of the run stand for.
    pub(crate) fn legend(&self) -> &Legend {
        &self.context.assets.art.legend
    }

    pub(super) fn viewer(&self) -> Option<&Viewer> {
        self.screen()?.viewer()
    }

    /// What is seen and heard: the replay that is up, or else the run.
    fn on_show(&self) -> Option<&RenderState> {
        self.viewer()
            .map(|viewer| viewer.playback.state())
            .or(self.context.seen())
    }

    pub(super) fn is_practising(&self) -> bool {
        self.context
            .world()
            .is_some_and(|world| world.start.sparring().is_some())
    }

    fn forbids_editing(&self) -> bool {
        self.world()
            .is_some_and(|world| !world.run.allows_editing(&world.start))
    }

    /// Has the run's world keep a trace, which it otherwise does not spend time on.
    pub(crate) fn trace_run(&mut self) {
        if let Some(run) = &mut self.context.run {
            run.live.world.set_tracing(true);
        }
    }

    /// The run's world, if the last tick reached it.
    pub(crate) fn ticked_world(&self) -> Option<&World> {
        self.context.world().filter(|_| self.has_run_ticked)
    }

    /// The state that is on show, if the last tick moved it on.
    pub(crate) fn ticked_state(&self) -> Option<&RenderState> {
        let has_replay_ticked =
            !self.context.host.is_away && self.viewer().is_some_and(|viewer| viewer.has_ticked);
        self.on_show()
            .filter(|_| self.has_run_ticked || has_replay_ticked)
    }

    /// The menu sounds of the last tick.
    pub(crate) fn menu_sounds(&self) -> &[MenuSound] {
        &self.context.sounds
    }

    pub(crate) fn music(&self) -> Music {
        let scores = match self.viewer() {
            Some(viewer) => &viewer.playback.scores,
            None => &*self.context.assets.scores,
        };
        scores.music(self.mood())
    }

    fn mood(&self) -> Mood {
        let Some(state) = self.on_show() else {
            return Mood {
                chapter: self.context.assets.content.story[0],
                tension: Tension::Calm,
                boss: None,
            };
        };

        let mood = state.mood();
        if self.is_paused() && self.viewer().is_none() {
            // A boss's theme plays on, as changing the piece would mean composing it again.
            return Mood {
                chapter: mood.chapter,
                tension: Tension::Calm,
                boss: mood.boss.map(|(kind, _)| (kind, 0)),
            };
        }
        mood
    }

    /// The raw input that the screen on top is waiting for, if any.
    pub(crate) fn capture(&self) -> Option<Capture> {
        self.screen()?.capture()
    }

    pub(crate) fn on_raw_input(&mut self, input: RawInput<'_>) {
        if let Some(page) = self.pages.last_mut() {
            let command = page.screen.on_raw_input(input, &self.context);
            self.apply(command);
        }
    }

    pub(crate) fn takes_a_paste(&self) -> bool {
        self.screen().is_some_and(Screen::takes_a_paste)
    }

    /// Calls off a rebinding, and leaves text that is being typed alone.
    pub(crate) fn stop_binding(&mut self) {
        if matches!(self.capture(), Some(Capture::Button(_))) {
            self.on_raw_input(RawInput::Cancel);
        }
    }

    pub(crate) fn is_fighting(&self) -> bool {
        self.world().is_some_and(|world| world.run.is_fighting)
    }

    pub(crate) fn is_carrying_a_mark(&self) -> bool {
        self.screen().is_some_and(Screen::is_carrying)
    }

    /// Whether the screen that is up ignores presses, as they may have been meant for the screen
    /// before.
    pub(crate) fn is_input_locked(&self) -> bool {
        self.pages.last().is_some_and(Page::is_locked)
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.screen().is_some_and(Screen::is_editor)
    }

    /// The index of the item that has the focus.
    pub(crate) fn focus(&self) -> Option<usize> {
        self.pages.last().map(|page| page.focus)
    }

    pub(crate) fn is_in_menu(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.screen().is_some_and(|screen| !screen.belongs_to_run())
    }

    /// Whether the picture changes only when something is pressed.
    pub(crate) fn is_still(&self) -> bool {
        let Context { notices, host, .. } = &self.context;
        let has_news =
            !notices.is_empty() || host.perf_overlay.is_some() || host.clip_progress.is_some();
        let is_animated =
            !self.is_paused() || self.pages.iter().any(|page| page.screen.is_animated());
        self.is_in_menu() && (host.is_away || !(is_animated || has_news))
    }

    pub(super) fn screen_name(&self) -> Option<&'static str> {
        self.screen().map(Screen::name)
    }

    fn screen(&self) -> Option<&dyn Screen> {
        self.pages.last().map(|page| &*page.screen)
    }
}
