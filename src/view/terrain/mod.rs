//! Fills the world grid with lit, solid terrain.

mod arch;
mod floor_marks;
mod furniture;
mod height_map;
mod lattice;
mod page;
mod skin;
mod stains;
mod texture;
mod void;

pub use floor_marks::{draw_fires, draw_floor_marks, draw_pending_blows, draw_zones};
pub use furniture::draw_furniture;
pub use height_map::HeightMap;
pub use lattice::Lattice;
pub use page::draw_page;
pub use stains::Stains;
pub use void::draw_void;

use crate::cell::{Cell, Grid, Rgb, Slope};
use crate::view::context::DrawContext;
use crate::view::light::{Light, Lightmap};
use crate::view::noise::{NoiseHash, smooth};
use crate::view::projection::{STRIP, Spot};
use height_map::Doorway;
use lattice::{Face, Facet, descends};
use skin::{Material, Skin};
use stains::Stain;
use texture::Sample;

/// A cell that is being written shows a bright letter for this share of the time.
const WET_INK: f32 = 0.3;

/// A triangle with all that is the same across it.
#[derive(Clone, Copy)]
struct Surface {
    facet: Facet,
    skin: Skin,
    stain: Stain,
}

impl Surface {
    /// Whether no edge lies between the two.
    fn continues(&self, other: &Self) -> bool {
        let (one, two) = (&self.facet, &other.facet);
        let is_level = one.face == two.face && (one.face != Face::Top || one.level == two.level);
        let is_flush = match one.face {
            Face::Top => true,
            Face::South => one.tile.y == two.tile.y,
            Face::East => one.tile.x == two.tile.x,
        };
        // The foot of a cliff frays instead of ending.
        let frays = matches!(self.skin.material, Material::Cliff | Material::Cascade | Material::Leaves)
            && other.skin.material == Material::Void;
        frays
            || (self.skin.material == other.skin.material
                && is_level
                && is_flush
                && self.stain == other.stain)
    }
}

#[derive(Default)]
pub struct Terrain {
    pub lattice: Lattice,
    surfaces: Vec<Surface>,
}

impl Terrain {
    pub fn paint(
        &mut self,
        grid: &mut Grid,
        context: &DrawContext<'_>,
        lightmap: &Lightmap,
        stains: &Stains,
    ) {
        self.lattice.fill(&context.lens, &context.effects.height_map, context.time);
        self.surfaces.clear();
        self.surfaces.extend(self.lattice.facets().iter().map(|facet| {
            let stain = if facet.face == Face::Top && facet.level == 0 && facet.presence > 0.0 {
                stains.at(facet.tile)
            } else {
                Stain::NONE
            };
            Surface { facet: *facet, skin: Skin::of(facet, context.theme), stain }
        }));
        let (painter, [left, top]) = (Painter { context, lightmap }, context.lens.cell_at([0, 0]));
        let columns = grid.columns() as usize;
        for (row, line) in (top..).zip(grid.cells_mut().chunks_mut(columns)) {
            for (column, cell) in (left..).zip(line) {
                let surface = |row| {
                    self.lattice.index(column.div_euclid(STRIP), row).map(|index| &self.surfaces[index])
                };
                if let (Some(above), Some(below)) = (surface(row - 1), surface(row)) {
                    *cell = painter.cell(above, below, column, row);
                }
            }
        }
        let is_near =
            |doorway: &&Doorway| context.lens.shows(context.lens.pixel(doorway.jambs[0].into()), 16);
        for doorway in context.effects.height_map.doorways.iter().filter(is_near) {
            arch::paint_arch(grid, doorway, context, lightmap);
        }
    }
}

struct Painter<'a> {
    context: &'a DrawContext<'a>,
    lightmap: &'a Lightmap,
}

impl Painter<'_> {
    fn cell(&self, above: &Surface, below: &Surface, column: i32, row: i32) -> Cell {
        let slope =
            Slope { step: column.rem_euclid(STRIP) as u8, rises: !descends(column.div_euclid(STRIP), row) };
        if !above.continues(below) {
            let [upper, lower] = [above, below].map(|surface| self.shade(surface, column, row));
            if above.facet.presence.max(below.facet.presence) < 1.0 {
                return if above.facet.presence > below.facet.presence { upper } else { lower };
            }
            return Cell::new(slope.glyph(), lower.paper, upper.paper);
        }
        let is_mostly_below = slope.depth_at(0.5) < 0.5 && below.skin.material != Material::Void;
        let mut cell = self.shade(if is_mostly_below { below } else { above }, column, row);
        if above.skin.piece != below.skin.piece && above.facet.presence >= 1.0 && above.stain == Stain::NONE {
            let contrast = match above.skin.material {
                Material::Shelves => 3.0,
                Material::Flagstones => 0.72,
                _ => 0.55,
            };
            let is_ruled = above.skin.material == Material::Page;
            let ink = if is_ruled {
                cell.paper.mixed(self.context.theme.thread, 0.5)
            } else {
                cell.paper.scaled(contrast)
            };
            (cell.glyph, cell.ink) = (slope.line(), ink);
        }
        cell
    }

    fn shade(&self, Surface { facet, skin, stain }: &Surface, column: i32, row: i32) -> Cell {
        let theme = self.context.theme;
        if skin.material == Material::Void {
            return self.void(column, row);
        }
        let spot = facet.spot(column, row);
        let texel = Sample { facet, skin, theme, column, row, spot, seconds: self.context.seconds() }.texel();
        let light = self.light_on(facet, spot) * (1.0 - texel.radiance) + Light::FULL * texel.radiance;
        let mut cell =
            Cell { glow: texel.glow, ..Cell::new(texel.glyph, light.on(texel.ink), light.on(texel.paper)) };
        if texel.solidity < 1.0 {
            let void = self.void(column, row).paper;
            cell.ink = void.mixed(cell.ink, texel.solidity.sqrt());
            cell.paper = void.mixed(cell.paper, texel.solidity * texel.solidity);
        }
        stain.apply(&mut cell);
        if facet.presence < 1.0 { self.half_written(cell, facet.presence, column, row) } else { cell }
    }

    /// First comes a letter in wet ink, and then the surface fills in behind it.
    fn half_written(&self, cell: Cell, presence: f32, column: i32, row: i32) -> Cell {
        let (noise, void) = (NoiseHash::at(column, row, 12), self.void(column, row));
        let lead = presence * (1.0 + WET_INK) - noise.share();
        let paper = void.paper.mixed(cell.paper, (presence * (presence + lead) / 1.3).clamp(0.0, 1.0));
        let wet = self.context.theme.sky.mixed(Rgb::WHITE, 0.4).scaled(0.4 + 2.0 * lead);
        match lead {
            ..0.0 => Cell { paper, ..void },
            0.0..WET_INK => Cell { glyph: noise.letter(), ink: wet, glow: 50, paper, ..void },
            _ => Cell { paper, ..cell },
        }
    }

    fn light_on(&self, facet: &Facet, spot: Spot) -> Light {
        const BEFORE_FACE: f32 = 0.35;
        let ambient = self.context.theme.ambient;
        let (outward, share) = match facet.face {
            Face::Top if facet.level <= 0 => return self.lightmap.at(spot),
            Face::Top => return ambient * 1.05 + self.lightmap.at(spot) * (0.5 / facet.level as f32),
            Face::South => (Spot::new(0.0, BEFORE_FACE, 0.0), 0.6),
            Face::East => (Spot::new(BEFORE_FACE, 0.0, 0.0), 1.0),
        };
        // Lamps hang about half-way up the walls.
        let near_lamps = (1.0 - 0.2 * (spot.z - 1.5).powi(2)).max(0.35);
        (self.lightmap.at(spot + outward) * near_lamps + ambient * (0.8 * (1.0 - near_lamps))) * share
    }

    /// Mist, far below: it slides past more slowly than the rooms.
    fn void(&self, column: i32, row: i32) -> Cell {
        const LAG: f32 = 0.7;
        let DrawContext { lens, theme, .. } = self.context;
        let lag = lens.corner.map(|pixels| LAG * pixels as f32 / lens.cell.width() as f32);
        let mist = smooth(
            (column as f32 - lag[0]) * 0.022,
            (2.0 * row as f32 - lag[1] + self.context.seconds()) * 0.03,
            13,
        );
        let paper = theme.void.mixed(theme.mist, mist * mist * 0.8);
        Cell::new(' ', paper, paper)
    }
}
