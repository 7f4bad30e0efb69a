//! The window itself, kept in step with the settings.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use super::awake::Awake;
use crate::scene::{Capture, Game};
use crate::settings::Setting;

/// The height of a title bar and a taskbar, in logical pixels. winit does not tell of either.
const BARS: u32 = 80;
const USUAL_REFRESH: Duration = Duration::from_nanos(16_666_667);
/// The window is looked at this often, and not until it has been left alone for as long: systems report a new
/// size before the state that explains it, and macOS takes most of a second over full screen.
const SURVEY_INTERVAL: Duration = Duration::from_secs(1);
const ICON: [&str; 8] = [
    " ###### ", "#      #", "#  ### #", "# #  # #", "# #  # #", "#  #### ", "#       ", " ###### ",
];

pub struct GameWindow {
    pub window: Arc<Window>,
    pub refresh_interval: Duration,
    /// As they were last asked for.
    size: [u32; 2],
    is_full_screen: bool,
    takes_text: bool,
    shows_pointer: bool,
    is_resized: bool,
    next_survey: Instant,
    awake: Awake,
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::X11Window>,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, game: &mut Game) -> Result<Self, OsError> {
        // Wayland has no primary monitor.
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        game.context.host.screen_room = monitor.as_ref().and_then(room_on);
        let wanted = game.context.store.settings.window;
        let room = game.context.host.screen_room.unwrap_or(wanted);
        let attributes = Window::default_attributes()
            .with_title("Glyphfall")
            .with_inner_size(LogicalSize::new(
                wanted[0].min(room[0]),
                wanted[1].min(room[1]),
            ))
            .with_maximized(!game.context.host.has_room_for(wanted));
        // The name ties the window to its .desktop file, on X11 and on Wayland alike.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes,
            "glyphfall",
            "glyphfall",
        );
        let window = event_loop.create_window(
            attributes
                .with_window_icon(icon())
                .with_cursor(CursorIcon::Crosshair),
        )?;
        Ok(Self {
            refresh_interval: refresh_interval(monitor),
            size: wanted,
            is_full_screen: false,
            takes_text: false,
            shows_pointer: true,
            is_resized: false,
            next_survey: Instant::now(),
            awake: Awake::default(),
            #[cfg(target_os = "linux")]
            x11: super::x11::X11Window::of(&window),
            window: Arc::new(window),
        })
    }

    /// Brings the window into line with the game, and now and then the game with the window.
    pub fn follow(&mut self, game: &mut Game, shows_pointer: bool, stays_awake: bool) {
        let is_full_screen = game.context.store.settings.is_on(Setting::FullScreen);
        let size = game.context.store.settings.window;
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            self.request_full_screen();
            self.note_resize();
        }
        if !is_full_screen && std::mem::replace(&mut self.size, size) != size {
            self.window
                .set_maximized(!game.context.host.has_room_for(size));
            // The next frame reads the size that was granted.
            _ = self
                .window
                .request_inner_size(LogicalSize::<u32>::from(size));
            self.note_resize();
        }
        let takes_text = game.capture() == Some(Capture::Seed);
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text {
            self.window.set_ime_allowed(takes_text);
        }
        if std::mem::replace(&mut self.shows_pointer, shows_pointer) != shows_pointer {
            self.window.set_cursor_visible(shows_pointer);
        }
        self.awake.set(stays_awake);
        if Instant::now() >= self.next_survey {
            self.sync_from_window(game);
            #[cfg(target_os = "linux")]
            self.x11
                .iter()
                .filter(|_| stays_awake)
                .for_each(|x11| x11.reset_screen_saver());
        }
    }

    pub fn note_resize(&mut self) {
        self.is_resized = true;
        self.next_survey = Instant::now() + SURVEY_INTERVAL;
    }

    /// Finds which monitor it is on, and remembers what the player has done to it.
    pub fn sync_from_window(&mut self, game: &mut Game) {
        const SMALLEST_KEPT: u32 = 320;
        self.next_survey = Instant::now() + SURVEY_INTERVAL;
        // Wayland tells of the monitor only once the window is on it, and of no move.
        if let Some(monitor) = self.window.current_monitor() {
            game.context.host.screen_room = room_on(&monitor);
            self.refresh_interval = refresh_interval(Some(monitor));
        }
        if !std::mem::take(&mut self.is_resized) {
            return;
        }
        let settings = &mut game.context.store.settings;
        let before = settings.clone();
        let is_full_screen = self.fills_the_screen();
        // The window manager's key and macOS's green button change it too.
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            settings.set(Setting::FullScreen, is_full_screen.into());
            // Unless winit is told, it takes the next request for one that has been met.
            self.request_full_screen();
        }
        let size: [u32; 2] = self
            .window
            .inner_size()
            .to_logical::<u32>(self.window.scale_factor())
            .into();
        let is_chosen = !is_full_screen && !self.window.is_maximized();
        if is_chosen && size.iter().all(|&side| side >= SMALLEST_KEPT) {
            self.size = size;
            settings.window = size;
        }
        if *settings != before {
            game.context.keep_settings();
        }
    }

    fn request_full_screen(&self) {
        if self.window.fullscreen().is_some() != self.is_full_screen {
            self.window
                .set_fullscreen(self.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn fills_the_screen(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(is_full_screen) = self.x11.as_ref().and_then(|x11| x11.is_full_screen()) {
            return is_full_screen;
        }
        self.window.fullscreen().is_some()
    }
}

/// The largest window that leaves room for the desktop's bars. A monitor that is not really there has no size.
fn room_on(monitor: &MonitorHandle) -> Option<[u32; 2]> {
    let [width, height]: [u32; 2] = monitor
        .size()
        .to_logical::<u32>(monitor.scale_factor())
        .into();
    (height > 2 * BARS).then(|| [width, height - BARS])
}

fn refresh_interval(monitor: Option<MonitorHandle>) -> Duration {
    let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
    millihertz
        .filter(|&rate| rate >= 20_000)
        .map_or(USUAL_REFRESH, |rate| Duration::from_secs(1000) / rate)
}

fn icon() -> Option<Icon> {
    const SCALE: usize = 4;
    const SIDE: usize = (ICON.len() + 4) * SCALE;
    let is_ink = |x: usize, y: usize| {
        ICON.get(y.wrapping_sub(2))
            .and_then(|row| row.as_bytes().get(x.wrapping_sub(2)))
            == Some(&b'#')
    };
    let pixel = |index| {
        if is_ink(index % SIDE / SCALE, index / SIDE / SCALE) {
            [255, 207, 82, 255]
        } else {
            [13, 12, 24, 255]
        }
    };
    Icon::from_rgba(
        (0..SIDE * SIDE).flat_map(pixel).collect(),
        SIDE as u32,
        SIDE as u32,
    )
    .ok()
}
