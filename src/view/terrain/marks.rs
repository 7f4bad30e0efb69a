//! What is written over whole tiles: warnings, lanes, fire, and the ground that an attack has just swept.

use super::texture::Texel;
use crate::cell::{Rgb, Script};
use crate::game::{Mark, PatchLook, SeenMissile, Tile, TileGrid, Timer};
use crate::view::context::DrawContext;
use crate::view::palette::{GOLD, mark_colour};
use crate::view::projection::WorldPos;

// The paper and the ink of a warning, before and after it has filled.
const WAITING: [Rgb; 2] = [Rgb::hex(0x980c18), Rgb::hex(0xff9c90)];
const FILLED: [Rgb; 2] = [Rgb::hex(0xc01c28), Rgb::hex(0xffe8e0)];
const EMBERS: [Rgb; 2] = [Rgb::hex(0x481804), Rgb::hex(0xff9820)];
const TRAIL_STRENGTH: f32 = 0.2;
const FORECAST_STRENGTH: f32 = 0.42;

/// How near a warning's blow is, from 0 to 1. It goes by the time that is left, so of two warnings the fuller always
/// lands first.
fn urgency(countdown: Timer) -> f32 {
    const HALF_FULL_SECONDS: f32 = 0.3;
    0.5_f32.powf(countdown.left().seconds() / HALF_FULL_SECONDS)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TileMark {
    #[default]
    None,
    /// The floor's own prose, in another colour.
    Tint {
        colour: Rgb,
        strength: f32,
    },
    Fire,
    /// A surface that hurts. It writes itself, and only needs the edge.
    Harm,
    /// The way that a missile has yet to fly, with the chevron that points along it.
    Lane(char),
    Warning {
        /// Each warning has an outline of its own, so that two that touch can be told apart.
        number: u32,
        urgency: f32,
        /// Where the blow comes from.
        source: WorldPos,
        /// The warning has filled out to this many tiles from its source.
        filled: f32,
    },
}

impl TileMark {
    pub fn is_warning(self) -> bool {
        matches!(self, Self::Warning { .. })
    }

    /// The mark that shows on a tile, given whether its surface hurts.
    pub fn on_surface(self, hurts: bool) -> Self {
        if hurts && !self.is_harmful() {
            Self::Harm
        } else {
            self
        }
    }

    pub fn is_harmful(self) -> bool {
        self.outline() > 0
    }

    /// A number that two tiles share if no firm edge lies between their marks.
    pub fn outline(self) -> u32 {
        match self {
            Self::None | Self::Tint { .. } => 0,
            Self::Fire | Self::Harm => 1,
            Self::Lane(_) => 2,
            Self::Warning { number, .. } => 3 + number,
        }
    }

    /// Of two marks on one tile, that with the greater rank shows.
    fn rank(self) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Tint { strength, .. } => strength,
            Self::Lane(_) => 2.0,
            Self::Fire | Self::Harm => 3.0,
            Self::Warning { urgency, .. } => 4.0 + urgency,
        }
    }

    /// Writes the mark over the floor's own texel, at `spot`.
    pub fn write(self, floor: Texel, spot: WorldPos) -> Texel {
        let written = |glyph, [paper, ink]: [Rgb; 2], glow| Texel {
            glyph,
            ink,
            paper,
            radiance: 1.0,
            glow,
            script: Script::Warning,
        };
        // Until it fills, a warning only reddens the floor, so that its height and its steps still show.
        let waiting = |glyph| {
            written(
                glyph,
                [floor.paper.scaled(0.45).mixed(WAITING[0], 0.5), WAITING[1]],
                0,
            )
        };
        match self {
            Self::None | Self::Harm => floor,
            Self::Tint { colour, strength } => Texel {
                ink: floor.ink.mixed(colour, (4.0 * strength).min(1.0)),
                paper: floor.paper.mixed(colour, 0.5 * strength),
                ..floor
            },
            Self::Fire => written(floor.glyph.to_ascii_uppercase(), EMBERS, 60),
            Self::Lane(chevron) => waiting(chevron),
            Self::Warning { source, filled, .. } => {
                let way = WorldPos {
                    z: 0.0,
                    ..spot - source
                };
                if way.length() < filled {
                    written(chevron(way), FILLED, 24)
                } else {
                    waiting(chevron(way))
                }
            }
        }
    }
}

/// The chevron that points most nearly along `way` on screen.
fn chevron(way: WorldPos) -> char {
    let is_level = way.column().abs() > 2.0 * way.row().abs();
    match (is_level, way.column() > 0.0, way.row() > 0.0) {
        (true, true, _) => '>',
        (true, false, _) => '<',
        (false, _, true) => 'v',
        (false, _, false) => '^',
    }
}

#[derive(Default)]
pub struct TileMarks {
    grid: TileGrid<TileMark>,
    marked: Vec<Tile>,
}

impl TileMarks {
    pub fn gather(&mut self, context: &DrawContext<'_>) {
        let state = context.state;
        self.grid.keep_size(state.floor.map.size());
        for tile in self.marked.drain(..) {
            self.grid.set(tile, TileMark::None);
        }

        for patch in state.patches.iter() {
            let mark = match patch.look {
                PatchLook::Trail => TileMark::Tint {
                    colour: mark_colour(Mark::Trail),
                    strength: TRAIL_STRENGTH * (3.0 * (1.0 - patch.life.progress())).min(1.0),
                },
                PatchLook::Fire => TileMark::Fire,
            };
            self.add(patch.tile, mark);
        }
        for &tile in &state.forecast {
            self.add(
                tile,
                TileMark::Tint {
                    colour: GOLD,
                    strength: FORECAST_STRENGTH,
                },
            );
        }
        // A lane stays marked until its missile has passed.
        for missile in state.missiles.iter().filter(|missile| missile.is_hostile()) {
            for tile in lane_ahead(missile) {
                self.add(tile, TileMark::Lane(chevron(missile.velocity.into())));
            }
        }
        for swept in context.effects.lights.swept_tiles() {
            let strength = swept.strength(context.effects.clock) * context.flash_strength();
            self.add(
                swept.tile,
                TileMark::Tint {
                    colour: swept.colour,
                    strength,
                },
            );
        }
        self.add_warnings(context);
    }

    fn add_warnings(&mut self, context: &DrawContext<'_>) {
        /// How far a tile reaches from its middle, at most.
        const HALF_TILE: f32 = 0.7;
        let state = context.state;
        for (slot, warning) in state.warnings.with_slots() {
            let Some(&first) = warning.tiles.first() else {
                continue;
            };
            // A monster's warning has the monster's slot. A trap's is one tile, and fills from its middle.
            let attacker = state.monsters.get(slot).map(|monster| monster.body.tile());
            let source = WorldPos::from(attacker.unwrap_or(first));
            let distances = warning
                .tiles
                .iter()
                .map(|&tile| (WorldPos::from(tile) - source).length());
            let nearest = (distances.clone().fold(f32::MAX, f32::min) - HALF_TILE).max(0.0);
            let furthest = distances.fold(0.0, f32::max) + HALF_TILE;

            let urgency = urgency(warning.countdown);
            // The tiles of one blast, or of a row of traps, share an outline.
            let number = attacker.map_or(0, |_| slot as u32 + 1);
            let mark = TileMark::Warning {
                number,
                urgency,
                source,
                filled: nearest + (furthest - nearest) * urgency,
            };
            for &tile in &warning.tiles {
                self.add(tile, mark);
            }
        }
    }

    pub fn at(&self, tile: Tile) -> TileMark {
        self.grid.get(tile)
    }

    fn add(&mut self, tile: Tile, mark: TileMark) {
        let old = self.at(tile);
        if mark.rank() > old.rank() {
            self.grid.set(tile, mark);
            if old == TileMark::None {
                self.marked.push(tile);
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
