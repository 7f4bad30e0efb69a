//! What the frame loop needs of the computer. The real one is `Desktop`, and tests make up their
//! own.

use std::time::{Duration, Instant, SystemTime};

use crate::app::input::PadEvent;
use crate::scene::Game;

/// What came of asking for an image to draw on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Acquired {
    Ready,
    /// There is no image now. Try again after a while.
    Skipped,
    /// The surface or the device has to be opened again.
    Broken,
}

pub trait Platform {
    fn now(&self) -> Instant;
    fn wall_time(&self) -> SystemTime;
    fn refresh_interval(&self) -> Duration;
    fn is_hidden(&self) -> bool;

    /// Gets an image to draw on, which may block until the display has one free. An image that has
    /// been acquired already is kept.
    fn acquire(&mut self) -> Acquired;

    /// Asks for a call to `FrameLoop::redraw`, which a compositor may hold back until it wants a
    /// frame.
    fn request_redraw(&mut self);

    /// Draws the game on the acquired image, `blend` of the way to the next tick, and shows it.
    fn present(&mut self, game: &mut Game, blend: f32);

    fn poll_pad(&mut self) -> Option<PadEvent>;

    /// Plays the sounds of the tick that has just run.
    fn play_cues(&mut self, game: &Game);
}
