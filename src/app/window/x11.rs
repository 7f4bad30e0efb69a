//! What winit leaves out on X11.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, ScreenSaver};
use x11rb::rust_connection::RustConnection;

pub struct X11Window {
    server: RustConnection,
    id: u32,
}

impl X11Window {
    /// The X11 side of `window`, or `None` under Wayland.
    pub fn of(window: &winit::window::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (server, _screen) = x11rb::connect(None).ok()?;
        Some(Self {
            server,
            id: handle.window.try_into().ok()?,
        })
    }

    /// Asks the server whether the window is in full screen. winit knows only what it has asked for
    /// itself, and not what the window manager's own key has done.
    pub fn is_full_screen(&self) -> Option<bool> {
        const MAX_STATES: u32 = 64;
        let property = self.atom("_NET_WM_STATE")?;
        let full_screen = self.atom("_NET_WM_STATE_FULLSCREEN")?;

        let request = self
            .server
            .get_property(false, self.id, property, AtomEnum::ATOM, 0, MAX_STATES)
            .ok()?;
        let states = request.reply().ok()?;
        Some(states.value32()?.any(|state| state == full_screen))
    }

    /// A bare X server blanks the screen by itself, with no service on D-Bus to ask.
    pub fn reset_screen_saver(&self) {
        // If the server has gone, winit ends the loop.
        _ = self.server.force_screen_saver(ScreenSaver::RESET);
        _ = self.server.flush();
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        let request = self.server.intern_atom(false, name.as_bytes()).ok()?;
        Some(request.reply().ok()?.atom)
    }
}
