//! The choices before a run.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::{Capture, RawInput, Screen, Transition, Typing, item, next};
use crate::audio::MenuSound;
use crate::game::{Mode, Named, Start, Unlock, seed_from_text};
use crate::scene::context::{Context, Seed};
use crate::scene::sharing::Request;
use crate::settings::Step;
use crate::view::ui::{Menu, Row};

/// In cells.
const LONGEST_SEED: usize = 24;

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
    is_typing: bool,
    /// What an input method has yet to hand over, such as the last syllable.
    composing: String,
}

impl Setup {
    pub(super) fn open(mode: Mode, context: &mut Context) -> Transition {
        context.choices.mode = mode;
        Transition::open(Self::default())
    }

    fn type_seed(&mut self, typing: Typing<'_>, context: &mut Context) {
        match typing {
            Typing::Backspace => _ = context.choices.typed_seed.pop(),
            Typing::Clear => context.choices.typed_seed.clear(),
            Typing::Composing(text) => self.composing = text.chars().take(LONGEST_SEED).collect(),
            Typing::Text(text) => {
                self.composing.clear();
                add_to_seed(text, context);
            }
        }
    }

    fn row(&self, listed: Item, context: &Context) -> Row {
        let words = &context.words;
        let choices = &context.choices;
        let content = &*context.assets.content;
        match listed {
            Item::Begin => Row {
                is_dim: lock_note(None, context).is_some(),
                ..item("begin", context)
            },
            Item::Difficulty => item("difficulty", context)
                .stepping(words.name("difficulty", choices.difficulty.name())),
            Item::Edition => {
                item("edition", context).stepping(words.edition_name(edition(context), content))
            }
            Item::Hero => item("hero", context).stepping(words.name_of(choices.hero, content)),
            Item::Kit => {
                let kit = format!(
                    "{} {}",
                    words.name_of(choices.kit, content),
                    content[choices.kit].kit
                );
                item("kit", context).stepping(kit.trim_end())
            }
            Item::Seed => item("seed", context).stepping(
                choices
                    .own_seed()
                    .map_or(words.get("seed-random"), Into::into),
            ),
            Item::TypeSeed if self.is_typing => item("type-seed", context)
                .showing(format!("{}{}_", choices.typed_seed, self.composing)),
            Item::TypeSeed => item("type-seed", context),
            Item::PasteSeed => item("paste-seed", context),
            Item::Back => item("back", context),
        }
    }

    fn notes(&self, listed: Item, context: &Context) -> Vec<String> {
        let words = &context.words;
        let choices = &context.choices;
        let content = &*context.assets.content;
        let note = match listed {
            Item::Begin => {
                let length = words.with(
                    format_args!("note-begin-{}", choices.mode.name()),
                    &[("chapters", &content.story.len())],
                );
                lock_note(None, context).unwrap_or(length).into()
            }
            Item::Difficulty => words.get(format_args!(
                "difficulty-{}-about",
                choices.difficulty.name()
            )),
            Item::Edition => {
                let newest = edition(context)
                    .checked_sub(1)
                    .and_then(|index| content.editions.keys().nth(index));
                let rule = newest.map(|it| words.detail(it, "about", content).into());
                let key = if edition(context) > 1 {
                    "note-edition-more"
                } else {
                    "note-edition"
                };
                return rule.into_iter().chain([words.get(key).into()]).collect();
            }
            Item::Hero => lock_note(Some(listed), context)
                .map_or(words.detail(choices.hero, "about", content), Into::into),
            Item::Kit => lock_note(Some(listed), context)
                .map_or(words.detail(choices.kit, "about", content), Into::into),
            Item::TypeSeed if self.is_typing => words.get("note-type-seed"),
            Item::Seed | Item::TypeSeed | Item::PasteSeed => words.get("note-seed"),
            Item::Back => return Vec::new(),
        };
        vec![note.into()]
    }
}

fn items(context: &Context) -> Vec<Item> {
    use Item::*;
    let has_heroes = context.assets.content.heroes.keys().len() > 1;
    let has_editions = context.choices.mode == Mode::Story
        && context
            .store
            .records
            .last_open_edition(&context.assets.content)
            > 0;
    [
        Begin, Difficulty, Edition, Hero, Kit, Seed, TypeSeed, PasteSeed, Back,
    ]
    .into_iter()
    .filter(|&item| (item != Hero || has_heroes) && (item != Edition || has_editions))
    .collect()
}

/// The Flood has none.
fn edition(context: &Context) -> usize {
    let open = context
        .store
        .records
        .last_open_edition(&context.assets.content);
    if context.choices.mode == Mode::Story {
        context.choices.edition.min(open)
    } else {
        0
    }
}

/// The feat that the chosen hero or kit still waits for. With no `row`, that of either.
fn lock_note(row: Option<Item>, context: &Context) -> Option<String> {
    let choices = &context.choices;
    let content = &*context.assets.content;
    let chosen = [
        (Item::Hero, Unlock::Hero(choices.hero)),
        (Item::Kit, Unlock::Kit(choices.kit)),
    ];
    let mut asked = chosen
        .into_iter()
        .filter(|chosen| row.is_none_or(|row| row == chosen.0));
    let feat =
        asked.find_map(|(_, unlock)| context.store.records.feat_needed_for(unlock, content))?;
    Some(context.words.with(
        "note-kit-locked",
        &[("feat", &context.words.name_of(feat, content))],
    ))
}

fn begin(context: &mut Context) -> Transition {
    if lock_note(None, context).is_some() {
        context.sounds.push(MenuSound::Refused);
        return Transition::Stay;
    }
    let edition = edition(context);
    context.host.entropy = context
        .host
        .entropy
        .wrapping_mul(31)
        .wrapping_add(context.ticks.into());
    let choices = &context.choices;
    let mode = choices.mode;
    let hero = choices.hero;
    let kit = choices.kit;
    let difficulty = choices.difficulty;
    let start = context.for_this_player(Start {
        mode,
        hero,
        kit,
        difficulty,
        edition,
        ..Start::story()
    });
    let start = match choices.own_seed() {
        // A seed that can be shared makes the same offers for everyone.
        Some(seed) => Start {
            feats_to_do: Vec::new(),
            ..start.with_seed(seed)
        },
        None => start.with_seed(&Start::short_seed(context.host.entropy)),
    };
    Transition::Begin(start, None)
}

fn add_to_seed(text: &str, context: &mut Context) {
    for glyph in text.chars().filter(|glyph| !glyph.is_control()) {
        let longer: String = context
            .choices
            .typed_seed
            .chars()
            .chain([glyph])
            .nfc()
            .collect();
        if longer.width() > LONGEST_SEED || longer.len() > 4 * LONGEST_SEED {
            return context.answer_with("notice-seed-full", &[]);
        }
        context.choices.typed_seed = longer;
    }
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
                .name("mode", context.choices.mode.name())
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

    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition {
        let chosen = items(context)[*focus];
        let choices = &mut context.choices;
        let content = &context.assets.content;
        match chosen {
            Item::Begin => return begin(context),
            Item::Difficulty => {
                choices.difficulty = next(Named::ALL, choices.difficulty, step, true)
            }
            Item::Edition => {
                let open = context.store.records.last_open_edition(content);
                choices.edition = step.from(choices.edition.min(open), open + 1, true);
            }
            Item::Hero => {
                choices.hero = next(
                    &content.heroes.keys().collect::<Vec<_>>(),
                    choices.hero,
                    step,
                    false,
                )
            }
            Item::Kit => {
                choices.kit = next(
                    &content.weapons.keys().collect::<Vec<_>>(),
                    choices.kit,
                    step,
                    false,
                )
            }
            Item::Seed => {
                let kinds =
                    &[Seed::Random, Seed::Typed][..2 - usize::from(choices.typed_seed.is_empty())];
                choices.seed = next(kinds, choices.seed, step, false);
            }
            Item::TypeSeed => (choices.seed, self.is_typing) = (Seed::Typed, true),
            Item::PasteSeed => return context.ask(Request::Paste),
            Item::Back => return Transition::Close,
        }
        Transition::Stay
    }

    fn capture(&self) -> Option<Capture> {
        self.is_typing.then_some(Capture::Seed)
    }

    fn takes_a_paste(&self) -> bool {
        true
    }

    fn on_raw_input(&mut self, input: RawInput<'_>, context: &mut Context) {
        match input {
            RawInput::Typing(typing) if self.is_typing => self.type_seed(typing, context),
            RawInput::Pasted(text) => {
                if !self.is_typing {
                    context.choices.typed_seed.clear();
                }
                context.choices.seed = Seed::Typed;
                add_to_seed(&seed_from_text(text), context);
            }
            RawInput::Typing(_) | RawInput::Key(_) | RawInput::PadButton(_) | RawInput::Cancel => {
                // The input method is switched off with the field, and would drop what it holds.
                add_to_seed(&std::mem::take(&mut self.composing), context);
                self.is_typing = false;
            }
        }
    }
}
