//! Parses TOML into a tree whose keys are in lower case, so that people may type them in any case.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{TextError, quote};

/// Parsing takes some fifty bytes of memory for each token. The fullest stage has about a million tokens.
const MAX_TOKENS: usize = 1_500_000;

pub fn parse_table(text: &str) -> Result<Spanned<DeTable<'_>>, TextError> {
    if let Some(extra) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) {
        let message = format!(
            "a file holds at most {MAX_TOKENS} words, signs and line breaks; make it smaller"
        );
        return Err(TextError::at_offset(text, extra.span().start(), message));
    }

    let mut root = DeTable::parse(text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        TextError::at_offset(text, offset, error.message())
    })?;
    lower_keys(text, root.get_mut())?;
    Ok(root)
}

fn lower_keys(text: &str, table: &mut DeTable<'_>) -> Result<(), TextError> {
    for (key, mut value) in std::mem::take(table) {
        lower_keys_within(text, value.get_mut())?;
        let lowered = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        let earlier = table.insert(lowered, value);
        if earlier.is_some() {
            let message = format!(
                "`{}` is given twice, in different letter cases; keep one",
                quote(key.get_ref())
            );
            return Err(TextError::at_offset(text, key.span().start, message));
        }
    }
    Ok(())
}

fn lower_keys_within(text: &str, value: &mut DeValue<'_>) -> Result<(), TextError> {
    if let DeValue::Table(table) = value {
        lower_keys(text, table)?;
    } else if let DeValue::Array(items) = value {
        for item in items.iter_mut() {
            lower_keys_within(text, item.get_mut())?;
        }
    }
    Ok(())
}
