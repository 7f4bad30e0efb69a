//! Converts the data folder's replays, one after another, on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use super::playing::{Progress, Unconverted, convert};
use crate::scene::context::Context;
use crate::scene::library::Library;
use crate::store::OldReplays;
use crate::view::Words;

/// Dropping it stops the work, which the next start takes up again.
pub struct Conversion {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<Report>>,
}

#[derive(Default)]
struct Shared {
    progress: Progress,
    done: AtomicUsize,
    count: AtomicUsize,
    /// Whether the saved run's replay, which comes first, has been dealt with.
    is_run_done: AtomicBool,
}

#[derive(Default)]
struct Report {
    converted: usize,
    /// These stay as they were.
    left: Vec<(PathBuf, Unconverted)>,
}

impl Report {
    /// There is none if there was nothing to convert.
    fn summary(&self, words: &Words) -> Option<String> {
        let (converted, left) = (self.converted, self.left.len());
        let key = if left == 0 { "notice-converted" } else { "notice-converted-some" };
        (converted + left > 0).then(|| words.with(key, &[("count", &converted), ("left", &left)]))
    }
}

impl Conversion {
    fn begin(old: OldReplays, library: Library) -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        let thread = thread::Builder::new().name("converter".into());
        let thread = thread.spawn(move || convert_all(&old, &library, &theirs));
        Self { shared, thread: Some(thread.expect("a thread can be started")) }
    }

    /// Of the replay that is being played.
    pub fn percent(&self) -> u32 {
        self.shared.progress.percent()
    }

    /// Whether the saved run can be continued, with its replay so far.
    pub fn is_run_done(&self) -> bool {
        self.shared.is_run_done.load(Ordering::Acquire) || self.is_finished()
    }

    fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    fn wait(mut self) -> Report {
        let joined = self.thread.take().map(JoinHandle::join).transpose();
        joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)).unwrap_or_default()
    }
}

impl Drop for Conversion {
    fn drop(&mut self) {
        self.shared.progress.call_off();
        // The folder must not be written to once the game has let go of it.
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn convert_all(old: &OldReplays, library: &Library, shared: &Shared) -> Report {
    let of_run = old.of_saved_run();
    shared.is_run_done.store(of_run.is_none(), Ordering::Release);
    let paths: Vec<_> = of_run.into_iter().chain(old.of_finished_runs()).collect();
    shared.count.store(paths.len(), Ordering::Relaxed);
    let mut report = Report::default();
    for path in paths.into_iter().take_while(|_| !shared.progress.is_called_off()) {
        match convert_in_place(&path, old, library, &shared.progress) {
            Ok(()) => report.converted += 1,
            Err(reason) => report.left.push((path, reason)),
        }
        shared.done.fetch_add(1, Ordering::Relaxed);
        shared.is_run_done.store(true, Ordering::Release);
    }
    report
}

/// A part is never put in place of the whole, as the rest may yet be had with the right packs.
fn convert_in_place(
    path: &Path,
    old: &OldReplays,
    library: &Library,
    progress: &Progress,
) -> Result<(), Unconverted> {
    let replay = convert(path, library, progress)?;
    if replay.is_cut_short {
        return Err(Unconverted::OnlyInPart);
    }
    old.replace(path, &replay).map_err(|error| Unconverted::NotWritten(error.to_string()))
}

impl Context {
    /// It does nothing unless this copy of the game holds the data folder.
    pub fn begin_conversion(&mut self) {
        self.conversion = self.store.old_replays().map(|old| Conversion::begin(old, self.library.clone()));
    }

    /// Waits for it. Returns why each replay that is left was left, and then how many were converted.
    pub fn finish_conversion(&mut self) -> Vec<String> {
        let report = self.conversion.take().map(Conversion::wait).unwrap_or_default();
        let describe = |(path, reason): &(PathBuf, Unconverted)| {
            format!("{}: {}", path.display(), reason.describe(&self.words))
        };
        report.left.iter().map(describe).chain(report.summary(&self.words)).collect()
    }

    /// Waits until the saved run can be continued with its replay so far.
    pub(in crate::scene) fn wait_for_run_replay(&self) {
        while self.is_run_replay_pending() {
            thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    pub(in crate::scene) fn is_run_replay_pending(&self) -> bool {
        self.conversion.as_ref().is_some_and(|conversion| !conversion.is_run_done())
    }

    /// Call it in every tick. It tells the player when the work is over.
    pub(in crate::scene) fn follow_conversion(&mut self) {
        let Some(conversion) = self.conversion.take_if(|conversion| conversion.is_finished()) else { return };
        self.notices.extend(conversion.wait().summary(&self.words).map(|text| (text, 0)));
    }

    /// How far it has come, while there are replays to convert.
    pub(in crate::scene) fn conversion_notice(&self) -> Option<String> {
        let Shared { done, count, .. } = &*self.conversion.as_ref()?.shared;
        let (done, count) = (done.load(Ordering::Relaxed), count.load(Ordering::Relaxed));
        (done < count).then(|| self.words.with("notice-converting", &[("done", &done), ("count", &count)]))
    }
}
