//! Fills the world grid with terrain, which the GPU then lights.
//!
//! Tiles, props and the backdrop are built of blocks, the lattice finds which face shows where, and the painter sets
//! each cell from that face's skin. What burns, pours or lies on the floor is then written over it.

mod backdrop;
mod building;
mod coating;
mod fire;
mod floor_marks;
mod furniture;
mod marks;
mod painter;
mod skin;
mod solid;
mod spill;
mod texture;

pub use fire::{draw_fires, flicker, guttering};
pub use floor_marks::{draw_aura_rims, draw_held_ring, draw_pending_blows};
pub use furniture::draw_furniture;
pub use marks::TileMarks;
pub use solid::{Flame, Structure};
pub use spill::draw_spill;

use crate::cell::{Frame, GRAIN, Skyline};
use crate::view::context::DrawContext;
use crate::view::projection::floor;
use crate::view::state::TileBlock;
use building::Builder;

/// Builds `blocks` and all that lies behind them into `structure`, and paints that on the frame's grid.
/// The frame gets the skyline and the shafts too.
pub fn paint_terrain(
    frame: &mut Frame,
    structure: &mut Structure,
    blocks: &[TileBlock],
    marks: &TileMarks,
    context: &DrawContext<'_>,
) {
    let origin = context.viewport.cell_at([0, 0]);
    frame.lighting.origin = origin;
    reset_skyline(&mut frame.lighting.skyline, context);
    structure.reset(origin, [frame.world.columns(), frame.world.rows()]);

    backdrop::build_backdrop(structure, context);
    let mut builder = Builder {
        structure,
        lighting: &mut frame.lighting,
        marks,
        context,
    };
    for block in blocks {
        builder.build(block);
    }
    for topple in context.effects.topples.iter() {
        builder.build_falling(topple);
    }
    painter::paint(&mut frame.world, origin, structure, context);
}

/// Lays the skyline under all that is in view. It moves by whole tiles, so that no shadow shifts with the camera.
fn reset_skyline(skyline: &mut Skyline, context: &DrawContext<'_>) {
    /// The skyline begins this many levels below the focus, and reaches this many tiles beyond the frame.
    const DEPTH: f32 = 9.0;
    const MARGIN: i32 = 9;
    let viewport = context.viewport;
    let level = context.focus.z;
    let west = floor(viewport.spot([0, 0], level).x);
    let north = floor(viewport.spot([viewport.size[0], 0], level).y);
    let half_tile = GRAIN * viewport.cell.width();
    let side = viewport.size[0] / (2 * half_tile) + viewport.size[1] / half_tile;
    skyline.reset(
        [west - MARGIN, north - MARGIN, floor(level - DEPTH)].map(|tiles| GRAIN * tiles),
        side + 2 * MARGIN,
    );
}
