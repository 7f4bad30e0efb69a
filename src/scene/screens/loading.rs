//! The wait while a replay is checked, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};

use super::{Screen, Transition, Viewer, item, titled};
use crate::replay::Replay;
use crate::scene::assets::Assets;
use crate::scene::context::Context;
use crate::scene::page::Page;
use crate::scene::playback::Playback;
use crate::settings::Step;
use crate::view::ui::Menu;

pub struct Loading {
    check: Option<JoinHandle<Option<Playback>>>,
    /// The thread gives up once it alone holds this.
    ticks_done: Arc<AtomicU64>,
    ticks: u64,
    other_rules: String,
}

impl Loading {
    pub const NAME: &str = "loading";

    pub fn new(replay: Replay, assets: Assets, context: &Context) -> Self {
        let (ticks, other_rules, ticks_done) =
            (replay.ticks(), context.other_rules(&replay), Arc::<AtomicU64>::default());
        let count = Arc::clone(&ticks_done);
        let goes_on = move || {
            count.fetch_add(1, Ordering::Relaxed);
            Arc::strong_count(&count) > 1
        };
        let check = thread::Builder::new().name("replay".into());
        let check =
            check.spawn(move || Playback::checked(replay, assets, goes_on)).expect("a thread can be started");
        Self { check: Some(check), ticks_done, ticks, other_rules }
    }
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let percent = 100 * self.ticks_done.load(Ordering::Relaxed) / self.ticks.max(1);
        let note = context.words.with("note-loading", &[("percent", &percent)]);
        titled(self, vec![item("back", context)], focus, vec![note], context)
    }

    fn choose(&mut self, _: &mut usize, _: Step, _: &mut Context) -> Transition {
        Transition::Close
    }

    fn poll(&mut self, _: &mut usize, context: &Context) -> Option<Transition> {
        let checked = self.check.take_if(|check| check.is_finished())?.join();
        Some(match checked.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Some(playback) => Transition::Replace(Page::new(Viewer::new(playback, context))),
            None => Transition::Refuse(self.other_rules.clone()),
        })
    }

    /// A double press on Watch must not call it off.
    fn input_lock_ticks(&self) -> u32 {
        20
    }

    fn is_a_replay(&self) -> bool {
        true
    }

    fn is_animated(&self) -> bool {
        true
    }
}
