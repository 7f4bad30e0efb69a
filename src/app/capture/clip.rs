//! Saves a part of a replay as a GIF. The work has a thread and a graphics device of its own, so
//! that the game goes on.

use std::error::Error;
use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::{self, JoinHandle};

use super::animation::{TICKS_PER_FRAME, write_gif};
use super::file_name::free_name;
use crate::gpu::Headless;
use crate::scene::{Clip, Driver, Extent, Game, Runner};
use crate::store::open_replacement;

/// A clip of this size is small enough to send in a chat.
const SIZE: Extent = Extent::Pixels([800, 450]);

/// A clip that is being saved.
pub struct ClipJob {
    /// The thread ends with the clip's path, or with the reason why there is no clip.
    thread: JoinHandle<Result<PathBuf, String>>,
    percent: Arc<AtomicU32>,
}

impl ClipJob {
    pub fn begin(clip: Clip, game: &Game) -> Self {
        let path = free_name(game, "clips", &["gif"]);
        let percent = Arc::<AtomicU32>::default();

        let shared = Arc::clone(&percent);
        let work = move || write(clip, path, &shared).map_err(|error| error.to_string());
        let thread = thread::Builder::new()
            .name("clip".into())
            .spawn(work)
            .expect("a thread can be started");
        Self { thread, percent }
    }

    pub fn percent_done(&self) -> u32 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the clip, and tells the player where it is or why there is none.
    pub fn finish(self, game: &mut Game) {
        game.set_clip_progress(None);
        match self.thread.join() {
            Ok(Ok(path)) => game.answer_with("notice-picture", &[("file", &path.display())]),
            Ok(Err(reason)) => game.answer_with("notice-no-clip", &[("reason", &reason)]),
            Err(panic) => std::panic::resume_unwind(panic),
        }
    }
}

/// Writes the clip and returns its path. A failure to find a `path` is reported like any other.
fn write(
    clip: Clip,
    path: io::Result<PathBuf>,
    percent: &AtomicU32,
) -> Result<PathBuf, Box<dyn Error>> {
    let path = path?;
    let (game, ticks) = clip.into_game();
    let mut runner = Runner::new(game, Driver::Person);
    let mut headless = Headless::new()?;
    let mut out = BufWriter::new(open_replacement(&path)?);

    // The clip ends on a whole frame, so that it keeps one speed.
    let ticks = ticks - ticks % TICKS_PER_FRAME;
    let report = |done: u32| percent.store(100 * done / ticks, Ordering::Relaxed);
    write_gif(&mut out, &mut headless, &mut runner, SIZE, ticks, report)?;

    let file = out.into_inner().map_err(|error| error.into_error())?;
    file.commit()?;
    Ok(path)
}
