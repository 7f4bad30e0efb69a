//! One run of the history, and what can be done with it.

use super::record_text::{draw_with_lines, overview};
use super::setup::Setup;
use super::{Screen, Transition, item};
use crate::game::{Mode, Named, Unlock, named, seed_to_text};
use crate::scene::context::{Context, Seed};
use crate::scene::sharing::Request;
use crate::settings::Step;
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
    fn is_open(&self, listed: Item) -> bool {
        self.0.details.is_some() || matches!(listed, Item::PlaySeed | Item::CopySeed | Item::Back)
    }

    /// A hero or a kit that is still locked, as a daily run's may be, is left as it was.
    fn set_up_again(&self, context: &mut Context) -> Transition {
        let run = &self.0;
        let choices = &mut context.choices;
        let content = &*context.assets.content;
        let is_open = |unlock| {
            context
                .store
                .records
                .feat_needed_for(unlock, content)
                .is_none()
        };
        if let Some(Details { hero, kit, .. }) = &run.details {
            choices.hero = content
                .heroes
                .get(hero)
                .filter(|&it| is_open(Unlock::Hero(it)))
                .unwrap_or(choices.hero);
            choices.kit = content
                .weapons
                .get(kit)
                .filter(|&it| is_open(Unlock::Kit(it)))
                .unwrap_or(choices.kit);
        }
        choices.difficulty = run.difficulty;
        choices.edition = run.edition;
        choices.seed = Seed::Typed;
        choices.typed_seed = run.seed.clone();
        if run.daily {
            context.answer_with("notice-seed-not-daily", &[]);
        } else if run.packs != content.packs {
            context.answer_with("notice-seed-other-packs", &[]);
        }
        Setup::open(
            if run.mode == Mode::Flood {
                Mode::Flood
            } else {
                Mode::Story
            },
            context,
        )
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
        let notes = match (Item::ALL[focus], context.store.replay_path(&self.0)) {
            (Item::CopyPath, Some(path)) => {
                vec![
                    context.words.get("note-replay-file").into(),
                    String::new(),
                    path.display().to_string(),
                ]
            }
            (listed, _) => overview(
                &self.0,
                !matches!(listed, Item::Practise | Item::CopyBuild),
                context,
            ),
        };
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

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let build = self.0.details.as_ref().map_or("", |details| &details.build);
        match Item::ALL[*focus] {
            listed if !self.is_open(listed) => {
                Transition::Refuse(context.words.get("note-old-run").into())
            }
            Item::Watch => context.watch(context.store.replay_of(&self.0)),
            Item::PlaySeed => self.set_up_again(context),
            Item::Practise => context
                .read_build(build)
                .map_or_else(Transition::Refuse, Transition::Practise),
            Item::CopyBuild => context.copy_build(build),
            Item::CopySeed => context.ask(Request::Copy(seed_to_text(&self.0.seed))),
            Item::CopyPath => match context
                .store
                .replay_path(&self.0)
                .filter(|path| path.exists())
            {
                Some(path) => context.ask(Request::Copy(
                    std::path::absolute(&path)
                        .unwrap_or(path)
                        .display()
                        .to_string(),
                )),
                None => Transition::Refuse(context.words.get("replay-missing").into()),
            },
            Item::Back => Transition::Close,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        draw_with_lines(canvas, &self.menu(focus, context), Some(&self.0), context);
    }
}
