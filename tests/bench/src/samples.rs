//! Measurements of one thing.

use std::time::Instant;

#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn push(&mut self, value: f64) {
        self.0.push(value);
    }

    /// Notes how many milliseconds `work` takes.
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.push(began.elapsed().as_secs_f64() * 1000.0);
        result
    }

    /// Forgets a warm-up.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    /// A percentile by nearest rank: 0 gives the least sample, and 100 the greatest.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
            .get((sorted.len() * percent).div_ceil(100).saturating_sub(1))
            .copied()
            .unwrap_or(f64::NAN)
    }
}
