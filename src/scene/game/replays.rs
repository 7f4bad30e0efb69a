//! Showing a replay that comes from outside the menus: a dropped file, the command line or a clip.

use std::path::Path;

use super::Game;
use crate::replay::Cursor;
use crate::scene::host::Host;
use crate::scene::packs::Library;
use crate::scene::screens::{Page, ReplayScreen, ScreenCommand};
use crate::scene::watching::{Clip, Viewer, describe_fault};
use crate::store::{Store, read_replay};

impl Game {
    /// Shows a replay that was dropped on the window. A run is not left for it, as that may cost a
    /// fight: the run waits underneath.
    pub(crate) fn open_dropped(&mut self, path: &Path) {
        if !self.is_in_menu() {
            self.apply(ScreenCommand::Pause);
        }

        let command = ReplayScreen::open(read_replay(path), &self.context);
        let replaces_a_replay =
            self.viewer().is_some() && matches!(command, ScreenCommand::Open(_));
        if replaces_a_replay {
            self.pages.pop();
        }
        self.apply(command);
        self.note_new_screen();
    }

    /// Reads a replay for the command line. An error is the reason, in the player's language.
    pub(crate) fn open_replay(&self, path: &Path) -> Result<Cursor, String> {
        read_replay(path)
            .and_then(Cursor::new)
            .map_err(|fault| describe_fault(&fault, &self.context.words))
    }

    /// The replay of the run so far.
    #[cfg(feature = "bench")]
    pub(crate) fn own_replay(&mut self) -> Option<crate::replay::Replay> {
        let run = self.context.run.as_mut()?;
        match &run.whole_replay {
            Some(replay) => Some(replay.clone()),
            None => Some(run.replay_so_far()),
        }
    }

    pub(crate) fn cut_short_note(&self) -> String {
        self.context.words.get("replay-cut-short").into()
    }

    /// Shows a replay in place of every screen. Without controls, each tick is shown as it was
    /// recorded, for a picture.
    pub(crate) fn show_replay(&mut self, cursor: Cursor, has_controls: bool) {
        let mut viewer = Viewer::open(cursor, &self.context.library, self.context.words.language);
        if !has_controls {
            viewer = viewer.for_a_picture();
        }
        self.pages = vec![Page::new(ReplayScreen::new(viewer))];
    }
}

impl Clip {
    /// Returns a game that shows the clip and nothing else, and the clip's length in ticks.
    pub fn into_game(mut self) -> (Game, u32) {
        let ticks = self.playback.span().len() as u32;

        let library = Library::bare(self.playback.packs.clone());
        let mut store = Store::in_memory();
        store.settings = self.settings;
        let host = Host {
            language: Some(self.language),
            ..Host::default()
        };
        let mut game = Game::empty(library, store, host);

        self.playback.seek(0);
        let viewer = Viewer::new(self.playback, self.language).for_a_clip();
        game.pages = vec![Page::new(ReplayScreen::new(viewer))];
        (game, ticks)
    }
}
