//! Reading a text file, whichever editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{error, fmt};

pub(super) const MAX_BYTES: usize = 16 << 20;

/// Why a file could not be read as text, and what to do about it.
#[derive(Debug)]
pub struct ReadError {
    path: PathBuf,
    fault: TextFault,
}

#[derive(Debug)]
pub(super) enum TextFault {
    Missing,
    Folder,
    /// The file is larger than this limit, in bytes.
    TooLarge(usize),
    /// The file is in another encoding, or a broken one, which first shows on this line.
    NotUtf8(usize),
    NotText,
    System(io::Error),
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.path.display(), self.fault)
    }
}

impl fmt::Display for TextFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TextFault::Missing => write!(
                formatter,
                "there is no such file; check its name and folder"
            ),
            TextFault::Folder => write!(formatter, "this is a folder; name a file in it"),
            TextFault::TooLarge(limit) => {
                write!(
                    formatter,
                    "a file holds at most {} MiB; make it smaller",
                    limit >> 20
                )
            }
            TextFault::NotUtf8(line) => {
                write!(
                    formatter,
                    "line {line}: unknown text encoding; save the file as UTF-8"
                )
            }
            TextFault::NotText => {
                write!(
                    formatter,
                    "this is not text in a known encoding; save it as plain UTF-8 text"
                )
            }
            TextFault::System(error) => {
                write!(formatter, "{error}; check that you are allowed to read it")
            }
        }
    }
}

impl error::Error for ReadError {}

impl From<io::Error> for TextFault {
    #[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::System(error),
        }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The mark is left out.
pub fn read_typed(path: &Path) -> Result<String, ReadError> {
    let text = read_bytes(path, MAX_BYTES).and_then(|bytes| decode(&bytes));
    text.map_err(|fault| ReadError {
        path: path.to_owned(),
        fault,
    })
}

pub(super) fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, TextFault> {
    // Windows would call this a matter of permissions.
    if path.is_dir() {
        return Err(TextFault::Folder);
    }
    // Pipes and devices state no length, so the limit is found by reading up to it.
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        Err(TextFault::TooLarge(max_bytes))
    } else {
        Ok(bytes)
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. Any other bytes are an error.
pub(super) fn decode(bytes: &[u8]) -> Result<String, TextFault> {
    let decoded = decode_lossy(bytes)?;
    match decoded.first_bad_line {
        Some(line) => Err(TextFault::NotUtf8(line)),
        None => Ok(decoded.text),
    }
}

/// Text in which each byte that could not be read has become U+FFFD.
#[derive(Default)]
pub(super) struct LossyText {
    pub text: String,
    /// The line of the first such byte, counted from 1.
    pub first_bad_line: Option<usize>,
}

/// Reads as [`decode`] does, but refuses only what is not text at all.
pub(super) fn decode_lossy(bytes: &[u8]) -> Result<LossyText, TextFault> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(TextFault::NotText);
    }
    let good_lines = text
        .split('\n')
        .take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
    let first_bad_line = is_malformed.then(|| 1 + good_lines.count());
    Ok(LossyText {
        text: text.into_owned(),
        first_bad_line,
    })
}
