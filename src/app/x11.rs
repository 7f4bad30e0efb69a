//! What winit leaves out on X11.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ScreenSaver};
use x11rb::rust_connection::RustConnection;

pub struct X11Window {
    server: RustConnection,
    id: u32,
}

impl X11Window {
    /// `None` under Wayland.
    pub fn of(window: &winit::window::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        Some(Self {
            server: x11rb::connect(None).ok()?.0,
            id: handle.window.try_into().ok()?,
        })
    }

    /// winit knows only what it has asked for itself, and not what the window manager's own key has done.
    pub fn is_full_screen(&self) -> Option<bool> {
        const MAX_STATES: u32 = 64;
        let atom = |name: &str| {
            Some(
                self.server
                    .intern_atom(false, name.as_bytes())
                    .ok()?
                    .reply()
                    .ok()?
                    .atom,
            )
        };
        let state = atom("_NET_WM_STATE")?;
        let full_screen = atom("_NET_WM_STATE_FULLSCREEN")?;
        let states = self
            .server
            .get_property(false, self.id, state, AtomEnum::ATOM, 0, MAX_STATES)
            .ok()?
            .reply()
            .ok()?;
        Some(states.value32()?.any(|state| state == full_screen))
    }

    /// A bare X server blanks the screen by itself, with no service on D-Bus to ask.
    pub fn reset_screen_saver(&self) {
        // If the server has gone, winit ends the loop.
        _ = self.server.force_screen_saver(ScreenSaver::RESET);
        _ = self.server.flush();
    }
}
