//! A replay as a file: gzip members, end to end, so that it grows by appending. See `docs/replay-format.md`.

use std::io::{BufRead, Read};
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::GzDecoder;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::blocks::{
    Block, MAX_BLOCKS, MAX_FILE_BYTES, MAX_TICKS, MAX_UNPACKED_BYTES, Outline, Packed, Replay, pack,
};
use crate::game::named;

pub const EXTENSION: &str = "replay";
const FORMAT: &str = "glyphfall-replay";
/// It does not rise for new fields, which an older version passes over.
const VERSION: u64 = 2;
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    Missing,
    /// With the system's reason.
    Unreadable(String),
    NotAReplay,
    /// None of it is good.
    Damaged,
    /// It is of version 1, and holds inputs.
    Older,
    Newer,
    TooLong(Limit),
}

named! {
    /// What a file has too much of.
    pub enum Limit as "limit" {
        Hours = "hours",
        Bytes = "bytes",
        Blocks = "blocks",
        /// Of one block or preface, packed or unpacked.
        Part = "part",
    }
}

/// The line of JSON that announces the next member.
#[derive(Serialize, Deserialize)]
struct Label {
    bytes: u64,
    /// Of the member as it is stored, so that damage shows without unpacking it.
    crc: u32,
    /// With none, the member is a preface.
    block: Option<Outline>,
}

/// Why reading stopped before the end of the file.
enum Halt {
    Damage,
    Limit(Limit),
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = line(&json!({ "format": FORMAT, "version": VERSION }));
        bytes.extend(self.bytes_after(&Self::default()));
        bytes
    }

    /// What has to be appended to the file of `earlier`, which this [continues](Self::continues).
    pub fn bytes_after(&self, earlier: &Self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut preface = earlier.blocks.last().map(|block| &block.preface);
        for block in &self.blocks[earlier.blocks.len()..] {
            if preface.is_none_or(|last| !Arc::ptr_eq(last, &block.preface)) {
                append(&mut bytes, &block.preface, None);
            }
            append(&mut bytes, &block.columns, Some(block.outline.clone()));
            preface = Some(&block.preface);
        }
        bytes
    }

    /// As much of it as is good.
    pub fn read(mut file: impl BufRead) -> Result<Self, FileFault> {
        check_header(&mut file)?;
        let mut replay = Self::default();
        match replay.read_blocks(file) {
            Ok(()) => {}
            Err(Halt::Damage) => replay.is_cut_short = true,
            Err(Halt::Limit(limit)) => return Err(FileFault::TooLong(limit)),
        }
        if replay.blocks.is_empty() {
            Err(FileFault::Damaged)
        } else {
            Ok(replay)
        }
    }

    fn read_blocks(&mut self, mut file: impl BufRead) -> Result<(), Halt> {
        let mut preface = None;
        let mut members = 0;
        let mut bytes: u64 = 0;
        let mut ticks = 0;
        while !file.fill_buf().map_err(|_| Halt::Damage)?.is_empty() {
            let label = read_label(&mut file).ok_or(Halt::Damage)?;
            members += 1;
            bytes = bytes.saturating_add(label.bytes);
            ticks += label
                .block
                .as_ref()
                .map_or(0, |outline| u64::from(outline.ticks));
            if members > 2 * MAX_BLOCKS {
                return Err(Halt::Limit(Limit::Blocks));
            }
            if bytes > MAX_FILE_BYTES {
                return Err(Halt::Limit(Limit::Bytes));
            }
            if ticks > MAX_TICKS {
                return Err(Halt::Limit(Limit::Hours));
            }
            let packed = read_member(&mut file, &label)?;
            match label.block {
                None => preface = Some(Arc::new(packed)),
                Some(outline) if outline.played > outline.ticks => return Err(Halt::Damage),
                Some(outline) => {
                    let preface = preface.clone().ok_or(Halt::Damage)?;
                    self.blocks.push(Arc::new(Block {
                        preface,
                        outline,
                        columns: packed,
                    }));
                }
            }
        }
        Ok(())
    }
}

/// Reads the first member, which is a line of JSON in every version. A newer one may change all but its first two fields.
pub fn check_header(mut file: impl BufRead) -> Result<(), FileFault> {
    const GZIP: [u8; 2] = [0x1f, 0x8b];
    let start = file
        .fill_buf()
        .map_err(|error| FileFault::Unreadable(error.to_string()))?;
    if start
        .iter()
        .zip(GZIP)
        .any(|(&byte, expected)| byte != expected)
    {
        return Err(FileFault::NotAReplay);
    }
    let text = read_short_member(file).ok_or(FileFault::Damaged)?;
    let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let header: Value = serde_json::from_slice(first_line).unwrap_or_default();
    if header["format"] != FORMAT {
        return Err(FileFault::NotAReplay);
    }
    match header["version"].as_u64() {
        Some(VERSION) => Ok(()),
        Some(1) => Err(FileFault::Older),
        None | Some(0) => Err(FileFault::Damaged),
        Some(_) => Err(FileFault::Newer),
    }
}

fn read_member(file: impl Read, label: &Label) -> Result<Packed, Halt> {
    if label.bytes > MAX_UNPACKED_BYTES as u64 {
        return Err(Halt::Limit(Limit::Part));
    }
    let mut member = Vec::with_capacity(label.bytes as usize);
    file.take(label.bytes)
        .read_to_end(&mut member)
        .map_err(|_| Halt::Damage)?;
    if member.len() as u64 != label.bytes || crc(&member) != label.crc {
        return Err(Halt::Damage);
    }
    // A gzip member ends with the length of what it holds.
    let unpacked = u32::from_le_bytes(*member.last_chunk().ok_or(Halt::Damage)?);
    if unpacked as usize > MAX_UNPACKED_BYTES {
        Err(Halt::Limit(Limit::Part))
    } else {
        Ok(Packed::from_file(member))
    }
}

fn read_label(file: impl BufRead) -> Option<Label> {
    serde_json::from_slice(&read_short_member(file)?).ok()
}

/// No more of it than a line can take.
fn read_short_member(file: impl BufRead) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    GzDecoder::new(file)
        .take(MAX_LINE_BYTES)
        .read_to_end(&mut text)
        .ok()?;
    Some(text)
}

fn append(bytes: &mut Vec<u8>, member: &Packed, block: Option<Outline>) {
    let member = member.bytes();
    bytes.extend(line(&Label {
        bytes: member.len() as u64,
        crc: crc(member),
        block,
    }));
    bytes.extend(member);
}

fn line(value: &impl Serialize) -> Vec<u8> {
    let text = serde_json::to_string(value).expect("a label is plain data") + "\n";
    pack(&[text.into_bytes()])
}

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
