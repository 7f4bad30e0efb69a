//! Recording, reading back, and files that are not as they should be.

mod evolution;
mod files;
mod stream;

use std::sync::Arc;

use super::blocks::{Packed, ReplayBlock};
use super::codec::{Column, Reader, Writer};
use super::{Cursor, Replay, ReplayRecorder};
use crate::bot::Skill;
use crate::bot::tests::Seat;
use crate::game::tests::content;
use crate::game::{Legend, RenderState, Rng, Start, World};

/// A bot's run, which is being recorded.
struct Take {
    seat: Seat,
    state: RenderState,
    recorder: ReplayRecorder,
}

impl Take {
    fn of(start: Start) -> Self {
        Self::of_world(World::new(content(), start))
    }

    fn of_world(world: World) -> Self {
        let state = RenderState::of(&world);
        let legend = Arc::new(Legend::of(&world.content));
        let recorder = ReplayRecorder::new(Replay::default(), &legend, &state, &world);
        Self {
            seat: Seat::at(world, Skill::Skilled),
            state,
            recorder,
        }
    }

    fn tick(&mut self) {
        self.seat.tick();
        self.note();
        if self.seat.world.is_at_checkpoint() {
            self.cut();
        }
    }

    fn note(&mut self) {
        self.state.follow(&self.seat.world);
        self.recorder.note(&mut self.state, &self.seat.world);
    }

    fn run(mut self, ticks: u32) -> Self {
        for _ in 0..ticks {
            self.tick();
        }
        self
    }

    fn cut(&mut self) -> Replay {
        self.recorder.cut(&self.state, &self.seat.world)
    }

    /// By way of its file.
    fn cursor(&mut self) -> Cursor {
        Cursor::new(Replay::read(&self.cut().to_bytes()[..]).unwrap()).unwrap()
    }
}

impl Replay {
    /// The replay with a few of its numbers changed, and checksums that are right for the change.
    pub fn forged(&self, rng: &mut Rng) -> Self {
        let mut preface = self.blocks[0].preface.unpack().unwrap();
        if rng.below(5) == 0 {
            let line = preface.iter().position(|&byte| byte == b'\n').unwrap() + 1;
            let columns = forge_numbers(&preface.split_off(line), rng);
            preface.extend(columns);
        }
        let preface = Arc::new(Packed::later(|| vec![preface]));
        let blocks = self.blocks.iter().map(|block| {
            let columns = forge_numbers(&block.columns.unpack().unwrap(), rng);
            let summary = block.summary.clone();
            Arc::new(ReplayBlock {
                preface: preface.clone(),
                summary,
                columns: Packed::later(|| vec![columns]),
            })
        });
        Self {
            blocks: blocks.collect(),
            is_cut_short: false,
        }
    }
}

/// Each column is as likely as any other to be changed, however rarely it is used.
fn forge_numbers(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    const EXTREMES: [u64; 12] = [
        0,
        1,
        2,
        7,
        120,
        510,
        2046,
        60_000,
        2_000_000,
        0xffff_fffe,
        0xffff_ffff,
        u64::MAX,
    ];
    let columns: Vec<_> = (0..2000).map(Column::numbered).collect();
    let mut reader = Reader::new(bytes).unwrap();
    let mut numbers: Vec<Vec<u64>> = columns
        .iter()
        .map(|column| std::iter::from_fn(|| reader.number(column).ok()).collect())
        .collect();
    let used: Vec<_> = (0..numbers.len())
        .filter(|&column| !numbers[column].is_empty())
        .collect();
    for _ in 0..=rng.below(2) {
        let column = &mut numbers[rng.pick(&used).unwrap()];
        let index = rng.below(column.len());
        column[index] = rng.pick(&EXTREMES).unwrap();
    }
    let mut writer = Writer::default();
    for (column, numbers) in columns.iter().zip(numbers) {
        for number in numbers {
            writer.number(column, number);
        }
    }
    writer.into_sections().concat()
}
