//! What the effects remember from tick to tick.

use super::boss::ShownBoss;
use super::camera::Camera;
use super::particles::Particles;
use crate::cell::{AuraKind, Rgb};
use crate::game::{
    Chapter, EliteKind, EventKind, MonsterKind, Objective, RenderState, Surge, Tile,
};
use crate::view::art::Art;
use crate::view::brush::Brush;
use crate::view::light::{Lamp, Light};
use crate::view::noise::Dice;
use crate::view::projection::WorldPos;
use crate::view::terrain::HeightMap;

const MAX_FLASHES: usize = 8;
const MAX_WAVES: usize = 4;
const WAVE_TICKS: f32 = 20.0;
const MAX_SWEPT_TILES: usize = 400;
/// Light that swells this gently, however often it is asked for, stays under three flashes a second.
const FLASH_TICKS: f32 = 24.0;
const SWEEP_TICKS: f32 = 20.0;
const FADE_TICKS: f32 = 16.0;
const PAIN_TICKS: f32 = 28.0;
/// Long enough for the largest map to have been written.
const LONG_AGO: f32 = -1000.0;

/// Words that cross the screen for a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Banner {
    Chapter(Chapter),
    Flood,
    Boss(MonsterKind, Edge),
    /// Counted from 0.
    Phase(MonsterKind, u8, Edge),
    Elite(EliteKind),
    Objective(Objective),
    Surge(Surge),
    /// With its index, and whether its chance came off.
    Answer(EventKind, usize, bool),
    Bonus,
    Cleared,
    BossFallen,
    LevelUp,
}

/// Of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
}

impl Banner {
    pub fn edge(self) -> Edge {
        if let Self::Boss(_, edge) | Self::Phase(.., edge) = self {
            edge
        } else {
            Edge::Top
        }
    }

    fn ticks(self) -> f32 {
        match self {
            Self::Chapter(_) | Self::Flood | Self::Answer(..) => 300.0,
            Self::Boss(..) | Self::Objective(_) | Self::Surge(_) | Self::BossFallen => 170.0,
            Self::Phase(..) | Self::Elite(_) | Self::Bonus => 130.0,
            Self::Cleared | Self::LevelUp => 70.0,
        }
    }
}

/// The room of the last fight. As it shuts, its gates gather and all else falls into shadow.
#[derive(Clone, Copy, Default)]
pub struct Enclosure {
    pub room: usize,
    /// From 0 to 1.
    pub shut: f32,
}

/// A ring or a crescent of light that runs outwards.
#[derive(Clone, Copy)]
struct Wave {
    at: WorldPos,
    kind: AuraKind,
    radius: f32,
}

/// Everything that is only for the eye. The rules never see it.
pub struct Effects {
    pub(super) chapter: Chapter,
    pub(in crate::view) height_map: HeightMap,
    pub(in crate::view) camera: Camera,
    /// Ticks since this floor was first shown.
    pub(in crate::view) clock: f32,
    pub(super) particles: Particles,
    pub(super) dice: Dice,
    /// Each with the tick at which it began.
    flashes: Vec<(Lamp, f32)>,
    waves: Vec<(Wave, f32)>,
    sweeps: Vec<(Tile, Rgb, f32)>,
    banner: Option<(Banner, f32)>,
    pub(in crate::view) enclosure: Enclosure,
    pub(super) hurt_at: f32,
    /// Idioms beyond this many share a place.
    pub(super) idioms_shown_at: [f32; Self::IDIOMS_REMEMBERED],
    pub(in crate::view) boss: Option<ShownBoss>,
    /// The floor is writing itself in, so its chapter gets a whole page.
    pub(in crate::view) is_arriving: bool,
}

impl Effects {
    pub(super) const IDIOMS_REMEMBERED: usize = 32;

    /// The floor is already there.
    pub fn new(state: &RenderState) -> Self {
        Self::written_at(state, LONG_AGO)
    }

    /// For a jump into a replay: a fight's gates and walls are already up, and its boss makes no entrance.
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

    /// For a small arena that is seen whole.
    pub fn with_fixed_camera(state: &RenderState) -> Self {
        Self {
            camera: Camera::fixed(state),
            ..Self::new(state)
        }
    }

    /// The floor writes itself in around the hero.
    pub fn arriving(state: &RenderState) -> Self {
        Self::written_at(state, -12.0)
    }

    fn written_at(state: &RenderState, tick: f32) -> Self {
        Self {
            chapter: state.floor.chapter,
            height_map: HeightMap::new(state, tick),
            camera: Camera::new(state),
            clock: 0.0,
            particles: Particles::default(),
            dice: Dice::default(),
            flashes: Vec::with_capacity(MAX_FLASHES),
            waves: Vec::with_capacity(MAX_WAVES),
            sweeps: Vec::with_capacity(MAX_SWEPT_TILES),
            banner: None,
            enclosure: Enclosure::default(),
            hurt_at: LONG_AGO,
            idioms_shown_at: [LONG_AGO; Self::IDIOMS_REMEMBERED],
            boss: None,
            is_arriving: tick > LONG_AGO,
        }
    }

    pub(super) fn age(&mut self, state: &RenderState) {
        self.clock += 1.0;
        self.camera.tick(state);
        let Enclosure { room, shut } = &mut self.enclosure;
        let fight = state.fight;
        *room = fight.map_or(*room, |fight| fight.room);
        *shut += (f32::from(fight.is_some()) - *shut) * 0.04;
        self.particles.tick(&state.floor.map);
        self.flashes
            .retain(|flash| self.clock - flash.1 < FLASH_TICKS);
        self.waves.retain(|wave| self.clock - wave.1 < WAVE_TICKS);
        self.sweeps
            .retain(|sweep| self.clock - sweep.2 < SWEEP_TICKS);
        self.banner
            .take_if(|(banner, since)| self.clock - *since > banner.ticks());
    }

    pub(super) fn flash(&mut self, at: WorldPos, colour: Rgb, strength: f32, radius: f32) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push((
                Lamp {
                    at,
                    light: Light::of(colour, strength),
                    radius,
                },
                self.clock,
            ));
        }
    }

    pub(super) fn wave(&mut self, at: WorldPos, kind: AuraKind, radius: f32) {
        if self.waves.len() < MAX_WAVES {
            self.waves.push((Wave { at, kind, radius }, self.clock));
        }
    }

    pub(super) fn sweep(&mut self, tile: Tile, colour: Rgb) {
        if self.sweeps.len() < MAX_SWEPT_TILES {
            self.sweeps.push((tile, colour, self.clock));
        }
    }

    /// A small piece of news does not interrupt a large one.
    pub(super) fn announce(&mut self, banner: Banner) {
        if self.banner.is_none_or(|(old, _)| {
            old.ticks() <= banner.ticks()
                || matches!(banner, Banner::Boss(..) | Banner::Objective(_))
        }) {
            self.banner = Some((banner, self.clock));
        }
    }

    pub(super) fn turn_title_page(&mut self) {
        if matches!(self.banner, Some((Banner::Chapter(_), _))) {
            self.dismiss_banner();
        }
    }

    /// It begins to fade now.
    pub(super) fn dismiss_banner(&mut self) {
        if let Some((banner, since)) = &mut self.banner {
            *since = since.min(self.clock + FADE_TICKS - banner.ticks());
        }
    }

    pub fn has_banner(&self) -> bool {
        self.banner.is_some()
    }

    /// With how visible it is, from 0 to 1.
    pub(in crate::view) fn banner(&self) -> Option<(Banner, f32)> {
        self.banner.map(|(banner, since)| {
            let age = self.clock - since;
            (
                banner,
                (age.min(banner.ticks() - age) / FADE_TICKS).clamp(0.0, 1.0),
            )
        })
    }

    pub(in crate::view) fn flashes(&self) -> impl Iterator<Item = Lamp> {
        self.flashes.iter().map(|&(lamp, since)| Lamp {
            light: lamp.light * self.left(since, FLASH_TICKS),
            ..lamp
        })
    }

    pub(in crate::view) fn sweeps(&self) -> impl Iterator<Item = (Tile, Rgb, f32)> {
        self.sweeps
            .iter()
            .map(|&(tile, colour, since)| (tile, colour, 0.12 * self.left(since, SWEEP_TICKS)))
    }

    /// How red the edges of the screen are, from 0 to 1.
    pub(in crate::view) fn pain(&self, state: &RenderState) -> f32 {
        self.left(self.hurt_at, PAIN_TICKS)
            .max(if state.hero.body.health.is_low() {
                0.4
            } else {
                0.0
            })
    }

    pub(in crate::view) fn draw(&self, brush: &mut Brush<'_>, blend: f32, flash: f32) {
        for &(Wave { at, kind, radius }, since) in &self.waves {
            // A blade is at its full reach at once, and soon gone.
            let (ticks, start) = if matches!(kind, AuraKind::Crescent { .. }) {
                (0.7 * WAVE_TICKS, 0.15)
            } else {
                (WAVE_TICKS, 0.9)
            };
            let left = self.left(since - blend, ticks);
            brush.floor_aura(
                at,
                kind,
                radius * (1.15 - start * left * left),
                0.7 * flash * left.sqrt(),
            );
        }
        self.particles.draw(brush, blend, flash);
    }

    fn left(&self, since: f32, length: f32) -> f32 {
        (1.0 - (self.clock - since) / length).max(0.0).powi(2)
    }
}
