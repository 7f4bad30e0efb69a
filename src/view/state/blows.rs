//! How the hero's blows are shown: the swing, the hit, the stagger, and the marks that act in them.

use super::effects::Effects;
use super::lights::{FlashSize, Wave};
use super::particles::Particle;
use super::reading::Act;
use super::shapes::WAIST;
use super::slashes::{Contact, Slash};
use crate::cell::{Face, Rgb};
use crate::game::{
    Class, Force, Line, Mark, MarkSet, SeenHero, SeenLine, Shape, Slots, Stroke, Zone,
};
use crate::view::palette::{DANGER, GOLD, INK, STEEL, attack_colour, mark_colour};
use crate::view::projection::WorldPos;

const HIT_INK: Rgb = Rgb::hex(0xffe8b0);
const HIT_FLASH: FlashSize = FlashSize {
    strength: 0.25,
    radius: 2.5,
};
const BLAST_FLASH_STRENGTH: f32 = 0.6;
const BOSS_OPENING_SHAKE: f32 = 0.7;
const SLAM_SHAKE: f32 = 0.25;

/// An attack that covers a zone.
pub struct Sweep {
    pub shape: Shape,
    pub marks: MarkSet,
    pub zone: Zone,
    pub sign: Option<char>,
    pub force: Force,
    pub stroke: Option<Stroke>,
}

/// What a hit of some force knocks out of its victim, and does to the camera.
struct Impact {
    letters: usize,
    /// The speed of the fastest letter, in tiles a tick.
    speed: f32,
    /// How far the camera is kicked, in tiles.
    kick: f32,
}

impl Impact {
    fn of(force: Force) -> Self {
        let (letters, speed, kick) = match force {
            Force::Light => (1, 0.1, 0.0),
            Force::Plain => (4, 0.16, 0.05),
            Force::Heavy => (9, 0.26, 0.16),
        };
        Self {
            letters,
            speed,
            kick,
        }
    }
}

impl Effects {
    pub(super) fn show_sweep(&mut self, at: WorldPos, sweep: &Sweep) {
        let plain = match sweep.shape {
            Shape::Burst => mark_colour(Mark::Burst),
            Shape::Echo => mark_colour(Mark::Echo),
            Shape::Dash => INK,
            Shape::Blade | Shape::Bolt | Shape::Shard | Shape::Arc => STEEL,
        };
        let ink = attack_colour(sweep.marks, 0, plain);
        for tile in sweep.zone.tiles() {
            self.sweep(tile, ink.scaled(0.8));
        }
        if matches!(sweep.shape, Shape::Blade | Shape::Dash) {
            self.show_swing(at, sweep, ink);
        } else {
            self.show_blast(at, sweep, plain);
        }
    }

    fn show_swing(&mut self, at: WorldPos, sweep: &Sweep, ink: Rgb) {
        let area = sweep.zone.area;
        let stroke = sweep.stroke.unwrap_or(Stroke::suited_to(area));
        if stroke == Stroke::Slam && sweep.force == Force::Heavy {
            self.camera.shake(SLAM_SHAKE);
        }
        self.slashes.add(Slash {
            at,
            bearing: WorldPos::from(sweep.zone.aim).angle(),
            area,
            stroke,
            // The hero does not stop for a dash's hit, so nor does its path.
            force: if sweep.shape == Shape::Dash {
                Force::Light
            } else {
                sweep.force
            },
            ink,
            sign: sweep.sign,
            since: self.clock,
        });
    }

    fn show_blast(&mut self, at: WorldPos, sweep: &Sweep, ink: Rgb) {
        const NO_DELAY: f32 = 0.0;
        let radius = sweep.zone.area.radius() as f32 + 0.5;
        let own = if sweep.shape == Shape::Echo { ';' } else { '!' };
        let mut buffer = [0; 4];
        let glyphs = sweep.sign.unwrap_or(own).encode_utf8(&mut buffer);
        let flash = FlashSize {
            strength: BLAST_FLASH_STRENGTH,
            radius: radius + 1.0,
        };
        self.ring(at, radius, glyphs, ink, NO_DELAY);
        self.shockwave(at, Wave::Ring(ink), radius);
        self.flash(at, ink, flash);
    }

    /// Knocks letters out of the far side of a victim.
    pub(super) fn show_hit(&mut self, at: WorldPos, force: Force, marks: MarkSet, way: WorldPos) {
        const FAN: f32 = 0.55;
        let impact = Impact::of(force);
        let ink = attack_colour(marks, self.dice.roll().below(4), HIT_INK);
        self.flash(at, ink, HIT_FLASH);
        self.camera.kick(way * impact.kick);
        if force != Force::Light {
            self.slashes.add_contact(Contact {
                at: (at + way * 0.25).raised(WAIST + 0.2),
                force,
                since: self.clock,
            });
        }

        let count = if self.particles.is_busy() {
            impact.letters / 4
        } else {
            impact.letters
        };
        for _ in 0..count {
            let outward = WorldPos::towards(way.angle() + self.dice.between(-FAN, FAN), 1.0);
            let speed = impact.speed * self.dice.between(0.6, 1.4);
            let velocity = (outward * speed * 1.6).raised(self.dice.between(-0.04, 0.16));
            let from = (at + outward * 0.35).raised(WAIST);
            let mut letter = Particle::spark(
                from,
                self.dice.roll().letter(),
                ink,
                self.dice.between(14.0, 24.0),
            );
            if force != Force::Light {
                letter = letter
                    .sized(Face::Serif, self.dice.between(0.45, 0.8))
                    .spinning(self.dice.between(-0.2, 0.2));
            }
            self.particles.add(letter.moving(velocity));
        }
    }

    /// Shows a monster's `!` knocked off its head.
    pub(super) fn show_broken_wind_up(&mut self, at: WorldPos, away: WorldPos) {
        const TICKS: f32 = 40.0;
        let alarm = Particle::debris(at.raised(2.0), '!', DANGER.mixed(Rgb::WHITE, 0.7), TICKS);
        let velocity = (away * 0.05).raised(0.13);
        self.particles
            .add(alarm.sized(Face::Mono, 1.7).moving(velocity).spinning(0.3));
    }

    pub(super) fn show_boss_opening(&mut self, at: WorldPos) {
        const RADIUS: f32 = 4.5;
        self.ring(at, RADIUS, "✶", GOLD, 0.0);
        self.shockwave(at, Wave::Ring(GOLD), RADIUS);
        self.camera.shake(BOSS_OPENING_SHAKE);
    }

    /// Has the marks of a hit act on its victim, in the order in which the hero has written them.
    /// A spawner acts when its children are made.
    pub(super) fn read_hit(
        &mut self,
        at: WorldPos,
        way: WorldPos,
        marks: MarkSet,
        hero: &SeenHero,
    ) {
        if marks == MarkSet::default() {
            return;
        }
        let written = hero.lines.iter().flat_map(|line| line.sentence.marks());
        for mark in written.filter(|&mark| marks.has(mark) && mark.class() != Class::Spawner) {
            self.act(mark, at, way, hero);
        }
    }

    /// Lights the slots that an attack carries out, and has the spawner that made it act.
    pub(super) fn read_slots(
        &mut self,
        at: WorldPos,
        way: WorldPos,
        (line, slots): (Line, Slots),
        hero: &SeenHero,
    ) {
        self.reading.light(line, slots, self.clock);
        let sentence = hero.line(line).sentence;
        let marks = slots.iter().filter_map(|slot| *sentence.0.get(slot)?);
        // An attack carries out the spawner that made it, which comes first, and any that is escaped.
        if let Some(first) = marks.take(1).find(|mark| mark.class() == Class::Spawner) {
            self.act(first, at, way, hero);
        }
    }

    fn act(&mut self, mark: Mark, at: WorldPos, way: WorldPos, hero: &SeenHero) {
        let copies_in =
            |line: &SeenLine| line.sentence.marks().filter(|&other| other == mark).count();
        let copies = hero.lines.iter().map(copies_in).max().unwrap_or(1);
        self.reading.queue(Act {
            mark,
            at,
            way,
            copies,
            since: self.clock,
        });
    }
}
