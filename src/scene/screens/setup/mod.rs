//! The choices before a run.

mod seed_field;

use super::common::{Capture, RawInput, Screen, ScreenCommand, item, next_choice, next_on_scale};
use crate::game::{Difficulty, Mode, Named, Unlock};
use crate::scene::context::{Context, NextRun, Request, SeedKind};
use crate::scene::screens::common::{FocusMove, go_round};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Outfit, Portrait, Row};
use seed_field::{SeedField, end_of};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Begin,
    Hero,
    Kit,
    Difficulty,
    Edition,
    Seed,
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
            Item::Seed if self.seed_field.is_typing => {
                item("seed", context).showing(end_of(&self.seed_field.text(context)))
            }
            Item::Seed => match next_run.own_seed() {
                Some(seed) => item("seed", context).stepping(end_of(seed)),
                None => item("seed", context).stepping(words.get("seed-random")),
            },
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
            Item::Hero => words.get("note-hero").into(),
            Item::Kit => words.get("note-kit").into(),
            Item::Seed if self.seed_field.is_typing => words.get("note-type-seed").into(),
            Item::Seed => words.with("note-seed", &[("confirm", &context.prompts.confirm)]),
            Item::Back => return Vec::new(),
        };
        vec![note]
    }
}

fn items(context: &Context) -> Vec<Item> {
    let content = &*context.assets.content;
    let has_editions = context.next_run.mode.rules().has_chapters
        && context.store.records.last_open_edition(content) > 0;

    let mut items = vec![Item::Begin, Item::Hero, Item::Kit, Item::Difficulty];
    items.extend(has_editions.then_some(Item::Edition));
    items.extend([Item::Seed, Item::Back]);
    items
}

/// What has the focus: a row, or a picture that the pointer is on. The pictures are numbered after the rows.
fn focused(focus: usize, context: &Context) -> (Item, Option<Unlock>) {
    let items = items(context);
    let picture = focus
        .checked_sub(items.len())
        .and_then(|index| pictures(context).nth(index));
    match picture {
        Some(Unlock::Hero(_)) => (Item::Hero, picture),
        Some(_) => (Item::Kit, picture),
        None => (items[focus.min(items.len() - 1)], None),
    }
}

/// The row that has the focus, or that the picture which has it belongs to.
fn focused_row(focus: usize, context: &Context) -> usize {
    let (listed, _) = focused(focus, context);
    items(context)
        .iter()
        .position(|&it| it == listed)
        .unwrap_or(0)
}

fn pictures(context: &Context) -> impl Iterator<Item = Unlock> {
    let content = &*context.assets.content;
    content
        .heroes
        .keys()
        .map(Unlock::Hero)
        .chain(content.weapons.keys().map(Unlock::Kit))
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
        let focus = focused_row(focus, context);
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
        let (listed, picture) = focused(*focus, context);
        match listed {
            _ if let Some(Unlock::Hero(hero)) = picture => next_run.hero = hero,
            _ if let Some(Unlock::Kit(kit)) = picture => next_run.kit = kit,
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
            Item::Seed => match step {
                Nudge::Round => {
                    next_run.seed = SeedKind::Typed;
                    self.seed_field.is_typing = true;
                }
                Nudge::Forward => return ScreenCommand::AskWindow(Request::Paste),
                Nudge::Back if next_run.own_seed().is_some() => next_run.seed = SeedKind::Random,
                Nudge::Back => next_run.seed = SeedKind::Typed,
            },
            Item::Back => return ScreenCommand::Close,
        }
        ScreenCommand::SetNextRun(next_run)
    }

    fn moved_focus(&self, focus: usize, by: FocusMove, context: &Context) -> usize {
        let rows = items(context).len();
        let start = by.start(focus, |index| index < rows + pictures(context).count());
        if by.across == 0 && by.down == 0 {
            start
        } else {
            go_round(focused_row(start, context), by.down, rows)
        }
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let NextRun { hero, kit, .. } = context.next_run;
        let choices = (items(context).len()..)
            .zip(pictures(context))
            .map(|(index, choice)| Portrait {
                choice,
                index,
                lock: lock_note(choice, context),
            });
        let outfit = Outfit {
            hero,
            kit,
            choices: choices.collect(),
        };
        ui::draw_setup(
            canvas,
            &self.menu(focus, context),
            &outfit,
            &context.assets.content,
            context.seconds(),
        );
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
