//! Saving a part of a replay as a GIF, on a thread and a graphics device of its own, so that the game goes on.

use std::error::Error;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::{self, JoinHandle};

use super::animation::{TICKS_PER_FRAME, write_gif};
use super::screenshot::free_name;
use crate::gpu::Headless;
use crate::scene::{Clip, Driver, Extent, Game, Runner};
use crate::store::open_replacement;

/// Small enough to send in a chat.
const SIZE: Extent = Extent::Pixels([800, 450]);

pub struct ClipJob {
    thread: JoinHandle<Result<PathBuf, String>>,
    percent: Arc<AtomicU32>,
}

impl ClipJob {
    pub fn begin(clip: Clip, game: &Game) -> Self {
        let path = free_name(game, "clips", &["gif"]);
        let percent = Arc::<AtomicU32>::default();
        let shared = Arc::clone(&percent);
        let work = move || {
            let path = path.map_err(|error| error.to_string())?;
            write(clip, &path, &shared)
                .map(|()| path)
                .map_err(|error| error.to_string())
        };
        let thread = thread::Builder::new()
            .name("clip".into())
            .spawn(work)
            .expect("a thread can be started");
        Self { thread, percent }
    }

    /// Tells the game how far it has come. It is given back while there is more to do.
    pub fn report(self, game: &mut Game) -> Option<Self> {
        game.context.host.clip_progress = Some(self.percent.load(Ordering::Relaxed));
        if !self.thread.is_finished() {
            return Some(self);
        }
        self.finish(game);
        None
    }

    /// Waits for it.
    pub fn finish(self, game: &mut Game) {
        game.context.host.clip_progress = None;
        match self
            .thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        {
            Ok(path) => game
                .context
                .answer_with("notice-picture", &[("file", &path.display())]),
            Err(reason) => game
                .context
                .answer_with("notice-no-clip", &[("reason", &reason)]),
        }
    }
}

fn write(clip: Clip, path: &Path, percent: &AtomicU32) -> Result<(), Box<dyn Error>> {
    let (game, ticks) = clip.into_game();
    let mut headless = Headless::new()?;
    let mut file = BufWriter::new(open_replacement(path)?);
    // It ends on a whole frame, so that it keeps one speed.
    let ticks = ticks - ticks % TICKS_PER_FRAME;
    let report = |done: u32| percent.store(100 * done / ticks, Ordering::Relaxed);
    write_gif(
        &mut file,
        &mut headless,
        &mut Runner::new(game, Driver::Person),
        SIZE,
        ticks,
        report,
    )?;
    Ok(file
        .into_inner()
        .map_err(|error| error.into_error())?
        .commit()?)
}
