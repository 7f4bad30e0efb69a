//! The live count of damage on the practice page.

use std::collections::VecDeque;

use crate::game::{Hero, TICKS_PER_SECOND};
use crate::view::ui::Rates;

const WINDOW_TICKS: usize = 5 * TICKS_PER_SECOND as usize;

/// What each line and all of them had dealt, in each of the last ticks.
pub struct DpsGauge(VecDeque<[u64; 4]>);

impl DpsGauge {
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(WINDOW_TICKS + 1))
    }

    pub fn note(&mut self, hero: &Hero) {
        let [blade, bolt, dash] = hero.tally.damage_by_line;
        let all = hero.tally.damage_dealt;
        // The time before the first blow does not count.
        while self.0.len() > WINDOW_TICKS || (self.0.len() > 1 && self.0[1][3] == all) {
            self.0.pop_front();
        }
        self.0.push_back([blade, bolt, dash, all]);
    }

    pub fn rates(&self) -> Rates {
        let (first, last) = self
            .0
            .front()
            .zip(self.0.back())
            .unwrap_or((&[0; 4], &[0; 4]));
        let second = u64::from(TICKS_PER_SECOND);
        let ticks = (self.0.len().saturating_sub(1) as u64).max(second);
        let [blade, bolt, dash, all] =
            [0, 1, 2, 3].map(|index| (last[index] - first[index]) * second / ticks);
        Rates {
            lines: [blade, bolt, dash],
            all,
        }
    }
}
