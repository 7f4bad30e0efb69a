//! Turns each of a tick's cues into particles, flashes, shakes and banners.

use super::banner::Banner;
use super::boss::Letters;
use super::effects::Effects;
use super::lights::FlashSize;
use super::lights::Wave;
use super::particles::Particle;
use super::shapes::WAIST;
use crate::cell::Rgb;
use crate::game::{
    Cue, CueKind, Damage, Loot, Mark, MarkSet, Mode, RenderState, Shape, TrapStyle, Vec2, Zone,
};
use crate::view::art::Art;
use crate::view::figures::Figure;
use crate::view::palette::{DANGER, FLAME, GOLD, INK, MAGIC, STEEL, attack_colour, mark_colour};
use crate::view::projection::WorldPos;

const STILL: WorldPos = WorldPos::ZERO;

const HIT_INK: Rgb = Rgb::hex(0xffe8b0);
const DUST_INK: Rgb = Rgb::hex(0xe8c0a0);
const HIT_FLASH: FlashSize = FlashSize {
    strength: 0.25,
    radius: 2.5,
};
const BLAST_FLASH_STRENGTH: f32 = 0.6;

// How many sparks each thing throws.
const MISSILE_SPARKS: usize = 3;
const HIT_SPARKS: usize = 2;
const CRITICAL_SPARKS: usize = 4;
const HURT_SPARKS: usize = 10;
const HEALING_SPARKS: usize = 4;
const DUST_SPARKS: usize = 1;
const GOLD_SPARKS: usize = 3;
const LOOT_SPARKS: usize = 12;
const LEVEL_SPARKS: usize = 14;
const BONUS_SPARKS: usize = 8;
const FIRE_SPARKS: usize = 6;

// How far each thing shakes the camera, in rows.
const CRITICAL_SHAKE: f32 = 0.18;
const GATE_SHAKE: f32 = 0.25;
const HEAVY_BLOW_SHAKE: f32 = 0.3;
const HURT_SHAKE: f32 = 0.55;

/// The radius, in tiles, of the ring where a blow is blocked or a press lands.
const SMALL_RING: f32 = 1.0;
const NO_DELAY: f32 = 0.0;

impl Effects {
    pub(super) fn show(&mut self, cue: &Cue, state: &RenderState, art: &Art) {
        let at = WorldPos::from(cue.at).on(&state.floor);
        let waist = at.raised(WAIST);
        match cue.kind {
            CueKind::Swept {
                shape,
                marks,
                zone,
                sign,
            } => self.show_sweep(at, shape, marks, zone, sign),
            CueKind::Fused { idiom, push, .. } => {
                self.show_idiom(idiom, waist, unit(push), &art.legend)
            }
            CueKind::Shot { marks } => {
                let ink = attack_colour(marks, 0, INK);
                self.spray(waist, MISSILE_SPARKS, ".'", ink, STILL);
            }
            CueKind::Arced { from, marks } => {
                let from = WorldPos::from(from).on(&state.floor).raised(WAIST);
                self.lightning(from, waist, marks, mark_colour(Mark::Chain));
            }
            CueKind::Hit {
                damage,
                shape: Some(_),
                marks,
                push,
            } => {
                self.show_hit(at, damage, marks, unit(push));
                if damage.critical && !state.run.mode.rules().is_one_long_fight {
                    self.camera.shake(CRITICAL_SHAKE);
                }
            }
            CueKind::Blocked => self.ring(at.raised(0.5), SMALL_RING, "+", STEEL, NO_DELAY),
            CueKind::Killed { kind, push, .. } if art.legend.monsters[kind].is_boss => {
                self.fell_boss(kind, at, unit(push), art)
            }
            CueKind::Killed {
                kind,
                letter,
                push,
                fell,
                ..
            } => {
                let push = if fell { STILL } else { unit(push) };
                self.shatter(art.of_monster(kind), Letters::ALL, letter, at, push);
            }
            CueKind::EliteArrived(elite) => self.announce(Banner::Elite(elite)),
            CueKind::MissileEnded { is_hostile } => {
                let ink = if is_hostile { DANGER } else { INK };
                self.spray(waist, MISSILE_SPARKS, ".:", ink, STILL);
            }
            CueKind::HeroHurt => {
                self.hurt_at = self.clock;
                self.camera.shake(HURT_SHAKE);
                self.spray(waist, HURT_SPARKS, "*'`,", DANGER, STILL);
            }
            CueKind::HeroDied => self.show_hero_death(art.of_hero(state.hero.kind), at),
            CueKind::Healed => self.rise(at, HEALING_SPARKS, "+", mark_colour(Mark::Echo)),
            CueKind::Struck { is_heavy: true } => self.camera.shake(HEAVY_BLOW_SHAKE),
            CueKind::TileStruck => {
                self.sweep(at.tile(), Rgb::WHITE);
                self.spray(at, DUST_SPARKS, "^'", DUST_INK, WorldPos::up(0.08));
            }
            CueKind::Sprung(trap) => self.show_trap(trap, at),
            CueKind::Vanished(kind) => {
                let figure = art.of_monster(kind);
                self.afterimage(figure, at, figure.ink, WorldPos::up(0.06));
            }
            CueKind::BossPhase => self.quake(at, MAGIC),
            CueKind::Collected(Loot::Gold(_)) => self.spray(waist, GOLD_SPARKS, "$.", GOLD, STILL),
            CueKind::Collected(_) => self.rise(at, LOOT_SPARKS, "*+'.", MAGIC),
            CueKind::LevelledUp => self.show_level_up(at),
            CueKind::RoomSeen(room) => self.height_map.write_room(state, room, self.clock),
            CueKind::FightBegan => {
                self.camera.shake(GATE_SHAKE);
                self.banners.dismiss(self.clock);
            }
            CueKind::FightWon => self.announce(Banner::Cleared),
            CueKind::Spelt(_) => self.rise(at, BONUS_SPARKS, "+'", GOLD),
            CueKind::BonusEarned => self.announce(Banner::Bonus),
            CueKind::BonusLost => self.spray(waist, BONUS_SPARKS, "×", STEEL, STILL),
            CueKind::Answered(event, index, is_lucky) => self.announce(Banner::Answer {
                event,
                index,
                is_lucky,
            }),
            CueKind::Surged(surge) => self.announce(Banner::Surge(surge)),
            CueKind::ChapterBegan => match state.run.mode {
                Mode::Story => self.announce(Banner::Chapter(state.floor.chapter)),
                Mode::Flood => self.announce(Banner::Flood),
                Mode::Stage => {}
            },
            CueKind::Dashed { .. }
            | CueKind::Hit { shape: None, .. }
            | CueKind::Read { .. }
            | CueKind::Warned
            | CueKind::Cried(_)
            | CueKind::Struck { is_heavy: false }
            | CueKind::Fired
            | CueKind::Gathering
            | CueKind::Refused
            | CueKind::Chose(_)
            | CueKind::MarkPlaced
            | CueKind::Victory => {}
        }
    }

    fn show_hit(&mut self, at: WorldPos, damage: Damage, marks: MarkSet, way: WorldPos) {
        let ink = attack_colour(marks, self.dice.roll().below(4), HIT_INK);
        let sparks = if damage.critical {
            CRITICAL_SPARKS
        } else {
            HIT_SPARKS
        };
        self.spray(at.raised(WAIST), sparks, "'`*.,-", ink, way * 0.1);
        self.flash(at, ink, HIT_FLASH);
    }

    fn show_hero_death(&mut self, figure: &Figure, at: WorldPos) {
        const RADIUS: f32 = 5.0;
        const DELAY_TICKS: f32 = 5.0;

        self.shatter(figure, Letters::ALL, None, at, STILL);
        self.ring(at, RADIUS, "·", GOLD, DELAY_TICKS);
        self.shockwave(at, Wave::Ring(GOLD), RADIUS);
    }

    fn show_level_up(&mut self, at: WorldPos) {
        const RING_RADIUS: f32 = 2.5;
        const SHOCKWAVE_RADIUS: f32 = 3.0;

        self.ring(at, RING_RADIUS, "+·", GOLD, NO_DELAY);
        self.shockwave(at, Wave::Ring(GOLD), SHOCKWAVE_RADIUS);
        self.rise(at, LEVEL_SPARKS, "^|'", GOLD);
        self.announce(Banner::LevelUp);
    }

    /// Shows an attack that covers a zone round `middle`. `sign` is the sign of its idiom, if it has one.
    fn show_sweep(
        &mut self,
        middle: WorldPos,
        shape: Shape,
        marks: MarkSet,
        zone: Zone,
        sign: Option<char>,
    ) {
        let plain = match shape {
            Shape::Burst => mark_colour(Mark::Burst),
            Shape::Echo => mark_colour(Mark::Echo),
            Shape::Blade | Shape::Bolt | Shape::Dash | Shape::Shard | Shape::Arc => STEEL,
        };
        let ink = attack_colour(marks, 0, plain);
        for tile in zone.tiles() {
            self.sweep(tile, ink.scaled(0.8));
        }

        match shape {
            Shape::Blade | Shape::Dash => self.swing(middle, zone, marks, plain),
            Shape::Bolt | Shape::Shard | Shape::Burst | Shape::Arc | Shape::Echo => {
                let radius = zone.area.radius() as f32 + 0.5;
                let mut buffer = [0; 4];
                let glyphs: &str = match sign {
                    Some(sign) => sign.encode_utf8(&mut buffer),
                    None if shape == Shape::Echo => ";",
                    None => "!*",
                };
                let flash = FlashSize {
                    strength: BLAST_FLASH_STRENGTH,
                    radius: radius + 1.0,
                };
                self.ring(middle, radius, glyphs, plain, NO_DELAY);
                self.fling(middle, marks, radius);
                self.shockwave(middle, Wave::Ring(ink), radius);
                self.flash(middle, ink, flash);
            }
        }
    }

    fn show_trap(&mut self, trap: TrapStyle, at: WorldPos) {
        const SPIKE_TICKS: f32 = 20.0;

        match trap {
            TrapStyle::Spikes => {
                for (column, glyph) in (-2..=2).zip("/▲▲▲\\".chars()) {
                    let foot = at + WorldPos::upright(column as f32, 0.0);
                    let spike = Particle::spark(foot, glyph, STEEL, SPIKE_TICKS);
                    self.particles.add(spike.moving(WorldPos::up(0.05)));
                }
            }
            TrapStyle::Press => self.ring(at, SMALL_RING, "=·", FLAME, NO_DELAY),
            TrapStyle::Fire => self.rise(at, FIRE_SPARKS, "^)(", FLAME),
            TrapStyle::Erasure => {}
        }
    }
}

/// A step of one tile, in the direction of `push`.
fn unit(push: Vec2) -> WorldPos {
    WorldPos::towards(WorldPos::from(push).angle(), 1.0)
}
