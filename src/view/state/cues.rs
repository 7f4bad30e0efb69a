//! Turns each of a tick's cues into particles, flashes, shakes and banners.

use super::banner::Banner;
use super::blows::Sweep;
use super::boss::Letters;
use super::effects::Effects;
use super::lights::Wave;

use super::shapes::WAIST;
use crate::cell::Rgb;
use crate::game::{Cue, CueKind, Loot, Mark, Mode, RenderState, Vec2};
use crate::view::art::Art;
use crate::view::figures::Figure;
use crate::view::palette::{DANGER, GOLD, INK, MAGIC, STEEL, attack_colour, mark_colour};
use crate::view::projection::WorldPos;

pub(super) const STILL: WorldPos = WorldPos::ZERO;

pub(super) const DUST_INK: Rgb = Rgb::hex(0xe8c0a0);
// How many sparks each thing throws.
const MISSILE_SPARKS: usize = 3;

const HURT_SPARKS: usize = 10;
const HEALING_SPARKS: usize = 4;
const DUST_SPARKS: usize = 1;
const GOLD_SPARKS: usize = 3;
const LOOT_SPARKS: usize = 12;
const LEVEL_SPARKS: usize = 14;
const BONUS_SPARKS: usize = 8;

// How far each thing shakes the camera, in rows.
const CRITICAL_SHAKE: f32 = 0.18;
const GATE_SHAKE: f32 = 0.25;
const HEAVY_BLOW_SHAKE: f32 = 0.3;
const HURT_SHAKE: f32 = 0.55;

/// The radius, in tiles, of the ring where a blow is blocked or a press lands.
pub(super) const SMALL_RING: f32 = 1.0;
pub(super) const NO_DELAY: f32 = 0.0;

impl Effects {
    pub(super) fn show(&mut self, cue: &Cue, state: &RenderState, art: &Art) {
        let at = WorldPos::from(cue.at).on(&state.floor);
        let waist = at.raised(WAIST);
        let away = || unit(cue.at - state.hero.body.position());

        match cue.kind {
            CueKind::Swept {
                shape,
                marks,
                zone,
                sign,
                force,
                stroke,
            } => self.show_sweep(
                at,
                &Sweep {
                    shape,
                    marks,
                    zone,
                    sign,
                    force,
                    stroke,
                },
            ),
            CueKind::Read { line, slots } => {
                self.read_slots(at, away(), (line, slots), &state.hero)
            }
            CueKind::Staggered {
                is_a_boss: true, ..
            } => self.show_boss_opening(at),
            CueKind::Staggered {
                has_lost_a_wind_up: true,
                ..
            } => self.show_broken_wind_up(at, away()),
            CueKind::Fused { idiom, push, .. } => {
                self.show_idiom(idiom, waist, unit(push), &art.legend)
            }
            CueKind::Shot { marks } => {
                let ink = attack_colour(marks, 0, INK);
                self.spray(waist, MISSILE_SPARKS, ".'", ink, STILL);
            }
            CueKind::Arced { from, marks, by } => {
                let from = WorldPos::from(from).on(&state.floor).raised(WAIST);
                self.lightning(from, waist, marks, mark_colour(by.unwrap_or(Mark::Chain)));
                if let Some(mark) = by {
                    self.links(from, waist, mark);
                }
            }
            CueKind::Hit {
                damage,
                shape: Some(_),
                marks,
                push,
                force,
            } => {
                self.show_hit(at, force, marks, unit(push));
                self.read_hit(at, unit(push), marks, &state.hero);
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
            CueKind::Broke { look, fall } => {
                self.show_breakage(at, look, fall, art.theme(state.floor.chapter))
            }
            CueKind::Soaked => self.rise(at, BONUS_SPARKS, "o.'", INK),
            CueKind::SecretFound => self.announce(Banner::Secret),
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
                Mode::Stage | Mode::Bindery => {}
            },
            CueKind::Dashed { .. }
            | CueKind::Hit { shape: None, .. }
            | CueKind::Staggered { .. }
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
}

/// A step of one tile, in the direction of `push`.
fn unit(push: Vec2) -> WorldPos {
    WorldPos::towards(WorldPos::from(push).angle(), 1.0)
}
