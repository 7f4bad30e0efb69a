//! Colour laid over whole tiles: warnings, and the ground that an attack has just swept.

use crate::cell::{Cell, Rgb};
use crate::game::{Mark, PatchKind, Tile, TileGrid, Timer};
use crate::view::context::DrawContext;
use crate::view::effects::lane_ahead;
use crate::view::palette::mark_colour;

const WARNING: Rgb = Rgb::hex(0xa80c20);
const EMBERS: Rgb = Rgb::hex(0xb82808);

/// From 0 to 1. It goes by the time that is left, so of two warnings the fuller always lands first.
fn urgency(countdown: Timer) -> f32 {
    const HALF_FULL_SECONDS: f32 = 0.4;
    0.5_f32.powf(countdown.left().seconds() / HALF_FULL_SECONDS)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stain {
    colour: Rgb,
    strength: f32,
    /// How near its blow is, from 0 to 1, if this is a warning.
    pub urgency: Option<f32>,
    /// A warning, a fire, or the lane of a missile.
    pub is_harmful: bool,
}

impl Stain {
    pub const NONE: Self = Self::tint(Rgb::BLACK, 0.0);

    const fn tint(colour: Rgb, strength: f32) -> Self {
        Self { colour, strength, urgency: None, is_harmful: false }
    }

    fn warning(urgency: f32) -> Self {
        Self { colour: WARNING, strength: 0.5, urgency: Some(urgency), is_harmful: true }
    }

    pub fn apply(self, cell: &mut Cell) {
        if self.strength > 0.0 {
            (cell.paper, cell.ink) =
                (cell.paper.mixed(self.colour, self.strength), cell.ink.mixed(self.colour, self.strength));
        }
    }
}

#[derive(Default)]
pub struct Stains {
    grid: TileGrid<Stain>,
    stained: Vec<Tile>,
}

impl Stains {
    pub fn gather(&mut self, context: &DrawContext<'_>) {
        let (objects, map) = (&context.world.objects, context.world.space.map());
        self.grid.keep_covering(map);
        self.stained.drain(..).for_each(|tile| self.grid.set(tile, Stain::NONE));
        for patch in objects.patches.values() {
            match patch.kind {
                PatchKind::Trail(_) => self.add(patch.tile, Stain::tint(mark_colour(Mark::Trail), 0.05)),
                PatchKind::Fire(_) => {
                    self.add(patch.tile, Stain { is_harmful: true, ..Stain::tint(EMBERS, 0.7) })
                }
                PatchKind::Hole(_) | PatchKind::Wall(_) => {}
            }
        }
        // A lane stays marked until its missile has passed.
        let hostile = objects.missiles.values().filter(|missile| missile.is_hostile());
        for tile in hostile.flat_map(lane_ahead) {
            self.add(tile, Stain { is_harmful: true, ..Stain::tint(WARNING, 0.42) });
        }
        for (tile, colour, strength) in context.effects.sweeps() {
            self.add(tile, Stain::tint(colour, strength * context.flash_strength()));
        }
        for (_, countdown, tiles) in objects.warnings() {
            tiles.iter().for_each(|&tile| self.add(tile, Stain::warning(urgency(countdown))));
        }
    }

    pub fn at(&self, tile: Tile) -> Stain {
        self.grid.get(tile)
    }

    /// Each tile under a warning, with its urgency.
    pub fn warnings(&self) -> impl Iterator<Item = (Tile, f32)> {
        self.stained.iter().filter_map(|&tile| Some((tile, self.at(tile).urgency?)))
    }

    /// The most urgent warning wins, and then the strongest colour.
    fn add(&mut self, tile: Tile, stain: Stain) {
        let old = self.at(tile);
        if (stain.urgency, stain.strength) > (old.urgency, old.strength) {
            self.grid.set(tile, stain);
            self.stained.extend((old == Stain::NONE).then_some(tile));
        }
    }
}
