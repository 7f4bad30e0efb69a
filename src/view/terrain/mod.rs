//! Fills the world grid with lit, solid terrain.

mod arch;
mod floor_marks;
mod furniture;
mod page;
mod skin;
mod texture;
mod tints;
mod void;

pub use floor_marks::{
    draw_aura_rims, draw_fires, draw_floor_marks, draw_held_ring, draw_pending_blows,
};
pub use furniture::draw_furniture;
pub use page::draw_page;
pub use tints::TileTints;
pub use void::draw_void;

use crate::cell::{Cell, Grid, Rgb, Slope};
use crate::view::context::DrawContext;
use crate::view::lattice::{BlockFace, Facet, Lattice, descends};
use crate::view::light::Lightmap;
use crate::view::light_level::Light;
use crate::view::noise::NoiseHash;
use crate::view::projection::{STRIP, WorldPos};
use crate::view::state::TileBlock;
use skin::{Covering, Skin};
use texture::Sample;
use tints::TileTint;
use void::Mist;

/// A cell that is being written shows a bright letter for this share of the time.
const WET_INK: f32 = 0.3;

/// A triangle with all that is the same across it.
#[derive(Clone, Copy)]
struct Surface {
    facet: Facet,
    skin: Skin,
    tint: TileTint,
}

impl Surface {
    /// Whether no edge lies between the two.
    fn continues(&self, other: &Self) -> bool {
        let one = &self.facet;
        let two = &other.facet;
        let is_level =
            one.face == two.face && (one.face != BlockFace::Top || one.level == two.level);
        let is_flush = match one.face {
            BlockFace::Top => true,
            BlockFace::South => one.tile.y == two.tile.y,
            BlockFace::East => one.tile.x == two.tile.x,
        };
        // The foot of a cliff frays instead of ending.
        let frays = matches!(
            self.skin.covering,
            Covering::Cliff | Covering::Cascade | Covering::Leaves
        ) && other.skin.covering == Covering::Void;
        frays
            || (self.skin.covering == other.skin.covering
                && is_level
                && is_flush
                && self.tint == other.tint)
    }
}

/// Working memory for painting the terrain, which is filled afresh for each frame.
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
        blocks: &[TileBlock],
        lightmap: &Lightmap,
        tints: &TileTints,
    ) {
        /// An arch is painted if its doorway is within this many rows of the frame.
        const ARCH_ROWS: i32 = 16;

        let height_map = &context.effects.height_map;
        self.lattice
            .fill(&context.viewport, height_map, blocks, context.time);
        self.cover_facets(context, tints);

        let mist = Mist::new(context);
        let [left, top] = context.viewport.cell_at([0, 0]);
        let columns = grid.columns() as usize;
        for (row, line) in (top..).zip(grid.cells_mut().chunks_mut(columns)) {
            mist.paint(line, left, row);
            self.paint_row(line, left, row, context, lightmap);
        }

        for doorway in &height_map.doorways {
            if context.shows(doorway.jambs[0].into(), ARCH_ROWS) {
                arch::paint_arch(grid, doorway, context, lightmap);
            }
        }
    }

    /// Works out the surface of each of the lattice's triangles.
    fn cover_facets(&mut self, context: &DrawContext<'_>, tints: &TileTints) {
        let surfaces = self.lattice.facets().iter().map(|facet| {
            let is_floor = facet.face == BlockFace::Top && facet.level == 0 && facet.presence > 0.0;
            let tint = if is_floor {
                tints.at(facet.tile)
            } else {
                TileTint::NONE
            };
            Surface {
                facet: *facet,
                skin: Skin::of(facet, context.theme)
                    .painted(context.state.floor.paint_at(facet.tile)),
                tint,
            }
        });
        self.surfaces.clear();
        self.surfaces.extend(surfaces);
    }

    /// Paints one row of cells over the mist. `line` begins at the column `left` of the world.
    fn paint_row(
        &self,
        line: &mut [Cell],
        left: i32,
        row: i32,
        context: &DrawContext<'_>,
        lightmap: &Lightmap,
    ) {
        let end = left + line.len() as i32;
        for strip in left.div_euclid(STRIP)..=(end - 1).div_euclid(STRIP) {
            let Some(above) = self.surface_at(strip, row - 1) else {
                continue;
            };
            let Some(below) = self.surface_at(strip, row) else {
                continue;
            };
            if above.skin.covering == Covering::Void && below.skin.covering == Covering::Void {
                continue;
            }

            let is_edge = !above.continues(below);
            let rises = !descends(strip, row);
            for column in (STRIP * strip).max(left)..(STRIP * (strip + 1)).min(end) {
                let cell = &mut line[(column - left) as usize];
                let painter = Painter {
                    context,
                    lightmap,
                    column,
                    row,
                    void: cell.paper,
                };
                let slope = Slope {
                    step: (column - STRIP * strip) as u8,
                    rises,
                };
                *cell = if is_edge {
                    painter.edge(above, below, slope)
                } else {
                    painter.cell(above, below, slope)
                };
            }
        }
    }

    fn surface_at(&self, strip: i32, row: i32) -> Option<&Surface> {
        let index = self.lattice.index(strip, row)?;
        Some(&self.surfaces[index])
    }
}

/// Paints one cell.
struct Painter<'a> {
    context: &'a DrawContext<'a>,
    lightmap: &'a Lightmap,
    column: i32,
    row: i32,
    /// The colour of the mist behind the cell.
    void: Rgb,
}

impl Painter<'_> {
    /// A cell in which two surfaces meet.
    fn edge(&self, above: &Surface, below: &Surface, slope: Slope) -> Cell {
        let [upper, lower] = [above, below].map(|surface| self.shade(surface));
        if above.facet.presence.max(below.facet.presence) < 1.0 {
            return if above.facet.presence > below.facet.presence {
                upper
            } else {
                lower
            };
        }
        Cell::new(slope.glyph(), lower.paper, upper.paper)
    }

    /// A cell that one surface runs through, with a seam if two of its pieces meet there.
    fn cell(&self, above: &Surface, below: &Surface, slope: Slope) -> Cell {
        let is_mostly_below = slope.depth_at(0.5) < 0.5 && below.skin.covering != Covering::Void;
        let mut cell = self.shade(if is_mostly_below { below } else { above });
        if above.skin.piece != below.skin.piece
            && above.facet.presence >= 1.0
            && above.tint == TileTint::NONE
        {
            let contrast = if above.skin.covering == Covering::Shelves {
                3.0
            } else if above.skin.covering == Covering::Flagstones {
                0.72
            } else {
                0.55
            };
            let is_ruled = above.skin.covering == Covering::Page;
            let ink = if is_ruled {
                cell.paper.mixed(self.context.theme.thread, 0.5)
            } else {
                cell.paper.scaled(contrast)
            };
            cell.glyph = slope.line();
            cell.ink = ink;
        }
        cell
    }

    fn shade(&self, Surface { facet, skin, tint }: &Surface) -> Cell {
        let &Self {
            column, row, void, ..
        } = self;
        let theme = self.context.theme;
        if skin.covering == Covering::Void {
            return Cell::new(' ', void, void);
        }
        let spot = facet.spot(column, row);
        let sample = Sample {
            facet,
            skin,
            theme,
            column,
            row,
            spot,
            seconds: self.context.seconds(),
        };
        let texel = sample.texel();
        let light =
            self.light_on(facet, spot) * (1.0 - texel.radiance) + Light::FULL * texel.radiance;
        let mut cell = Cell {
            glow: texel.glow,
            ..Cell::new(texel.glyph, light.on(texel.ink), light.on(texel.paper))
        };
        if texel.solidity < 1.0 {
            cell.ink = void.mixed(cell.ink, texel.solidity.sqrt());
            cell.paper = void.mixed(cell.paper, texel.solidity * texel.solidity);
        }
        tint.apply(&mut cell);
        if facet.presence < 1.0 {
            self.half_written(cell, facet.presence)
        } else {
            cell
        }
    }

    /// A cell that is being written: first comes a letter in wet ink, and then the surface fills in behind it.
    fn half_written(&self, cell: Cell, presence: f32) -> Cell {
        let noise = NoiseHash::at(self.column, self.row, 12);
        let void = Cell::new(' ', self.void, self.void);
        let lead = presence * (1.0 + WET_INK) - noise.share();
        let paper = void.paper.mixed(
            cell.paper,
            (presence * (presence + lead) / 1.3).clamp(0.0, 1.0),
        );
        let wet = self
            .context
            .theme
            .sky
            .mixed(Rgb::WHITE, 0.4)
            .scaled(0.4 + 2.0 * lead);
        match lead {
            ..0.0 => Cell { paper, ..void },
            0.0..WET_INK => Cell {
                glyph: noise.letter(),
                ink: wet,
                glow: 50,
                paper,
                ..void
            },
            _ => Cell { paper, ..cell },
        }
    }

    fn light_on(&self, facet: &Facet, spot: WorldPos) -> Light {
        const BEFORE_FACE: f32 = 0.35;
        let ambient = self.context.theme.ambient;
        let (outward, share) = match facet.face {
            BlockFace::Top if facet.level <= 0 => return self.lightmap.at(spot),
            BlockFace::Top => {
                return ambient * 1.05 + self.lightmap.at(spot) * (0.5 / facet.level as f32);
            }
            BlockFace::South => (WorldPos::new(0.0, BEFORE_FACE, 0.0), 0.6),
            BlockFace::East => (WorldPos::new(BEFORE_FACE, 0.0, 0.0), 1.0),
        };
        // Lamps hang about half-way up the walls.
        let near_lamps = (1.0 - 0.2 * (spot.z - 1.5).powi(2)).max(0.35);
        (self.lightmap.at(spot + outward) * near_lamps + ambient * (0.8 * (1.0 - near_lamps)))
            * share
    }
}
