//! What every screen can reach.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::Arc;

use super::active_run::{ActiveRun, RunOrigin};
use super::assets::Assets;
use super::host::Host;
use super::library::Library;
use super::prompts::prompts;
use super::sharing::Request;
use crate::audio::MenuSound;
use crate::game::{
    Difficulty, HeroKind, Mode, Named, Practice, RenderState, Start, Unlock, Weapon, World,
};
use crate::replay::Replay;
use crate::settings::{Language, Setting};
use crate::store::{Notice, SaveBlocker, Store};
use crate::view::Words;
use crate::view::ui::Prompts;

const NOTICE_TICKS: u32 = 360;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Seed {
    #[default]
    Random,
    Typed,
}

/// The next run, as the menus last had it.
#[derive(Default)]
pub struct Choices {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub hero: HeroKind,
    pub kit: Weapon,
    pub edition: usize,
    pub seed: Seed,
    /// Kept while another kind of seed is chosen.
    pub typed_seed: String,
}

impl Choices {
    /// With none, the seed is random.
    pub fn own_seed(&self) -> Option<&str> {
        (self.seed == Seed::Typed && !self.typed_seed.trim().is_empty()).then_some(&self.typed_seed)
    }
}

pub struct Context {
    pub store: Store,
    pub host: Host,
    /// With nobody watching, the effects rest.
    pub is_watched: bool,
    /// The window takes it.
    pub request: Option<Request>,
    pub(super) library: Library,
    /// Those of the run, or with none the library's active ones.
    pub(super) assets: Assets,
    pub(super) words: Words,
    pub(super) prompts: Prompts,
    pub(super) run: Option<ActiveRun>,
    pub(super) choices: Choices,
    /// Each with the ticks for which it has been shown.
    pub(super) notices: VecDeque<(String, u32)>,
    /// Of this tick.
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
            choices: Choices::default(),
            notices: VecDeque::new(),
            sounds: Vec::new(),
            ticks: 0,
        };
        context.refresh();
        context.report_store_notices();
        context.report_packs_left_out();
        context
    }

    /// While no run is being played, another copy of the game may save in the folder. Returns whether one has.
    pub fn follow_other_copies(&mut self) -> bool {
        let has_changed = self.store.catch_up(&self.library.base.content);
        self.report_store_notices();
        has_changed
    }

    fn report_store_notices(&mut self) {
        for notice in self.store.take_notices() {
            match notice {
                Notice::Recovered { file } => self.notify("notice-recovered", &[("file", &file)]),
                Notice::Lost { file } => self.notify("notice-lost", &[("file", &file)]),
                Notice::OlderRunReplay => self.notify("notice-older-run-replay", &[]),
                Notice::BadSetting { line, reason } => self.notify(
                    "notice-bad-setting",
                    &[("line", &line), ("reason", &reason)],
                ),
            }
        }
    }

    /// Catches up with a change to the settings or the host.
    pub fn refresh(&mut self) {
        let language = self
            .host
            .language
            .or(self.store.settings.language())
            .unwrap_or(self.host.system_language);
        if language != self.words.language {
            self.words = Words::new(language, &self.assets.strings);
        }
        self.prompts = prompts(&self.store.settings, &self.host, &self.words);
    }

    pub fn keep_settings(&mut self) {
        self.store.save_settings();
        self.refresh();
    }

    pub fn notify(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.notices.push_back((self.words.with(key, values), 0));
    }

    /// In place of any that are waiting, as the player has just asked for something.
    pub fn answer(&mut self, text: String) {
        self.notices = [(text, 0)].into();
    }

    pub fn answer_with(&mut self, key: &str, values: &[(&str, &dyn Display)]) {
        self.answer(self.words.with(key, values));
    }

    /// The notices that have yet to be shown in full.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|notice| notice.0.as_str())
    }

    /// Why nothing is being saved, if that is so.
    pub fn blocker(&self) -> Option<String> {
        let key = match self.store.blocker()? {
            SaveBlocker::NewerVersion => "unsaved-newer",
            SaveBlocker::OtherCopy => "unsaved-other-copy",
            SaveBlocker::CannotRead => "unsaved-cannot-read",
            SaveBlocker::CannotWrite => "unsaved-cannot-write",
        };
        Some(self.words.get(key).into())
    }

    pub(super) fn world(&self) -> Option<&World> {
        self.run.as_ref().map(ActiveRun::world)
    }

    /// What is seen of the run.
    pub(super) fn seen(&self) -> Option<&RenderState> {
        self.run.as_ref().map(|run| &run.live.state)
    }

    /// With what the records and the options add to a run.
    pub(super) fn for_this_player(&self, start: Start) -> Start {
        let records = &self.store.records;
        Start {
            has_early_grammar: records.has_finished_a_run(),
            setbacks: self
                .store
                .settings
                .is_on(Setting::Assist)
                .then_some(records.setbacks),
            feats_to_do: records.feats_to_do(&self.assets.content),
            ..start
        }
    }

    /// The practice page starts afresh.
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

    pub(super) fn assets_of(&self, packs: &[String]) -> Result<Assets, String> {
        self.library
            .exactly(packs)
            .map_err(|reason| reason.describe(&self.words))
    }

    pub(super) fn use_assets(&mut self, assets: Assets) {
        if Arc::ptr_eq(&assets.content, &self.assets.content) {
            return;
        }
        self.choices.hero = assets
            .content
            .same_as(self.choices.hero, &self.assets.content);
        self.choices.kit = assets
            .content
            .same_as(self.choices.kit, &self.assets.content);
        self.words = Words::new(self.words.language, &assets.strings);
        self.assets = assets;
        self.refresh();
    }

    /// Returns whether there were any.
    pub(super) fn report_packs_left_out(&mut self) -> bool {
        let wanted = self.library.with_given(&self.store.settings.packs);
        let left_out = self
            .library
            .entries
            .iter()
            .filter(|it| !it.errors.is_empty() && wanted.contains(&it.pack.id));
        let names: Vec<_> = left_out.map(|entry| entry.pack.name.clone()).collect();
        if !names.is_empty() {
            self.notify("notice-pack-left-out", &[("packs", &names.join(", "))]);
        }
        !names.is_empty()
    }

    pub(super) fn name_of(&self, unlock: Unlock) -> String {
        match unlock {
            Unlock::Kit(kit) => self.words.name_of(kit, &self.assets.content).into(),
            Unlock::Hero(hero) => self.words.name_of(hero, &self.assets.content).into(),
            Unlock::Mark(mark) => self.words.name("mark", mark.name()).into(),
            Unlock::Boon(boon) => self.words.name_of(boon, &self.assets.content).into(),
        }
    }

    /// Its name, and what kind of thing it is.
    pub(super) fn prize(&self, unlock: Unlock) -> String {
        let key = match unlock {
            Unlock::Kit(_) => "prize-kit",
            Unlock::Hero(_) => "prize-hero",
            Unlock::Mark(_) => "prize-mark",
            Unlock::Boon(_) => "prize-boon",
        };
        self.words.with(key, &[("name", &self.name_of(unlock))])
    }

    pub(super) fn age_notices(&mut self) {
        if let Some((_, shown)) = self.notices.front_mut() {
            *shown += 1;
            self.notices.pop_front_if(|notice| notice.1 > NOTICE_TICKS);
        }
    }
}
