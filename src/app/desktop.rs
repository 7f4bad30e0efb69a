//! The real computer under the frame loop: its window, surface, pads and sound.

use std::time::{Duration, Instant, SystemTime};

use winit::event_loop::OwnedDisplayHandle;

use super::input::{PadEvent, Pads};
use super::timing::{Acquired, Platform};
use super::window::{GameWindow, Recovery, WindowSurface};
use crate::audio::Audio;
use crate::scene::{Extent, Game};

/// Fields drop in order, and the surface has to go before its window.
pub struct Desktop {
    pub surface: Option<WindowSurface>,
    pub window: Option<GameWindow>,
    pub audio: Audio,
    pub has_focus: bool,
    pub is_occluded: bool,
    /// How many times the surface has been asked for an image.
    pub frames_begun: u32,
    /// Why the game cannot go on.
    pub fatal: Option<String>,
    connection: OwnedDisplayHandle,
    pads: Pads,
    recovery: Recovery,
}

impl Desktop {
    pub fn new(connection: OwnedDisplayHandle) -> Self {
        Self {
            surface: None,
            window: None,
            audio: Audio::start(),
            has_focus: true,
            is_occluded: false,
            frames_begun: 0,
            fatal: None,
            connection,
            pads: Pads::open(),
            recovery: Recovery::default(),
        }
    }

    /// Opens a surface, if there is a window that has none.
    pub fn open_surface(&mut self) -> Result<(), String> {
        if self.surface.is_none()
            && let Some(window) = &self.window
        {
            let software = self.recovery.software();
            let surface = WindowSurface::open(&window.window, &self.connection, software)
                .map_err(|error| error.to_string())?;
            self.surface = Some(surface);
        }
        Ok(())
    }

    /// Drops a broken surface, so that the next frame opens another, and gives up once that has
    /// failed for too long. `open_error` is why the last try opened no surface, if it did not.
    fn note_broken_surface(&mut self, open_error: Option<String>) {
        self.surface = None;
        self.recovery.note_failure(Instant::now());
        if self.recovery.is_hopeless() {
            let usual_reason = "the graphics device keeps failing; update its driver";
            self.fatal = Some(open_error.unwrap_or_else(|| usual_reason.into()));
        }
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
        let Some(window) = &self.window else {
            return true;
        };
        self.is_occluded || (!self.has_focus && window.window.is_minimized() == Some(true))
    }

    fn acquire(&mut self) -> Acquired {
        let opened = self.open_surface();
        let acquired = match &mut self.surface {
            Some(surface) => surface.acquire(&mut self.frames_begun),
            None => Acquired::Broken,
        };
        if acquired == Acquired::Broken {
            self.note_broken_surface(opened.err());
        }
        acquired
    }

    fn request_redraw(&mut self) {
        if let Some(window) = &self.window {
            window.window.request_redraw();
        }
    }

    fn present(&mut self, game: &mut Game, blend: f32) {
        let Some(surface) = &mut self.surface else {
            return;
        };
        let frame = game.compose(Extent::Pixels(surface.size()), blend);
        surface.present(frame);

        let shown = if game.is_in_menu() { "a menu" } else { "play" };
        log::debug!("presented {shown}");
        if !surface.is_lost() {
            self.recovery.note_frame(surface.is_software());
        }
    }

    /// Pads are heard whichever window has the focus, so events that are meant for another window
    /// are dropped.
    fn poll_pad(&mut self) -> Option<PadEvent> {
        loop {
            let event = self.pads.poll()?;
            if self.has_focus {
                return Some(event);
            }
        }
    }

    fn play_cues(&mut self, game: &Game) {
        if let Some(state) = game.ticked_state() {
            self.audio.play(state);
        }
        for &sound in game.menu_sounds() {
            self.audio.play_menu(sound);
        }
    }
}
