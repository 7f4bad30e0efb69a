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
    fault: Fault,
}

#[derive(Debug)]
pub(super) enum Fault {
    Missing,
    Folder,
    /// With the limit, in bytes.
    TooLarge(usize),
    /// An older or a broken encoding, first seen on this line.
    NotUtf8(usize),
    NotText,
    System(io::Error),
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.path.display(), self.fault)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Missing => write!(
                formatter,
                "there is no such file; check its name and folder"
            ),
            Fault::Folder => write!(formatter, "this is a folder; name a file in it"),
            Fault::TooLarge(limit) => {
                write!(
                    formatter,
                    "a file holds at most {} MiB; make it smaller",
                    limit >> 20
                )
            }
            Fault::NotUtf8(line) => {
                write!(
                    formatter,
                    "line {line}: unknown text encoding; save the file as UTF-8"
                )
            }
            Fault::NotText => {
                write!(
                    formatter,
                    "this is not text in a known encoding; save it as plain UTF-8 text"
                )
            }
            Fault::System(error) => {
                write!(formatter, "{error}; check that you are allowed to read it")
            }
        }
    }
}

impl error::Error for ReadError {}

impl From<io::Error> for Fault {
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

pub(super) fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Fault> {
    // Windows would call this a matter of permissions.
    if path.is_dir() {
        return Err(Fault::Folder);
    }
    // Pipes and devices state no length, so the limit is found by reading up to it.
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        Err(Fault::TooLarge(max_bytes))
    } else {
        Ok(bytes)
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        Err(Fault::NotText)
    } else if is_malformed {
        let lines = text
            .split('\n')
            .take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
        Err(Fault::NotUtf8(1 + lines.count()))
    } else {
        Ok(text.into_owned())
    }
}
