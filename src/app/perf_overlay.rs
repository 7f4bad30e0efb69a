//! What F3 shows: how long frames and ticks take, and how full the pools are.

use std::time::{Duration, Instant};

use crate::game::World;

const PERIOD: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Timing {
    count: u32,
    total: Duration,
    worst: Duration,
}

impl Timing {
    pub fn note(&mut self, since: Instant) {
        let taken = since.elapsed();
        *self = Self {
            count: self.count + 1,
            total: self.total + taken,
            worst: self.worst.max(taken),
        };
    }

    fn describe(&self, name: &str, period: Duration) -> String {
        let [mean, worst] =
            [self.total / self.count.max(1), self.worst].map(|time| time.as_secs_f32() * 1000.0);
        format!(
            "{name:<5} {mean:5.2} ms, worst {worst:5.2}, {:3.0}/s\n",
            self.count as f32 / period.as_secs_f32()
        )
    }
}

pub struct PerfOverlay {
    pub frames: Timing,
    pub ticks: Timing,
    since: Instant,
}

impl PerfOverlay {
    pub fn new() -> Self {
        Self {
            frames: Timing::default(),
            ticks: Timing::default(),
            since: Instant::now(),
        }
    }

    /// Twice a second, rewrites `text` if it is shown.
    pub fn report(&mut self, text: &mut Option<String>, world: Option<&World>) {
        let period = self.since.elapsed();
        if period < PERIOD {
            return;
        }
        if let Some(text) = text {
            *text = self.frames.describe("frame", period) + &self.ticks.describe("tick", period);
            let pools = world.into_iter().flat_map(|world| world.census());
            text.extend(
                pools
                    .map(|pool| format!("{:<9}{:6} /{:6}\n", pool.name, pool.alive, pool.capacity)),
            );
        }
        *self = Self::new();
    }
}
