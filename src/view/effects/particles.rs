//! Glyphs that fly, bounce and fade.

use crate::cell::Rgb;
use crate::game::Map;
use crate::view::brush::{Brush, Paint};
use crate::view::projection::Spot;

const MAX_PARTICLES: usize = 1200;
/// In levels a tick, each tick.
const GRAVITY: f32 = 0.011;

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
    at: Spot,
    velocity: Spot,
    glyph: char,
    ink: Rgb,
    motion: Motion,
    /// Below zero it waits: a spark unseen, and debris white and still, which is a killing blow's flash.
    age: f32,
    life: f32,
}

impl Particle {
    pub fn spark(at: Spot, glyph: char, ink: Rgb, life: f32) -> Self {
        Self { at, velocity: Spot::default(), glyph, ink, motion: Motion::Spark, age: 0.0, life }
    }

    pub fn mote(at: Spot, glyph: char, ink: Rgb, life: f32) -> Self {
        Self { motion: Motion::Drift, ..Self::spark(at, glyph, ink, life) }
    }

    pub fn debris(at: Spot, glyph: char, ink: Rgb, life: f32) -> Self {
        Self { motion: Motion::Debris, ..Self::spark(at, glyph, ink, life) }
    }

    pub fn moving(self, velocity: Spot) -> Self {
        Self { velocity, ..self }
    }

    pub fn after(self, ticks: f32) -> Self {
        Self { age: -ticks, ..self }
    }

    fn tick(&mut self, map: &Map) {
        self.age += 1.0;
        if self.age <= 0.0 {
            return;
        }
        match self.motion {
            Motion::Spark => self.velocity = self.velocity * 0.88,
            Motion::Drift => {}
            Motion::Debris => {
                self.velocity.z -= GRAVITY;
                let next = self.at + self.velocity;
                if map.get(next.tile()).is_solid() && !map.get(self.at.tile()).is_solid() {
                    self.velocity =
                        Spot::new(-0.4 * self.velocity.x, -0.4 * self.velocity.y, self.velocity.z);
                } else if self.at.z >= 0.0 && next.z < 0.0 && map.is_walkable(next.tile()) {
                    self.velocity =
                        Spot::new(0.65 * self.velocity.x, 0.65 * self.velocity.y, -0.45 * self.velocity.z);
                }
            }
        }
        self.at = self.at + self.velocity;
    }

    fn paint(&self, flash: f32) -> Option<Paint> {
        let left = 1.0 - self.age / self.life;
        Some(match self.motion {
            Motion::Debris if self.age <= 0.0 => Paint::rimmed(self.ink.mixed(Rgb::WHITE, flash)),
            _ if self.age < 0.0 => return None,
            Motion::Spark => Paint::shining(self.ink.mixed(Rgb::WHITE, 0.45 * left.powi(4)), 25)
                .faded((2.0 * left).min(1.0)),
            Motion::Drift => Paint { glow: 50, ..Paint::plain(self.ink) }.faded(2.4 * left * (1.0 - left)),
            // It dulls quickly, so that it is not taken for something alive.
            Motion::Debris => {
                Paint::plain(self.ink.scaled(0.45 + 0.55 * left * left)).faded((3.0 * left).min(1.0))
            }
        })
    }
}

pub struct Particles {
    live: Vec<Particle>,
    /// Once they are at their cap, each new one takes the place of another in turn.
    replaced: usize,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::with_capacity(MAX_PARTICLES), replaced: 0 }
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
        for particle in &self.live {
            let behind = if particle.age > 0.0 { 1.0 - blend } else { 0.0 };
            if let Some(paint) = particle.paint(flash) {
                brush.glyph(particle.at - particle.velocity * behind, particle.glyph, paint);
            }
        }
    }
}
