//! A replay as a file: gzip members, end to end, so that it grows by appending. See `docs/replay-format.md`.

use std::io::{BufRead, Read};
use std::sync::Arc;

use flate2::Crc;
use flate2::bufread::GzDecoder;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::blocks::{
    BlockSummary, MAX_BLOCKS, MAX_FILE_BYTES, MAX_TICKS, MAX_UNPACKED_BYTES, Packed, Replay,
    ReplayBlock, pack,
};
use crate::game::named;

pub const EXTENSION: &str = "replay";
const FORMAT: &str = "glyphfall-replay";
/// The format's version. It does not rise for new fields, which an older game passes over.
const VERSION: u64 = 2;
const MAX_LINE_BYTES: u64 = 4096;

/// Why a file cannot be watched.
#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    Missing,
    /// The file cannot be read, for this reason of the system's.
    Unreadable(String),
    NotAReplay,
    /// No part of the file is good.
    Damaged,
    /// The file is of version 1, which holds inputs.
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
        /// The bytes of one block or preface, packed or unpacked.
        Part = "part",
    }
}

/// The line of JSON that announces the next member.
#[derive(Serialize, Deserialize)]
struct MemberLabel {
    bytes: u64,
    /// The checksum of the member as it is stored, so that damage shows without unpacking it.
    crc: u32,
    /// The summary of the block that follows, or `None` if the member is a preface.
    block: Option<BlockSummary>,
}

/// Why reading stopped before the end of the file.
enum Halt {
    Damage,
    Limit(Limit),
}

/// How much of a file has been read, to be held against the limits.
#[derive(Default)]
struct Totals {
    members: usize,
    bytes: u64,
    ticks: u64,
}

impl Totals {
    /// Counts the member that `label` announces, and fails if it would pass a limit.
    fn add(&mut self, label: &MemberLabel) -> Result<(), Halt> {
        self.members += 1;
        self.bytes = self.bytes.saturating_add(label.bytes);
        if let Some(summary) = &label.block {
            self.ticks += u64::from(summary.ticks);
        }

        if self.members > 2 * MAX_BLOCKS {
            Err(Halt::Limit(Limit::Blocks))
        } else if self.bytes > MAX_FILE_BYTES {
            Err(Halt::Limit(Limit::Bytes))
        } else if self.ticks > MAX_TICKS {
            Err(Halt::Limit(Limit::Hours))
        } else {
            Ok(())
        }
    }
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
            append(&mut bytes, &block.columns, Some(block.summary.clone()));
            preface = Some(&block.preface);
        }
        bytes
    }

    /// Reads as much of a file as is good.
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
        let mut totals = Totals::default();
        while !file.fill_buf().map_err(|_| Halt::Damage)?.is_empty() {
            let label = read_label(&mut file).ok_or(Halt::Damage)?;
            totals.add(&label)?;
            let packed = read_member(&mut file, &label)?;
            match label.block {
                None => preface = Some(Arc::new(packed)),
                Some(summary) if summary.played > summary.ticks => return Err(Halt::Damage),
                Some(summary) => {
                    let preface = preface.clone().ok_or(Halt::Damage)?;
                    self.blocks.push(Arc::new(ReplayBlock {
                        preface,
                        summary,
                        columns: packed,
                    }));
                }
            }
        }
        Ok(())
    }
}

/// Reads the first member, which is a line of JSON in every version. A newer version may change all
/// but its first two fields.
pub fn check_header(mut file: impl BufRead) -> Result<(), FileFault> {
    const GZIP: [u8; 2] = [0x1f, 0x8b];
    let start = file
        .fill_buf()
        .map_err(|error| FileFault::Unreadable(error.to_string()))?;
    let may_be_gzip = start
        .iter()
        .zip(GZIP)
        .all(|(&byte, expected)| byte == expected);
    if !may_be_gzip {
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

fn read_member(file: impl Read, label: &MemberLabel) -> Result<Packed, Halt> {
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

fn read_label(file: impl BufRead) -> Option<MemberLabel> {
    serde_json::from_slice(&read_short_member(file)?).ok()
}

/// Unpacks a member that holds one line, reading no more than [`MAX_LINE_BYTES`] of it.
fn read_short_member(file: impl BufRead) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    GzDecoder::new(file)
        .take(MAX_LINE_BYTES)
        .read_to_end(&mut text)
        .ok()?;
    Some(text)
}

/// Adds a member to a file's bytes, with its label before it.
fn append(bytes: &mut Vec<u8>, member: &Packed, block: Option<BlockSummary>) {
    let member = member.bytes();
    bytes.extend(line(&MemberLabel {
        bytes: member.len() as u64,
        crc: crc(member),
        block,
    }));
    bytes.extend(member);
}

/// A value as one line of JSON, in a gzip member of its own.
fn line(value: &impl Serialize) -> Vec<u8> {
    let text = serde_json::to_string(value).expect("a label is plain data") + "\n";
    pack(&[text.into_bytes()])
}

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
