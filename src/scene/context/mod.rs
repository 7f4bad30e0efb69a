//! All the state that outlives a screen. Screens are handed it by shared reference, so only the
//! game and its host change it.

mod descriptions;
mod next_run;
mod notices;
mod prompts;

pub use next_run::{NextRun, SeedKind};
pub use prompts::{key_label, pad_label};

use std::collections::VecDeque;
use std::sync::Arc;

use self::notices::QueuedNotice;
use super::host::Host;
use super::packs::{Assets, Library};
use super::run::{ActiveRun, RunOrigin};
use super::watching::Clip;
use crate::audio::MenuSound;
use crate::game::{Past, Practice, RenderState, TICKS_PER_SECOND, World};
use crate::replay::Replay;
use crate::settings::Language;
use crate::store::Store;
use crate::view::Words;
use crate::view::ui::Prompts;

/// What the game asks of the window.
pub enum Request {
    /// Put this text on the clipboard.
    Copy(String),
    /// Read the clipboard, and answer with [`crate::scene::RawInput::Pasted`].
    Paste,
    SaveClip(Box<Clip>),
}

pub struct Context {
    pub store: Store,
    pub host: Host,
    /// Whether anyone looks at the frames. With nobody watching, the effects rest.
    pub is_watched: bool,
    /// A request that waits for the window to take it.
    pub request: Option<Request>,
    pub(super) library: Library,
    /// The run's packs, or the packs that are switched on if there is no run.
    pub(super) assets: Assets,
    pub(super) words: Words,
    pub(super) prompts: Prompts,
    pub(super) run: Option<ActiveRun>,
    pub(super) next_run: NextRun,
    /// The notice that is on show, and then the notices that wait for their turn.
    pub(super) notices: VecDeque<QueuedNotice>,
    /// The menu sounds of this tick.
    pub(super) sounds: Vec<MenuSound>,
    pub(super) ticks: u32,
}

impl Context {
    pub(super) fn new(library: Library, store: Store, host: Host) -> Self {
        let mut context = Self {
            store,
            host,
            is_watched: true,
            request: None,
            assets: library.active.clone(),
            words: Words::new(Language::English, &library.active.strings),
            library,
            prompts: Prompts::default(),
            run: None,
            next_run: NextRun::default(),
            notices: VecDeque::new(),
            sounds: Vec::new(),
            ticks: 0,
        };
        context.refresh();
        context.report_store_notices();
        context.report_packs_left_out();
        context
    }

    /// Reads what another copy of the game has saved in the folder, which it may do while no run is
    /// being played here. Returns whether anything has changed.
    pub fn follow_other_copies(&mut self) -> bool {
        let has_changed = self.store.catch_up(&self.library.base.content);
        self.report_store_notices();
        has_changed
    }

    /// Brings the words and the prompts up to date with the settings and the host.
    pub fn refresh(&mut self) {
        let language = self
            .host
            .language
            .or(self.store.settings.language())
            .unwrap_or(self.host.system_language);
        if language != self.words.language {
            self.words = Words::new(language, &self.assets.strings);
        }
        self.prompts = prompts::prompts(&self.store.settings, &self.host, &self.words);
    }

    /// Saves the settings after a change, and puts them into effect.
    pub fn keep_settings(&mut self) {
        self.store.save_settings();
        self.refresh();
    }

    pub(super) fn world(&self) -> Option<&World> {
        self.run.as_ref().map(ActiveRun::world)
    }

    /// Asks a question about all runs so far.
    pub(super) fn with_past<T>(&self, ask: impl FnOnce(Past<'_>) -> T) -> T {
        self.store.records.with_past(&self.assets.content, ask)
    }

    /// The time that pictures on pages move by.
    pub(super) fn seconds(&self) -> f32 {
        self.ticks as f32 / TICKS_PER_SECOND as f32
    }

    /// What is seen of the run.
    pub(super) fn seen(&self) -> Option<&RenderState> {
        self.run.as_ref().map(|run| &run.live.state)
    }

    /// Replaces the run with a fresh practice run.
    pub(super) fn practise(&mut self, practice: &Practice) {
        let content = &self.assets.content;
        let world = World::new(content.clone(), practice.start(content));
        self.run = Some(ActiveRun::new(
            world,
            RunOrigin::default(),
            Replay::default(),
            &self.assets,
        ));
    }

    /// Loads exactly these packs. An error is the reason, in the player's language.
    pub(super) fn assets_of(&self, packs: &[String]) -> Result<Assets, String> {
        self.library
            .exactly(packs)
            .map_err(|reason| reason.describe(&self.words))
    }

    /// Changes to other packs, and carries the chosen hero and kit over to them.
    pub(super) fn use_assets(&mut self, assets: Assets) {
        if Arc::ptr_eq(&assets.content, &self.assets.content) {
            return;
        }

        let old_content = &self.assets.content;
        self.next_run.hero = assets.content.same_as(self.next_run.hero, old_content);
        self.next_run.kit = assets.content.same_as(self.next_run.kit, old_content);

        self.words = Words::new(self.words.language, &assets.strings);
        self.assets = assets;
        self.refresh();
    }
}
