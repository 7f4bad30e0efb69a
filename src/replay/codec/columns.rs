//! Numbers on their way into and out of columns. Each is a LEB128 varint.

use std::ops::Range;
use std::sync::Arc;

use super::layout::Column;

/// The lists that one block fills may take this much memory in all.
const MAX_LIST_BYTES: usize = 32 << 20;
/// The bit that says that a varint has another byte.
const MORE: u8 = 0x80;

/// The error for bytes that the game cannot have written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damaged;

/// Collects the numbers of a block. It only logs each byte with its column, so a tick costs little.
/// The bytes are sorted into columns later, on another thread.
#[derive(Clone, Default)]
pub struct Writer {
    log: Vec<(u16, u8)>,
}

impl Writer {
    /// A writer that allocates nothing more until it holds this many bytes.
    pub fn with_capacity(bytes: usize) -> Self {
        Self {
            log: Vec::with_capacity(bytes),
        }
    }

    pub fn byte_count(&self) -> usize {
        self.log.len()
    }

    pub fn clear(&mut self) {
        self.log.clear();
    }

    pub fn number(&mut self, column: &Column, number: u64) {
        varint(number, |byte| self.log.push((column.number as u16, byte)));
    }

    /// Writes a number in zigzag form, so that a small one is short whatever its sign.
    pub fn signed(&mut self, column: &Column, number: i64) {
        self.number(column, (number << 1 ^ number >> 63) as u64);
    }

    /// The sections of a block: first the number of its columns and the length of each, and then the columns.
    pub fn into_sections(self) -> Vec<Vec<u8>> {
        let mut columns: Vec<Vec<u8>> = Vec::new();
        for (number, byte) in self.log {
            let number = usize::from(number);
            if number >= columns.len() {
                columns.resize_with(number + 1, Vec::new);
            }
            columns[number].push(byte);
        }

        let mut lengths = Vec::new();
        varint(columns.len() as u64, |byte| lengths.push(byte));
        for column in &columns {
            varint(column.len() as u64, |byte| lengths.push(byte));
        }
        columns.insert(0, lengths);
        columns
    }
}

#[derive(Clone)]
pub struct Reader {
    bytes: Arc<[u8]>,
    /// What is left of each column.
    unread: Vec<Range<usize>>,
    /// How much memory the block's lists have asked for so far.
    list_bytes: usize,
}

impl Reader {
    /// A reader of the sections that a [`Writer`] gave, laid end to end in `bytes`.
    pub fn new(bytes: &[u8]) -> Result<Self, Damaged> {
        let mut rest = 0..bytes.len();
        let count = u16::try_from(take_varint(bytes, &mut rest)?).map_err(|_| Damaged)?;
        let mut lengths = Vec::new();
        for _ in 0..count {
            lengths.push(take_varint(bytes, &mut rest)?);
        }

        let mut unread = Vec::new();
        for length in lengths {
            let length = usize::try_from(length)
                .ok()
                .filter(|&length| length <= rest.len())
                .ok_or(Damaged)?;
            unread.push(rest.start..rest.start + length);
            rest.start += length;
        }
        Ok(Self {
            bytes: bytes.into(),
            unread,
            list_bytes: 0,
        })
    }

    pub fn number(&mut self, column: &Column) -> Result<u64, Damaged> {
        let unread = self.unread.get_mut(column.number).ok_or(Damaged)?;
        take_varint(&self.bytes, unread)
    }

    pub fn signed(&mut self, column: &Column) -> Result<i64, Damaged> {
        let number = self.number(column)?;
        Ok((number >> 1) as i64 ^ -((number & 1) as i64))
    }

    /// Reads a count or an index.
    pub fn size(&mut self, column: &Column) -> Result<usize, Damaged> {
        u32::try_from(self.number(column)?)
            .map(|size| size as usize)
            .map_err(|_| Damaged)
    }

    /// Counts `items` against the limit on lists. Call this before a list grows, as a few bytes of
    /// a file can ask for any number of items.
    pub fn make_room<T>(&mut self, items: usize) -> Result<(), Damaged> {
        self.list_bytes = self
            .list_bytes
            .saturating_add(items.saturating_mul(size_of::<T>()));
        if self.list_bytes <= MAX_LIST_BYTES {
            Ok(())
        } else {
            Err(Damaged)
        }
    }
}

fn varint(mut number: u64, mut push: impl FnMut(u8)) {
    while number >= u64::from(MORE) {
        push(number as u8 | MORE);
        number >>= 7;
    }
    push(number as u8);
}

fn take_varint(bytes: &[u8], unread: &mut Range<usize>) -> Result<u64, Damaged> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = bytes[unread.next().ok_or(Damaged)?];
        number |= u64::from(byte & !MORE) << shift;
        if byte < MORE {
            return Ok(number);
        }
    }
    Err(Damaged)
}
