//! The winit shell: a window, a clock, and the input devices.

mod clock;
mod controls;
mod figures;
mod keys;
mod pads;
mod screenshot;
mod shell;
mod surface;
#[cfg(test)]
mod tests;
mod window;

pub use pads::pad_names;
pub use shell::play;
