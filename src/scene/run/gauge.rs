//! The live count of damage on the practice page.

use std::collections::VecDeque;

use crate::game::{Hero, TICKS_PER_SECOND};
use crate::view::ui::Rates;

const WINDOW_TICKS: usize = 5 * TICKS_PER_SECOND as usize;

/// The damage that the hero had dealt up to some tick.
#[derive(Clone, Copy, Default)]
struct Sample {
    by_line: [u64; 3],
    all: u64,
}

/// Measures the damage a second over the last few seconds.
pub struct DpsGauge {
    /// One sample for each of the last ticks, with the oldest first.
    samples: VecDeque<Sample>,
}

impl DpsGauge {
    pub fn new() -> Self {
        Self {
            samples: VecDeque::with_capacity(WINDOW_TICKS + 1),
        }
    }

    pub fn note(&mut self, hero: &Hero) {
        let sample = Sample {
            by_line: hero.tally.damage_by_line,
            all: hero.tally.damage_dealt,
        };

        let samples = &mut self.samples;
        // The time before the first blow does not count.
        while samples.len() > WINDOW_TICKS || (samples.len() > 1 && samples[1].all == sample.all) {
            samples.pop_front();
        }
        samples.push_back(sample);
    }

    pub fn rates(&self) -> Rates {
        let first = self.samples.front().copied().unwrap_or_default();
        let last = self.samples.back().copied().unwrap_or_default();
        let second = u64::from(TICKS_PER_SECOND);
        let ticks = (self.samples.len().saturating_sub(1) as u64).max(second);
        let per_second = |damage: u64| damage * second / ticks;

        Rates {
            lines: std::array::from_fn(|line| per_second(last.by_line[line] - first.by_line[line])),
            all: per_second(last.all - first.all),
        }
    }
}
