//! Plays one replay's inputs through the rules, and records what is seen.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::game::{RenderState, World, quote};
use crate::replay::{Cursor, FileFault, Happening, InputReplay, InputStep, Replay, ReplayRecorder};
use crate::scene::assets::Assets;
use crate::scene::library::{Library, Unavailable};
use crate::scene::live_world::LiveWorld;
use crate::scene::watching::describe_fault;
use crate::store::open_replay;
use crate::view::Words;

/// What the thread that converts shares with the one that waits.
#[derive(Default)]
pub struct Progress {
    percent: AtomicU32,
    is_called_off: AtomicBool,
}

impl Progress {
    /// Of the replay that is being played.
    pub fn percent(&self) -> u32 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    pub fn is_called_off(&self) -> bool {
        self.is_called_off.load(Ordering::Relaxed)
    }
}

pub enum Unconverted {
    File(FileFault),
    Packs(Unavailable),
    /// These rules and packs make another run of it. It holds the ids of its packs.
    PlaysOtherwise(Vec<String>),
    OnlyInPart,
    /// With the system's reason.
    NotWritten(String),
}

impl Unconverted {
    pub fn describe(&self, words: &Words) -> String {
        match self {
            Self::File(fault) => describe_fault(fault, words),
            Self::OnlyInPart => words.get("replay-only-in-part").into(),
            Self::NotWritten(reason) => words.with("replay-not-written", &[("reason", reason)]),
            Self::Packs(reason) => words.with("replay-cannot-play", &[("reason", &reason.describe(words))]),
            Self::PlaysOtherwise(packs) => {
                let key = if packs.is_empty() { "replay-other-rules" } else { "replay-other-packs" };
                words.with(key, &[("packs", &quote(&packs.join(", ")))])
            }
        }
    }
}

/// As much of it as comes out as it did. If that is not all of it, the result [is cut short](Replay::is_cut_short).
pub fn convert(path: &Path, library: &Library, progress: &Progress) -> Result<Replay, Unconverted> {
    let old = open_replay(path).and_then(InputReplay::read).map_err(Unconverted::File)?;
    let packs = old.opening().map(|opening| opening.packs.clone()).unwrap_or_default();
    let assets = library.exactly(&packs).map_err(Unconverted::Packs)?;
    let mut proven = Replay::default();
    let is_whole = play(&old, &assets, progress, &mut proven).is_some();
    if !is_whole && proven.ticks() == 0 {
        return Err(Unconverted::PlaysOtherwise(packs));
    }
    proven.is_cut_short = old.is_cut_short || !is_whole;
    Ok(proven)
}

/// `proven` grows at each hash that is met. Nothing is returned if one is not, or if the work is called off.
fn play(old: &InputReplay, assets: &Assets, progress: &Progress, proven: &mut Replay) -> Option<()> {
    let mut sitting: Option<(LiveWorld, ReplayRecorder)> = None;
    let mut ticks = 0;
    for step in &old.steps {
        match step {
            InputStep::Ticks(count, input) => {
                let (live, recorder) = sitting.as_mut()?;
                for _ in 0..*count {
                    if progress.is_called_off() {
                        return None;
                    }
                    live.tick_unseen(&input.unpack());
                    live.look();
                    recorder.note(&mut live.state, &live.world);
                    ticks += 1;
                    progress.percent.store((100 * ticks / old.ticks) as u32, Ordering::Relaxed);
                }
            }
            InputStep::Other(Happening::Begin(first)) => {
                let start = first.check().and_then(|_| first.start(&assets.content)).ok()?;
                sitting = Some(sit_down(World::new(assets.content.clone(), start), proven, old, assets));
            }
            InputStep::Other(Happening::Continue(saved)) => {
                sitting = Some(sit_down(saved.restore(assets.content.clone()).ok()?, proven, old, assets));
            }
            InputStep::Other(Happening::GiveUp) => {
                let (live, _) = sitting.as_mut()?;
                live.world.give_up();
                live.look();
            }
            InputStep::Other(Happening::Hash(hash)) => {
                let (live, recorder) = sitting.as_mut()?;
                let so_far = recorder.cut(&live.state, &live.world);
                // One that outgrows a file's limits loses its beginning.
                if live.world.state_hash() != *hash || !so_far.continues(proven) {
                    return None;
                }
                *proven = so_far;
            }
        }
    }
    let (live, _) = sitting?;
    reads_back(proven, &live.state).then_some(())
}

fn sit_down(
    world: World,
    earlier: &Replay,
    old: &InputReplay,
    assets: &Assets,
) -> (LiveWorld, ReplayRecorder) {
    let live = LiveWorld::new(world);
    let mut recorder = ReplayRecorder::new(earlier.clone(), &assets.art.legend, &live.state, &live.world);
    recorder.is_by_bot = old.is_by_bot;
    (live, recorder)
}

/// The new file takes the place of the only other, so every tick of it is tried first.
fn reads_back(replay: &Replay, last: &RenderState) -> bool {
    let Ok(mut cursor) = Replay::read(&replay.to_bytes()[..]).and_then(Cursor::new) else { return false };
    while !cursor.is_at_end() {
        cursor.step();
    }
    !cursor.is_cut_short() && cursor.state().run == last.run
}
