//! From a replay's file to the viewer, or to the reason why it cannot be shown.

use std::path::Path;

use super::context::Context;
use super::game::Game;
use super::page::Page;
use super::playback::Playback;
use super::screens::{Transition, Viewer};
use crate::game::Named;
use crate::replay::{Cursor, FileFault, Replay};
use crate::store::read_replay;
use crate::view::Words;

impl Game {
    /// A run is not left for it, as that may cost a fight, but it waits underneath.
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        if !self.is_in_menu() {
            self.apply(Transition::Pause);
        }
        let transition = self.context.watch(read_replay(path));
        self.pages.pop_if(|page| {
            page.screen.viewer().is_some() && matches!(transition, Transition::Open(_))
        });
        self.apply(transition);
        self.note_new_screen();
    }

    /// For the command line. An error is the reason, in the player's language.
    pub(crate) fn open_replay(&self, path: &Path) -> Result<Cursor, String> {
        read_replay(path)
            .and_then(Cursor::new)
            .map_err(|fault| describe_fault(&fault, &self.context.words))
    }

    #[cfg(feature = "bench")]
    pub(crate) fn own_replay(&mut self) -> Option<Replay> {
        let run = self.context.run.as_mut()?;
        Some(
            run.whole_replay
                .clone()
                .unwrap_or_else(|| run.replay_so_far()),
        )
    }

    pub(crate) fn cut_short_note(&self) -> String {
        self.context.words.get("replay-cut-short").into()
    }

    /// With no controls, it shows each tick as it was recorded, for a picture.
    pub(crate) fn show_replay(&mut self, cursor: Cursor, has_controls: bool) {
        let viewer = Viewer::new(self.context.playback_of(cursor), &self.context);
        self.pages = vec![Page::new(if has_controls {
            viewer
        } else {
            viewer.for_a_picture()
        })];
    }
}

impl Context {
    pub(super) fn watch(&self, replay: Result<Replay, FileFault>) -> Transition {
        match replay.and_then(Cursor::new) {
            Ok(cursor) => Transition::Open(Page::new(Viewer::new(self.playback_of(cursor), self))),
            Err(fault) => Transition::Refuse(describe_fault(&fault, &self.words)),
        }
    }

    fn playback_of(&self, cursor: Cursor) -> Playback {
        let packs = self.library.nearest_to(&cursor.preface().legend.packs);
        Playback::new(cursor, packs)
    }
}

fn describe_fault(fault: &FileFault, words: &Words) -> String {
    let key = match fault {
        FileFault::Unreadable(reason) => {
            return words.with("replay-cannot-play", &[("reason", reason)]);
        }
        FileFault::Missing => "replay-missing",
        FileFault::NotAReplay => "replay-not-one",
        FileFault::Damaged => "replay-damaged",
        FileFault::Older => "replay-older",
        FileFault::Newer => "replay-newer",
        FileFault::TooLong(limit) => return words.name("replay-too-many", limit.name()).into(),
    };
    words.get(key).into()
}
