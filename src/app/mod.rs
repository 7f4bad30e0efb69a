//! The game in a window. Each of its folders imports only from those above it:
//!
//! - `input` turns keys, the mouse and pads into the game's input.
//! - `timing` decides when to tick and when to draw, and knows no window.
//! - `window` is the window itself, and the surface that is drawn on.
//! - `capture` saves screenshots, clips and other GIFs.
//!
//! `desktop` puts the real computer under the frame loop, and `shell` runs the system's event loop.

mod capture;
mod clipboard;
mod desktop;
mod input;
mod shell;
#[cfg(test)]
mod tests;
mod timing;
mod window;

pub use capture::write_gif;
pub use input::pad_names;
pub use shell::play;
