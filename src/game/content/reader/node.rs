//! One value in a file. Each way of reading it reports what does not fit, and gives a stand-in.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use toml::Spanned;
use toml::de::DeValue;

use super::{Document, Reader, RoleCheck, Table, brief, check_id};
use crate::engine::{Percent, Time};
use crate::game::content::error::Origin;
use crate::game::content::monster::{MonsterKind, Role};
use crate::game::content::registry::{Key, Kind, Link};
use crate::game::parse::{Named, quote, unknown_name};

/// The longest time that a file may give, in milliseconds: ten minutes.
const LONGEST_TIME: i32 = 600_000;

/// One of the ways in which a value of the language can be written.
pub enum Form<T> {
    /// The name alone: `"strike"`.
    Word(T),
    /// A table in which the name has a value, and other keys may stand: `{ summon = "blot", count = 2 }`.
    With(fn(Node<'_>, &mut Table<'_>) -> Option<T>),
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(in crate::game::content) reader: &'a Reader<'a>,
    document: &'a Document<'a>,
    /// `None` if the value is missing. That has been reported already, so such a node reports nothing more.
    value: Option<&'a Spanned<DeValue<'a>>>,
    /// What `"$amount"` stands for.
    pub(super) amount: Option<i32>,
}

impl<'a> Node<'a> {
    pub(super) fn new(
        reader: &'a Reader<'a>,
        document: &'a Document<'a>,
        value: &'a Spanned<DeValue<'a>>,
    ) -> Self {
        Self {
            reader,
            document,
            value: Some(value),
            amount: None,
        }
    }

    pub fn origin(self) -> Origin {
        self.document.origin(self.span().start)
    }

    pub fn fail(self, message: impl Into<String>) {
        if self.value.is_some() {
            self.reader.errors.add(self.origin(), brief(message.into()));
        }
    }

    /// Reports a fault on one line of a value that covers several.
    pub fn fail_on_line(self, line: usize, message: impl Into<String>) {
        let origin = self.document.file.origin(line);
        self.reader.errors.add(origin, message);
    }

    /// Returns the value of `result`, or reports its error at this node.
    pub fn check<T>(self, result: Result<T, String>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(message) => {
                self.fail(message);
                None
            }
        }
    }

    pub fn fail_expected(self, expected: &str) {
        let typed = quote(self.as_written());
        self.fail(format!("`{typed}` does not fit here; write {expected}"));
    }

    pub fn int(self, range: RangeInclusive<i32>) -> i32 {
        let number = match self.plain() {
            Some(DeValue::Integer(number)) => {
                i32::from_str_radix(number.as_str(), number.radix()).ok()
            }
            Some(DeValue::String(text)) if text == "$amount" && self.amount.is_none() => {
                self.fail("`$amount` stands for a boon's `amount`, and there is none; add one");
                Some(*range.start())
            }
            Some(DeValue::String(text)) if text == "$amount" => self.amount,
            _ => None,
        };
        if let Some(number) = number
            && range.contains(&number)
        {
            return number;
        }
        self.fail_expected(&format!(
            "a whole number from {} to {}",
            range.start(),
            range.end()
        ));
        *range.start()
    }

    pub fn percent(self, range: RangeInclusive<i32>) -> Percent {
        Percent(self.int(range))
    }

    /// Reads a time, which files give in milliseconds.
    pub fn time(self, least: i32) -> Time {
        Time::ms(self.int(least..=LONGEST_TIME))
    }

    /// Reads a number that may have a fraction. Only the view and the audio use such numbers.
    pub fn decimal<T: FromStr + PartialOrd + Copy + Display>(self, range: RangeInclusive<T>) -> T {
        let digits = match self.plain() {
            Some(DeValue::Float(number)) => number.as_str(),
            Some(DeValue::Integer(number)) => number.as_str(),
            _ => "",
        };
        if let Ok(number) = digits.parse::<T>()
            && range.contains(&number)
        {
            return number;
        }
        self.fail_expected(&format!(
            "a number from {} to {}",
            range.start(),
            range.end()
        ));
        *range.start()
    }

    pub fn flag(self) -> bool {
        self.expect(DeValue::as_bool, "`true` or `false`")
            .unwrap_or_default()
    }

    /// The value as it stands in the file, with its quotes or brackets.
    pub fn as_written(self) -> &'a str {
        self.document.file.text.get(self.span()).unwrap_or_default()
    }

    /// Like [`Self::text`], but a value that is not text is no error.
    pub fn as_text(self) -> Option<&'a str> {
        self.plain()?.as_str()
    }

    pub fn text(self) -> Option<&'a str> {
        self.expect(DeValue::as_str, "text in quotes")
    }

    pub fn short_text(self, max_letters: usize) -> &'a str {
        let text = self.text().unwrap_or_default();
        if text.chars().count() > max_letters {
            self.fail_expected(&format!("at most {max_letters} letters"));
        }
        text
    }

    pub fn parse<T>(self, parse: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        self.check(parse(self.text()?))
    }

    pub fn named<T: Named>(self) -> Option<T> {
        self.parse(T::from_name)
    }

    /// Reads an id that is being declared, and so need not be known.
    pub fn id(self) -> Option<String> {
        let id = self.text()?.trim().to_lowercase();
        self.check(check_id(&id))?;
        Some(id)
    }

    pub fn link(self) -> Option<Link> {
        let id = self.text()?.trim().to_lowercase();
        if id.is_empty() {
            self.fail("this is empty; write an id");
            return None;
        }
        Some(Link {
            id,
            origin: self.origin(),
        })
    }

    pub fn key<T: Kind>(self) -> Option<Key<T>> {
        let typed = self.text()?;
        let ids = &self.reader.ids[T::FOLDER];
        let place = ids.place_of(typed);
        if place.is_none() && !self.reader.errors.is_full() {
            self.fail(ids.unknown(T::NOUN, typed));
        }
        place.map(Key::at)
    }

    /// Reads the id of a monster that has to have one of these roles.
    pub fn monster(self, roles: &'static [Role]) -> Option<MonsterKind> {
        let kind = self.key()?;
        self.reader.role_checks.borrow_mut().push(RoleCheck {
            origin: self.origin(),
            kind,
            roles,
        });
        Some(kind)
    }

    /// The items of a list, of which there may be `max`. A list of one needs no brackets.
    pub fn list(self, max: usize) -> Vec<Self> {
        if !self.plain().is_some_and(DeValue::is_array) {
            return vec![self];
        }
        let mut items = self.items();
        if items.len() > max {
            self.fail(format!("this list holds at most {max}; remove some"));
            items.truncate(max);
        }
        items
    }

    /// All the items of a list that has to be in brackets.
    pub fn items(self) -> Vec<Self> {
        let Some(items) = self.expect(DeValue::as_array, "a list in square brackets") else {
            return Vec::new();
        };
        items.iter().map(|item| self.with_value(item)).collect()
    }

    pub fn tuple<const N: usize>(self) -> [Self; N] {
        let items = self
            .plain()
            .and_then(DeValue::as_array)
            .filter(|items| items.len() == N);
        if items.is_none() {
            self.fail_expected(&format!("a list of {N} in square brackets"));
        }
        std::array::from_fn(|index| Self {
            value: items.map(|items| &items[index]),
            ..self
        })
    }

    /// Reads a table with `read`, and then reports each key that `read` did not ask for.
    pub fn table<T>(self, read: impl FnOnce(&mut Table<'a>) -> T) -> T {
        let is_table = self
            .expect(DeValue::as_table, "a table, as in `{ key = 1 }`")
            .is_some();
        Table::new(if is_table { self } else { self.missing() }).read(read)
    }

    pub fn form<T: Clone>(self, noun: &str, forms: &[(&'static str, Form<T>)]) -> Option<T> {
        self.tagged(
            noun,
            forms.iter().map(|form| form.0),
            |index, value, table| match (&forms[index], value) {
                ((_, Form::Word(word)), None) => Some(word.clone()),
                ((_, Form::With(read)), Some(value)) => read(value, table),
                ((name, Form::Word(_)), Some(_)) => {
                    self.check(Err(format!("`{name}` takes no value; write `\"{name}\"`")))
                }
                ((name, Form::With(_)), None) => self.check(Err(format!(
                    "`{name}` needs a value, as in `{{ {name} = … }}`"
                ))),
            },
        )
    }

    /// Reads one of `names`, alone or as a key of a table. `read` is given the name's index, its value and that table.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
    pub fn tagged<T>(
        self,
        noun: &str,
        names: impl Iterator<Item = &'static str> + Clone,
        read: impl FnOnce(usize, Option<Self>, &mut Table<'a>) -> Option<T>,
    ) -> Option<T> {
        let typed: Vec<_> = match self.plain()? {
            DeValue::String(word) => vec![word.trim()],
            DeValue::Table(_) => self.keys().into_iter().map(|(key, _)| key).collect(),
            _ => Vec::new(),
        };
        let known = |typed: &&str| {
            names
                .clone()
                .enumerate()
                .find(|(_, name)| name.eq_ignore_ascii_case(typed))
        };
        match (typed.iter().find_map(known), typed.first()) {
            (Some((index, _)), _) if self.as_text().is_some() => {
                read(index, None, &mut Table::new(self.missing()))
            }
            (Some((index, name)), _) => self.table(|table| read(index, table.get(name), table)),
            (None, Some(typed)) => self.check(Err(unknown_name(noun, typed, names))),
            (None, None) => {
                self.fail_expected(&format!("the {noun} as a word in quotes, or as a table"));
                None
            }
        }
    }

    pub(super) fn child(self, key: &str) -> Option<Self> {
        self.plain()?.get(key).map(|value| self.with_value(value))
    }

    fn with_value(self, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self {
            value: Some(value),
            ..self
        }
    }

    /// A table's keys in the order in which they are written, each with its place.
    pub(super) fn keys(self) -> Vec<(&'a str, Origin)> {
        let Some(table) = self.plain().and_then(DeValue::as_table) else {
            return Vec::new();
        };
        let mut keys: Vec<_> = table.keys().collect();
        keys.sort_by_key(|key| key.span().start);
        keys.into_iter()
            .map(|key| {
                (
                    key.get_ref().as_ref(),
                    self.document.origin(key.span().start),
                )
            })
            .collect()
    }

    pub(super) fn missing(self) -> Self {
        Self {
            value: None,
            ..self
        }
    }

    fn expect<T>(
        self,
        read: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
        expected: &str,
    ) -> Option<T> {
        let value = self.plain().and_then(read);
        if value.is_none() {
            self.fail_expected(expected);
        }
        value
    }

    fn plain(self) -> Option<&'a DeValue<'a>> {
        self.value.map(Spanned::get_ref)
    }

    fn span(self) -> Range<usize> {
        self.value.map(Spanned::span).unwrap_or_default()
    }
}
