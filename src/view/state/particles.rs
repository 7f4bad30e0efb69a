//! Glyphs that fly, bounce and fade.

use crate::cell::{Face, Piece, Rgb};
use crate::game::SeenFloor;
use crate::view::projection::WorldPos;

const MAX_PARTICLES: usize = 600;
/// The downward speed that debris gains in each tick, in levels a tick.
const GRAVITY: f32 = 0.011;
/// The share of its speed that a spark keeps from one tick to the next.
const SPARK_SPEED_KEPT: f32 = 0.88;
/// The share of its speed along the ground that debris keeps as it bounces off a wall.
const WALL_BOUNCE: f32 = 0.4;
// The shares that debris keeps as it bounces off the floor: of its fall, its speed along the ground, and its spin.
const FLOOR_BOUNCE: f32 = 0.45;
const FLOOR_SLIDE: f32 = 0.65;
const FLOOR_SPIN: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleKind {
    /// A spark slows to a stop, and shines.
    Spark,
    /// A mote drifts at a steady pace.
    Mote,
    /// Debris bounces on the floor, or falls off its edge.
    Debris,
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub kind: ParticleKind,
    pub at: WorldPos,
    pub velocity: WorldPos,
    pub glyph: char,
    pub face: Face,
    /// The piece of the glyph that is shown, if the glyph is broken.
    pub piece: Option<Piece>,
    /// The glyph's height, in rows.
    pub size: f32,
    pub turn: f32,
    /// The radians that the glyph turns in a tick.
    spin: f32,
    pub ink: Rgb,
    /// The age in ticks. Below zero the particle waits: a spark unseen, and debris pale and still.
    pub age: f32,
    /// The age at which the particle is gone.
    pub life: f32,
}

impl Particle {
    pub fn spark(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        Self {
            kind: ParticleKind::Spark,
            at,
            velocity: WorldPos::ZERO,
            glyph,
            face: Face::Text,
            piece: None,
            size: 1.0,
            turn: 0.0,
            spin: 0.0,
            ink,
            age: 0.0,
            life,
        }
    }

    pub fn mote(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        Self {
            kind: ParticleKind::Mote,
            ..Self::spark(at, glyph, ink, life)
        }
    }

    pub fn debris(at: WorldPos, glyph: char, ink: Rgb, life: f32) -> Self {
        Self {
            kind: ParticleKind::Debris,
            ..Self::spark(at, glyph, ink, life)
        }
    }

    pub fn moving(self, velocity: WorldPos) -> Self {
        Self { velocity, ..self }
    }

    /// The same particle, which waits for `ticks` before it starts.
    pub fn after(self, ticks: f32) -> Self {
        Self {
            age: -ticks,
            ..self
        }
    }

    pub fn sized(self, face: Face, size: f32) -> Self {
        Self { face, size, ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// One piece of the particle's glyph, already cracked away from the others.
    pub fn cut_to(self, piece: Piece) -> Self {
        let [across, down] = piece.middle().map(|units| 1.35 * units * self.size);
        Self {
            piece: Some(piece),
            at: self.at + WorldPos::upright(2.0 * across, -down),
            ..self
        }
    }

    fn tick(&mut self, floor: &SeenFloor) {
        self.age += 1.0;
        if self.age <= 0.0 {
            return;
        }

        match self.kind {
            ParticleKind::Spark => self.velocity = self.velocity * SPARK_SPEED_KEPT,
            ParticleKind::Mote => {}
            ParticleKind::Debris => self.fall(floor),
        }
        self.at = self.at + self.velocity;
        self.turn += self.spin;
    }

    /// Pulls debris down, and bounces it off the wall or the floor that it is about to meet.
    fn fall(&mut self, floor: &SeenFloor) {
        self.velocity.z -= GRAVITY;

        let next = self.at + self.velocity;
        let map = &floor.map;
        let ground = WorldPos { z: 0.0, ..next }.on(floor).z;
        let is_in_the_floor = next.z < ground && map.is_walkable(next.tile());
        let hits_floor = is_in_the_floor && self.at.z >= ground;
        let hits_ledge = is_in_the_floor && !hits_floor && next.tile() != self.at.tile();
        let hits_wall =
            hits_ledge || (map.get(next.tile()).is_solid() && !map.get(self.at.tile()).is_solid());
        if hits_wall {
            self.velocity.x *= -WALL_BOUNCE;
            self.velocity.y *= -WALL_BOUNCE;
        } else if hits_floor {
            self.velocity.x *= FLOOR_SLIDE;
            self.velocity.y *= FLOOR_SLIDE;
            self.velocity.z *= -FLOOR_BOUNCE;
            self.spin *= FLOOR_SPIN;
        }
    }
}

pub struct Particles {
    live: Vec<Particle>,
    /// The index that was last overwritten. At the cap, each new particle takes the place of another in turn.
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

    /// Whether there are so many particles that small flourishes are left out, to keep the fight readable.
    pub fn is_busy(&self) -> bool {
        self.live.len() > MAX_PARTICLES / 3
    }

    pub fn tick(&mut self, floor: &SeenFloor) {
        for particle in &mut self.live {
            particle.tick(floor);
        }
        self.live.retain(|particle| particle.age < particle.life);
    }

    pub fn live(&self) -> &[Particle] {
        &self.live
    }
}
