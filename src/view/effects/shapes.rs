//! Arrangements of particles: sprays, rings, swings, arcs and shattered figures.

use std::f32::consts::TAU;

use super::boss::Letters;
use super::particles::Particle;
use super::state::Effects;
use crate::cell::{AuraKind, Face, LooseCell, Piece, Rgb};
use crate::game::{Area, MarkSet, Zone};
use crate::view::figures::{Figure, spot_of_letter};
use crate::view::palette::{INK, attack_colour, mark_colour};
use crate::view::projection::WorldPos;

/// The height at which weapons swing and hits land, in levels.
pub const WAIST: f32 = 0.7;
const KILL_FLASH_TICKS: f32 = 3.0;

impl Effects {
    pub(super) fn spray(
        &mut self,
        at: WorldPos,
        count: usize,
        glyphs: &str,
        ink: Rgb,
        push: WorldPos,
    ) {
        for _ in 0..if self.particles.is_busy() {
            count / 3
        } else {
            count
        } {
            let velocity = push
                + self
                    .dice
                    .scatter(0.16)
                    .raised(self.dice.between(-0.04, 0.12));
            let spark = Particle::spark(
                at,
                self.dice.roll().ascii(glyphs),
                ink,
                self.dice.between(10.0, 22.0),
            );
            self.particles.add(spark.moving(velocity));
        }
    }

    /// Glyphs that float up from around a spot.
    pub(super) fn rise(&mut self, at: WorldPos, count: usize, glyphs: &str, ink: Rgb) {
        for _ in 0..count {
            let spark = Particle::spark(
                at + self.dice.scatter(0.7),
                self.dice.roll().ascii(glyphs),
                ink,
                30.0,
            );
            self.particles.add(
                spark
                    .moving(WorldPos::new(0.0, 0.0, self.dice.between(0.1, 0.3)))
                    .after(self.dice.between(0.0, 10.0)),
            );
        }
    }

    /// A wave that runs out to `radius`.
    pub(super) fn ring(&mut self, at: WorldPos, radius: f32, glyphs: &str, ink: Rgb, delay: f32) {
        let count = (radius * if self.particles.is_busy() { 2.0 } else { 4.0 }) as usize;
        for (index, glyph) in glyphs.chars().cycle().take(count).enumerate() {
            // A spark travels about seven times its first step.
            let velocity = WorldPos::towards(TAU * index as f32 / count as f32, radius / 6.5);
            self.particles.add(
                Particle::spark(at.raised(0.2), glyph, ink, 16.0 + radius)
                    .moving(velocity)
                    .after(delay),
            );
        }
    }

    /// The path of a blade through its zone: a crescent, or a thrust.
    pub(super) fn swing(&mut self, zone: Zone, marks: MarkSet, plain: Rgb) {
        let origin = WorldPos::from(zone.origin).raised(WAIST);
        let aim = WorldPos::from(zone.aim).angle();
        let reach = zone.area.radius() as f32 + 0.55;
        let degrees = if let Area::Cone(_, degrees) = zone.area {
            degrees
        } else {
            180
        };
        if let Area::Line(..) = zone.area {
            let tip = origin + WorldPos::towards(aim, reach);
            self.fling(tip.raised(-WAIST), marks, 1.0);
            self.streak(origin + WorldPos::towards(aim, 0.6), tip, marks, plain);
            return self.spray(tip, 4, "-+", plain, WorldPos::towards(aim, 0.1));
        }
        let half = (degrees as f32 + 22.0).min(180.0).to_radians();
        // On screen, east is an eighth of a turn clockwise of right.
        let crescent = AuraKind::Crescent {
            colour: attack_colour(marks, 0, INK),
            bearing: aim + TAU / 8.0,
            spread: (1.2 * half).min(TAU / 2.0),
        };
        self.wave(origin, crescent, 1.2 * reach);
        // The line's own marks are flung from the edge.
        let count = ((1.3 * half * reach) as usize + 1).max(marks.iter().count().saturating_sub(1));
        for (index, mark) in marks.iter().cycle().take(count + 1).enumerate() {
            let along = index as f32 / count as f32;
            let outward = WorldPos::towards(aim + half * (2.0 * along - 1.0), 1.0);
            let spark = Particle::spark(
                origin + outward * reach,
                mark.glyph(),
                mark_colour(mark),
                16.0,
            );
            self.particles.add(
                spark
                    .sized(Face::Serif, 0.7)
                    .moving(outward * 0.07)
                    .after(3.0 * along),
            );
        }
    }

    /// Each of an attack's marks flies out to `radius`.
    pub(super) fn fling(&mut self, at: WorldPos, marks: MarkSet, radius: f32) {
        let is_busy = self.particles.is_busy();
        for mark in marks.iter().filter(|_| !is_busy) {
            let way = WorldPos::towards(self.dice.between(0.0, TAU), radius / 6.5);
            let spark = Particle::spark(at.raised(WAIST), mark.glyph(), mark_colour(mark), 20.0);
            self.particles
                .add(spark.sized(Face::Serif, 0.8).moving(way));
        }
    }

    pub(super) fn streak(&mut self, from: WorldPos, to: WorldPos, marks: MarkSet, plain: Rgb) {
        let way = to - from;
        let count = (to - from).length() as usize + 1;
        let rows = (way.column() / 2.0).hypot(way.row()) / count as f32;
        for index in 0..count {
            let along = (index as f32 + 0.5) / count as f32;
            let ink = attack_colour(marks, index, plain);
            let spark = Particle::spark(
                from.mixed(to, along),
                LooseCell::RULE,
                ink,
                9.0 + 6.0 * along,
            );
            self.particles.add(
                spark
                    .sized(Face::Mono, rows)
                    .turned(way.bearing(), 0.0)
                    .after(2.0 * along),
            );
        }
    }

    pub(super) fn lightning(&mut self, from: WorldPos, to: WorldPos, marks: MarkSet, plain: Rgb) {
        let bends = if self.particles.is_busy() {
            1
        } else {
            (to - from).length() as usize + 2
        };
        let mut last = from;
        for bend in 1..=bends {
            let stray = if bend == bends {
                WorldPos::default()
            } else {
                self.dice.scatter(0.3).raised(self.dice.between(0.0, 0.5))
            };
            let next = from.mixed(to, bend as f32 / bends as f32) + stray;
            self.streak(
                last,
                next,
                if bend % 2 == 0 {
                    marks
                } else {
                    MarkSet::default()
                },
                plain,
            );
            last = next;
        }
    }

    /// These of its letters flash white, and then fly apart in pieces, one after another.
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
            .filter(|it| letters.has(it.0))
            .map(|it| it.1);
        for (index, (group, body)) in breaking.enumerate() {
            let whole = Particle::debris(
                spot_of_letter(group, feet),
                glyph.unwrap_or(body.glyph),
                body.ink,
                16.0 * group.size.min(3.0),
            );
            let whole = whole
                .sized(body.face, group.size)
                .after(KILL_FLASH_TICKS + 7.0 * index as f32);
            // In a crowd, the least of letters only tumble.
            let is_busy = self.particles.is_busy();
            let pieces = Piece::all()
                .map(Some)
                .take(if group.size < 1.45 && is_busy {
                    0
                } else {
                    usize::MAX
                });
            for piece in pieces.chain((group.size < 1.45 && is_busy).then_some(None)) {
                let [across, down] = piece.map_or([0.0; 2], Piece::middle);
                let outward = WorldPos::upright(across, 0.0) * 1.6 + self.dice.scatter(0.04);
                let velocity =
                    (push * 0.05 + outward).raised(self.dice.between(0.04, 0.1) - 0.08 * down);
                let part = piece.map_or(whole, |piece| whole.cut_to(piece));
                self.particles.add(
                    part.moving(velocity)
                        .turned(0.0, self.dice.between(-0.2, 0.2)),
                );
            }
        }
    }

    /// Its letters stay behind for a moment, as a ghost.
    pub(super) fn afterimage(
        &mut self,
        figure: &Figure,
        feet: WorldPos,
        ink: Rgb,
        drift: WorldPos,
    ) {
        for (group, body) in figure.letters() {
            let ghost = Particle::mote(spot_of_letter(group, feet), body.glyph, ink, 12.0);
            self.particles
                .add(ghost.sized(body.face, group.size).moving(drift));
        }
    }
}
