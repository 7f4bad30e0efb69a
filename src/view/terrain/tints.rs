//! Colour laid over whole tiles: warnings, and the ground that an attack has just swept.

use crate::cell::{Cell, Rgb};
use crate::game::{Mark, PatchLook, Tile, TileGrid, Timer, Warning};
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
pub struct TileTint {
    colour: Rgb,
    strength: f32,
    /// How near its blow is, from 0 to 1, if this is a warning.
    pub urgency: Option<f32>,
    /// A warning, a fire, or the lane of a missile.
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

    fn warning(urgency: f32) -> Self {
        Self {
            colour: WARNING,
            strength: 0.5,
            urgency: Some(urgency),
            is_harmful: true,
        }
    }

    pub fn apply(self, cell: &mut Cell) {
        if self.strength > 0.0 {
            (cell.paper, cell.ink) = (
                cell.paper.mixed(self.colour, self.strength),
                cell.ink.mixed(self.colour, self.strength),
            );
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
        self.grid.keep_covering(&state.floor.map);
        self.tinted
            .drain(..)
            .for_each(|tile| self.grid.set(tile, TileTint::NONE));
        for patch in state.patches.iter() {
            match patch.look {
                PatchLook::Trail => {
                    self.add(patch.tile, TileTint::plain(mark_colour(Mark::Trail), 0.05))
                }
                PatchLook::Fire => self.add(
                    patch.tile,
                    TileTint {
                        is_harmful: true,
                        ..TileTint::plain(EMBERS, 0.7)
                    },
                ),
            }
        }
        // A lane stays marked until its missile has passed.
        let hostile = state.missiles.iter().filter(|missile| missile.is_hostile());
        for tile in hostile.flat_map(lane_ahead) {
            self.add(
                tile,
                TileTint {
                    is_harmful: true,
                    ..TileTint::plain(WARNING, 0.42)
                },
            );
        }
        for (tile, colour, strength) in context.effects.sweeps() {
            self.add(
                tile,
                TileTint::plain(colour, strength * context.flash_strength()),
            );
        }
        for Warning {
            countdown, tiles, ..
        } in state.warnings.iter()
        {
            tiles
                .iter()
                .for_each(|&tile| self.add(tile, TileTint::warning(urgency(*countdown))));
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

    /// The most urgent warning wins, and then the strongest colour.
    fn add(&mut self, tile: Tile, tint: TileTint) {
        let old = self.at(tile);
        if (tint.urgency, tint.strength) > (old.urgency, old.strength) {
            self.grid.set(tile, tint);
            self.tinted.extend((old == TileTint::NONE).then_some(tile));
        }
    }
}
