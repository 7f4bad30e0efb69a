//! The window, the surface that is drawn on, and recovery when the graphics device fails.

mod awake;
mod game_window;
mod icon;
mod monitor;
mod recovery;
mod surface;
#[cfg(target_os = "linux")]
mod x11;

pub use game_window::GameWindow;
pub use recovery::Recovery;
pub use surface::WindowSurface;
