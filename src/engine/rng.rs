//! Seeded randomness. Ranges and shuffles are our own, so no library update can change a run.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use super::fixed::Percent;
use super::hash::StateHasher;

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// A generator for one `stream` of a seed. Different streams of one seed are unrelated.
    pub fn new(seed: &str, stream: impl Hash) -> Self {
        let mut hasher = StateHasher::default();
        hasher.write(seed.as_bytes());
        stream.hash(&mut hasher);
        Self(Pcg32::new(hasher.finish(), 0x0a02_bdbf_7bb3_c0a7))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    pub fn chance(&mut self, odds: Percent) -> bool {
        self.range(0..=99) < odds.0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Hash for Rng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.state().hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_gives_all_of_its_numbers_and_no_others() {
        let mut rng = Rng::new("range", 0);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| rng.range(-2..=3)).collect();
        assert!(seen.into_iter().eq(-2..=3));
    }
}
