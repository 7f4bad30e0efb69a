//! Turns the lattice into cells: a glyph where a cell shows one surface, and a cut where it shows two.

use super::backdrop::Mist;
use super::marks::TileMark;
use super::skin::Covering;
use super::solid::{Solid, Structure};
use super::texture::{Sample, Texel};
use crate::cell::{Cell, Cut, Facing, Grid, Rgb, Rim, Script, Slope, Surface};
use crate::view::context::DrawContext;
use crate::view::lattice::{Facet, Tier};
use crate::view::noise::NoiseHash;
use crate::view::state::CUBES_IN_A_STEP;

/// A cell that is being written shows a bright letter for this share of the time.
const WET_INK: f32 = 0.3;
/// A block fades wholly into the mist over this many cubes of height.
const FADING: f32 = 26.0;

/// `origin` is the grid's first column and row in the projected world.
pub fn paint(
    grid: &mut Grid,
    [left, top]: [i32; 2],
    structure: &Structure,
    context: &DrawContext<'_>,
) {
    let mist = Mist::new(context);
    let columns = grid.columns() as usize;
    for (down, line) in grid.cells_mut().chunks_mut(columns).enumerate() {
        let row = top + down as i32;
        let sources = structure.lattice.cells_of(down).zip(mist.row(left, row));
        for ((column, cell), (facets, mist)) in (left..).zip(line).zip(sources) {
            *cell = Painter {
                context,
                structure,
                column,
                row,
                mist,
            }
            .cell(facets);
        }
    }
}

/// Paints one cell.
struct Painter<'a> {
    context: &'a DrawContext<'a>,
    structure: &'a Structure,
    column: i32,
    row: i32,
    /// The colour of the mist behind the cell.
    mist: Rgb,
}

impl Painter<'_> {
    #[inline]
    fn cell(&self, facets: &[Facet; 5]) -> Cell {
        let signature = |index: usize| self.structure.signature(facets[index]);
        // What only passes through the middle of a cell is too thin to draw.
        if signature(0) == signature(4) {
            let middle = if signature(2) == signature(0) { 2 } else { 0 };
            return self.shade(facets[middle]);
        }

        // A cell has room for one edge, which is that of the nearer surface.
        let mut edges = (0..4).filter(|&index| signature(index) != signature(index + 1));
        let quarter = if facets[0] > facets[4] {
            edges.next()
        } else {
            edges.next_back()
        }
        .unwrap_or(0);
        let upper = facets[quarter];
        let lower = facets[quarter + 1];
        let cut = Cut {
            slope: Slope::crossing(self.column, 4 * self.row + quarter as i32),
            rim: self.rim(upper, lower),
        };
        let (own, other) = if cut.has_paper_above() {
            (upper, lower)
        } else {
            (lower, upper)
        };
        let mut cell = self.shade(own);
        let is_whole = |facet| self.solid(facet).is_none_or(|solid| solid.presence >= 1.0);
        if is_whole(own) && is_whole(other) {
            let beyond = self.shade(other);
            // Beside a cut, a glyph is a lighter shade of its paper, which a pale page has none of.
            if self.context.theme.is_pale() {
                cell.glyph = ' ';
            }
            cell.ink = beyond.paper;
            cell.ink_radiance = beyond.paper_radiance;
            cell.surface.cut = Some(cut);
            if cell.surface.script == Script::Ornament && beyond.surface.facing != Facing::Away {
                cell.surface.script = Script::Plain;
            }
        }
        cell
    }

    fn solid(&self, facet: Facet) -> Option<&Solid> {
        (!facet.is_empty()).then(|| &self.structure.solids[facet.block()])
    }

    /// A rim marks where a floor ends above something lower, and where a danger ends.
    fn rim(&self, upper: Facet, lower: Facet) -> Rim {
        let floor = |facet: Facet| self.solid(facet).filter(|_| facet.facing() == Facing::Up);
        let mark = |facet| floor(facet).map_or(TileMark::None, |solid| solid.mark);
        let ends_above = |facet: Facet, other: Facet| {
            // A stair can be walked both ways, and so has no rim.
            let is_a_stair = self.solid(other).is_some_and(|solid| match other.facing() {
                Facing::Up => {
                    solid.tier == Tier::Room
                        && facet.height() - other.height() <= 2 * CUBES_IN_A_STEP
                }
                side @ (Facing::Away | Facing::South | Facing::East) => {
                    solid.skin(side).covering == Covering::Stair
                }
            });
            facet > other
                && !is_a_stair
                && floor(facet).is_some_and(|solid| solid.top.covering.has_rim())
        };

        let is_an_edge = mark(upper).outline() != mark(lower).outline();
        if mark(upper).is_warning() {
            Rim::BoldUpper
        } else if mark(lower).is_warning() {
            Rim::BoldLower
        } else if mark(upper).is_harmful() && is_an_edge {
            Rim::Upper
        } else if (mark(lower).is_harmful() && is_an_edge) || ends_above(lower, upper) {
            Rim::Lower
        } else if ends_above(upper, lower) {
            Rim::Upper
        } else {
            Rim::Neither
        }
    }

    #[inline]
    fn shade(&self, facet: Facet) -> Cell {
        let Some(solid) = self.solid(facet) else {
            let surface = Surface {
                script: Script::Ornament,
                ..Surface::NONE
            };
            return Cell {
                surface,
                ..Cell::new(' ', self.mist, self.mist)
            };
        };
        let sample = Sample {
            context: self.context,
            solid,
            facing: facet.facing(),
            column: self.column,
            row: self.row,
            height: facet.height(),
        };
        let mut texel = sample.texel();
        if let Some(coating) = solid.coating
            && (sample.facing == Facing::Up || !solid.top.covering.is_floor())
        {
            texel = coating.write(texel, &sample);
        }
        if sample.facing == Facing::Up && solid.mark != TileMark::None {
            texel = solid.mark.write(texel, sample.spot());
        }

        let is_lit = solid.tier == Tier::Room;
        let solidity = solid.shade
            * (1.0 - (solid.fades_below as f32 - sample.height as f32 / 2.0) / FADING)
                .clamp(0.0, 1.0);
        if solidity < 1.0 {
            texel = self.misted(texel, solidity);
        }
        let radiance = if is_lit {
            (255.0 * texel.radiance) as u8
        } else {
            u8::MAX
        };
        let cell = Cell {
            glow: texel.glow,
            ink_radiance: radiance,
            paper_radiance: radiance,
            surface: Surface {
                height: sample.height as i16,
                facing: if is_lit { sample.facing } else { Facing::Away },
                script: texel.script,
                cut: None,
            },
            ..Cell::new(texel.glyph, texel.ink, texel.paper)
        };
        if solid.presence < 1.0 {
            self.half_written(cell, solid.presence)
        } else {
            cell
        }
    }

    /// A texel of which only `solidity` shows through the mist.
    fn misted(&self, texel: Texel, solidity: f32) -> Texel {
        Texel {
            ink: self.mist.mixed(texel.ink, solidity),
            paper: self.mist.mixed(texel.paper, solidity),
            radiance: texel.radiance.max((1.0 - solidity).powi(3)),
            glow: (f32::from(texel.glow) * solidity) as u8,
            ..texel
        }
    }

    /// A cell that is being written: first comes a letter in wet ink, and then the surface fills in behind it.
    fn half_written(&self, cell: Cell, presence: f32) -> Cell {
        let noise = NoiseHash::at(self.column, self.row, 12);
        let lead = presence * (1.0 + WET_INK) - noise.share();
        let paper = self.mist.mixed(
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
            ..0.0 => Cell {
                glyph: ' ',
                paper,
                glow: 0,
                ..cell
            },
            0.0..WET_INK if cell.surface.facing != Facing::Away => Cell {
                glyph: noise.letter(),
                ink: wet,
                ink_radiance: u8::MAX,
                glow: 50,
                paper,
                ..cell
            },
            _ => Cell { paper, ..cell },
        }
    }
}
