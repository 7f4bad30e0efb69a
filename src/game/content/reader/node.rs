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

/// In milliseconds: ten minutes.
const LONGEST_TIME: i32 = 600_000;

/// One of the ways in which a value of the language can be written.
pub enum Form<T> {
    /// As its name alone: `"strike"`.
    Word(T),
    /// As a table, in which its name has a value and other keys may stand: `{ summon = "blot", count = 2 }`.
    With(fn(Node<'_>, &mut Table<'_>) -> Option<T>),
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(in crate::game::content) reader: &'a Reader<'a>,
    document: &'a Document<'a>,
    /// With none it is missing, which has been reported.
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

    /// Reports the error, if it is one.
    pub fn check<T>(self, result: Result<T, String>) -> Option<T> {
        result.map_err(|message| self.fail(message)).ok()
    }

    pub fn fail_expected(self, expected: &str) {
        let typed = quote(self.document.file.text.get(self.span()).unwrap_or_default());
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
        number
            .filter(|number| range.contains(number))
            .unwrap_or_else(|| {
                self.fail_expected(&format!(
                    "a whole number from {} to {}",
                    range.start(),
                    range.end()
                ));
                *range.start()
            })
    }

    pub fn percent(self, range: RangeInclusive<i32>) -> Percent {
        Percent(self.int(range))
    }

    /// Files give it in milliseconds.
    pub fn time(self, least: i32) -> Time {
        Time::ms(self.int(least..=LONGEST_TIME))
    }

    /// With a fraction, for the view and the audio.
    pub fn decimal<T: FromStr + PartialOrd + Copy + Display>(self, range: RangeInclusive<T>) -> T {
        let digits = match self.plain() {
            Some(DeValue::Float(number)) => number.as_str(),
            Some(DeValue::Integer(number)) => number.as_str(),
            _ => "",
        };
        digits
            .parse()
            .ok()
            .filter(|number| range.contains(number))
            .unwrap_or_else(|| {
                self.fail_expected(&format!(
                    "a number from {} to {}",
                    range.start(),
                    range.end()
                ));
                *range.start()
            })
    }

    pub fn flag(self) -> bool {
        self.expect(DeValue::as_bool, "`true` or `false`")
            .unwrap_or_default()
    }

    /// Reports nothing.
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

    /// A new id.
    pub fn id(self) -> Option<String> {
        let id = self.text()?.trim().to_lowercase();
        self.check(check_id(&id)).map(|()| id)
    }

    pub fn link(self) -> Option<Link> {
        let id = self.text()?.trim().to_lowercase();
        let id = self.check(if id.is_empty() {
            Err("this is empty; write an id".to_owned())
        } else {
            Ok(id)
        })?;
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

    /// A monster that has to have one of these roles.
    pub fn monster(self, roles: &'static [Role]) -> Option<MonsterKind> {
        let kind = self.key()?;
        self.reader.role_checks.borrow_mut().push(RoleCheck {
            origin: self.origin(),
            kind,
            roles,
        });
        Some(kind)
    }

    /// A list of one needs no brackets.
    pub fn list(self, max: usize) -> Vec<Self> {
        let Some(items) = self.plain().and_then(DeValue::as_array) else {
            return vec![self];
        };
        if items.len() > max {
            self.fail(format!("this list holds at most {max}; remove some"));
        }
        items
            .iter()
            .take(max)
            .map(|item| Self {
                value: Some(item),
                ..self
            })
            .collect()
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

    /// Afterwards, any key that `read` did not ask for is reported.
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

    /// One of `names`, alone or as a key of a table. `read` is given its index, its value and that table.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
    pub fn tagged<T>(
        self,
        noun: &str,
        names: impl Iterator<Item = &'static str> + Clone,
        read: impl FnOnce(usize, Option<Self>, &mut Table<'a>) -> Option<T>,
    ) -> Option<T> {
        let typed: Vec<_> = match self.plain()? {
            DeValue::String(word) => vec![word.trim()],
            DeValue::Table(_) => self.keys().into_iter().map(|key| key.0).collect(),
            _ => Vec::new(),
        };
        let known = |typed: &&str| {
            names
                .clone()
                .enumerate()
                .find(|name| name.1.eq_ignore_ascii_case(typed))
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
        self.plain()?.get(key).map(|value| Self {
            value: Some(value),
            ..self
        })
    }

    /// Of a table, in the order in which they are written, each with its place.
    pub(super) fn keys(self) -> Vec<(&'a str, Origin)> {
        let mut keys: Vec<_> = self
            .plain()
            .and_then(DeValue::as_table)
            .into_iter()
            .flat_map(|table| table.keys())
            .collect();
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
