//! The particles that need no cue.

use super::effects::Effects;
use super::particles::Particle;
use crate::game::{Mark, RenderState, TileLook};
use crate::view::art::Art;
use crate::view::palette::{FLAME, INK, mark_colour};
use crate::view::projection::WorldPos;

const STILL: WorldPos = WorldPos::ZERO;

impl Effects {
    /// Adds what things give off all the time: the air's motes, flames, and the hero's wake.
    pub(super) fn shed(&mut self, state: &RenderState, art: &Art) {
        let hero = &state.hero;
        let theme = art.theme(state.floor.chapter);
        let tick = self.clock as usize;
        let feet = WorldPos::from(hero.body.position());
        let near = feet + self.dice.scatter(13.0);
        let ground = self.height_map.block(near.tile(), self.clock).ground;
        if matches!(ground, TileLook::Lava | TileLook::Brazier) {
            self.rise(near, 2, ".'", FLAME);
        } else if ground != TileLook::Void && tick.is_multiple_of(2) {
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
            } else if state.floor.map.get(hero.body.tile()) == TileLook::Water
                && tick.is_multiple_of(8)
            {
                self.ring(feet.raised(-0.2), 0.8, "~", INK.scaled(0.7), 0.0);
            }
        }
        let monsters = state.monsters.iter().filter(|monster| monster.is_burning);
        let hero = state.hero.is_burning.then_some(&state.hero.body);
        let burning = hero
            .into_iter()
            .chain(monsters.map(|monster| &monster.body));
        for body in burning.take(if tick.is_multiple_of(10) { 12 } else { 0 }) {
            self.rise(
                WorldPos::from(body.position()).raised(0.4),
                1,
                "^",
                mark_colour(Mark::Burn),
            );
        }
    }
}
