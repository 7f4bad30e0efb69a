//! Draws the particles: sparks, motes and debris. The small ones are cells of the grid.

use crate::cell::{Face, LooseCell, Paint, Rgb};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::projection::WorldPos;
use crate::view::rounds::stroke;
use crate::view::state::{Particle, ParticleKind};

/// The hero's own effects stay under this opacity, so that they never outshine a threat.
const SPARK_OPACITY: f32 = 0.85;
const SPARK_GLOW: u8 = 110;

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
        ParticleKind::Spark => Paint::plain(ink).faded((2.0 * left).min(SPARK_OPACITY)),
        ParticleKind::Mote => Paint::plain(ink).faded(1.8 * left * (1.0 - left)),
        // Debris dulls and shrinks quickly, so that it is not taken for something alive.
        ParticleKind::Debris => {
            place = place.scaled(0.55 + 0.45 * left * left);
            Paint::plain(ink.scaled(0.4 + 0.6 * left * left)).faded((2.5 * left).min(1.0))
        }
    };

    let glow = if particle.kind == ParticleKind::Spark {
        SPARK_GLOW
    } else {
        0
    };
    let stamp = Stamp {
        glyph: particle.glyph,
        ink: paint.ink,
        strength: paint.opacity,
        glow,
    };
    if particle.glyph == LooseCell::RULE {
        draw_streak(brush, particle, at, stamp);
        return;
    }
    if particle.face == Face::Text && piece.is_none() {
        brush.stamp(at, stamp);
        return;
    }

    let paint = paint.recoloured(|ink| brush.shining(ink));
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

/// Sets a line of light as a run of cells. The particle's size is its length, in rows.
fn draw_streak(brush: &mut Brush<'_>, particle: &Particle, middle: WorldPos, stamp: Stamp) {
    /// The cells that are set for each row of length, which is as many as a level line crosses.
    const DENSITY: f32 = 3.0;
    let (down, across) = particle.turn.sin_cos();
    let way = WorldPos::upright(2.0 * across, -down) * particle.size;
    let glyph = stroke(way);
    let count = (particle.size * DENSITY) as i32 + 1;
    for index in 0..count {
        let along = (index as f32 + 0.5) / count as f32 - 0.5;
        brush.stamp(middle + way * along, Stamp { glyph, ..stamp });
    }
}
