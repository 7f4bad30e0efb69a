//! The window itself, kept in step with the settings.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Window, WindowAttributes};

use super::awake::Awake;
use super::icon::icon;
use super::monitor::{refresh_interval, room_on};
#[cfg(target_os = "linux")]
use super::x11::X11Window;
use crate::scene::{Capture, Game};
use crate::settings::Setting;

/// The window's state is read this often, and not until it has been left alone for as long: systems
/// report a new size before the state that explains it, and macOS takes most of a second over full
/// screen.
const SURVEY_INTERVAL: Duration = Duration::from_secs(1);
/// A window with a side shorter than this, in logical pixels, is not remembered in the settings.
const SMALLEST_KEPT_SIDE: u32 = 320;

pub struct GameWindow {
    pub window: Arc<Window>,
    pub refresh_interval: Duration,
    requested: Requested,
    /// Whether the window has changed size since its state was last read.
    is_resized: bool,
    next_survey: Instant,
    awake: Awake,
    #[cfg(target_os = "linux")]
    x11: Option<X11Window>,
}

/// What the window was last asked to be, so that it is asked only for changes.
struct Requested {
    size: [u32; 2],
    is_full_screen: bool,
    takes_text: bool,
    shows_pointer: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, game: &mut Game) -> Result<Self, OsError> {
        // Wayland has no primary monitor.
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let room = monitor.as_ref().and_then(room_on);
        game.set_screen_room(room);

        let window = event_loop.create_window(attributes(game, room))?;
        Ok(Self {
            refresh_interval: refresh_interval(monitor.as_ref()),
            requested: Requested {
                size: game.settings().window,
                is_full_screen: false,
                takes_text: false,
                shows_pointer: true,
            },
            is_resized: false,
            next_survey: Instant::now(),
            awake: Awake::default(),
            #[cfg(target_os = "linux")]
            x11: X11Window::of(&window),
            window: Arc::new(window),
        })
    }

    /// Brings the window into line with the game, and now and then the game with the window.
    pub fn follow(&mut self, game: &mut Game, shows_pointer: bool, stays_awake: bool) {
        self.follow_settings(game);

        let takes_text = game.capture() == Some(Capture::Seed);
        if takes_text != self.requested.takes_text {
            self.requested.takes_text = takes_text;
            self.window.set_ime_allowed(takes_text);
        }
        if shows_pointer != self.requested.shows_pointer {
            self.requested.shows_pointer = shows_pointer;
            self.window.set_cursor_visible(shows_pointer);
        }
        self.awake.set(stays_awake);

        if Instant::now() >= self.next_survey {
            self.sync_from_window(game);
            #[cfg(target_os = "linux")]
            if stays_awake && let Some(x11) = &self.x11 {
                x11.reset_screen_saver();
            }
        }
    }

    pub fn note_resize(&mut self) {
        self.is_resized = true;
        self.next_survey = Instant::now() + SURVEY_INTERVAL;
    }

    /// Finds which monitor the window is on, and remembers what the player has done to the window.
    pub fn sync_from_window(&mut self, game: &mut Game) {
        self.next_survey = Instant::now() + SURVEY_INTERVAL;

        // Wayland tells of the monitor only once the window is on it, and of no move.
        if let Some(monitor) = self.window.current_monitor() {
            game.set_screen_room(room_on(&monitor));
            self.refresh_interval = refresh_interval(Some(&monitor));
        }
        if self.is_resized {
            self.is_resized = false;
            self.keep_shape_in_settings(game);
        }
    }

    fn follow_settings(&mut self, game: &Game) {
        let is_full_screen = game.settings().is_on(Setting::FullScreen);
        if is_full_screen != self.requested.is_full_screen {
            self.request_full_screen(is_full_screen);
            self.note_resize();
        }

        let size = game.settings().window;
        if !is_full_screen && size != self.requested.size {
            self.requested.size = size;
            self.window.set_maximized(!game.has_room_for(size));
            // The next frame reads the size that was granted.
            _ = self
                .window
                .request_inner_size(LogicalSize::<u32>::from(size));
            self.note_resize();
        }
    }

    fn keep_shape_in_settings(&mut self, game: &mut Game) {
        let mut settings = game.settings().clone();

        // The window manager's key and macOS's green button switch full screen too.
        let is_full_screen = self.fills_the_screen();
        if is_full_screen != self.requested.is_full_screen {
            settings.set(Setting::FullScreen, is_full_screen.into());
            // Unless winit is told, it takes the next request for one that has been met.
            self.request_full_screen(is_full_screen);
        }

        let scale = self.window.scale_factor();
        let size: [u32; 2] = self.window.inner_size().to_logical::<u32>(scale).into();
        let is_chosen = !is_full_screen && !self.window.is_maximized();
        if is_chosen && size.iter().all(|&side| side >= SMALLEST_KEPT_SIDE) {
            self.requested.size = size;
            settings.window = size;
        }

        game.set_settings(settings);
    }

    fn request_full_screen(&mut self, is_full_screen: bool) {
        self.requested.is_full_screen = is_full_screen;
        if self.window.fullscreen().is_some() != is_full_screen {
            let mode = is_full_screen.then_some(Fullscreen::Borderless(None));
            self.window.set_fullscreen(mode);
        }
    }

    fn fills_the_screen(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(is_full_screen) = self.x11.as_ref().and_then(X11Window::is_full_screen) {
            return is_full_screen;
        }
        self.window.fullscreen().is_some()
    }
}

/// A window of the size that the settings give. If the screen has less `room`, it is maximised.
fn attributes(game: &Game, room: Option<[u32; 2]>) -> WindowAttributes {
    let wanted = game.settings().window;
    let room = room.unwrap_or(wanted);
    let size = LogicalSize::new(wanted[0].min(room[0]), wanted[1].min(room[1]));

    let attributes = Window::default_attributes()
        .with_title("Glyphfall")
        .with_inner_size(size)
        .with_maximized(!game.has_room_for(wanted));
    // The name ties the window to its .desktop file, on X11 and on Wayland alike.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        "glyphfall",
        "glyphfall",
    );
    attributes
        .with_window_icon(icon())
        .with_cursor(CursorIcon::Crosshair)
}
