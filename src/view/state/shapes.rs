//! Arrangements of particles: sprays, rings, arcs and shattered figures.

use std::f32::consts::TAU;

use super::boss::Letters;
use super::effects::Effects;

use super::particles::Particle;
use crate::cell::{Face, LooseCell, Piece, Point, Rgb};
use crate::game::{Mark, MarkSet};
use crate::view::figures::{Figure, spot_of_letter};
use crate::view::palette::{attack_colour, mark_colour};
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
const LINK_TICKS: f32 = 18.0;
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

    /// Strings a mark from one point to another, a link after a link.
    pub(super) fn links(&mut self, from: WorldPos, to: WorldPos, mark: Mark) {
        const SPACING: f32 = 0.45;
        const ROWS: f32 = 1.05;
        if self.particles.is_busy() {
            return;
        }
        let count = ((to - from).length() / SPACING) as usize;
        for link in 1..count {
            let along = link as f32 / count as f32;
            let at = from.mixed(to, along).raised(1.6 * along * (1.0 - along));
            let spark = Particle::spark(at, mark.glyph(), mark_colour(mark), LINK_TICKS);
            let tilt = if link % 2 == 0 { 0.25 } else { -0.25 };
            self.particles.add(
                spark
                    .sized(Face::Serif, ROWS)
                    .turned(tilt)
                    .after(4.0 * along),
            );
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
