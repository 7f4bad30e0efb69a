//! Draws the particles: sparks, motes and debris.

use crate::cell::{LooseCell, Paint, Rgb};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::state::{Particle, ParticleKind};

/// The hero's own effects stay under this opacity, so that they never outshine a threat.
const SPARK_OPACITY: f32 = 0.85;
const SPARK_GLOW: u8 = 12;

pub fn draw_particles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let flash_strength = context.flash_strength();
    for particle in context.effects.particles.live() {
        draw_particle(brush, particle, context.blend, flash_strength);
    }
}

fn draw_particle(brush: &mut Brush<'_>, particle: &Particle, blend: f32, flash_strength: f32) {
    let &Particle {
        age, ink, piece, ..
    } = particle;
    let ticks_behind = if age > 0.0 { 1.0 - blend } else { 0.0 };
    let at = particle.at - particle.velocity * ticks_behind;
    let left = (1.0 - age / particle.life).min(1.0);

    let mut place = brush
        .rows_at(at)
        .turned(particle.turn)
        .scaled(particle.size);
    let paint = match particle.kind {
        // Debris that has yet to fly is the flash of a killing blow.
        ParticleKind::Debris if age <= 0.0 => {
            Paint::rimmed(ink.mixed(Rgb::WHITE, 0.6 * flash_strength))
        }
        ParticleKind::Spark | ParticleKind::Mote if age < 0.0 => return,
        ParticleKind::Spark => {
            let paint = Paint {
                glow: SPARK_GLOW,
                ..Paint::plain(ink)
            };
            let opacity = (2.0 * left).min(SPARK_OPACITY);
            brush.shining(place.pixel(), paint.faded(opacity))
        }
        ParticleKind::Mote => {
            let opacity = 1.8 * left * (1.0 - left);
            brush.shining(place.pixel(), Paint::plain(ink).faded(opacity))
        }
        // Debris dulls and shrinks quickly, so that it is not taken for something alive.
        ParticleKind::Debris => {
            place = place.scaled(0.55 + 0.45 * left * left);
            Paint::plain(ink.scaled(0.4 + 0.6 * left * left)).faded((2.5 * left).min(1.0))
        }
    };

    let cell = match piece {
        Some(piece) => {
            let place = place.shifted(piece.middle().map(|units| -units));
            // As text, a piece of a letter would be taken for the letter.
            let whole = LooseCell::new(particle.glyph, particle.face, place, paint).unprinted();
            LooseCell {
                piece: Some(piece),
                ..whole
            }
        }
        None => LooseCell::new(particle.glyph, particle.face, place, paint),
    };
    brush.put_behind_terrain(at, cell);
}
