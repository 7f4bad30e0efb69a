//! The sparks and debris of traps that spring, surfaces that arrive, and furniture that breaks.

use super::cues::{DUST_INK, NO_DELAY, SMALL_RING, STILL};
use super::effects::Effects;
use super::particles::Particle;
use super::topples::Topple;
use crate::cell::Rgb;
use crate::game::{Direction, TileLook, TrapStyle};
use crate::view::palette::{FLAME, FROST, INK, MAGIC, STEEL, TEXT};
use crate::view::projection::WorldPos;
use crate::view::theme::Theme;

/// How far a breakage and a crash shake the camera, in rows.
const BREAKING_SHAKE: f32 = 0.16;
const CRASH_SHAKE: f32 = 0.3;
const SPIKE_TICKS: f32 = 20.0;
const DEBRIS_TICKS: f32 = 44.0;
/// How many bits fly from furniture that bursts, and from each tile that some falls on.
const SPLINTERS: usize = 16;
const CRASH_SPLINTERS: usize = 3;
/// A surface arrives on many tiles at once, so each throws only this many sparks.
const SPARKS: usize = 3;

impl Effects {
    pub(super) fn show_trap(&mut self, style: TrapStyle, at: WorldPos) {
        let upward = WorldPos::up(0.1);
        match style {
            TrapStyle::Spikes => self.raise_spikes(at),
            TrapStyle::Press => self.ring(at, SMALL_RING, "=·", FLAME, NO_DELAY),
            TrapStyle::Fire => self.spray(at, SPARKS, "^)(", FLAME, upward),
            TrapStyle::Splash => self.spray(at, SPARKS, "o.'", INK, upward),
            TrapStyle::Frost => self.spray(at, SPARKS, "*+", FROST, STILL),
            TrapStyle::Spark => self.spray(at, SPARKS, "&/z", MAGIC, upward),
            TrapStyle::Hiss => self.spray(at, SPARKS, "sS(", STEEL, upward),
            TrapStyle::Rip => self.splinter(at, CRASH_SPLINTERS, TEXT),
            TrapStyle::Crash => {
                self.camera.shake(CRASH_SHAKE);
                self.splinter(at, CRASH_SPLINTERS, DUST_INK);
            }
            TrapStyle::Erasure => {}
        }
    }

    pub(super) fn show_breakage(
        &mut self,
        at: WorldPos,
        look: TileLook,
        fall: Option<Direction>,
        theme: &Theme,
    ) {
        self.camera.shake(BREAKING_SHAKE);
        match fall {
            Some(way) => self.topples.add(Topple {
                tile: at.tile(),
                look,
                way,
                since: self.clock,
            }),
            None => self.splinter(at.raised(0.6), SPLINTERS, theme.wood.mixed(DUST_INK, 0.5)),
        }
    }

    fn raise_spikes(&mut self, at: WorldPos) {
        for (column, glyph) in (-2..=2).zip("/▲▲▲\\".chars()) {
            let foot = at + WorldPos::upright(column as f32, 0.0);
            let spike = Particle::spark(foot, glyph, STEEL, SPIKE_TICKS);
            self.particles.add(spike.moving(WorldPos::up(0.05)));
        }
    }

    /// Throws up letters that bounce.
    fn splinter(&mut self, at: WorldPos, count: usize, ink: Rgb) {
        for _ in 0..count {
            let from = at.raised(0.1) + self.dice.scatter(0.4);
            let bit = Particle::debris(from, self.dice.roll().letter(), ink, DEBRIS_TICKS);
            let velocity = self
                .dice
                .scatter(0.05)
                .raised(self.dice.between(0.06, 0.16));
            self.particles
                .add(bit.moving(velocity).spinning(self.dice.between(-0.2, 0.2)));
        }
    }
}
