//! A bare grid in which every cell changes in every frame, against other renderers of text.

mod beamterm;
mod context;
mod glyphon_alone;
mod likeness;
mod ours;
mod pattern;
mod peers;

pub use ours::Ours;
pub use peers::Peers;

use crate::samples::Samples;
use crate::{Result, device, report};

const WARM_UP: usize = 40;
const FRAMES: usize = 200;

pub fn run() -> Result {
    let mut notes = Vec::new();
    report::ratios("Glyphfall", "the faster peer");
    for (size, target) in [(device::WINDOW, 0.4), (device::FULL_HD, 0.5)] {
        let mut ours = Ours::new(size)?;
        let mut peers = Peers::new(&mut ours)?;
        let screens = pattern::screens();
        let mut times = Samples::default();
        for frame in 0..WARM_UP + FRAMES {
            if frame == WARM_UP {
                times.clear();
                peers.forget_times();
            }
            times.time(|| ours.draw(&screens[frame % pattern::SCREENS]))?;
            peers.draw(frame)?;
        }
        let work = format!(
            "{}×{} cells at {}×{}",
            pattern::COLUMNS,
            pattern::ROWS,
            size[0],
            size[1]
        );
        report::ratio(
            work,
            [times.median(), peers.best_median()],
            "ms",
            Some(target),
        );
        notes.push(peers.describe());
    }
    for note in notes {
        report::note(note);
    }
    Ok(())
}
