//! The window itself, kept in step with the settings.

use std::sync::Arc;
use std::time::Duration;

use winit::dpi::LogicalSize;
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use crate::settings::{Setting, Settings};

/// The height of a title bar, in logical pixels.
const DECORATIONS: u32 = 32;
const ICON: [&str; 8] =
    [" ###### ", "#      #", "#  ### #", "# #  # #", "# #  # #", "#  #### ", "#       ", " ###### "];

pub struct GameWindow {
    pub window: Arc<Window>,
    /// As they were last asked for.
    size: [u32; 2],
    is_full_screen: bool,
    takes_text: bool,
    /// As the system last had it. On macOS the green button changes it too.
    was_full_screen: bool,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, settings: &Settings) -> Result<Self, OsError> {
        let attributes =
            Window::default_attributes()
                .with_title("Glyphfall")
                .with_inner_size(LogicalSize::<u32>::from(settings.window));
        // At 150% on a small laptop, the usual size would put the HUD under the taskbar.
        let fits = |monitor: winit::monitor::MonitorHandle| {
            let room: [u32; 2] = monitor.size().to_logical::<u32>(monitor.scale_factor()).into();
            settings.window[0] <= room[0] && settings.window[1] + DECORATIONS <= room[1]
        };
        let attributes = attributes.with_maximized(!event_loop.primary_monitor().is_none_or(fits));
        // The name ties the window to its .desktop file, on X11 and on Wayland alike.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "glyphfall", "glyphfall");
        let window = event_loop
            .create_window(attributes.with_window_icon(icon()).with_cursor(CursorIcon::Crosshair))?;
        Ok(Self {
            window: Arc::new(window),
            size: settings.window,
            is_full_screen: false,
            takes_text: false,
            was_full_screen: false,
        })
    }

    pub fn follow(&mut self, settings: &Settings, takes_text: bool) {
        let is_full_screen = settings.is_on(Setting::FullScreen);
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            self.window.set_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if !is_full_screen && std::mem::replace(&mut self.size, settings.window) != settings.window {
            // The next frame reads the size that was granted.
            _ = self.window.request_inner_size(LogicalSize::<u32>::from(settings.window));
        }
        if std::mem::replace(&mut self.takes_text, takes_text) != takes_text {
            self.window.set_ime_allowed(takes_text);
        }
    }

    /// Remembers what the player has done to it.
    pub fn note_size(&mut self, settings: &mut Settings) {
        const SMALLEST_KEPT: u32 = 320;
        let is_full_screen = self.window.fullscreen().is_some();
        if std::mem::replace(&mut self.was_full_screen, is_full_screen) != is_full_screen {
            self.is_full_screen = is_full_screen;
            settings.set(Setting::FullScreen, is_full_screen.into());
        }
        let size: [u32; 2] = self.window.inner_size().to_logical::<u32>(self.window.scale_factor()).into();
        let is_chosen = !self.is_full_screen && !self.window.is_maximized();
        if is_chosen && size.iter().all(|&side| side >= SMALLEST_KEPT) {
            (self.size, settings.window) = (size, size);
        }
    }

    pub fn refresh_interval(&self) -> Duration {
        let millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 30_000).unwrap_or(60_000)
    }
}

fn icon() -> Option<Icon> {
    const SCALE: usize = 4;
    const SIDE: usize = (ICON.len() + 4) * SCALE;
    let is_ink = |x: usize, y: usize| {
        ICON.get(y.wrapping_sub(2)).and_then(|row| row.as_bytes().get(x.wrapping_sub(2))) == Some(&b'#')
    };
    let pixel = |index| {
        if is_ink(index % SIDE / SCALE, index / SIDE / SCALE) {
            [255, 207, 82, 255]
        } else {
            [13, 12, 24, 255]
        }
    };
    Icon::from_rgba((0..SIDE * SIDE).flat_map(pixel).collect(), SIDE as u32, SIDE as u32).ok()
}
