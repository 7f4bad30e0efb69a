//! The pace at which a replay is played: its speed, its pauses, and how long its pages stay up.

use super::playback::Playback;
use crate::game::SceneRequest;
use crate::replay::Cursor;
use crate::scene::packs::Library;
use crate::settings::Language;
use crate::view::Words;
use crate::view::ui::Audience;

/// Time is counted in quarters of a tick.
const WHOLE_TICK: u32 = 4;
/// How long an offer or an event stays up.
const CHOICE_TICKS: u32 = 100;
/// How long each move in the editor stays up.
const MOVE_TICKS: u32 = 40;

struct Speed {
    /// How many quarters of a tick the replay goes on by, in each tick of the game.
    quarters: u32,
    label: &'static str,
}

impl Speed {
    const fn new(quarters: u32, label: &'static str) -> Self {
        Self { quarters, label }
    }
}

/// The speeds, in the order in which the button goes through them. The last is half speed.
const SPEEDS: [Speed; 6] = [
    Speed::new(4, "1"),
    Speed::new(8, "2"),
    Speed::new(16, "4"),
    Speed::new(32, "8"),
    Speed::new(1, "¼"),
    Speed::new(2, "½"),
];

/// What a replay is being played for, which decides what becomes of the time that was spent on
/// offers, events and the editor.
#[derive(Clone, Copy, PartialEq)]
enum PlayedFor {
    /// The viewer has controls, and each page stays just long enough to be read.
    Watching,
    /// Each tick is shown as it was recorded, so that a tick's number means what it did in the run.
    Picture,
    /// The pages are left out.
    Clip,
}

/// Moves a [`Playback`] on as the game ticks.
pub struct Viewer {
    pub playback: Playback,
    /// The replay's own words, as it may have other packs than the game around it.
    pub words: Words,
    /// Whether the last tick of the game moved the replay on.
    pub has_ticked: bool,
    played_for: PlayedFor,
    is_paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// How many quarters of the replay's next tick have passed.
    quarters: u32,
    /// How many ticks the offer, event or move in the editor has been up for.
    page_ticks: u32,
}

impl Viewer {
    pub fn new(playback: Playback, language: Language) -> Self {
        Self {
            words: Words::new(language, &playback.packs.strings),
            playback,
            has_ticked: false,
            played_for: PlayedFor::Watching,
            is_paused: false,
            speed: 0,
            quarters: 0,
            page_ticks: 0,
        }
    }

    /// A viewer with as many of the replay's packs as the library can still load.
    pub fn open(cursor: Cursor, library: &Library, language: Language) -> Self {
        let packs = library.nearest_to(&cursor.preface().legend.packs);
        Self::new(Playback::new(cursor, packs), language)
    }

    pub fn for_a_picture(self) -> Self {
        Self {
            played_for: PlayedFor::Picture,
            ..self
        }
    }

    pub fn for_a_clip(self) -> Self {
        Self {
            played_for: PlayedFor::Clip,
            ..self
        }
    }

    /// Sets the viewer to half speed, so that what happened can be seen.
    pub fn slowed(self) -> Self {
        Self {
            speed: SPEEDS.len() - 1,
            ..self
        }
    }

    /// How far the replay has gone towards its next tick, given how far the clock has gone towards
    /// the game's next tick. Both are from 0 to 1.
    pub fn blend(&self, clock: f32) -> f32 {
        let step = SPEEDS[self.speed].quarters.min(WHOLE_TICK) as f32;
        let is_still = self.is_paused || self.playback.is_at_end();
        if is_still {
            1.0
        } else {
            ((self.quarters as f32 + clock * step) / WHOLE_TICK as f32).min(1.0)
        }
    }

    pub fn has_controls(&self) -> bool {
        self.played_for == PlayedFor::Watching
    }

    pub fn audience(&self) -> Audience {
        Audience::Watcher {
            has_controls: self.has_controls(),
        }
    }

    /// Whether an offer, an event or the editor covers the world.
    pub fn shows_a_page(&self) -> bool {
        self.played_for != PlayedFor::Clip && self.playback.is_on_a_page()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed].label
    }

    /// Pauses or goes on. At the end of the replay, plays it again from the beginning.
    pub fn play_or_pause(&mut self) {
        if self.playback.is_at_end() {
            self.is_paused = false;
            self.seek(0);
        } else {
            self.is_paused = !self.is_paused;
        }
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Jumps to a moment, which is in ticks of play.
    pub fn seek(&mut self, moment: u32) {
        self.playback.seek(moment);
        self.page_ticks = 0;
    }

    /// Plays as much of the replay as the speed allows in one tick of the game.
    pub fn tick(&mut self) {
        if !self.is_paused {
            self.quarters += SPEEDS[self.speed].quarters;
        }
        self.has_ticked = self.quarters >= WHOLE_TICK && !self.playback.is_at_end();

        for _ in 0..self.quarters / WHOLE_TICK {
            self.tick_replay();
        }
        self.quarters %= WHOLE_TICK;
    }

    fn tick_replay(&mut self) {
        match self.played_for {
            PlayedFor::Watching if self.is_waiting_on_a_page() => self.tick_page(),
            PlayedFor::Watching | PlayedFor::Picture => self.playback.tick(),
            PlayedFor::Clip => {
                while self.is_waiting_on_a_page() {
                    self.playback.skip_wait();
                }
                self.playback.tick();
            }
        }
    }

    fn is_waiting_on_a_page(&self) -> bool {
        self.playback.is_on_a_page() && !self.playback.is_at_end()
    }

    fn tick_page(&mut self) {
        let is_editor = self.playback.state().run.scene == SceneRequest::Editor;
        let reading_ticks = if is_editor { MOVE_TICKS } else { CHOICE_TICKS };

        self.page_ticks += 1;
        if self.page_ticks < reading_ticks {
            self.playback.linger();
        } else {
            self.page_ticks = 0;
            self.playback.skip_wait();
        }
    }
}
