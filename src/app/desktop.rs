//! The real computer under the frame loop: its window, display, pads and sound.

use std::time::{Duration, Instant, SystemTime};

use winit::event_loop::OwnedDisplayHandle;

use super::frame_loop::{Acquired, Platform};
use super::pads::{PadEvent, Pads};
use super::recovery::Recovery;
use super::surface::Display;
use super::window::GameWindow;
use crate::audio::Audio;
use crate::scene::{Extent, Game};

/// Fields drop in order, and the surface has to go before its window.
pub struct Desktop {
    pub display: Option<Display>,
    pub window: Option<GameWindow>,
    pub audio: Audio,
    pub has_focus: bool,
    pub is_occluded: bool,
    /// How many have been begun.
    pub frames: u32,
    /// Why the game cannot go on.
    pub fatal: Option<String>,
    connection: OwnedDisplayHandle,
    pads: Pads,
    recovery: Recovery,
}

impl Desktop {
    pub fn new(connection: OwnedDisplayHandle) -> Self {
        Self {
            display: None,
            window: None,
            audio: Audio::start(),
            has_focus: true,
            is_occluded: false,
            frames: 0,
            fatal: None,
            connection,
            pads: Pads::open(),
            recovery: Recovery::default(),
        }
    }

    pub fn open_display(&mut self) -> Result<(), String> {
        if let (Some(window), None) = (&self.window, &self.display) {
            let opened = Display::open(&window.window, &self.connection, self.recovery.software());
            self.display = Some(opened.map_err(|error| error.to_string())?);
        }
        Ok(())
    }
}

impl Platform for Desktop {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn wall_time(&self) -> SystemTime {
        SystemTime::now()
    }

    fn refresh_interval(&self) -> Duration {
        self.window
            .as_ref()
            .map_or(Duration::from_secs(1), |window| window.refresh_interval)
    }

    fn is_hidden(&self) -> bool {
        let is_minimised =
            |window: &GameWindow| !self.has_focus && window.window.is_minimized() == Some(true);
        self.is_occluded || self.window.as_ref().is_none_or(is_minimised)
    }

    fn acquire(&mut self) -> Acquired {
        let opened = self.open_display();
        let acquired = self.display.as_mut().map_or(Acquired::Broken, |display| {
            display.acquire(&mut self.frames)
        });
        if acquired == Acquired::Broken {
            self.display = None;
            self.recovery.note_failure(self.now());
            if self.recovery.is_hopeless() {
                self.fatal = opened.err().or(Some(
                    "the graphics device keeps failing; update its driver".into(),
                ));
            }
        }
        acquired
    }

    fn request_redraw(&mut self) {
        self.window
            .iter()
            .for_each(|window| window.window.request_redraw());
    }

    fn present(&mut self, game: &mut Game, blend: f32) {
        if let Some(display) = &mut self.display {
            display.present(game.compose(Extent::Pixels(display.size()), blend));
            log::debug!(
                "presented {}",
                if game.is_in_menu() { "a menu" } else { "play" }
            );
            if !display.is_lost() {
                self.recovery.note_frame(display.is_software());
            }
        }
    }

    /// Pads are heard whichever window has the focus, so what is meant for another is dropped.
    fn poll_pad(&mut self) -> Option<PadEvent> {
        self.pads.poll().find(|_| self.has_focus)
    }

    fn play_cues(&mut self, game: &Game) {
        if let Some(state) = game.ticked_state() {
            self.audio.play(state);
        }
        game.menu_sounds()
            .iter()
            .for_each(|&sound| self.audio.play_menu(sound));
    }
}
