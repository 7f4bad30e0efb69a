//! The flourish with which an idiom lands.

use std::f32::consts::TAU;

use super::particles::Particle;
use super::state::Effects;
use crate::cell::Face;
use crate::game::{Flourish, Idiom, Legend};
use crate::view::palette::mark_colour;
use crate::view::projection::WorldPos;

/// One idiom shows no more often than this, or a cloud of shards would bury the fight in signs.
const REST_TICKS: f32 = 14.0;
const SIGNS: usize = 6;

impl Effects {
    /// `way` is one tile long, in the direction that the attack was going.
    pub(super) fn show_idiom(
        &mut self,
        idiom: Idiom,
        at: WorldPos,
        way: WorldPos,
        legend: &Legend,
    ) {
        let shown = &mut self.idioms_shown_at[idiom.index() % Self::IDIOMS_REMEMBERED];
        if self.clock - *shown < REST_TICKS {
            return;
        }
        *shown = self.clock;
        let spec = &legend.idioms[idiom];
        let up = |levels| WorldPos::new(0.0, 0.0, levels);
        let inks = spec.marks.map(mark_colour);
        let large = if spec.flourish == Flourish::Stamp {
            2.2
        } else {
            1.5
        };
        let sign = Particle::spark(at.raised(1.3), spec.sign, inks[1], 26.0);
        self.particles
            .add(sign.sized(Face::Serif, large).moving(up(0.12)));
        self.flash(at, inks[0], 0.5, 3.0);
        for index in 0..if self.particles.is_busy() {
            SIGNS / 2
        } else {
            SIGNS
        } {
            let share = index as f32 / SIGNS as f32;
            let outward = WorldPos::towards(TAU * (share + self.clock / 97.0), 1.0);
            let (from, velocity, delay) = match spec.flourish {
                Flourish::Stamp => return,
                Flourish::Ring => (at, outward * 0.36, 0.0),
                Flourish::Inward => (at + outward * 3.0, outward * -0.36, 0.0),
                Flourish::Rise => (at + outward * 0.9 + up(-0.6), up(0.3), 8.0 * share),
                Flourish::Fall => (at + outward * 1.3 + up(2.8), up(-0.42), 8.0 * share),
                Flourish::Onward => (at + way * (4.0 * share), way * 0.16, 9.0 * share),
                Flourish::Spiral => (
                    at + outward * (0.6 + share),
                    outward * 0.1 + up(0.16),
                    14.0 * share,
                ),
            };
            let small =
                Particle::spark(from, spec.sign, inks[index % 2], 22.0).sized(Face::Serif, 0.85);
            self.particles.add(small.moving(velocity).after(delay));
        }
    }
}
