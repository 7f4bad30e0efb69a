//! All that the program prints. Replays, packs, saves and file names may be someone else's, and a terminal obeys
//! control characters, so everything goes through [`printable`].

#![expect(clippy::disallowed_methods, reason = "this is the one place that may")]

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use crate::cell::is_obeyed;

/// With each character that a terminal would obey written as JSON escapes it, so a line of JSON keeps its meaning.
pub fn printable(text: &str) -> Cow<'_, str> {
    let needs_escape = |letter: char| is_obeyed(letter) && !matches!(letter, '\n' | '\t');
    if !text.contains(needs_escape) {
        return text.into();
    }
    let shown = |letter| {
        if needs_escape(letter) {
            format!("\\u{:04x}", letter as u32)
        } else {
            letter.to_string()
        }
    };
    text.chars().map(shown).collect()
}

/// A line on standard error. If there is none, there is nowhere left to complain.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// What a person should know, which is no failure.
pub fn note(text: impl Display) {
    tell(format_args!("note: {text}"));
}

pub fn is_there() -> bool {
    io::stderr().is_terminal()
}

/// Standard output.
pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout().lock()))
    }

    pub fn line(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.0, "{}", printable(line))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// For a command that has all of its output at once.
pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut output = Output::new();
    lines.into_iter().try_for_each(|line| output.line(&line))?;
    output.flush()
}
