//! The choices before a run.

mod seed_field;

use self::seed_field::SeedField;
use super::common::{Capture, RawInput, Screen, ScreenCommand, item, next_choice, next_on_scale};
use crate::game::{Difficulty, Mode, Named, Unlock};
use crate::scene::context::{Context, NextRun, Request, SeedKind};
use crate::settings::Nudge;
use crate::view::ui::{Menu, Row};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Begin,
    Difficulty,
    Edition,
    Hero,
    Kit,
    Seed,
    TypeSeed,
    PasteSeed,
    Back,
}

#[derive(Default)]
pub struct Setup {
    seed_field: SeedField,
}

impl Setup {
    /// Opens the screen for a run of this mode, with the other choices as `next_run` has them.
    pub fn open(mode: Mode, next_run: NextRun) -> ScreenCommand {
        ScreenCommand::Sequence(vec![
            ScreenCommand::SetNextRun(NextRun { mode, ..next_run }),
            ScreenCommand::open(Self::default()),
        ])
    }

    fn row(&self, listed: Item, context: &Context) -> Row {
        let words = &context.words;
        let next_run = &context.next_run;
        let content = &*context.assets.content;
        match listed {
            Item::Begin => Row {
                is_dim: why_not_begin(context).is_some(),
                ..item("begin", context)
            },
            Item::Difficulty => item("difficulty", context)
                .stepping(words.name("difficulty", next_run.difficulty.name())),
            Item::Edition => {
                let edition = words.edition_name(context.next_edition(), content);
                item("edition", context).stepping(edition)
            }
            Item::Hero => item("hero", context).stepping(words.name_of(next_run.hero, content)),
            Item::Kit => {
                let name = words.name_of(next_run.kit, content);
                let kit = format!("{name} {}", content[next_run.kit].kit);
                item("kit", context).stepping(kit.trim_end())
            }
            Item::Seed => match next_run.own_seed() {
                Some(seed) => item("seed", context).stepping(seed),
                None => item("seed", context).stepping(words.get("seed-random")),
            },
            Item::TypeSeed if self.seed_field.is_typing => {
                item("type-seed", context).showing(self.seed_field.text(context))
            }
            Item::TypeSeed => item("type-seed", context),
            Item::PasteSeed => item("paste-seed", context),
            Item::Back => item("back", context),
        }
    }

    fn notes(&self, listed: Item, context: &Context) -> Vec<String> {
        let words = &context.words;
        let next_run = &context.next_run;
        let content = &*context.assets.content;
        let note: String = match listed {
            Item::Begin => {
                let length = words.with(
                    format_args!("note-begin-{}", next_run.mode.name()),
                    &[("chapters", &content.story.len())],
                );
                why_not_begin(context).unwrap_or(length)
            }
            Item::Difficulty => {
                let key = format!("difficulty-{}-about", next_run.difficulty.name());
                words.get(key).into()
            }
            Item::Edition => return edition_notes(context),
            Item::Hero => lock_note(Unlock::Hero(next_run.hero), context)
                .unwrap_or_else(|| words.detail(next_run.hero, "about", content).into()),
            Item::Kit => lock_note(Unlock::Kit(next_run.kit), context)
                .unwrap_or_else(|| words.detail(next_run.kit, "about", content).into()),
            Item::TypeSeed if self.seed_field.is_typing => words.get("note-type-seed").into(),
            Item::Seed | Item::TypeSeed | Item::PasteSeed => words.get("note-seed").into(),
            Item::Back => return Vec::new(),
        };
        vec![note]
    }
}

fn items(context: &Context) -> Vec<Item> {
    let content = &*context.assets.content;
    let has_editions = context.next_run.mode.rules().has_chapters
        && context.store.records.last_open_edition(content) > 0;
    let has_heroes = content.heroes.keys().len() > 1;

    let mut items = vec![Item::Begin, Item::Difficulty];
    if has_editions {
        items.push(Item::Edition);
    }
    if has_heroes {
        items.push(Item::Hero);
    }
    items.extend([
        Item::Kit,
        Item::Seed,
        Item::TypeSeed,
        Item::PasteSeed,
        Item::Back,
    ]);
    items
}

/// The rule that the chosen edition adds, and then a note on editions.
fn edition_notes(context: &Context) -> Vec<String> {
    let words = &context.words;
    let content = &*context.assets.content;
    let number = context.next_edition();

    let mut notes = Vec::new();
    if let Some(index) = number.checked_sub(1)
        && let Some(edition) = content.editions.keys().nth(index)
    {
        notes.push(words.detail(edition, "about", content).into());
    }
    let key = if number > 1 {
        "note-edition-more"
    } else {
        "note-edition"
    };
    notes.push(words.get(key).into());
    notes
}

/// A note that names the feat which a hero or a kit still waits for, if it is locked.
fn lock_note(unlock: Unlock, context: &Context) -> Option<String> {
    let content = &*context.assets.content;
    let feat = context.store.records.feat_needed_for(unlock, content)?;
    let name = context.words.name_of(feat, content);
    Some(context.words.with("note-kit-locked", &[("feat", &name)]))
}

/// A run cannot begin while the chosen hero or kit is locked.
fn why_not_begin(context: &Context) -> Option<String> {
    let next_run = &context.next_run;
    lock_note(Unlock::Hero(next_run.hero), context)
        .or_else(|| lock_note(Unlock::Kit(next_run.kit), context))
}

impl Screen for Setup {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let items = items(context);
        Menu {
            title: context
                .words
                .name("mode", context.next_run.mode.name())
                .into(),
            rows: items
                .iter()
                .map(|&listed| self.row(listed, context))
                .collect(),
            focus,
            notes: self.notes(items[focus], context),
            illustration: None,
        }
    }

    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand {
        let content = &*context.assets.content;
        let mut next_run = context.next_run.clone();
        match items(context)[*focus] {
            Item::Begin if why_not_begin(context).is_some() => return ScreenCommand::Refuse,
            Item::Begin => return ScreenCommand::BeginNextRun,
            Item::Difficulty => {
                next_run.difficulty = next_on_scale(Difficulty::ALL, next_run.difficulty, step);
            }
            Item::Edition => {
                let open = context.store.records.last_open_edition(content);
                let editions: Vec<_> = (0..=open).collect();
                next_run.edition = next_on_scale(&editions, next_run.edition.min(open), step);
            }
            Item::Hero => {
                let heroes: Vec<_> = content.heroes.keys().collect();
                next_run.hero = next_choice(&heroes, next_run.hero, step);
            }
            Item::Kit => {
                let kits: Vec<_> = content.weapons.keys().collect();
                next_run.kit = next_choice(&kits, next_run.kit, step);
            }
            Item::Seed if next_run.typed_seed.is_empty() => next_run.seed = SeedKind::Random,
            Item::Seed => {
                let kinds = [SeedKind::Random, SeedKind::Typed];
                next_run.seed = next_choice(&kinds, next_run.seed, step);
            }
            Item::TypeSeed => {
                next_run.seed = SeedKind::Typed;
                self.seed_field.is_typing = true;
            }
            Item::PasteSeed => return ScreenCommand::AskWindow(Request::Paste),
            Item::Back => return ScreenCommand::Close,
        }
        ScreenCommand::SetNextRun(next_run)
    }

    fn capture(&self) -> Option<Capture> {
        self.seed_field.is_typing.then_some(Capture::Seed)
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &Context) -> ScreenCommand {
        self.seed_field.on_raw_input(input, context)
    }
}
