//! A round arch over a doorway. No lattice of triangles holds a curve, so it is painted over the other terrain.

use crate::cell::{Cell, Chord, Grid};
use crate::view::context::DrawContext;
use crate::view::light::Lightmap;
use crate::view::noise::NoiseHash;
use crate::view::projection::{STRIP, WorldPos};
use crate::view::state::{Doorway, WALL_HEIGHT};

/// How thick an arch is, in columns, both around and through the wall.
const THICKNESS: i32 = 3;
const THICKNESS_IN_TILES: f32 = THICKNESS as f32 / STRIP as f32;

/// The height, in levels, of an arch's straight legs. Without them the projection would hide its far side.
const STILTS: f32 = 0.9;
/// The height of an arch's curve, as a share of a half circle's.
const RISE: f32 = 0.7;

struct Arch {
    /// The middle of its face, at the height that it springs from.
    middle: WorldPos,
    /// One tile along its face, towards the right of the screen.
    along: WorldPos,
    /// One tile into the wall.
    inward: WorldPos,
    /// The radius of the inside, in tiles.
    radius: f32,
}

impl Arch {
    fn over(doorway: &Doorway) -> Self {
        let [first, last] = doorway.jambs.map(WorldPos::from);
        let north = WorldPos::new(0.0, -1.0, 0.0);
        let east = WorldPos::new(1.0, 0.0, 0.0);
        let west = WorldPos::new(-1.0, 0.0, 0.0);
        let runs_east = first.y == last.y;
        let along = if runs_east { east } else { north };
        let inward = if runs_east { north } else { west };
        let middle = (first.mixed(last, 0.5) - inward * 0.5).raised(WALL_HEIGHT as f32);
        Self {
            middle,
            along,
            inward,
            radius: ((last - first).length() - 1.0) / 2.0,
        }
    }

    /// The row at which a curve crosses a column, `depth` of the way through the wall. Beyond its ends it has come
    /// down to the wall.
    fn crossing(&self, column: f32, radius: f32, depth: f32) -> Option<f32> {
        let middle = self.middle + self.inward * depth;
        let aside = (column - middle.column()) / STRIP as f32;
        let height = if aside.abs() < radius {
            STILTS + RISE * (radius * radius - aside * aside).sqrt()
        } else {
            0.0
        };
        (aside.abs() < self.radius + THICKNESS_IN_TILES)
            .then(|| (middle + self.along * aside).raised(height).row())
    }

    /// The rows of the edges that bound its back, its face and its underside.
    fn edges(&self, column: f32) -> [f32; 4] {
        let outer = self.radius + THICKNESS_IN_TILES;
        let inner = self.radius;
        // Even steps through the wall, and the very depths at which the column meets the side of a leg.
        let aside = (column - self.middle.column()) / self.inward.column();
        let legs = [-outer, -inner, inner, outer]
            .into_iter()
            .flat_map(move |leg| [aside - leg - 0.001, aside - leg + 0.001]);
        let steps = (0..=THICKNESS).map(|step| step as f32 / STRIP as f32);
        let depths = steps.chain(legs.filter(|depth| (0.0..THICKNESS_IN_TILES).contains(depth)));
        let through = |radius| {
            depths
                .clone()
                .filter_map(move |depth| self.crossing(column, radius, depth))
        };
        let top = through(outer).fold(f32::MAX, f32::min);
        let foot = through(0.0).fold(top, f32::max);
        let [above, below] =
            [outer, inner].map(|radius| self.crossing(column, radius, 0.0).unwrap_or(foot));
        [
            top,
            above,
            below,
            through(inner).fold(below, f32::max).min(foot.max(below)),
        ]
    }
}

pub fn paint_arch(
    grid: &mut Grid,
    doorway: &Doorway,
    context: &DrawContext<'_>,
    lightmap: &Lightmap,
) {
    let arch = Arch::over(doorway);
    let theme = context.theme;
    let presence = context.presence(doorway.jambs[0]);
    let [left, top] = context.viewport.cell_at([0, 0]);
    let reach = STRIP as f32 * arch.radius + THICKNESS as f32;
    let back = arch.inward.column() * THICKNESS_IN_TILES;
    let columns = (arch.middle.column() - reach + back.min(0.0)) as i32
        ..(arch.middle.column() + reach + back.max(0.0)) as i32;
    for column in columns {
        let sides = [0.02, 0.98].map(|side| arch.edges(column as f32 + side));
        let aside = (column as f32 + 0.5 - arch.middle.column()) / STRIP as f32;
        let light = lightmap.at(arch.middle + arch.along * aside - arch.inward * 0.4) * 0.3
            + theme.ambient * 0.75;
        // The arch's back turns from the light as it comes down, and has the face's colour where it is too thin for a cell.
        let turned = (1.5 * aside * back.signum() / arch.radius - 0.3).clamp(0.0, 1.0);
        let [back, face, soffit] =
            [1.0 - 0.45 * turned, 1.0, 0.6].map(|share| (light * share).on(theme.stone));
        let edges = [0, 1, 2, 3].map(|edge| sides.map(|side| side[edge]));

        let first_row = edges[0][0].min(edges[0][1]).floor() as i32;
        let end_row = edges[3][0].max(edges[3][1]).ceil() as i32;
        for row in first_row..end_row {
            let is_written = NoiseHash::at(column, row, 12).share() < presence;
            if !is_written {
                continue;
            }
            let Some(cell) = grid.get_mut(column - left, row - top) else {
                continue;
            };

            let colours = [cell.paper, back, face, soffit, cell.paper];
            let depths = edges.map(|edge| edge.map(|at| at - row as f32));
            // The colours at the top and at the bottom of the cell, by how many edges lie above each.
            let upper = depths
                .iter()
                .filter(|[left, right]| left.max(*right) <= 0.0)
                .count();
            let lower = depths
                .iter()
                .filter(|[left, right]| left.min(*right) < 1.0)
                .count();
            if upper < lower {
                let chord = Chord {
                    depths: depths[if lower == 4 { 3 } else { upper }],
                };
                *cell = Cell::new(chord.glyph(), colours[lower], colours[upper]);
            } else if upper == 2 {
                let height = ((arch.middle + arch.along * aside).row() - row as f32 - 0.5) / 2.0;
                let joint = if column % 2 == 0 {
                    stroke((arch.along * aside).raised(height))
                } else {
                    NoiseHash::at(column, row, 0).letter()
                };
                *cell = Cell::new(joint, colours[2].scaled(0.55), colours[2]);
            } else if (1..4).contains(&upper) {
                *cell = Cell::new(
                    NoiseHash::at(column, row, 0).letter(),
                    colours[upper].scaled(0.7),
                    colours[upper],
                );
            }
        }
    }
}

/// The glyph that looks most like this offset on screen.
fn stroke(way: WorldPos) -> char {
    let eighths = (way.bearing() / std::f32::consts::FRAC_PI_4).round() as i32;
    ['─', '\\', '│', '/'][eighths.rem_euclid(4) as usize]
}
