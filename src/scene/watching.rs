//! From a replay's file to the viewer, or to the reason why it cannot be shown.

use std::path::Path;

use super::assets::Assets;
use super::context::Context;
use super::game::Game;
use super::page::Page;
use super::playback::Playback;
use super::screens::{Loading, Transition, Viewer};
use crate::game::quote;
use crate::replay::{FileFault, Replay};
use crate::store::read_replay;

impl Game {
    /// A run is not left for it, as that may cost a fight, but it waits underneath.
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        if !self.is_in_menu() {
            self.apply(Transition::Pause);
        }
        let transition = self.context.watch(read_replay(path));
        self.pages.pop_if(|page| page.screen.is_a_replay() && matches!(transition, Transition::Open(_)));
        self.apply(transition);
        self.note_new_screen();
    }

    /// For the command line, which waits for the check. A viewer that is `bare` has no controls.
    pub(crate) fn watch_at_once(
        &mut self,
        replay: Result<Replay, FileFault>,
        is_bare: bool,
    ) -> Result<(), String> {
        let (replay, assets) = self.context.with_assets(replay)?;
        let other_rules = self.context.other_rules(&replay);
        let playback = Playback::checked(replay, assets, || true).ok_or(other_rules)?;
        self.pages = vec![Page::new(Viewer { is_bare, ..Viewer::new(playback, &self.context) })];
        Ok(())
    }

    #[cfg(feature = "bench")]
    pub(crate) fn own_replay(&self) -> Option<(usize, Playback)> {
        let replay = &self.context.run.as_ref()?.recorder.replay;
        Some((
            replay.to_bytes().len(),
            Playback::checked(replay.clone(), self.context.assets.clone(), || true)?,
        ))
    }
}

impl Context {
    pub(super) fn watch(&mut self, replay: Result<Replay, FileFault>) -> Transition {
        match self.with_assets(replay) {
            Ok((replay, assets)) => Transition::Open(Page::new(Loading::new(replay, assets, self))),
            Err(reason) => Transition::Refuse(reason),
        }
    }

    /// What to say if it turns out not to play as it did.
    pub(super) fn other_rules(&self, replay: &Replay) -> String {
        let packs = replay.opening().map(|opening| quote(&opening.packs.join(", "))).unwrap_or_default();
        let key = if packs.is_empty() { "replay-other-rules" } else { "replay-other-packs" };
        self.words.with(key, &[("version", &quote(&replay.game)), ("packs", &packs)])
    }

    fn with_assets(&self, replay: Result<Replay, FileFault>) -> Result<(Replay, Assets), String> {
        let cannot_play = |reason: String| self.words.with("replay-cannot-play", &[("reason", &reason)]);
        let replay = replay.map_err(|fault| match fault {
            FileFault::Missing => self.words.get("replay-missing").into(),
            FileFault::Unreadable(reason) => cannot_play(reason),
            FileFault::NotAReplay => self.words.get("replay-not-one").into(),
            FileFault::Damaged => self.words.get("replay-damaged").into(),
            FileFault::Newer => self.words.get("replay-newer").into(),
            FileFault::TooLong => self.words.get("replay-too-long").into(),
        })?;
        let assets =
            self.assets_of(replay.opening().map_or(&[], |opening| &opening.packs)).map_err(cannot_play)?;
        Ok((replay, assets))
    }
}
