//! The file, whole and otherwise.

use std::sync::Arc;

use super::Take;
use crate::game::{RenderState, SparseList, Start};
use crate::replay::blocks::{BlockSummary, MAX_UNPACKED_BYTES, Packed, ReplayBlock, pack};
use crate::replay::codec::{Column, Layout, Reader, Recorded, Writer};
use crate::replay::{Advance, Cursor, FileFault, Limit, Replay};

const TICKS_IN_A_BLOCK: u32 = 50;

/// A replay of four blocks.
fn short() -> Replay {
    let mut take = Take::of(Start::flood()).run(1);
    for _ in 0..3 {
        take = take.run(TICKS_IN_A_BLOCK);
        take.cut();
    }
    take.cut()
}

fn states(replay: Replay) -> Vec<RenderState> {
    let mut cursor = Cursor::new(replay).unwrap();
    let mut states = vec![cursor.state().clone()];
    while cursor.step() != Advance::AtEnd {
        states.push(cursor.state().clone());
    }
    states
}

fn gzip(text: &str) -> Vec<u8> {
    pack(&[text.into()])
}

/// For each block, how long the file is up to its end, and how many ticks it has by then.
fn block_ends(replay: &Replay) -> Vec<(usize, u64)> {
    let first = |count| Replay {
        blocks: replay.blocks[..count].to_vec(),
        is_cut_short: false,
    };
    (1..=replay.blocks.len())
        .map(first)
        .map(|part| (part.to_bytes().len(), part.ticks()))
        .collect()
}

#[test]
fn a_file_that_is_cut_off_anywhere_plays_every_block_that_is_whole() {
    let replay = short();
    let bytes = replay.to_bytes();
    let ends = block_ends(&replay);
    let whole = states(replay);
    for length in 0..bytes.len() {
        let read = Replay::read(&bytes[..length]);
        let Some(&(end, ticks)) = ends.iter().rfind(|end| end.0 <= length) else {
            assert_eq!(read.err(), Some(FileFault::Damaged), "{length}");
            continue;
        };
        let read = read.unwrap();
        assert_eq!(
            (read.ticks(), read.is_cut_short),
            (ticks, length > end),
            "{length}"
        );
        if length % 200 == 0 {
            assert!(states(read) == whole[..=ticks as usize], "{length}");
        }
    }
}

#[test]
fn a_changed_byte_ends_the_replay_before_its_block_or_changes_nothing() {
    let replay = short();
    let bytes = replay.to_bytes();
    let ends = block_ends(&replay);
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 0x10;
        let good = ends.iter().rfind(|end| end.0 <= index).map(|end| end.0);
        match Replay::read(&changed[..]) {
            Ok(read) if read.is_cut_short => {
                assert!(Some(&read.to_bytes()[..]) == good.map(|end| &bytes[..end]))
            }
            // Some of a gzip header means nothing.
            Ok(read) => assert!(read.to_bytes() == bytes, "byte {index}"),
            Err(_) => assert_eq!(good, None, "byte {index}"),
        }
    }
}

#[test]
fn a_block_that_passes_its_checksum_and_runs_dry_is_played_up_to_there() {
    let mut replay = short();
    let whole = states(replay.clone());
    let second = &replay.blocks[1];
    let summary = BlockSummary {
        ticks: second.summary.ticks + 9,
        ..second.summary.clone()
    };
    let columns = Packed::from_file(second.columns.bytes().to_vec());
    replay.blocks[1] = Arc::new(ReplayBlock {
        preface: second.preface.clone(),
        summary,
        columns,
    });
    let good = replay.blocks[0].summary.ticks + TICKS_IN_A_BLOCK;

    let mut cursor = Cursor::new(replay).unwrap();
    cursor.seek_tick(good + 5);
    assert!(cursor.is_at_end() && cursor.is_cut_short());
    assert!(cursor.now().ticks == good && *cursor.state() == whole[good as usize]);
}

#[test]
fn thousands_of_blocks_that_all_run_dry_do_not_overflow_the_stack() {
    let mut replay = Take::of(Start::story()).cut();
    let key_frame = replay.blocks[0].clone();
    let summary = BlockSummary {
        ticks: 1,
        ..key_frame.summary.clone()
    };
    let columns = Packed::from_file(key_frame.columns.bytes().to_vec());
    let dry = Arc::new(ReplayBlock {
        preface: key_frame.preface.clone(),
        summary,
        columns,
    });
    replay.blocks = vec![dry; 19_000];
    let mut cursor = Cursor::new(replay).unwrap();
    cursor.seek_tick(u32::MAX);
    assert!(cursor.is_at_end() && cursor.is_cut_short());
}

#[test]
fn a_file_grows_by_appending() {
    let mut take = Take::of(Start::story()).run(50);
    let earlier = take.cut();
    let later = take.run(50).cut();
    assert!(later.continues(&earlier) && !earlier.continues(&later));
    assert!([earlier.to_bytes(), later.bytes_after(&earlier)].concat() == later.to_bytes());
}

#[test]
fn each_other_fault_is_named() {
    let header = |version: &str| {
        gzip(&format!(
            "{{\"format\":\"glyphfall-replay\",\"version\":{version}}}\n"
        ))
    };
    let labelled = |label: &str| [short().to_bytes(), gzip(label)].concat();
    let mut swollen = short();
    let columns = Packed::later(|| vec![vec![0; MAX_UNPACKED_BYTES + 1]]);
    swollen.push(Arc::new(ReplayBlock {
        preface: swollen.blocks[0].preface.clone(),
        summary: BlockSummary::default(),
        columns,
    }));
    for (bytes, fault) in [
        (b"0 +east".to_vec(), FileFault::NotAReplay),
        (gzip("some other archive"), FileFault::NotAReplay),
        (gzip(&" ".repeat(1 << 20)).repeat(65), FileFault::NotAReplay),
        (header("1"), FileFault::Older),
        (header("2"), FileFault::Damaged),
        (header("3"), FileFault::Newer),
        (
            labelled(r#"{"bytes":99999999999,"crc":0,"block":{}}"#),
            FileFault::TooLong(Limit::Bytes),
        ),
        (
            labelled(r#"{"bytes":20,"crc":0,"block":{"ticks":2592000}}"#),
            FileFault::TooLong(Limit::Hours),
        ),
        (swollen.to_bytes(), FileFault::TooLong(Limit::Part)),
    ] {
        assert_eq!(Replay::read(&bytes[..]).err(), Some(fault));
    }
}

#[test]
fn a_few_bytes_cannot_ask_for_a_list_that_fills_the_memory() {
    fn is_refused<T: Recorded>(numbers: &[u64]) -> bool {
        let column = Column::own(&Layout::of::<T>("list"));
        let mut writer = Writer::default();
        for &number in numbers.iter() {
            writer.number(&column, number);
        }
        writer.number(column.own_part(0), 0);
        T::blank()
            .read(
                &column,
                &mut Reader::new(&writer.into_sections().concat()).unwrap(),
            )
            .is_err()
    }
    assert!(!is_refused::<Vec<u64>>(&[0, 1]) && is_refused::<Vec<u64>>(&[0, 4_000_000_000]));
    assert!(
        !is_refused::<SparseList<u64>>(&[2001, 0])
            && is_refused::<SparseList<u64>>(&[4_000_000_001, 0])
    );
}
