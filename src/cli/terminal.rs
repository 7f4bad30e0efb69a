//! All that the program prints. Replays, packs, saves and file names may be someone else's, and a
//! terminal obeys control characters, so everything goes through [`printable`].

#![expect(clippy::disallowed_methods, reason = "this is the one place that may")]

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use crate::cell::is_obeyed;

/// `text`, with each character that a terminal would obey escaped. The escapes are JSON's, so a
/// line of JSON keeps its meaning.
pub fn printable(text: &str) -> Cow<'_, str> {
    let needs_escape = |letter: char| is_obeyed(letter) && !matches!(letter, '\n' | '\t');
    if !text.contains(needs_escape) {
        return text.into();
    }

    let mut shown = String::new();
    for letter in text.chars() {
        if needs_escape(letter) {
            shown += &format!("\\u{:04x}", letter as u32);
        } else {
            shown.push(letter);
        }
    }
    shown.into()
}

/// Prints a line on standard error. If that fails, there is nowhere left to complain.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// Prints something that a person should know, which is no failure.
pub fn note(text: impl Display) {
    tell(format_args!("note: {text}"));
}

/// Whether standard error goes to a terminal.
pub fn is_there() -> bool {
    io::stderr().is_terminal()
}

/// Standard output, buffered.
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

/// Prints `lines` on standard output, for a command that has all of its output at once.
pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut output = Output::new();
    for line in lines {
        output.line(&line)?;
    }
    output.flush()
}
