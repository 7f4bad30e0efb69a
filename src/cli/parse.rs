//! Reads the command line, and understands a replay's name with no `--replay` before it.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::Parser;
use clap::error::ErrorKind;

use super::arguments::Arguments;
use crate::replay;

/// A desktop opens a replay by giving its name alone, and people put that name wherever a file
/// would go. So words that make no sense as they are get a second reading, with the name as a
/// replay.
pub fn parse(words: Vec<OsString>) -> Result<Arguments, clap::Error> {
    let error = match Arguments::try_parse_from(&words) {
        Ok(arguments) => return Ok(arguments),
        Err(error) => error,
    };
    let has_a_stray_word = matches!(
        error.kind(),
        ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument
    );
    if !has_a_stray_word {
        return Err(error);
    }
    parse_with_bare_replay(words).ok_or(error)
}

/// Puts `--replay` before the last replay's name, and `play` at the front if that is not enough.
fn parse_with_bare_replay(mut words: Vec<OsString>) -> Option<Arguments> {
    let place = words.iter().rposition(|word| names_a_replay(word))?;
    // The first word is the program's own name.
    if place == 0 {
        return None;
    }

    words.insert(place, "--replay".into());
    if let Ok(arguments) = Arguments::try_parse_from(&words) {
        return Some(arguments);
    }

    words.insert(1, "play".into());
    Arguments::try_parse_from(words).ok()
}

fn names_a_replay(word: &OsStr) -> bool {
    Path::new(word)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(replay::EXTENSION))
}
