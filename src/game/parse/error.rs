//! A fault in a typed file.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Error, Unexpected};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::names::unknown_name;
use super::quote;

/// Parsing takes some fifty bytes for each. The fullest stage has about a million.
const MAX_TOKENS: usize = 1_500_000;

/// Why a stage or a script could not be read, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl TextError {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self {
            line,
            message: message.into(),
        }
    }

    pub(crate) fn at_offset(text: &str, offset: usize, message: impl Into<String>) -> Self {
        Self::new(
            1 + text
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count(),
            message,
        )
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for TextError {}

/// Reads TOML whose keys may be in any letter case.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, TextError> {
    T::deserialize(Deserializer::from(parse_table(text)?)).map_err(|error| explain(text, &error))
}

/// With its keys in lower case.
pub fn parse_table(text: &str) -> Result<Spanned<DeTable<'_>>, TextError> {
    if let Some(extra) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) {
        let message = format!(
            "a file holds at most {MAX_TOKENS} words, signs and line breaks; make it smaller"
        );
        return Err(TextError::at_offset(text, extra.span().start(), message));
    }
    let mut root = DeTable::parse(text).map_err(|error| explain(text, &error))?;
    lower_keys(text, root.get_mut())?;
    Ok(root)
}

fn explain(text: &str, error: &toml::de::Error) -> TextError {
    let span = error.span().unwrap_or_default();
    let typed = quote(text.get(span.clone()).unwrap_or_default());
    TextError::at_offset(text, span.start, reword(error.message(), &typed))
}

fn lower_keys(text: &str, table: &mut DeTable<'_>) -> Result<(), TextError> {
    for (key, mut value) in std::mem::take(table) {
        lower_keys_within(text, value.get_mut())?;
        let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if table.insert(lowered, value).is_some() {
            let message = format!(
                "`{}` is given twice, in different letter cases; keep one",
                quote(key.get_ref())
            );
            return Err(TextError::at_offset(text, key.span().start, message));
        }
    }
    Ok(())
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
fn lower_keys_within(text: &str, value: &mut DeValue<'_>) -> Result<(), TextError> {
    match value {
        DeValue::Table(table) => lower_keys(text, table),
        DeValue::Array(items) => items
            .iter_mut()
            .try_for_each(|item| lower_keys_within(text, item.get_mut())),
        _ => Ok(()),
    }
}

/// Serde speaks of Rust's types, repeats a value however long it is, and lists every field that it expected.
fn reword(message: &str, typed: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let expected = message.rsplit_once(", expected ").map(|parts| parts.1);
    match (quoted.next(), expected) {
        (Some(key), _) if message.starts_with("unknown field") => unknown_name("key", key, quoted),
        (Some(key), _) if message.starts_with("missing field") => {
            format!("`{key}` is missing; add it")
        }
        (_, Some(expected)) if message.starts_with("invalid ") => {
            format!(
                "`{typed}` does not fit here; write {}",
                plain_type(expected)
            )
        }
        _ => message.to_owned(),
    }
}

fn plain_type(expected: &str) -> &str {
    match expected {
        "a string" => "text in quotes",
        "a sequence" => "a list in square brackets",
        "a boolean" => "`true` or `false`",
        _ if expected.starts_with("struct ") || expected == "a map" => "a table",
        _ => expected,
    }
}

/// A whole number from `MIN` to `MAX`. Whatever else stands in its place, the error gives those limits.
#[derive(Clone, Copy, Debug)]
pub struct Whole<const MIN: i32, const MAX: i32>(pub i32);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Whole<MIN, MAX> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = i32::deserialize(deserializer)
            .ok()
            .filter(|number| (MIN..=MAX).contains(number));
        number.map(Self).ok_or_else(|| {
            let expected = format!("a whole number from {MIN} to {MAX}");
            D::Error::invalid_value(Unexpected::Other("value"), &expected.as_str())
        })
    }
}
