//! When ticks run and when frames are drawn. Nothing here knows the window, so tests can drive all
//! of it.

mod clock;
mod frame_loop;
mod pacer;
mod perf_overlay;
mod platform;

#[cfg(test)]
pub use clock::Clock;
pub use frame_loop::FrameLoop;
pub use platform::{Acquired, Platform};
