//! What F3 shows: how long frames and ticks take, and how full the pools are.

use std::time::{Duration, Instant};

use crate::game::PoolCensus;
use crate::scene::Game;

/// The overlay's text is rewritten this often.
const PERIOD: Duration = Duration::from_millis(500);

/// How long one kind of work has taken in this period.
#[derive(Default)]
pub struct Timing {
    count: u32,
    total: Duration,
    worst: Duration,
}

impl Timing {
    /// Counts one piece of work that has just ended.
    pub fn note(&mut self, began: Instant) {
        let taken = began.elapsed();
        self.count += 1;
        self.total += taken;
        self.worst = self.worst.max(taken);
    }

    fn describe(&self, name: &str, period: Duration) -> String {
        let mean = milliseconds(self.total / self.count.max(1));
        let worst = milliseconds(self.worst);
        let rate = self.count as f32 / period.as_secs_f32();
        format!("{name:<5} {mean:5.2} ms, worst {worst:5.2}, {rate:3.0}/s\n")
    }
}

fn milliseconds(time: Duration) -> f32 {
    time.as_secs_f32() * 1000.0
}

pub struct PerfOverlay {
    pub frames: Timing,
    pub ticks: Timing,
    period_began: Instant,
}

impl PerfOverlay {
    pub fn new() -> Self {
        Self {
            frames: Timing::default(),
            ticks: Timing::default(),
            period_began: Instant::now(),
        }
    }

    /// At the end of each period, rewrites the overlay's text if it is shown, and counts afresh.
    pub fn report(&mut self, game: &mut Game) {
        let period = self.period_began.elapsed();
        if period < PERIOD {
            return;
        }

        if game.shows_perf_overlay() {
            let text = self.describe(game, period);
            game.set_perf_overlay(text);
        }
        *self = Self::new();
    }

    fn describe(&self, game: &Game, period: Duration) -> String {
        let mut text = self.frames.describe("frame", period);
        text += &self.ticks.describe("tick", period);
        if let Some(world) = game.world() {
            for PoolCensus {
                name,
                alive,
                capacity,
            } in world.census()
            {
                text += &format!("{name:<9}{alive:6} /{capacity:6}\n");
            }
        }
        text
    }
}
