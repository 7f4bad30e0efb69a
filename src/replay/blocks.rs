//! A replay in memory: compressed blocks, each a key frame and the ticks that follow it.

use std::fmt;
use std::io::{Read, Write};
use std::sync::{Arc, LazyLock};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::codec::Damaged;
use crate::game::TICKS_PER_SECOND;

pub const MAX_FILE_BYTES: u64 = 256 << 20;
pub(super) const MAX_TICKS: u64 = 12 * 3600 * TICKS_PER_SECOND as u64;
pub(super) const MAX_BLOCKS: usize = 20_000;
/// The most bytes in one block or preface.
pub(super) const MAX_UNPACKED_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub(super) blocks: Vec<Arc<ReplayBlock>>,
    /// Whether the replay's file was damaged or cut off after these blocks.
    pub(super) is_cut_short: bool,
}

/// A key frame, and the ticks that follow it.
#[derive(Debug)]
pub(super) struct ReplayBlock {
    /// What the block shares with its neighbours. Each floor has a preface of its own, and so has
    /// each sitting, whose packs or version may differ.
    pub preface: Arc<Packed>,
    pub summary: BlockSummary,
    pub columns: Packed,
}

/// What is known of a block without unpacking it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BlockSummary {
    /// How many ticks follow the key frame.
    pub ticks: u32,
    /// In how many of those ticks the world was not waiting for a menu.
    pub played: u32,
    pub stops: Vec<Stop>,
    /// The hash of the rules' state at the end of the block.
    pub hash: u64,
    /// Whether a bot had played any of the run by the end of the block.
    pub bot: bool,
}

/// A moment that a viewer can jump to: the start of a fight or of a surge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// When the stop comes, in ticks of play. In a block's summary it counts from the start of the
    /// block.
    pub played: u32,
    pub is_boss: bool,
}

impl Replay {
    /// The replay's length in ticks, counting those in which an offer, an event or the editor was
    /// up.
    pub fn ticks(&self) -> u64 {
        self.blocks
            .iter()
            .map(|block| u64::from(block.summary.ticks))
            .sum()
    }

    /// Whether a bot played any of the run.
    pub fn is_by_bot(&self) -> bool {
        self.blocks.iter().any(|block| block.summary.bot)
    }

    /// The hash of the rules' state where the replay ends.
    pub fn last_hash(&self) -> Option<u64> {
        self.blocks.last().map(|block| block.summary.hash)
    }

    /// Adds a block. A run that outlasts a file's limits loses its beginning, a tenth at a time, so
    /// that its replay still opens.
    pub(super) fn push(&mut self, block: Arc<ReplayBlock>) {
        self.blocks.push(block);
        let bytes: usize = self
            .blocks
            .iter()
            .map(|block| block.columns.size_if_packed())
            .sum();
        // The newest blocks are not counted until they have been packed, and labels and prefaces never are.
        let is_too_large = bytes as u64 > MAX_FILE_BYTES / 8 * 7;
        if is_too_large || self.blocks.len() > MAX_BLOCKS || self.ticks() > MAX_TICKS {
            self.blocks.drain(..self.blocks.len().div_ceil(10));
        }
    }

    /// Whether this is `earlier`, or `earlier` with more after it.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut pairs = self.blocks.iter().zip(&earlier.blocks);
        self.blocks.len() >= earlier.blocks.len()
            && pairs.all(|(one, other)| Arc::ptr_eq(one, other))
    }
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        self.continues(other) && other.continues(self)
    }
}

/// A gzip member, compressed by whichever thread first needs its bytes. That is never the game's
/// thread in a fight.
pub(super) struct Packed(LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>);

impl Packed {
    pub fn from_file(member: Vec<u8>) -> Self {
        let packed = Self(LazyLock::new(Box::new(|| member)));
        LazyLock::force(&packed.0);
        packed
    }

    /// A member that will be packed from `sections` when it is first needed.
    pub fn later(sections: impl FnOnce() -> Vec<Vec<u8>> + Send + 'static) -> Self {
        Self(LazyLock::new(Box::new(|| pack(&sections()))))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The member's size in bytes, or zero if it has not been packed yet.
    fn size_if_packed(&self) -> usize {
        LazyLock::get(&self.0).map_or(0, Vec::len)
    }

    pub fn unpack(&self) -> Result<Vec<u8>, Damaged> {
        let mut unpacked = Vec::new();
        let mut limited = GzDecoder::new(self.bytes()).take(MAX_UNPACKED_BYTES as u64 + 1);
        limited.read_to_end(&mut unpacked).map_err(|_| Damaged)?;
        if unpacked.len() <= MAX_UNPACKED_BYTES {
            Ok(unpacked)
        } else {
            Err(Damaged)
        }
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Packed")
    }
}

/// The sections, end to end, as one gzip member.
pub(super) fn pack(sections: &[Vec<u8>]) -> Vec<u8> {
    /// A section this long is worth a Huffman table of its own, which a flush begins.
    const LONG: usize = 400;
    let compress = || {
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        for (index, section) in sections.iter().enumerate() {
            packer.write_all(section)?;
            let begins_table = sections
                .get(index + 1)
                .is_some_and(|next| next.len().max(section.len()) >= LONG && !next.is_empty());
            if begins_table {
                packer.flush()?;
            }
        }
        packer.finish()
    };
    compress().expect("memory can be written to")
}
