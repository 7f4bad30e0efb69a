//! What a game holds.

use std::collections::VecDeque;
use std::sync::Arc;

use super::backdrop::{Rehearsal, Showcase};
use super::editor::Editor;
use super::host::Host;
use super::page::{Listening, Page, Setup};
use super::prompts::prompts;
use super::session::Session;
use crate::game::{Content, Cue, CueKind, Snapshot, Vec2, Weapon};
use crate::settings::Language;
use crate::store::{Notice, SaveBlocker, Store};
use crate::view::ui::Prompts;
use crate::view::{Sprites, View, Words};

/// What is read from the built-in files. It never changes, so games can share it.
#[derive(Clone)]
pub struct Assets {
    pub content: Arc<Content>,
    pub sprites: Arc<Sprites>,
}

impl Assets {
    pub fn embedded() -> Self {
        let content = Arc::new(Content::embedded());
        Self { sprites: Arc::new(Sprites::embedded(&content)), content }
    }
}

/// The run that is being played, and how it is kept.
pub(super) struct Attempt {
    pub session: Session,
    /// Whether it owns the save file.
    pub is_saved: bool,
    pub checkpoint: Option<Snapshot>,
    /// Ticks of play since an attack, or a key that would take a card, was last pressed.
    pub quiet_ticks: u32,
    pub new_kits: Vec<Weapon>,
}

/// A running game: the rules, with the menus and the effects around them.
///
/// One that is made with [`Game::new`] speaks English, and reads and writes no files.
pub struct Game {
    pub(crate) store: Store,
    pub(crate) host: Host,
    /// With nobody watching, the effects rest.
    pub(crate) is_watched: bool,
    pub(crate) wants_to_quit: bool,
    pub(crate) listening: Option<Listening>,
    pub(super) assets: Assets,
    pub(super) run: Option<Attempt>,
    pub(super) showcase: Option<Showcase>,
    pub(super) rehearsal: Option<Rehearsal>,
    /// The last is on top, and has the focus. With none, the run has it.
    pub(super) pages: Vec<Page>,
    pub(super) setup: Setup,
    pub(super) editor: Editor,
    /// What the last rebinding took from another control.
    pub(super) conflict: Option<String>,
    /// Each with the ticks for which it has been shown.
    pub(super) notices: VecDeque<(String, u32)>,
    pub(super) cues: Vec<Cue>,
    pub(super) ticks: u32,
    pub(super) has_run_ticked: bool,
    /// Goes up whenever another screen, or a field on one, takes the input.
    pub(crate) screen_number: u32,
    pub(super) view: View,
    pub(super) words: Words,
    pub(super) prompts: Prompts,
}

impl Game {
    /// With no screen up and no run begun.
    pub(crate) fn empty(assets: Assets, store: Store, host: Host) -> Self {
        let mut game = Self {
            store,
            host,
            is_watched: true,
            wants_to_quit: false,
            listening: None,
            assets,
            run: None,
            showcase: None,
            rehearsal: None,
            pages: Vec::new(),
            setup: Setup::default(),
            editor: Editor::default(),
            conflict: None,
            notices: VecDeque::new(),
            cues: Vec::new(),
            ticks: 0,
            has_run_ticked: false,
            screen_number: 0,
            view: View::default(),
            words: Words::new(Language::English),
            prompts: Prompts::default(),
        };
        game.refresh();
        for notice in game.store.take_notices() {
            match notice {
                Notice::Recovered { file } => game.notify("notice-recovered", &[("file", &file)]),
                Notice::Lost { file } => game.notify("notice-lost", &[("file", &file)]),
                Notice::BadSetting { line, reason } => {
                    game.notify("notice-bad-setting", &[("line", &line), ("reason", &reason)])
                }
            }
        }
        game
    }

    /// Catches up with a change to the settings or the host.
    pub(crate) fn refresh(&mut self) {
        let language =
            self.host.language.or(self.store.settings.language()).unwrap_or(self.host.system_language);
        if language != self.words.language {
            self.words = Words::new(language);
        }
        self.prompts = prompts(&self.store.settings, &self.host, &self.words);
    }

    pub(crate) fn notify(&mut self, key: &str, values: &[(&str, &dyn std::fmt::Display)]) {
        self.notices.push_back((self.words.with(key, values), 0));
    }

    /// The notices that have yet to be shown in full.
    pub(crate) fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|notice| notice.0.as_str())
    }

    /// Why nothing is being saved, if that is so.
    pub(crate) fn blocker(&self) -> Option<String> {
        self.store.blocker().map(|blocker| self.words.get(unsaved_key(blocker)).into())
    }

    pub(super) fn cue(&mut self, kind: CueKind) {
        let at = self.run.as_ref().map_or(Vec2::ZERO, |run| run.session.world.hero().mover.position());
        self.cues.push(Cue { at, kind });
    }
}

pub(super) fn unsaved_key(blocker: SaveBlocker) -> &'static str {
    match blocker {
        SaveBlocker::NewerVersion => "unsaved-newer",
        SaveBlocker::OtherCopy => "unsaved-other-copy",
        SaveBlocker::CannotRead => "unsaved-cannot-read",
        SaveBlocker::CannotWrite => "unsaved-cannot-write",
    }
}
