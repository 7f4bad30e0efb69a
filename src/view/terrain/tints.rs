//! Colour laid over whole tiles: warnings, and the ground that an attack has just swept.

use crate::cell::{Cell, Rgb};
use crate::game::{Mark, PatchLook, SeenMissile, Tile, TileGrid, Timer};
use crate::view::context::DrawContext;
use crate::view::palette::mark_colour;
use crate::view::projection::WorldPos;

const WARNING: Rgb = Rgb::hex(0xa80c20);
const EMBERS: Rgb = Rgb::hex(0xb82808);

// How strongly each thing tints its tile.
const WARNING_STRENGTH: f32 = 0.5;
const LANE_STRENGTH: f32 = 0.42;
const FIRE_STRENGTH: f32 = 0.7;
const TRAIL_STRENGTH: f32 = 0.05;

/// How near a warning's blow is, from 0 to 1. It goes by the time that is left, so of two warnings the fuller always
/// lands first.
fn urgency(countdown: Timer) -> f32 {
    const HALF_FULL_SECONDS: f32 = 0.4;
    0.5_f32.powf(countdown.left().seconds() / HALF_FULL_SECONDS)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TileTint {
    colour: Rgb,
    strength: f32,
    /// How near the blow is, from 0 to 1, if the tile is under a warning.
    pub urgency: Option<f32>,
    /// Whether the tile is under a warning, a fire, or the lane of a missile.
    pub is_harmful: bool,
}

impl TileTint {
    pub const NONE: Self = Self::plain(Rgb::BLACK, 0.0);

    const fn plain(colour: Rgb, strength: f32) -> Self {
        Self {
            colour,
            strength,
            urgency: None,
            is_harmful: false,
        }
    }

    fn harmful(colour: Rgb, strength: f32) -> Self {
        Self {
            is_harmful: true,
            ..Self::plain(colour, strength)
        }
    }

    fn warning(urgency: f32) -> Self {
        Self {
            urgency: Some(urgency),
            ..Self::harmful(WARNING, WARNING_STRENGTH)
        }
    }

    pub fn apply(self, cell: &mut Cell) {
        if self.strength > 0.0 {
            cell.paper = cell.paper.mixed(self.colour, self.strength);
            cell.ink = cell.ink.mixed(self.colour, self.strength);
        }
    }
}

#[derive(Default)]
pub struct TileTints {
    grid: TileGrid<TileTint>,
    tinted: Vec<Tile>,
}

impl TileTints {
    pub fn gather(&mut self, context: &DrawContext<'_>) {
        let state = context.state;
        self.grid.keep_size(state.floor.map.size());
        for tile in self.tinted.drain(..) {
            self.grid.set(tile, TileTint::NONE);
        }

        for patch in state.patches.iter() {
            let tint = match patch.look {
                PatchLook::Trail => TileTint::plain(mark_colour(Mark::Trail), TRAIL_STRENGTH),
                PatchLook::Fire => TileTint::harmful(EMBERS, FIRE_STRENGTH),
            };
            self.add(patch.tile, tint);
        }

        // A lane stays marked until its missile has passed.
        let hostile = state.missiles.iter().filter(|missile| missile.is_hostile());
        for tile in hostile.flat_map(lane_ahead) {
            self.add(tile, TileTint::harmful(WARNING, LANE_STRENGTH));
        }

        for swept in context.effects.lights.swept_tiles() {
            let strength = swept.strength(context.effects.clock) * context.flash_strength();
            self.add(swept.tile, TileTint::plain(swept.colour, strength));
        }

        for warning in state.warnings.iter() {
            let tint = TileTint::warning(urgency(warning.countdown));
            for &tile in &warning.tiles {
                self.add(tile, tint);
            }
        }
    }

    pub fn at(&self, tile: Tile) -> TileTint {
        self.grid.get(tile)
    }

    /// Each tile under a warning, with its urgency.
    pub fn warnings(&self) -> impl Iterator<Item = (Tile, f32)> {
        self.tinted
            .iter()
            .filter_map(|&tile| Some((tile, self.at(tile).urgency?)))
    }

    /// Tints a tile, unless its tint already wins: the most urgent warning wins, and then the strongest colour.
    fn add(&mut self, tile: Tile, tint: TileTint) {
        let old = self.at(tile);
        if (tint.urgency, tint.strength) > (old.urgency, old.strength) {
            self.grid.set(tile, tint);
            if old == TileTint::NONE {
                self.tinted.push(tile);
            }
        }
    }
}

/// The tiles that a missile has yet to cross.
fn lane_ahead(missile: &SeenMissile) -> impl Iterator<Item = Tile> + use<> {
    let from = WorldPos::from(missile.position);
    let half_step = WorldPos::towards(WorldPos::from(missile.velocity).angle(), 0.5);
    (0..=missile.lane).map(move |steps| (from + half_step * steps as f32).tile())
}
