//! A fault in a typed file.

use std::fmt;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::names::unknown_name;

/// Why a stage or a script could not be read, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl TextError {
    pub(crate) fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    pub(crate) fn at_offset(text: &str, offset: usize, message: impl Into<String>) -> Self {
        Self::new(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), message)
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
    let explain = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        TextError::at_offset(text, offset, reword(error.message()))
    };
    let mut root = DeTable::parse(text).map_err(explain)?;
    lower_keys(text, root.get_mut())?;
    T::deserialize(Deserializer::from(root)).map_err(explain)
}

fn lower_keys(text: &str, table: &mut DeTable<'_>) -> Result<(), TextError> {
    for (key, mut value) in std::mem::take(table) {
        lower_keys_within(text, value.get_mut())?;
        let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if table.insert(lowered, value).is_some() {
            let message = format!("`{}` is given twice, in different letter cases; keep one", key.get_ref());
            return Err(TextError::at_offset(text, key.span().start, message));
        }
    }
    Ok(())
}

fn lower_keys_within(text: &str, value: &mut DeValue<'_>) -> Result<(), TextError> {
    match value {
        DeValue::Table(table) => lower_keys(text, table),
        DeValue::Array(items) => {
            items.iter_mut().try_for_each(|item| lower_keys_within(text, item.get_mut()))
        }
        _ => Ok(()),
    }
}

/// Serde lists every field that it expected; a person wants the nearest one.
fn reword(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match quoted.next() {
        Some(key) if message.starts_with("unknown field") => unknown_name("key", key, quoted),
        Some(key) if message.starts_with("missing field") => format!("`{key}` is missing; add it"),
        _ => message.replace("i64", "a whole number").replace("i32", "a whole number"),
    }
}
