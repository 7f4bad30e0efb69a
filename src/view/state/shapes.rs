//! Arrangements of particles: sprays, rings, swings, arcs and shattered figures.

use std::f32::consts::TAU;

use super::boss::Letters;
use super::effects::Effects;
use super::lights::Wave;
use super::particles::Particle;
use crate::cell::{Face, LooseCell, Piece, Point, Rgb};
use crate::game::{Area, MarkSet, Zone};
use crate::view::figures::{Figure, spot_of_letter};
use crate::view::palette::{INK, attack_colour, mark_colour};
use crate::view::projection::WorldPos;

/// The height at which weapons swing and hits land, in levels.
pub const WAIST: f32 = 0.7;
const KILL_FLASH_TICKS: f32 = 3.0;
/// The ticks between the breaking of one letter of a word and the next.
const BREAKING_TICKS: f32 = 7.0;
/// In a crowd, a letter of fewer rows than this tumbles whole, and does not break.
const SMALL_LETTER_ROWS: f32 = 1.45;
/// A spark travels about this many times its first step.
const SPARK_RANGE: f32 = 6.5;

// How many ticks each kind of particle lasts.
const RISING_TICKS: f32 = 30.0;
const RING_TICKS: f32 = 16.0;
const SWUNG_MARK_TICKS: f32 = 16.0;
const FLUNG_MARK_TICKS: f32 = 20.0;
const AFTERIMAGE_TICKS: f32 = 12.0;

impl Effects {
    /// Throws sparks out from a spot, each with `push` added to its velocity.
    pub(super) fn spray(
        &mut self,
        at: WorldPos,
        count: usize,
        glyphs: &str,
        ink: Rgb,
        push: WorldPos,
    ) {
        let count = if self.particles.is_busy() {
            count / 3
        } else {
            count
        };
        for _ in 0..count {
            let outward = self.dice.scatter(0.16);
            let climb = self.dice.between(-0.04, 0.12);
            let glyph = self.dice.roll().ascii(glyphs);
            let life = self.dice.between(10.0, 22.0);
            let spark = Particle::spark(at, glyph, ink, life);
            self.particles
                .add(spark.moving(push + outward.raised(climb)));
        }
    }

    /// Floats sparks up from around a spot.
    pub(super) fn rise(&mut self, at: WorldPos, count: usize, glyphs: &str, ink: Rgb) {
        for _ in 0..count {
            let from = at + self.dice.scatter(0.7);
            let glyph = self.dice.roll().ascii(glyphs);
            let velocity = WorldPos::up(self.dice.between(0.1, 0.3));
            let delay = self.dice.between(0.0, 10.0);
            let spark = Particle::spark(from, glyph, ink, RISING_TICKS);
            self.particles.add(spark.moving(velocity).after(delay));
        }
    }

    /// Sends a ring of sparks out to `radius`, after `delay` ticks.
    pub(super) fn ring(&mut self, at: WorldPos, radius: f32, glyphs: &str, ink: Rgb, delay: f32) {
        let density = if self.particles.is_busy() { 2.0 } else { 4.0 };
        let count = (radius * density) as usize;
        for (index, glyph) in glyphs.chars().cycle().take(count).enumerate() {
            let angle = TAU * index as f32 / count as f32;
            let velocity = WorldPos::towards(angle, radius / SPARK_RANGE);
            let spark = Particle::spark(at.raised(0.2), glyph, ink, RING_TICKS + radius);
            self.particles.add(spark.moving(velocity).after(delay));
        }
    }

    /// Shows the path of a blade through its zone: a thrust along a line, or else a crescent.
    pub(super) fn swing(&mut self, feet: WorldPos, zone: Zone, marks: MarkSet, plain: Rgb) {
        const TIP_SPARKS: usize = 4;
        const TIP_RADIUS: f32 = 1.0;

        let origin = feet.raised(WAIST);
        let aim = WorldPos::from(zone.aim).angle();
        let reach = zone.area.radius() as f32 + 0.55;
        if let Area::Line(..) = zone.area {
            let hilt = origin + WorldPos::towards(aim, 0.6);
            let tip = origin + WorldPos::towards(aim, reach);
            self.fling(tip.raised(-WAIST), marks, TIP_RADIUS);
            self.streak(hilt, tip, marks, plain);
            self.spray(tip, TIP_SPARKS, "-+", plain, WorldPos::towards(aim, 0.1));
            return;
        }

        let degrees = if let Area::Cone(_, degrees) = zone.area {
            degrees
        } else {
            180
        };
        let half = (degrees as f32 + 22.0).min(180.0).to_radians();
        let crescent = Wave::Crescent {
            colour: attack_colour(marks, 0, INK),
            bearing: aim,
            spread: (1.2 * half).min(TAU / 2.0),
        };
        self.shockwave(origin, crescent, 1.2 * reach);

        // The line's own marks are flung from the edge.
        let gaps = ((1.3 * half * reach) as usize + 1).max(marks.iter().count().saturating_sub(1));
        for (index, mark) in marks.iter().cycle().take(gaps + 1).enumerate() {
            let along = index as f32 / gaps as f32;
            let outward = WorldPos::towards(aim + half * (2.0 * along - 1.0), 1.0);
            let from = origin + outward * reach;
            let spark = Particle::spark(from, mark.glyph(), mark_colour(mark), SWUNG_MARK_TICKS)
                .sized(Face::Serif, 0.7);
            self.particles
                .add(spark.moving(outward * 0.07).after(3.0 * along));
        }
    }

    /// Sends each of an attack's marks flying out to `radius`.
    pub(super) fn fling(&mut self, at: WorldPos, marks: MarkSet, radius: f32) {
        if self.particles.is_busy() {
            return;
        }
        for mark in marks.iter() {
            let way = WorldPos::towards(self.dice.between(0.0, TAU), radius / SPARK_RANGE);
            let spark = Particle::spark(
                at.raised(WAIST),
                mark.glyph(),
                mark_colour(mark),
                FLUNG_MARK_TICKS,
            );
            self.particles
                .add(spark.sized(Face::Serif, 0.8).moving(way));
        }
    }

    /// Lays a straight line of light, in the colours of `marks`.
    fn streak(&mut self, from: WorldPos, to: WorldPos, marks: MarkSet, plain: Rgb) {
        let way = to - from;
        let count = way.length() as usize + 1;
        let rows = (way.column() / 2.0).hypot(way.row()) / count as f32;
        for index in 0..count {
            let along = (index as f32 + 0.5) / count as f32;
            let ink = attack_colour(marks, index, plain);
            let life = 9.0 + 6.0 * along;
            let spark = Particle::spark(from.mixed(to, along), LooseCell::RULE, ink, life)
                .sized(Face::Mono, rows)
                .turned(way.bearing());
            self.particles.add(spark.after(2.0 * along));
        }
    }

    /// Lays a crooked line of light. Every other stretch has the colours of `marks`.
    pub(super) fn lightning(&mut self, from: WorldPos, to: WorldPos, marks: MarkSet, plain: Rgb) {
        let bends = if self.particles.is_busy() {
            1
        } else {
            (to - from).length() as usize + 2
        };
        let mut last = from;
        for bend in 1..=bends {
            let stray = if bend == bends {
                WorldPos::ZERO
            } else {
                self.dice.scatter(0.3).raised(self.dice.between(0.0, 0.5))
            };
            let next = from.mixed(to, bend as f32 / bends as f32) + stray;
            let marks = if bend % 2 == 0 {
                marks
            } else {
                MarkSet::default()
            };
            self.streak(last, next, marks, plain);
            last = next;
        }
    }

    /// Makes some of a figure's letters flash white, and then fly apart in pieces, one after another.
    /// `glyph`, if there is one, stands in for the figure's own.
    pub(super) fn shatter(
        &mut self,
        figure: &Figure,
        letters: Letters,
        glyph: Option<char>,
        feet: WorldPos,
        push: WorldPos,
    ) {
        let breaking = figure
            .letters()
            .enumerate()
            .filter(|&(letter, _)| letters.has(letter));
        for (order, (_, (group, body))) in breaking.enumerate() {
            let glyph = glyph.unwrap_or(body.glyph);
            let life = 16.0 * group.size.min(3.0);
            let whole = Particle::debris(spot_of_letter(group, feet), glyph, body.ink, life)
                .sized(body.face, group.size)
                .after(KILL_FLASH_TICKS + BREAKING_TICKS * order as f32);

            if group.size < SMALL_LETTER_ROWS && self.particles.is_busy() {
                self.tumble(whole, [0.0; 2], push);
            } else {
                for piece in Piece::all() {
                    self.tumble(whole.cut_to(piece), piece.middle(), push);
                }
            }
        }
    }

    /// Throws a bit of debris outwards. `offset` is where it lay, from the middle of its letter.
    fn tumble(&mut self, debris: Particle, offset: Point, push: WorldPos) {
        let [across, down] = offset;
        let outward = WorldPos::upright(across, 0.0) * 1.6 + self.dice.scatter(0.04);
        let climb = self.dice.between(0.04, 0.1) - 0.08 * down;
        let spin = self.dice.between(-0.2, 0.2);
        let velocity = (push * 0.05 + outward).raised(climb);
        self.particles.add(debris.moving(velocity).spinning(spin));
    }

    /// Leaves a ghost of a figure's letters behind for a moment.
    pub(super) fn afterimage(
        &mut self,
        figure: &Figure,
        feet: WorldPos,
        ink: Rgb,
        drift: WorldPos,
    ) {
        for (group, body) in figure.letters() {
            let ghost = Particle::mote(
                spot_of_letter(group, feet),
                body.glyph,
                ink,
                AFTERIMAGE_TICKS,
            );
            self.particles
                .add(ghost.sized(body.face, group.size).moving(drift));
        }
    }
}
