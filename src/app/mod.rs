//! The winit shell: a window, a clock, and the input devices.

mod animation;
mod awake;
mod clip;
mod clipboard;
mod clock;
mod desktop;
mod devices;
mod frame_loop;
mod keyboard;
mod keys;
mod menu_keys;
mod pacer;
mod pads;
mod perf_overlay;
mod press_guard;
mod recovery;
mod screenshot;
mod shell;
mod surface;
#[cfg(test)]
mod tests;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use animation::write_gif;
pub use pads::pad_names;
pub use shell::play;
