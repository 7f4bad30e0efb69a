//! Reading a text file, whichever editor saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{error, fmt};

const MOST_MEBIBYTES: usize = 16;
pub(super) const MOST_BYTES: usize = MOST_MEBIBYTES << 20;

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
    TooLarge,
    /// An older encoding, first seen on this line.
    NotUtf8(usize),
    NotText,
    System(io::Error),
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: ", self.path.display())?;
        match &self.fault {
            Fault::Missing => write!(formatter, "there is no such file; check its name and folder"),
            Fault::Folder => write!(formatter, "this is a folder; name a file in it"),
            Fault::TooLarge => {
                write!(formatter, "a file holds at most {MOST_MEBIBYTES} MiB; make it smaller")
            }
            Fault::NotUtf8(line) => {
                write!(formatter, "line {line}: unknown text encoding; save the file as UTF-8")
            }
            Fault::NotText => {
                write!(formatter, "this is not text in a known encoding; save it as plain UTF-8 text")
            }
            Fault::System(error) => write!(formatter, "{error}; check that you are allowed to read it"),
        }
    }
}

impl error::Error for ReadError {}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::System(error),
        }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The mark is left out.
pub fn read_typed(path: &Path) -> Result<String, ReadError> {
    let text = read_bytes(path).and_then(|bytes| decode(&bytes));
    text.map_err(|fault| ReadError { path: path.to_owned(), fault })
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    // Windows would call this a matter of permissions.
    if path.is_dir() {
        return Err(Fault::Folder);
    }
    // Pipes and devices state no length, so the limit is found by reading up to it.
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES { Err(Fault::TooLarge) } else { Ok(bytes) }
}

pub(super) fn decode(bytes: &[u8]) -> Result<String, Fault> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => decode_utf8(rest),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf8(bytes: &[u8]) -> Result<String, Fault> {
    // UTF-16 without its mark would otherwise pass, with a zero after every letter.
    if bytes.contains(&0) {
        return Err(Fault::NotText);
    }
    let line_at = |offset: usize| 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
    std::str::from_utf8(bytes)
        .map(str::to_owned)
        .map_err(|error| Fault::NotUtf8(line_at(error.valid_up_to())))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Fault> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    // UTF-32 begins with the same mark, and is full of zeros.
    if !odd_byte.is_empty() || units.contains(&0) {
        return Err(Fault::NotText);
    }
    String::from_utf16(&units).map_err(|_| Fault::NotText)
}
