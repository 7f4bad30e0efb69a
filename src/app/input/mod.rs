//! From keys, the mouse and pads to the game's `Input`.
//!
//! `keyboard` and `pads` read what the system reports. Each change becomes a [`Signal`], and
//! `devices` turns signals into input.

mod actions;
mod devices;
mod held_controls;
mod keyboard;
mod keys;
mod pads;
mod press_guard;
mod signal;
mod steering;

pub use devices::Devices;
pub use keyboard::{KeyEffect, Keyboard};
#[cfg(test)]
pub use keys::key_of;
pub use keys::{KeyChange, mouse_key};
pub use pads::{PadEvent, Pads, pad_names};
pub use signal::Signal;
