//! A fault in a typed file.

use std::fmt;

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
        let newlines = text.bytes().take(offset).filter(|&byte| byte == b'\n');
        Self::new(1 + newlines.count(), message)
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
