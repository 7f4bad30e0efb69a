//! Plays a game into a GIF, for `shot` and for clips.

use std::error::Error;
use std::io::Write;

use crate::game::TICKS_PER_SECOND;
use crate::gpu::{Animation, FRAMES_PER_SECOND, Headless};
use crate::scene::{Extent, Runner};

pub const TICKS_PER_FRAME: u32 = TICKS_PER_SECOND / FRAMES_PER_SECOND;

/// Writes a GIF of the game as it stands and of its next `ticks`. After each frame, `on_progress`
/// is told how many of those ticks have run.
pub fn write_gif(
    out: impl Write,
    headless: &mut Headless,
    runner: &mut Runner,
    extent: Extent,
    ticks: u32,
    mut on_progress: impl FnMut(u32),
) -> Result<(), Box<dyn Error>> {
    let first = headless.render(runner.game.compose(extent, 1.0))?;
    let mut animation = Animation::new(out, first)?;

    for tick in 1..=ticks {
        runner.tick();
        if tick % TICKS_PER_FRAME == 0 || tick == ticks {
            let picture = headless.render(runner.game.compose(extent, 1.0))?;
            animation.add(picture)?;
            on_progress(tick);
        }
    }
    Ok(animation.finish()?)
}
