//! The flourish with which an idiom lands.

use std::f32::consts::TAU;

use super::effects::Effects;
use super::lights::FlashSize;
use super::particles::Particle;
use crate::cell::Face;
use crate::game::{Flourish, Idiom, Legend};
use crate::view::palette::mark_colour;
use crate::view::projection::WorldPos;

/// The fewest ticks between two showings of one idiom, or a cloud of shards would bury the fight in signs.
const REST_TICKS: f32 = 36.0;
/// How many small signs fly round the large one.
const SIGNS: usize = 6;
/// How far from their meeting an idiom's two marks begin, and how long they take to get there.
const FUSING_COLUMNS: f32 = 6.0;
const FUSING_TICKS: f32 = 7.0;
const LARGE_SIGN_ROWS: f32 = 2.8;
const LARGE_SIGN_TICKS: f32 = 28.0;
const SMALL_SIGN_TICKS: f32 = 22.0;
const SMALL_SIGN_ROWS: f32 = 1.1;
const IDIOM_FLASH: FlashSize = FlashSize {
    strength: 0.5,
    radius: 3.0,
};

impl Effects {
    /// Shows an idiom's sign. `way` is one tile long, in the direction that the attack was going.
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
        let inks = spec.marks.map(mark_colour);
        let up = WorldPos::up;
        // The two marks run together, and their sign springs from where they meet.
        let meeting = at.raised(2.4);
        for (mark, side) in spec.marks.into_iter().zip([-1.0, 1.0]) {
            let apart = WorldPos::upright(side * FUSING_COLUMNS, 0.0);
            let half = Particle::spark(
                meeting + apart,
                mark.glyph(),
                mark_colour(mark),
                FUSING_TICKS + 2.0,
            );
            self.particles
                .add(half.sized(Face::Serif, 1.2).moving(apart * -0.2));
        }
        let large = Particle::spark(meeting, spec.sign, inks[1], LARGE_SIGN_TICKS)
            .sized(Face::Serif, LARGE_SIGN_ROWS);
        self.particles
            .add(large.moving(up(0.08)).after(FUSING_TICKS));
        self.flash(at, inks[0], IDIOM_FLASH);

        let count = if self.particles.is_busy() {
            SIGNS / 2
        } else {
            SIGNS
        };
        for index in 0..count {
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
            let small = Particle::spark(from, spec.sign, inks[index % 2], SMALL_SIGN_TICKS)
                .sized(Face::Serif, SMALL_SIGN_ROWS);
            self.particles.add(small.moving(velocity).after(delay));
        }
    }
}
