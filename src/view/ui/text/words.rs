//! Every word on screen, from the message files.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{Cursor, Write};
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::strings::Strings;
use crate::game::{
    Boon, Class, Content, Ending, Hero, IdSource, Key, Kind, Line, Loot, Mark, MonsterKind,
    MonsterSpec, Named, PersonSpec, WeaponSpec,
};
use crate::settings::Language;

pub struct Words {
    pub language: Language,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Words {
    /// The words of a language. What a pack does not say in it, it says in English.
    pub fn new(language: Language, strings: &Strings) -> Self {
        // No message has plural forms, so none needs the locale.
        let mut bundle = FluentBundle::new_concurrent(vec![Default::default()]);
        // Isolation marks would each take a cell.
        bundle.set_use_isolating(false);
        for (own_language, resource) in &strings.0 {
            if [Language::English, language].contains(own_language) {
                bundle.add_resource_overriding(Arc::clone(resource));
            }
        }
        Self { language, bundle }
    }

    /// The message with this key. Looking it up allocates nothing, so the HUD can ask in every frame.
    pub fn get(&self, key: impl Display) -> Cow<'_, str> {
        self.format(key, None)
    }

    /// The message for one of a family of things, such as `mark` and `burn`.
    pub fn name(&self, family: &str, id: &str) -> Cow<'_, str> {
        self.get(format_args!("{family}-{id}"))
    }

    /// A thing's name. A replay may name a thing whose pack has gone, and then its id is made to serve.
    pub fn name_of<T: Kind>(&self, key: Key<T>, ids: &impl IdSource<T>) -> Cow<'_, str> {
        self.name_if_any(key, ids)
            .unwrap_or_else(|| id_as_name(ids.id_of(key)).into())
    }

    /// A thing's name, if it has one. Some kinds need no name, as the screen never shows one.
    pub fn name_if_any<T: Kind>(
        &self,
        key: Key<T>,
        ids: &impl IdSource<T>,
    ) -> Option<Cow<'_, str>> {
        self.find(format_args!("{}-{}", T::NOUN, ids.id_of(key)), None)
    }

    /// A boss's name in a phase, which is counted from 0. A phase with no name of its own keeps the one before.
    pub fn name_in_phase(
        &self,
        kind: MonsterKind,
        phase: u8,
        ids: &impl IdSource<MonsterSpec>,
    ) -> Cow<'_, str> {
        let named = |phase: u8| {
            self.find(
                format_args!("monster-{}-phase{}", ids.id_of(kind), u32::from(phase) + 1),
                None,
            )
        };
        (1..=phase)
            .rev()
            .find_map(named)
            .unwrap_or_else(|| self.name_of(kind, ids))
    }

    /// A further message about a thing, such as its `about` or its `story`. It is empty if the thing's pack has none.
    pub fn detail<T: Kind>(
        &self,
        key: Key<T>,
        detail: impl Display,
        ids: &impl IdSource<T>,
    ) -> Cow<'_, str> {
        self.find(
            format_args!("{}-{}-{detail}", T::NOUN, ids.id_of(key)),
            None,
        )
        .unwrap_or_default()
    }

    /// The paragraphs of an ending.
    pub fn parts_of(
        &self,
        ending: Ending,
        content: &Content,
    ) -> impl Iterator<Item = Cow<'_, str>> {
        let parts =
            (1..=4).map(move |number| self.detail(ending, format_args!("part{number}"), content));
        parts.filter(|part| !part.is_empty())
    }

    /// What a mark does on a line, or a few words on it if no line is given. Grammar does the same on every line.
    pub fn about_mark(&self, mark: Mark, line: Option<Line>) -> Cow<'_, str> {
        let detail = match line {
            None => "about",
            Some(_) if mark.class() == Class::Grammar => "rule",
            Some(line) => line.name(),
        };
        self.get(format_args!("mark-{}-{detail}", mark.name()))
    }

    /// What a mark does, in a sentence for a newcomer.
    pub fn plainly(&self, mark: Mark) -> Cow<'_, str> {
        self.get(format_args!("mark-{}-plain", mark.name()))
    }

    pub fn boon_names(&self, hero: &Hero, content: &Content) -> String {
        self.names_of_boons(hero.boons.iter(), content)
    }

    /// The names of boons, each once. A long list is cut off: a run never has so many, but a stage can give them all.
    pub fn names_of_boons(
        &self,
        boons: impl IntoIterator<Item = Boon>,
        content: &Content,
    ) -> String {
        const NAMED: usize = 16;
        let mut names: Vec<_> = BTreeSet::from_iter(boons)
            .into_iter()
            .map(|boon| self.name_of(boon, content))
            .collect();
        if names.len() > NAMED {
            let more = names.len() - NAMED;
            names.truncate(NAMED);
            names.push(format!("+{more}").into());
        }
        names.join(" · ")
    }

    pub fn loot_name(
        &self,
        loot: Loot,
        ids: &(impl IdSource<WeaponSpec> + IdSource<PersonSpec>),
    ) -> Cow<'_, str> {
        self.get(match loot {
            Loot::Mark(mark) => return self.name("mark", mark.name()),
            Loot::Weapon(weapon) => return self.name_of(weapon, ids),
            Loot::Person(person) => return self.name_of(person, ids),
            Loot::Gold(_) => "sign-gold",
            Loot::Heart(_) => "sign-health",
            Loot::Potion => "loot-potion",
            Loot::Offer => "loot-offer",
            Loot::Boon => "loot-boon",
            Loot::Page => "loot-page",
            Loot::Chest => "loot-chest",
            Loot::Shrine(_) => "sign-shrine",
            Loot::Stairs => "loot-stairs",
        })
    }

    /// An edition's number and name. The plain game is edition 0.
    pub fn edition_name(&self, number: usize, content: &Content) -> String {
        let edition = number
            .checked_sub(1)
            .and_then(|index| content.editions.keys().nth(index));
        match edition {
            Some(edition) => format!("{number} · {}", self.name_of(edition, content)),
            None => self.get("edition-none").into(),
        }
    }

    /// The names of all the rules that hold in an edition, or `None` for the plain game.
    pub fn edition_rules(&self, number: usize, content: &Content) -> Option<String> {
        if number == 0 {
            return None;
        }
        let editions = content.editions.keys().take(number);
        let names: Vec<_> = editions
            .map(|edition| self.name_of(edition, content))
            .collect();
        let title = self.with("record-edition", &[("number", &number)]);
        Some(format!("{title}: {}", names.join(" · ")))
    }

    pub fn about_boon(&self, boon: Boon, content: &Content) -> String {
        self.about_boon_with(content.id(boon), content[boon].amount)
    }

    pub fn about_boon_with(&self, id: &str, amount: i32) -> String {
        let amount = FluentArgs::from_iter([("amount", amount.to_string())]);
        self.find(format_args!("boon-{id}-about"), Some(&amount))
            .unwrap_or_default()
            .into_owned()
    }

    /// A message with values put in. They go in as plain text, and are never read as message syntax.
    pub fn with(&self, key: impl Display, values: &[(&str, &dyn Display)]) -> String {
        let arguments: FluentArgs<'_> = values
            .iter()
            .map(|(name, value)| (*name, value.to_string()))
            .collect();
        self.format(key, Some(&arguments)).into_owned()
    }

    /// A message, or its key in braces if the message is missing.
    fn format(&self, key: impl Display, arguments: Option<&FluentArgs<'_>>) -> Cow<'_, str> {
        self.find(&key, arguments)
            .unwrap_or_else(|| format!("{{{key}}}").into())
    }

    fn find(&self, key: impl Display, arguments: Option<&FluentArgs<'_>>) -> Option<Cow<'_, str>> {
        // The key is written on the stack, so that nothing is allocated.
        let mut buffer = Cursor::new([0; 64]);
        write!(buffer, "{key}").ok()?;
        let key = str::from_utf8(&buffer.get_ref()[..buffer.position() as usize]).ok()?;
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(
            self.bundle
                .format_pattern(pattern, arguments, &mut Vec::new()),
        )
    }
}

/// An id made to look like a name: `paper_cut` becomes `Paper cut`.
fn id_as_name(id: &str) -> String {
    let mut name = id.replace('_', " ");
    if let Some(initial) = name.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    name
}
