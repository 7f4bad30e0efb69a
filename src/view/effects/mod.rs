//! Turns each tick's cues into particles, flashes, shakes and banners.

mod boss;
mod camera;
mod idioms;
mod markers;
mod missiles;
mod numbers;
mod particles;
mod shapes;
mod state;
mod telegraphs;
mod threads;

pub use boss::lost_letters;
pub use markers::{draw_markers, draw_refuges};
pub use missiles::{draw_hostile_missiles, draw_own_missiles, lane_ahead};
pub use numbers::draw_numbers;
pub use state::{Banner, Edge, Effects, Enclosure};
pub use telegraphs::{draw_warnings, trace_hidden_warnings};
pub use threads::draw_threads;

use crate::cell::{AuraKind, Rgb};
use crate::game::{
    Cue, CueKind, Ground, Loot, Mark, MarkSet, Mode, RenderState, Shape, TrapStyle, Zone,
};
use crate::view::art::Art;

use crate::view::palette::{DANGER, FLAME, GOLD, INK, MAGIC, STEEL, attack_colour, mark_colour};
use crate::view::projection::WorldPos;
use boss::Letters;
use particles::Particle;
use shapes::WAIST;

/// After this, a step turns a chapter's title page.
const TITLE_PAGE_TICKS: f32 = 50.0;
const STILL: WorldPos = WorldPos::new(0.0, 0.0, 0.0);

impl Effects {
    /// Call it with what is seen after each tick.
    pub fn tick(&mut self, state: &RenderState, art: &Art) {
        if self.chapter != state.floor.chapter {
            *self = Self::arriving(state);
            return;
        }
        self.age(state);
        let Self {
            height_map,
            particles,
            dice,
            clock,
            ..
        } = self;
        height_map.follow(state, *clock, |tile| {
            for _ in 0..4 {
                let at = (WorldPos::from(tile) + dice.scatter(0.5)).raised(-0.05);
                particles.add(
                    Particle::debris(
                        at,
                        dice.roll().letter(),
                        art.theme(state.floor.chapter).coping,
                        40.0,
                    )
                    .moving(dice.scatter(0.01)),
                );
            }
        });
        state.cues.iter().for_each(|cue| self.show(cue, state, art));
        self.follow_boss(state, art);
        if self.is_arriving && self.clock > TITLE_PAGE_TICKS && state.hero.body.glide.is_moving() {
            self.turn_title_page();
        }
        if !self.particles.is_busy() {
            self.shed(state, art);
        }
    }

    fn show(&mut self, cue: &Cue, state: &RenderState, art: &Art) {
        let at = WorldPos::from(cue.at);
        let waist = WorldPos::from(cue.at).raised(WAIST);
        let unit = |push| WorldPos::towards(WorldPos::from(push).angle(), 1.0);
        match cue.kind {
            CueKind::Swept {
                shape,
                marks,
                zone,
                sign,
            } => self.show_sweep(shape, marks, zone, sign),
            CueKind::Fused { idiom, push, .. } => {
                self.show_idiom(idiom, waist, unit(push), &art.legend)
            }
            CueKind::Shot { marks } => {
                self.spray(waist, 3, ".'", attack_colour(marks, 0, INK), STILL)
            }
            CueKind::Arced { from, marks } => self.lightning(
                WorldPos::from(from).raised(WAIST),
                waist,
                marks,
                mark_colour(Mark::Chain),
            ),
            CueKind::Hit {
                damage,
                shape: Some(_),
                marks,
                push,
            } => {
                let ink = attack_colour(marks, self.dice.roll().below(4), Rgb::hex(0xffe8b0));
                self.spray(
                    waist,
                    if damage.critical { 4 } else { 2 },
                    "'`*.,-",
                    ink,
                    unit(push) * 0.1,
                );
                self.flash(at, ink, 0.25, 2.5);
                self.camera
                    .shake(if damage.critical && state.run.mode != Mode::Flood {
                        0.18
                    } else {
                        0.0
                    });
            }
            CueKind::Blocked => self.ring(at.raised(0.5), 1.0, "+", STEEL, 0.0),
            CueKind::Killed { kind, push, .. } if art.legend.monsters[kind].is_boss => {
                self.fell_boss(kind, at, unit(push), art)
            }
            CueKind::Killed {
                kind,
                letter,
                push,
                fell,
                ..
            } => self.shatter(
                art.of_monster(kind),
                Letters::ALL,
                letter,
                at,
                if fell { STILL } else { unit(push) },
            ),
            CueKind::EliteArrived(elite) => self.announce(Banner::Elite(elite)),
            CueKind::MissileEnded { is_hostile } => {
                self.spray(waist, 3, ".:", if is_hostile { DANGER } else { INK }, STILL)
            }
            CueKind::HeroHurt => {
                self.hurt_at = self.clock;
                self.camera.shake(0.55);
                self.spray(waist, 10, "*'`,", DANGER, STILL);
            }
            CueKind::HeroDied => {
                self.shatter(art.of_hero(state.hero.kind), Letters::ALL, None, at, STILL);
                self.ring(at, 5.0, "·", GOLD, 5.0);
                self.wave(at, AuraKind::Ring(GOLD), 5.0);
            }
            CueKind::Healed => self.rise(at, 4, "+", mark_colour(Mark::Echo)),
            CueKind::Struck { is_heavy: true } => self.camera.shake(0.3),
            CueKind::TileStruck => {
                self.sweep(at.tile(), Rgb::WHITE);
                self.spray(at, 1, "^'", Rgb::hex(0xff8060), STILL.raised(0.08));
            }
            CueKind::Sprung(trap) => self.show_trap(trap, at),
            CueKind::Vanished(kind) => {
                let figure = art.of_monster(kind);
                self.afterimage(figure, at, figure.ink, STILL.raised(0.06));
            }
            CueKind::BossPhase => self.quake(at, MAGIC),
            CueKind::Collected(Loot::Gold(_)) => self.spray(waist, 3, "$.", GOLD, STILL),
            CueKind::Collected(_) => self.rise(at, 12, "*+'.", MAGIC),
            CueKind::LevelledUp => {
                self.ring(at, 2.5, "+·", GOLD, 0.0);
                self.wave(at, AuraKind::Ring(GOLD), 3.0);
                self.rise(at, 14, "^|'", GOLD);
                self.announce(Banner::LevelUp);
            }
            CueKind::RoomSeen(room) => self.height_map.write_room(state, room, self.clock),
            CueKind::FightBegan => {
                self.camera.shake(0.25);
                self.dismiss_banner();
                if let Some(objective) = state.objective() {
                    self.announce(Banner::Objective(objective.kind));
                }
            }
            CueKind::FightWon => self.announce(Banner::Cleared),
            CueKind::Spelt(_) => self.rise(at, 8, "+'", GOLD),
            CueKind::BonusEarned => self.announce(Banner::Bonus),
            CueKind::BonusLost => self.spray(waist, 8, "×", STEEL, STILL),
            CueKind::Answered(event, index, is_lucky) => {
                self.announce(Banner::Answer(event, index, is_lucky))
            }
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

    fn show_sweep(&mut self, shape: Shape, marks: MarkSet, zone: Zone, sign: Option<char>) {
        let middle = WorldPos::from(zone.origin);
        let radius = zone.area.radius() as f32 + 0.5;
        let plain = match shape {
            Shape::Burst => mark_colour(Mark::Burst),
            Shape::Echo => mark_colour(Mark::Echo),
            Shape::Blade | Shape::Bolt | Shape::Dash | Shape::Shard | Shape::Arc => STEEL,
        };
        let ink = attack_colour(marks, 0, plain);
        zone.tiles()
            .for_each(|tile| self.sweep(tile, ink.scaled(0.8)));
        match shape {
            Shape::Blade | Shape::Dash => self.swing(zone, marks, plain),
            Shape::Bolt | Shape::Shard | Shape::Burst | Shape::Arc | Shape::Echo => {
                let mut room = [0; 4];
                let usual = if shape == Shape::Echo { ";" } else { "!*" };
                self.ring(
                    middle,
                    radius,
                    sign.map_or(usual, |sign| sign.encode_utf8(&mut room)),
                    plain,
                    0.0,
                );
                self.fling(middle, marks, radius);
                self.wave(middle, AuraKind::Ring(ink), radius);
                self.flash(middle, ink, 0.6, radius + 1.0);
            }
        }
    }

    fn show_trap(&mut self, trap: TrapStyle, at: WorldPos) {
        match trap {
            TrapStyle::Spikes => {
                for (column, glyph) in [
                    (-2.0, '/'),
                    (-1.0, '▲'),
                    (0.0, '▲'),
                    (1.0, '▲'),
                    (2.0, '\\'),
                ] {
                    self.particles.add(
                        Particle::spark(at + WorldPos::upright(column, 0.0), glyph, STEEL, 20.0)
                            .moving(STILL.raised(0.05)),
                    );
                }
            }
            TrapStyle::Press => self.ring(at, 1.0, "=·", FLAME, 0.0),
            TrapStyle::Fire => self.rise(at, 6, "^)(", FLAME),
            TrapStyle::Erasure => {}
        }
    }

    /// What things give off all the time: the air's motes, flames, and the hero's wake.
    fn shed(&mut self, state: &RenderState, art: &Art) {
        let hero = &state.hero;
        let theme = art.theme(state.floor.chapter);
        let tick = self.clock as usize;
        let feet = WorldPos::from(hero.body.position());
        let near = feet + self.dice.scatter(13.0);
        let ground = self.height_map.block(near.tile(), self.clock).ground;
        if matches!(ground, Ground::Lava | Ground::Brazier) {
            self.rise(near, 2, ".'", FLAME);
        } else if ground != Ground::Void && tick.is_multiple_of(2) {
            let (glyph, climb) = theme.mote;
            let life = (2.5 / climb.abs()).min(120.0);
            let mote = Particle::mote(
                near.raised(if climb < 0.0 { 2.6 } else { 0.4 }),
                glyph,
                theme.lamp,
                life,
            );
            self.particles
                .add(mote.moving(self.dice.scatter(0.006).raised(climb)));
        }
        if hero.body.glide.is_moving() {
            if !hero.dash.is_ready() && tick.is_multiple_of(2) {
                self.afterimage(art.of_hero(hero.kind), feet, INK, STILL);
            } else if state.floor.map.get(hero.body.tile()) == Ground::Water
                && tick.is_multiple_of(8)
            {
                self.ring(feet.raised(-0.2), 0.8, "~", INK.scaled(0.7), 0.0);
            }
        }
        let burning = state.monsters.iter().filter(|monster| monster.is_burning);
        for monster in burning.take(if tick.is_multiple_of(10) { 12 } else { 0 }) {
            self.rise(
                WorldPos::from(monster.body.position()).raised(0.4),
                1,
                "^",
                mark_colour(Mark::Burn),
            );
        }
    }
}
