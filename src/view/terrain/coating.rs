//! How a surface is written over the tile that it lies on.

use super::texture::{MOLTEN, Sample, Texel};
use crate::cell::{Rgb, Script};
use crate::game::{Direction, Surface, SurfaceLook, SurfacePaint};
use crate::view::context::DrawContext;
use crate::view::noise::{NoiseHash, smooth};
use crate::view::state::TileBlock;

/// A surface takes its tile a letter at a time, over this many ticks.
const SOAKING_TICKS: f32 = 14.0;
/// A fire has eaten the last letter of its tile after this many ticks.
const EATING_TICKS: f32 = 190.0;
/// The share of that time for which one letter flares.
const FLARE: f32 = 0.16;
const CHAR: Rgb = Rgb::hex(0x200c06);

/// What lies on one block.
#[derive(Clone, Copy, Default)]
pub struct Coating {
    surface: Surface,
    before: Surface,
    age: f32,
    /// Whether a surface lies beside the tile, to the east, south, west and north. Where none does, the edge is ragged.
    is_joined: [bool; 4],
}

impl Coating {
    pub fn of(block: &TileBlock, context: &DrawContext<'_>) -> Option<Self> {
        let is_drying = !block.last_surface.is_none() && block.surface_age < SOAKING_TICKS;
        if block.surface.is_none() && !is_drying {
            return None;
        }
        let floor = &context.state.floor;
        let is_joined = |side| {
            let beside = block.tile + side;
            !floor.surface_at(beside).is_none() || floor.map.get(beside).is_water()
        };
        Some(Self {
            surface: block.surface,
            before: block.last_surface,
            age: block.surface_age,
            is_joined: Direction::CARDINAL.map(is_joined),
        })
    }

    /// The same coating with no edge, for what stands on its tile.
    pub fn all_over(self) -> Self {
        Self {
            is_joined: [true; 4],
            ..self
        }
    }

    /// Writes the surface over the texel of its ground.
    pub fn write(self, ground: Texel, sample: &Sample<'_>) -> Texel {
        let noise = NoiseHash::at(sample.column, sample.row, 31);
        let has_arrived = noise.share() * SOAKING_TICKS <= self.age;
        let (surface, age) = if has_arrived {
            (self.surface, self.age)
        } else {
            (self.before, EATING_TICKS)
        };
        let paint = &sample.context.art.legend.surfaces[surface];
        if !paint.is_harmful && self.is_beyond_the_edge(sample) {
            return ground;
        }
        let colour = Rgb(paint.colour);
        let texel = match paint.look {
            SurfaceLook::Unseen => return ground,
            SurfaceLook::Flame => burning(ground, colour, age / EATING_TICKS, sample),
            SurfaceLook::Liquid => wet(ground, sample.water(colour), own_glyph(paint, noise)),

            SurfaceLook::Melt => sample.lava(colour),
            SurfaceLook::Glaze => glazed(ground, colour, sample),
            SurfaceLook::Spark => sparking(paint, sample),
            SurfaceLook::Stain => Texel {
                ink: colour.mixed(colour.purer(), 0.8).mixed(Rgb::WHITE, 0.25),
                paper: colour,
                radiance: 0.45,
                ..ground
            },
            SurfaceLook::Crust => Texel {
                glyph: own_glyph(paint, noise).unwrap_or(' '),
                ink: colour.scaled(2.3),
                paper: colour.scaled(0.85 + 0.3 * noise.share()),
                radiance: 0.15,
                glow: 0,
                script: Script::Hatching,
            },
            SurfaceLook::Scatter => Texel {
                glyph: own_glyph(paint, noise).unwrap_or(ground.glyph),
                ink: colour,
                paper: ground.paper.mixed(colour, 0.12 + 0.3 * noise.share()),
                script: Script::Hatching,
                ..ground
            },
        };
        if paint.is_harmful {
            Texel {
                script: Script::Warning,
                ..texel
            }
        } else {
            texel
        }
    }

    /// Whether a cell lies outside the ragged, rounded rim of a puddle.
    fn is_beyond_the_edge(self, sample: &Sample<'_>) -> bool {
        let spot = sample.spot();
        let tile = sample.solid.tile;
        let [east, south, west, north] = self.is_joined;
        let outward = |offset: f32, [is_joined_ahead, is_joined_behind]: [bool; 2]| {
            let is_joined = if offset > 0.0 {
                is_joined_ahead
            } else {
                is_joined_behind
            };
            if is_joined { 0.0 } else { offset }
        };
        let across = outward(spot.x - tile.x as f32 - 0.5, [east, west]);
        let down = outward(spot.y - tile.y as f32 - 0.5, [south, north]);
        across.hypot(down) > 0.34 + 0.3 * smooth(2.3 * spot.x, 2.3 * spot.y, 32)
    }
}

fn own_glyph(paint: &SurfacePaint, noise: NoiseHash) -> Option<char> {
    paint.glyphs.get(noise.below(paint.glyphs.len())).copied()
}

/// A clear liquid leaves the prose readable between its ripples. One with glyphs of its own hides it.
fn wet(ground: Texel, water: Texel, own_glyph: Option<char>) -> Texel {
    let shows_prose = ground.script == Script::Prose && water.glyph != '≈';
    match own_glyph {
        Some(glyph) => Texel { glyph, ..water },
        None if shows_prose => Texel {
            glyph: ground.glyph,
            script: Script::Prose,
            ..water
        },
        None => water,
    }
}

/// Each letter glows, flares in its turn, and is gone. `eaten` runs from 0 to 1.
fn burning(ground: Texel, colour: Rgb, eaten: f32, sample: &Sample<'_>) -> Texel {
    let turn = NoiseHash::at(sample.column, sample.row, 33);
    let since_its_turn = eaten - turn.share();
    let (glyph, ink, paper, glow) = if since_its_turn < 0.0 {
        (
            ground.glyph.to_ascii_uppercase(),
            colour,
            CHAR.mixed(colour, 0.13),
            30,
        )
    } else if since_its_turn < FLARE {
        (
            ground.glyph.to_ascii_uppercase(),
            MOLTEN.mixed(Rgb::WHITE, 0.5),
            colour.scaled(0.5),
            80,
        )
    } else {
        (turn.ascii(".,:;*'"), colour.scaled(0.85), CHAR, 15)
    };
    Texel {
        glyph,
        ink,
        paper,
        radiance: 1.0,
        glow,
        script: Script::Plain,
    }
}

/// The prose shows through, under glints that run along the world's axes.
fn glazed(ground: Texel, colour: Rgb, sample: &Sample<'_>) -> Texel {
    let is_a_glint = (sample.column + 4 * sample.row).rem_euclid(11) < 2;
    let has_prose = ground.script == Script::Prose;
    Texel {
        glyph: if is_a_glint {
            '/'
        } else if has_prose {
            ground.glyph
        } else {
            '-'
        },
        ink: colour.mixed(Rgb::WHITE, if is_a_glint { 0.95 } else { 0.5 }),
        paper: colour.scaled(if is_a_glint { 0.8 } else { 0.62 }),
        radiance: 0.6,
        glow: 0,
        script: Script::Hatching,
    }
}

/// The glyphs leap about on paper that stays steady, so that no large area flashes.
fn sparking(paint: &SurfacePaint, sample: &Sample<'_>) -> Texel {
    let colour = Rgb(paint.colour);
    let noise = NoiseHash::at(
        sample.column,
        sample.row,
        (sample.context.seconds() * 14.0) as i32,
    );
    Texel {
        glyph: own_glyph(paint, noise).unwrap_or('*'),
        ink: colour.mixed(Rgb::WHITE, noise.share()),
        paper: colour.scaled(0.24),
        radiance: 1.0,
        glow: 60,
        script: Script::Plain,
    }
}
