//! One run of the history, and what can be done with it.

use super::record_text::{RunDetail, draw_with_lines, overview};
use crate::game::{Mode, Named, Unlock, named, seed_to_text};
use crate::scene::context::{Context, NextRun, SeedKind};
use crate::scene::screens::common::{Screen, ScreenCommand, item};
use crate::scene::screens::replay::ReplayScreen;
use crate::scene::screens::setup::Setup;
use crate::settings::Nudge;
use crate::store::{Details, Record};
use crate::view::ui::{Canvas, Menu, Row};

named! {
    pub enum Item as "item" {
        Watch = "watch",
        PlaySeed = "play-seed",
        Practise = "practise",
        CopyBuild = "copy-build",
        CopySeed = "copy-seed",
        CopyPath = "copy-path",
        Back = "back",
    }
}

pub struct PastRun(pub Record);

impl PastRun {
    /// Whether an item can be chosen. A record without details has only its seed to offer.
    fn is_open(&self, listed: Item) -> bool {
        self.0.details.is_some() || matches!(listed, Item::PlaySeed | Item::CopySeed | Item::Back)
    }

    /// Opens the setup of a new run, with this run's seed and choices.
    fn set_up_again(&self, context: &Context) -> ScreenCommand {
        let run = &self.0;
        let words = &context.words;
        let mode = if Mode::BY_NAME.contains(&run.mode) {
            run.mode
        } else {
            Mode::default()
        };

        let mut commands = vec![Setup::open(mode, self.as_next_run(context))];
        if run.daily {
            commands.push(ScreenCommand::Tell(
                words.with("notice-seed-not-daily", &[]),
            ));
        } else if run.packs != context.assets.content.packs {
            commands.push(ScreenCommand::Tell(
                words.with("notice-seed-other-packs", &[]),
            ));
        }
        ScreenCommand::Sequence(commands)
    }

    /// This run's choices. A hero or a kit that is still locked, as a daily run's may be, is left
    /// as the menus had it.
    fn as_next_run(&self, context: &Context) -> NextRun {
        let run = &self.0;
        let content = &*context.assets.content;
        let records = &context.store.records;
        let is_unlocked = |unlock| records.feat_needed_for(unlock, content).is_none();

        let mut next_run = NextRun {
            difficulty: run.difficulty,
            edition: run.edition,
            seed: SeedKind::Typed,
            typed_seed: run.seed.clone(),
            ..context.next_run.clone()
        };
        if let Some(Details { hero, kit, .. }) = &run.details {
            if let Some(hero) = content.heroes.get(hero)
                && is_unlocked(Unlock::Hero(hero))
            {
                next_run.hero = hero;
            }
            if let Some(kit) = content.weapons.get(kit)
                && is_unlocked(Unlock::Kit(kit))
            {
                next_run.kit = kit;
            }
        }
        next_run
    }

    fn copy_replay_path(&self, context: &Context) -> ScreenCommand {
        let path = context.store.replay_path(&self.0);
        let Some(path) = path.filter(|path| path.exists()) else {
            return ScreenCommand::RefuseBecause(context.words.get("replay-missing").into());
        };
        let path = std::path::absolute(&path).unwrap_or(path);
        ScreenCommand::copy(path.display().to_string())
    }

    fn notes(&self, focused: Item, context: &Context) -> Vec<String> {
        if focused == Item::CopyPath
            && let Some(path) = context.store.replay_path(&self.0)
        {
            return vec![
                context.words.get("note-replay-file").into(),
                String::new(),
                path.display().to_string(),
            ];
        }

        let detail = if matches!(focused, Item::Practise | Item::CopyBuild) {
            RunDetail::Boons
        } else {
            RunDetail::Path
        };
        overview(&self.0, detail, context)
    }
}

impl Screen for PastRun {
    fn name(&self) -> &'static str {
        "past-run"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let row = |&listed: &Item| Row {
            is_dim: !self.is_open(listed),
            ..item(listed.name(), context)
        };
        let notes = self.notes(Item::ALL[focus], context);
        let title = context
            .words
            .with("screen-past-run", &[("number", &self.0.id)]);
        Menu {
            title,
            rows: Item::ALL.iter().map(row).collect(),
            focus,
            notes,
            illustration: None,
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let build = self.0.details.as_ref().map_or("", |details| &details.build);
        let chosen = Item::ALL[*focus];
        if !self.is_open(chosen) {
            return ScreenCommand::RefuseBecause(context.words.get("note-old-run").into());
        }

        match chosen {
            Item::Watch => ReplayScreen::open(context.store.replay_of(&self.0), context),
            Item::PlaySeed => self.set_up_again(context),
            Item::Practise => match context.read_build(build) {
                Ok(build) => ScreenCommand::Practise(build),
                Err(reason) => ScreenCommand::RefuseBecause(reason),
            },
            Item::CopyBuild => ScreenCommand::copy_build(build),
            Item::CopySeed => ScreenCommand::copy(seed_to_text(&self.0.seed)),
            Item::CopyPath => self.copy_replay_path(context),
            Item::Back => ScreenCommand::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_with_lines(canvas, &self.menu(focus, context), Some(&self.0), context);
    }
}
