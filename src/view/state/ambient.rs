//! The particles that need no cue.

use super::effects::Effects;
use super::particles::Particle;
use crate::game::{Mark, RenderState, SeenBody, SeenFloor, TileLook};
use crate::view::art::Art;
use crate::view::palette::{FLAME, INK, mark_colour};
use crate::view::projection::WorldPos;
use crate::view::theme::Theme;

const STILL: WorldPos = WorldPos::ZERO;
/// The air is stirred within this many tiles of the hero.
const AIR_REACH: f32 = 13.0;
/// How many levels a mote climbs or sinks in its life, unless it first reaches its greatest age.
const MOTE_TRAVEL: f32 = 2.5;
const MAX_MOTE_TICKS: f32 = 120.0;
/// The most bodies that give off flames at once.
const MAX_BURNING: usize = 12;

// The ticks from each thing that is given off to the next.
const MOTE_PERIOD: usize = 2;
const AFTERIMAGE_PERIOD: usize = 2;
const RIPPLE_PERIOD: usize = 8;
const FLAME_PERIOD: usize = 10;

impl Effects {
    /// Adds what things give off all the time: the air's motes, the hero's wake, and flames.
    pub(super) fn shed(&mut self, state: &RenderState, art: &Art) {
        self.stir_air(state, art);
        self.shed_wake(state, art);
        self.shed_flames(state);
    }

    /// Picks a spot near the hero, and lets embers rise from it if it is hot, or else sets a mote adrift over it.
    fn stir_air(&mut self, state: &RenderState, art: &Art) {
        let feet = WorldPos::from(state.hero.body.position());
        let spot = (feet + self.dice.scatter(AIR_REACH)).on(&state.floor);
        let ground = self.height_map.block(spot.tile(), self.clock).ground;
        if matches!(ground, TileLook::Lava | TileLook::Brazier) {
            self.rise(spot, 2, ".'", FLAME);
        } else if ground != TileLook::Void && self.is_due(MOTE_PERIOD) {
            self.add_mote(spot, art.theme(state.floor.chapter));
        }
    }

    fn add_mote(&mut self, spot: WorldPos, theme: &Theme) {
        let (glyph, climb) = theme.mote;
        let start_height = if climb < 0.0 { 2.6 } else { 0.4 };
        let life = (MOTE_TRAVEL / climb.abs()).min(MAX_MOTE_TICKS);
        let mote = Particle::mote(spot.raised(start_height), glyph, theme.lamp, life);
        let velocity = self.dice.scatter(0.006).raised(climb);
        self.particles.add(mote.moving(velocity));
    }

    /// Leaves afterimages behind a hero who has just dashed, and ripples round a hero who wades.
    fn shed_wake(&mut self, state: &RenderState, art: &Art) {
        /// The radius of a ripple, in tiles.
        const RIPPLE_RADIUS: f32 = 0.8;
        const NO_DELAY: f32 = 0.0;

        let hero = &state.hero;
        if !hero.body.glide.is_moving() {
            return;
        }

        let feet = WorldPos::from(hero.body.position()).on(&state.floor);
        let has_dashed = !hero.dash.is_ready();
        let is_wading = state.floor.map.get(hero.body.tile()) == TileLook::Water;
        if has_dashed && self.is_due(AFTERIMAGE_PERIOD) {
            self.afterimage(art.of_hero(hero.kind), feet, INK, STILL);
        } else if is_wading && self.is_due(RIPPLE_PERIOD) {
            let ink = INK.scaled(0.7);
            self.ring(feet.raised(-0.2), RIPPLE_RADIUS, "~", ink, NO_DELAY);
        }
    }

    /// Lets a flame rise from each body that burns, the hero's first.
    fn shed_flames(&mut self, state: &RenderState) {
        if !self.is_due(FLAME_PERIOD) {
            return;
        }

        let mut flames_left = MAX_BURNING;
        if state.hero.is_burning {
            self.add_flame(&state.hero.body, &state.floor);
            flames_left -= 1;
        }
        let burning = state.monsters.iter().filter(|monster| monster.is_burning);
        for monster in burning.take(flames_left) {
            self.add_flame(&monster.body, &state.floor);
        }
    }

    fn add_flame(&mut self, body: &SeenBody, floor: &SeenFloor) {
        let at = WorldPos::from(body.position()).on(floor).raised(0.4);
        self.rise(at, 1, "^", mark_colour(Mark::Burn));
    }

    /// Whether something that happens once in every `period` ticks happens in this tick.
    fn is_due(&self, period: usize) -> bool {
        (self.clock as usize).is_multiple_of(period)
    }
}
