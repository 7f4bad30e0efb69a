//! Glyphs that fly, bounce and fade.

use crate::cell::{Face, LooseCell, Paint, Piece, Rgb};
use crate::game::Map;
use crate::view::brush::Brush;
use crate::view::projection::WorldPos;

const MAX_PARTICLES: usize = 600;
/// In levels a tick, each tick.
const GRAVITY: f32 = 0.011;
/// The hero's own effects stay under this, so that they never outshine a threat.
const SPARK_OPACITY: f32 = 0.85;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    /// Slows to a stop, and shines.
    Spark,
    /// Keeps its pace.
    Drift,
    /// Bounces on the floor, or falls off its edge.
    Debris,
}

#[derive(Clone, Copy)]
pub struct Particle {
    at: WorldPos,
    velocity: WorldPos,
    glyph: char,
    face: Face,
    piece: Option<Piece>,
    /// In rows.
    size: f32,
    turn: f32,
    /// In a tick.
    spin: f32,
    ink: Rgb,
    motion: Motion,
    /// Below zero it waits: a spark unseen, and debris pale and still, which is a killing blow's flash.
    age: f32,
    life: f32,
}

impl Particle {
    pub fn spark(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        let velocity = WorldPos::default();
        let face = Face::Text;
        let motion = Motion::Spark;
        Self {
            at,
            velocity,
            glyph,
            face,
            piece: None,
            size: 1.0,
            turn: 0.0,
            spin: 0.0,
            ink,
            motion,
            age: 0.0,
            life,
        }
    }

    pub fn mote(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        Self {
            motion: Motion::Drift,
            ..Self::spark(at, glyph, ink, life)
        }
    }

    pub fn debris(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        Self {
            motion: Motion::Debris,
            ..Self::spark(at, glyph, ink, life)
        }
    }

    pub fn moving(self, velocity: WorldPos) -> Self {
        Self { velocity, ..self }
    }

    pub fn after(self, ticks: f32) -> Self {
        Self {
            age: -ticks,
            ..self
        }
    }

    pub fn sized(self, face: Face, size: f32) -> Self {
        Self { face, size, ..self }
    }

    pub fn turned(self, turn: f32, spin: f32) -> Self {
        Self { turn, spin, ..self }
    }

    /// Only this piece of its glyph, already cracked away from the others.
    pub fn cut_to(self, piece: Piece) -> Self {
        let [across, down] = piece.middle().map(|units| 1.35 * units * self.size);
        Self {
            piece: Some(piece),
            at: self.at + WorldPos::upright(2.0 * across, -down),
            ..self
        }
    }

    fn tick(&mut self, map: &Map) {
        self.age += 1.0;
        if self.age <= 0.0 {
            return;
        }
        match self.motion {
            Motion::Spark => self.velocity = self.velocity * 0.88,
            Motion::Drift => {}
            Motion::Debris => self.fall(map),
        }
        self.at = self.at + self.velocity;
        self.turn = self.turn + self.spin;
    }

    fn fall(&mut self, map: &Map) {
        self.velocity.z -= GRAVITY;
        let WorldPos { x, y, z } = self.velocity;
        let next = self.at + self.velocity;
        if map.get(next.tile()).is_solid() && !map.get(self.at.tile()).is_solid() {
            self.velocity = WorldPos::new(-0.4 * x, -0.4 * y, z);
        } else if self.at.z >= 0.0 && next.z < 0.0 && map.is_walkable(next.tile()) {
            self.velocity = WorldPos::new(0.65 * x, 0.65 * y, -0.45 * z);
            self.spin = 0.5 * self.spin;
        }
    }

    fn draw(&self, brush: &mut Brush<'_>, blend: f32, flash: f32) {
        let at = self.at - self.velocity * if self.age > 0.0 { 1.0 - blend } else { 0.0 };
        let left = (1.0 - self.age / self.life).min(1.0);
        let mut place = brush.rows_at(at).turned(self.turn).scaled(self.size);
        let paint = match self.motion {
            Motion::Debris if self.age <= 0.0 => {
                Paint::rimmed(self.ink.mixed(Rgb::WHITE, 0.6 * flash))
            }
            Motion::Spark | Motion::Drift if self.age < 0.0 => return,
            Motion::Spark => {
                let paint = Paint {
                    glow: 12,
                    ..Paint::plain(self.ink)
                }
                .faded((2.0 * left).min(SPARK_OPACITY));
                brush.shining(place.pixel(), paint)
            }
            Motion::Drift => brush.shining(
                place.pixel(),
                Paint::plain(self.ink).faded(1.8 * left * (1.0 - left)),
            ),
            // It dulls and shrinks quickly, so that it is not taken for something alive.
            Motion::Debris => {
                place = place.scaled(0.55 + 0.45 * left * left);
                Paint::plain(self.ink.scaled(0.4 + 0.6 * left * left)).faded((2.5 * left).min(1.0))
            }
        };
        let place = self.piece.map_or(place, |piece| {
            place.shifted(piece.middle().map(|units| -units))
        });
        let cell = LooseCell {
            piece: self.piece,
            ..LooseCell::new(self.glyph, self.face, place, paint)
        };
        // As text, a piece of a letter would be taken for the letter.
        brush.put_behind_terrain(
            at,
            if self.piece.is_some() {
                cell.unprinted()
            } else {
                cell
            },
        );
    }
}

pub struct Particles {
    live: Vec<Particle>,
    /// Once they are at their cap, each new one takes the place of another in turn.
    replaced: usize,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            live: Vec::with_capacity(MAX_PARTICLES),
            replaced: 0,
        }
    }
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(particle);
        } else {
            self.replaced = (self.replaced + 1) % MAX_PARTICLES;
            self.live[self.replaced] = particle;
        }
    }

    /// Past this, small flourishes are left out so that the fight stays readable.
    pub fn is_busy(&self) -> bool {
        self.live.len() > MAX_PARTICLES / 3
    }

    pub fn tick(&mut self, map: &Map) {
        self.live.retain_mut(|particle| {
            particle.tick(map);
            particle.age < particle.life
        });
    }

    pub fn draw(&self, brush: &mut Brush<'_>, blend: f32, flash: f32) {
        self.live
            .iter()
            .for_each(|particle| particle.draw(brush, blend, flash));
    }
}
