//! Arrangements of particles: sprays, rings, swings, arcs and shattered figures.

use std::f32::consts::TAU;

use super::particles::Particle;
use super::state::Effects;
use crate::cell::{AuraKind, Rgb};
use crate::game::{Area, MarkSet, Zone};
use crate::view::figures::{Pose, Sprite, stroke_offset};
use crate::view::palette::{INK, attack_colour};
use crate::view::projection::Spot;

/// The height at which weapons swing and hits land, in levels.
pub const WAIST: f32 = 0.7;
const KILL_FLASH_TICKS: f32 = 5.0;

/// A figure that is about to come apart.
pub struct Victim<'a> {
    pub sprite: &'a Sprite,
    pub feet: Spot,
    pub faces_left: bool,
    pub push: Spot,
}

impl Effects {
    pub(super) fn spray(&mut self, at: Spot, count: usize, glyphs: &str, ink: Rgb, push: Spot) {
        for _ in 0..if self.particles.is_busy() { count / 3 } else { count } {
            let velocity = push + self.dice.scatter(0.16).raised(self.dice.between(-0.04, 0.12));
            let spark =
                Particle::spark(at, self.dice.roll().ascii(glyphs), ink, self.dice.between(10.0, 22.0));
            self.particles.add(spark.moving(velocity));
        }
    }

    /// Glyphs that float up from around a spot.
    pub(super) fn rise(&mut self, at: Spot, count: usize, glyphs: &str, ink: Rgb) {
        for _ in 0..count {
            let spark =
                Particle::spark(at + self.dice.scatter(0.7), self.dice.roll().ascii(glyphs), ink, 30.0);
            self.particles.add(
                spark
                    .moving(Spot::new(0.0, 0.0, self.dice.between(0.1, 0.3)))
                    .after(self.dice.between(0.0, 10.0)),
            );
        }
    }

    /// A wave that runs out to `radius`.
    pub(super) fn ring(&mut self, at: Spot, radius: f32, glyphs: &str, ink: Rgb, delay: f32) {
        let count = (radius * if self.particles.is_busy() { 4.0 } else { 8.0 }) as usize;
        for (index, glyph) in glyphs.chars().cycle().take(count).enumerate() {
            // A spark travels about seven times its first step.
            let velocity = Spot::towards(TAU * index as f32 / count as f32, radius / 6.5);
            self.particles.add(
                Particle::spark(at.raised(0.2), glyph, ink, 16.0 + radius).moving(velocity).after(delay),
            );
        }
    }

    /// The path of a blade through its zone: a crescent, or a thrust.
    pub(super) fn swing(&mut self, zone: Zone, marks: MarkSet, plain: Rgb) {
        let (origin, aim) = (Spot::from(zone.origin).raised(WAIST), Spot::from(zone.aim).angle());
        let reach = zone.area.radius() as f32 + 0.55;
        let Area::Cone(_, degrees) = zone.area else {
            let tip = origin + Spot::towards(aim, reach);
            self.streak(origin + Spot::towards(aim, 0.6), tip, marks, plain);
            return self.spray(tip, 4, "-+", plain, Spot::towards(aim, 0.1));
        };
        let half = (degrees as f32 + 22.0).min(180.0).to_radians();
        // On screen, east is an eighth of a turn clockwise of right.
        let crescent = AuraKind::Crescent {
            colour: attack_colour(marks, 0, INK),
            bearing: aim + TAU / 8.0,
            spread: (1.2 * half).min(TAU / 2.0),
        };
        self.wave(origin, crescent, 1.2 * reach);
        let way = if self.dice.roll().share() < 0.5 { 1.0 } else { -1.0 };
        for (band, inset) in [0.0, 0.3, 0.6].into_iter().enumerate() {
            let (radius, half) = (reach - inset, half * (1.0 - 0.5 * inset));
            let count = (2.0 * half * radius * 3.6) as usize;
            for index in 0..=count {
                let along = index as f32 / count as f32;
                let angle = aim + way * half * (2.0 * along - 1.0);
                let tangent = Spot::towards(angle + way * TAU / 4.0, 0.02);
                let glyph = match (band, Spot::towards(angle, 1.0).column()) {
                    (2, _) => marks.iter().cycle().nth(index % 8).map_or('·', |mark| mark.glyph()),
                    (_, side) if tangent.stroke() == '│' => {
                        if side > 0.0 {
                            ')'
                        } else {
                            '('
                        }
                    }
                    (0, _) if tangent.stroke() == '─' => '═',
                    _ => tangent.stroke(),
                };
                let ink = if band == 0 { plain } else { attack_colour(marks, index / 3, plain.scaled(0.8)) };
                let spark = Particle::spark(
                    origin + Spot::towards(angle, radius),
                    glyph,
                    ink,
                    13.0 - 2.0 * band as f32,
                );
                self.particles.add(spark.moving(tangent + Spot::towards(angle, 0.025)).after(3.0 * along));
            }
        }
    }

    pub(super) fn streak(&mut self, from: Spot, to: Spot, marks: MarkSet, plain: Rgb) {
        let count = ((to - from).length() * 2.6) as usize + 1;
        let glyph = if (to - from).stroke() == '─' { '═' } else { (to - from).stroke() };
        for index in 0..=count {
            let along = index as f32 / count as f32;
            let spark = Particle::spark(
                from.mixed(to, along),
                glyph,
                attack_colour(marks, index / 2, plain),
                8.0 + 6.0 * along,
            );
            self.particles.add(spark.after(2.0 * along));
        }
    }

    pub(super) fn lightning(&mut self, from: Spot, to: Spot, marks: MarkSet, plain: Rgb) {
        let bends = if self.particles.is_busy() { 1 } else { (to - from).length() as usize + 2 };
        let mut last = from;
        for bend in 1..=bends {
            let stray = if bend == bends {
                Spot::default()
            } else {
                self.dice.scatter(0.3).raised(self.dice.between(0.0, 0.5))
            };
            let next = from.mixed(to, bend as f32 / bends as f32) + stray;
            self.streak(last, next, if bend % 2 == 0 { marks } else { MarkSet::default() }, plain);
            last = next;
        }
    }

    /// The figure flashes white, and then its own glyphs fly apart. A large one crumbles from the top.
    pub(super) fn shatter(&mut self, victim: &Victim<'_>, force: f32) {
        let rows = victim.sprite.rows;
        for stroke in &victim.sprite.frame(Pose::Idle, 0).strokes {
            let offset = stroke_offset(victim.sprite, stroke, victim.faces_left);
            let outward = Spot { z: 0.0, ..offset } * (0.15 / rows as f32) + self.dice.scatter(0.06);
            let velocity = (victim.push * 0.05 + outward).raised(self.dice.between(0.03, 0.14)) * force;
            let crumbling =
                if rows > 6 { (rows - stroke.rise) as f32 * self.dice.between(2.0, 4.0) } else { 0.0 };
            let life = self.dice.between(16.0, 26.0) * (rows as f32).min(5.0);
            let piece =
                Particle::debris(victim.feet + offset, stroke.glyph(victim.faces_left), stroke.ink, life);
            self.particles.add(piece.moving(velocity).after(KILL_FLASH_TICKS + crumbling));
        }
    }

    /// The figure stays behind for a moment, as a ghost.
    pub(super) fn afterimage(&mut self, victim: &Victim<'_>, pose: Pose, ink: Rgb) {
        for stroke in &victim.sprite.frame(pose, 0).strokes {
            let at = victim.feet + stroke_offset(victim.sprite, stroke, victim.faces_left);
            self.particles
                .add(Particle::mote(at, stroke.glyph(victim.faces_left), ink, 12.0).moving(victim.push));
        }
    }
}
