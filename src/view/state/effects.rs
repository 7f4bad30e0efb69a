//! The [`Effects`]: what they hold, how they start, and the order of their tick.

use super::banner::{Banner, Banners, ShownBanner};
use super::boss::ShownBoss;
use super::camera::Camera;
use super::height_map::HeightMap;
use super::lights::Wave;
use super::lights::{FlashSize, Lights, fade_out};
use super::particles::{Particle, Particles};
use super::reading::{Reading, SlotLights};
use super::slashes::Slashes;
use super::topples::Topples;
use super::tread::Tread;
use crate::cell::Rgb;
use crate::game::{Chapter, RenderState, Tile};
use crate::view::art::Art;
use crate::view::noise::Dice;
use crate::view::projection::WorldPos;

/// The ticks for which the edges of the screen stay red after the hero is hurt.
const PAIN_TICKS: f32 = 28.0;
/// How red the edges of the screen stay while the hero's health is low.
const LOW_HEALTH_PAIN: f32 = 0.4;
/// A tick so far back that the largest map has been written since.
const LONG_AGO: f32 = -1000.0;
/// The tick in which a floor began to write itself in, as the hero arrives on it.
const JUST_NOW: f32 = -12.0;
/// After this many ticks, a step turns a chapter's title page.
const TITLE_PAGE_TICKS: f32 = 50.0;
/// The letters that drop from a tile as it falls away, and how long each lasts.
const CRUMBS: usize = 4;
const CRUMB_TICKS: f32 = 40.0;

/// The room of the last fight. As it shuts, its gates gather and all else falls into shadow.
#[derive(Clone, Copy, Default)]
pub struct Enclosure {
    pub room: usize,
    /// How far the room has shut, from 0 to 1.
    pub shut: f32,
}

impl Enclosure {
    fn tick(&mut self, state: &RenderState) {
        /// The share of the way to open or shut that is covered in a tick.
        const PACE: f32 = 0.04;

        if let Some(fight) = state.fight {
            self.room = fight.room;
        }
        let goal = f32::from(state.fight.is_some());
        self.shut += (goal - self.shut) * PACE;
    }
}

/// Everything that is only for the eye. The rules never see it.
pub struct Effects {
    chapter: Chapter,
    /// The ticks since this floor was first shown.
    pub(in crate::view) clock: f32,
    pub(in crate::view) height_map: HeightMap,
    pub(in crate::view) camera: Camera,
    pub(in crate::view) particles: Particles,
    pub(in crate::view) lights: Lights,
    pub(in crate::view) slashes: Slashes,
    pub(in crate::view) reading: Reading,
    pub(in crate::view) tread: Tread,
    pub(in crate::view) topples: Topples,
    pub(in crate::view) enclosure: Enclosure,
    pub(in crate::view) boss: Option<ShownBoss>,
    /// Whether the floor wrote itself in around the hero. If so, its chapter gets a whole page.
    pub(in crate::view) is_arriving: bool,
    pub(super) banners: Banners,
    pub(super) dice: Dice,
    /// The tick in which the hero was last hurt.
    pub(super) hurt_at: f32,
    /// The tick in which each idiom was last shown. Idioms beyond the array's length share a place.
    pub(super) idioms_shown_at: [f32; Self::IDIOMS_REMEMBERED],
}

impl Effects {
    pub(super) const IDIOMS_REMEMBERED: usize = 32;

    /// Effects for a floor that is already there.
    pub fn new(state: &RenderState) -> Self {
        Self::written_at(state, LONG_AGO)
    }

    /// Effects for a jump into a replay: a fight's gates and walls are already up, and its boss makes no entrance.
    pub fn joining(state: &RenderState, art: &Art) -> Self {
        let mut effects = Self::new(state);
        effects.height_map.follow(state, LONG_AGO, |_| {});
        effects.boss = state.boss().map(|boss| ShownBoss::of(boss, art, LONG_AGO));
        if let Some(fight) = state.fight {
            effects.enclosure = Enclosure {
                room: fight.room,
                shut: 1.0,
            };
        }
        effects
    }

    /// Effects for a small arena that is seen whole.
    pub fn with_fixed_camera(state: &RenderState) -> Self {
        Self {
            camera: Camera::fixed(state),
            ..Self::new(state)
        }
    }

    /// Effects for a floor that writes itself in around the hero.
    pub fn arriving(state: &RenderState) -> Self {
        Self::written_at(state, JUST_NOW)
    }

    fn written_at(state: &RenderState, tick: f32) -> Self {
        Self {
            chapter: state.floor.chapter,
            clock: 0.0,
            height_map: HeightMap::new(state, tick),
            camera: Camera::new(state),
            particles: Particles::default(),
            lights: Lights::default(),
            slashes: Slashes::default(),
            reading: Reading::default(),
            tread: Tread::new(state),
            topples: Topples::default(),
            enclosure: Enclosure::default(),
            boss: None,
            is_arriving: tick > LONG_AGO,
            banners: Banners::default(),
            dice: Dice::default(),
            hurt_at: LONG_AGO,
            idioms_shown_at: [LONG_AGO; Self::IDIOMS_REMEMBERED],
        }
    }

    /// Advances the effects by one tick. Call this with what is seen after each tick of the world.
    pub fn tick(&mut self, state: &RenderState, art: &Art) {
        if self.chapter != state.floor.chapter {
            *self = Self::arriving(state);
            return;
        }

        self.age(state);
        self.follow_terrain(state, art);
        for cue in state.cues.iter() {
            self.show(cue, state, art);
        }
        self.follow_boss(state, art);
        if self.is_arriving && self.clock > TITLE_PAGE_TICKS && state.hero.body.glide.is_moving() {
            self.banners.turn_title_page(self.clock);
        }
        if !self.particles.is_busy() {
            self.shed(state, art);
        }
    }

    fn age(&mut self, state: &RenderState) {
        self.clock += 1.0;
        self.camera.tick(state);
        self.enclosure.tick(state);
        self.tread.tick(state);
        self.particles.tick(&state.floor);
        self.lights.drop_faded(self.clock);
        self.banners.drop_faded(self.clock);
        self.topples.drop_fallen(self.clock);
    }

    /// Brings the height map up to date, and crumbles each tile that has fallen away into letters.
    fn follow_terrain(&mut self, state: &RenderState, art: &Art) {
        let Self {
            height_map,
            particles,
            dice,
            clock,
            ..
        } = self;
        height_map.follow(state, *clock, |tile| {
            let ink = art.theme(state.floor.chapter).coping;
            for _ in 0..CRUMBS {
                let at = (WorldPos::from(tile) + dice.scatter(0.5))
                    .on(&state.floor)
                    .raised(-0.05);
                let crumb = Particle::debris(at, dice.roll().letter(), ink, CRUMB_TICKS);
                particles.add(crumb.moving(dice.scatter(0.01)));
            }
        });
    }

    pub(super) fn announce(&mut self, banner: Banner) {
        self.banners.announce(banner, self.clock);
    }

    pub(super) fn flash(&mut self, at: WorldPos, colour: Rgb, size: FlashSize) {
        self.lights.add_flash(at, colour, size, self.clock);
    }

    pub(super) fn shockwave(&mut self, at: WorldPos, kind: Wave, radius: f32) {
        self.lights.add_shockwave(at, kind, radius, self.clock);
    }

    pub(super) fn sweep(&mut self, tile: Tile, colour: Rgb) {
        self.lights.add_swept_tile(tile, colour, self.clock);
    }

    pub fn slot_lights(&self) -> SlotLights {
        self.reading.slot_lights(self.clock)
    }

    pub fn has_banner(&self) -> bool {
        self.banner().is_some()
    }

    pub(in crate::view) fn banner(&self) -> Option<ShownBanner> {
        self.banners.shown(self.clock)
    }

    /// How red the edges of the screen are, from 0 to 1.
    pub(in crate::view) fn pain(&self, state: &RenderState) -> f32 {
        let lasting = if state.hero.body.health.is_low() {
            LOW_HEALTH_PAIN
        } else {
            0.0
        };
        self.share_left(self.hurt_at, PAIN_TICKS).max(lasting)
    }

    /// The share that is left of something which began in the tick `since`, and fades over `length` ticks.
    pub(in crate::view) fn share_left(&self, since: f32, length: f32) -> f32 {
        fade_out(self.clock - since, length)
    }
}
