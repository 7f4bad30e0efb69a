//! From a replay's file to the viewer, or to the reason why it cannot be shown.

use std::path::Path;

use super::context::Context;
use super::conversion::{Progress, convert};
use super::game::Game;
use super::page::Page;
use super::playback::Playback;
use super::screens::{Loading, Transition, Viewer};
use crate::replay::{Cursor, FileFault, Replay};
use crate::store::read_replay;
use crate::view::Words;

impl Game {
    /// A run is not left for it, as that may cost a fight, but it waits underneath.
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        if !self.is_in_menu() {
            self.apply(Transition::Pause);
        }
        let transition = self.context.watch_file(path);
        self.pages.pop_if(|page| page.screen.is_a_replay() && matches!(transition, Transition::Open(_)));
        self.apply(transition);
        self.note_new_screen();
    }

    /// For the command line, which waits for a replay of version 1 to be converted. The file is left as it is.
    pub(crate) fn open_replay(&self, path: &Path) -> Result<Cursor, String> {
        let Context { library, words, .. } = &self.context;
        let replay = match read_replay(path) {
            Err(FileFault::Older) => {
                convert(path, library, &Progress::default()).map_err(|reason| reason.describe(words))?
            }
            read => read.map_err(|fault| describe_fault(&fault, words))?,
        };
        Cursor::new(replay).map_err(|fault| describe_fault(&fault, words))
    }

    #[cfg(feature = "bench")]
    pub(crate) fn own_replay(&mut self) -> Option<Replay> {
        let run = self.context.run.as_mut()?;
        Some(run.whole_replay.clone().unwrap_or_else(|| run.replay_so_far()))
    }

    pub(crate) fn cut_short_note(&self) -> String {
        self.context.words.get("replay-cut-short").into()
    }

    /// With no controls, it shows each tick as it was recorded, for a picture.
    pub(crate) fn show_replay(&mut self, cursor: Cursor, has_controls: bool) {
        let viewer = Viewer::new(self.context.playback_of(cursor), &self.context);
        self.pages = vec![Page::new(if has_controls { viewer } else { viewer.for_a_picture() })];
    }
}

impl Context {
    pub(super) fn watch_file(&self, path: &Path) -> Transition {
        match read_replay(path) {
            Ok(replay) => self.watch(replay, Transition::Open),
            Err(FileFault::Older) => Transition::Open(Page::new(Loading::converting(path, self))),
            Err(fault) => Transition::Refuse(describe_fault(&fault, &self.words)),
        }
    }

    /// `show` says whether the viewer goes over the screen that is up, or takes its place.
    pub(super) fn watch(&self, replay: Replay, show: fn(Page) -> Transition) -> Transition {
        match Cursor::new(replay) {
            Ok(cursor) => show(Page::new(Viewer::new(self.playback_of(cursor), self))),
            Err(fault) => Transition::Refuse(describe_fault(&fault, &self.words)),
        }
    }

    fn playback_of(&self, cursor: Cursor) -> Playback {
        let packs = self.library.nearest_to(&cursor.preface().legend.packs);
        Playback::new(cursor, packs)
    }
}

pub(super) fn describe_fault(fault: &FileFault, words: &Words) -> String {
    let key = match fault {
        FileFault::Unreadable(reason) => return words.with("replay-cannot-play", &[("reason", reason)]),
        FileFault::Missing => "replay-missing",
        FileFault::NotAReplay => "replay-not-one",
        FileFault::Damaged => "replay-damaged",
        // This is for the versions that cannot convert it.
        FileFault::Older => "replay-older",
        FileFault::Newer => "replay-newer",
        FileFault::TooLong => "replay-too-long",
    };
    words.get(key).into()
}
