//! A replay as bytes: lines of JSON, each a gzip member of its own, whose checksum shows any damage.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{GzEncoder, MultiGzDecoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::steps::{Chunk, Replay, Step};
use crate::game::TICKS_PER_SECOND;

pub const EXTENSION: &str = "replay";
const FORMAT: &str = "glyphfall-replay";
const VERSION: u64 = 1;
const MAX_UNPACKED_BYTES: u64 = 64 << 20;
const MAX_TICKS: u64 = 12 * 3600 * TICKS_PER_SECOND as u64;
const MAX_CHUNKS: usize = 20_000;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    game: String,
    bot: bool,
    /// So that a file which has been cut off between two of them does not pass for whole.
    #[serde(rename = "takes")]
    chunks: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    Missing,
    /// With the system's reason.
    Unreadable(String),
    NotAReplay,
    Damaged,
    Newer,
    TooLong,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let (game, chunks) = (self.game.clone(), self.chunks.len());
        let mut bytes =
            line(&Header { format: FORMAT.into(), version: VERSION, game, bot: self.is_by_bot, chunks });
        for chunk in &self.chunks {
            bytes.extend(chunk.compressed.get_or_init(|| line(&chunk.steps)));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileFault> {
        let mut unpacker = MultiGzDecoder::new(bytes);
        if unpacker.header().is_none() {
            return Err(if bytes.is_empty() { FileFault::Damaged } else { FileFault::NotAReplay });
        }
        let mut text = Vec::new();
        unpacker
            .by_ref()
            .take(MAX_UNPACKED_BYTES + 1)
            .read_to_end(&mut text)
            .map_err(|_| FileFault::Damaged)?;
        if text.len() as u64 > MAX_UNPACKED_BYTES {
            return Err(FileFault::TooLong);
        }
        let mut lines = text.split_inclusive(|&byte| byte == b'\n');
        let Header { game, bot, chunks, .. } = read_header(lines.next().unwrap_or_default())?;
        let read = |line| serde_json::from_slice(line).map(Chunk::new).map_err(|_| FileFault::Damaged);
        let replay = Self {
            game,
            is_by_bot: bot,
            chunks: lines.take(chunks + 1).map(read).collect::<Result<_, _>>()?,
        };

        let is_checked = |chunk: &std::sync::Arc<Chunk>| matches!(chunk.steps.last(), Some(Step::Hash(_)));
        if replay.chunks.len() != chunks
            || replay.opening().is_none()
            || !replay.chunks.iter().all(is_checked)
        {
            return Err(FileFault::Damaged);
        }
        // A step that is no tick costs about as much as a second of them.
        let others = replay.steps().filter(|step| !matches!(step, Step::Ticks(1.., _))).count() as u64;
        if replay.ticks() + u64::from(TICKS_PER_SECOND) * others > MAX_TICKS {
            return Err(FileFault::TooLong);
        }
        Ok(replay)
    }
}

/// A newer version is free to change everything but the first two fields.
fn read_header(line: &[u8]) -> Result<Header, FileFault> {
    const MAX_BYTES: usize = 4096;
    let header: Value = serde_json::from_slice(&line[..line.len().min(MAX_BYTES)]).unwrap_or_default();
    if header["format"] != FORMAT {
        return Err(FileFault::NotAReplay);
    }
    if header["version"].as_u64() > Some(VERSION) {
        return Err(FileFault::Newer);
    }
    let header: Header = serde_json::from_value(header).map_err(|_| FileFault::Damaged)?;
    if header.chunks > MAX_CHUNKS { Err(FileFault::TooLong) } else { Ok(header) }
}

fn line(value: &impl Serialize) -> Vec<u8> {
    let compress = || -> io::Result<_> {
        let (text, mut bytes) = (serde_json::to_string(value)? + "\n", Vec::new());
        GzEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    compress().expect("plain data can be written to memory")
}
