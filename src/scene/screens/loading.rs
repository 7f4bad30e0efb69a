//! The wait while a replay of version 1 is converted: one that is to be watched, or the saved run's.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::{Screen, Transition, item, titled};
use crate::replay::Replay;
use crate::scene::context::Context;
use crate::scene::conversion::{Conversion, Progress, Unconverted, convert};
use crate::settings::Step;
use crate::view::ui::Menu;

pub enum Loading {
    ToWatch { thread: Option<JoinHandle<Result<Replay, Unconverted>>>, progress: Arc<Progress> },
    ToContinue,
}

impl Loading {
    pub const NAME: &str = "loading";

    /// The file is left as it is, as it may be someone else's.
    pub fn converting(path: &Path, context: &Context) -> Self {
        let progress = Arc::<Progress>::default();
        let (path, library, theirs) = (path.to_owned(), context.library.clone(), progress.clone());
        let thread =
            thread::Builder::new().name("replay".into()).spawn(move || convert(&path, &library, &theirs));
        Self::ToWatch { thread: Some(thread.expect("a thread can be started")), progress }
    }
}

impl Drop for Loading {
    fn drop(&mut self) {
        if let Self::ToWatch { progress, .. } = self {
            progress.call_off();
        }
    }
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let percent = match self {
            Self::ToWatch { progress, .. } => progress.percent(),
            Self::ToContinue => context.conversion.as_ref().map_or(100, Conversion::percent),
        };
        let note = context.words.with("note-loading", &[("percent", &percent)]);
        titled(self, vec![item("back", context)], focus, vec![note], context)
    }

    fn choose(&mut self, _: &mut usize, _: Step, _: &mut Context) -> Transition {
        Transition::Close
    }

    fn poll(&mut self, _: &mut usize, context: &Context) -> Option<Transition> {
        let Self::ToWatch { thread, .. } = self else {
            // A fight must not begin while the player is in another window.
            return (!context.is_run_replay_pending() && !context.host.is_away)
                .then_some(Transition::Continue);
        };
        let joined = thread.take_if(|thread| thread.is_finished())?.join();
        Some(match joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            Ok(replay) => context.watch(replay, Transition::Replace),
            Err(reason) => Transition::Refuse(reason.describe(&context.words)),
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
