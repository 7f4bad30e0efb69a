//! Lamps and shafts as rectangles of cells, so that each costs only as much as it reaches.

use bytemuck::{Pod, Zeroable};

use crate::cell::{GRAIN, Lamp, Lighting, Shaft};

/// How far a shaft goes into a room, and how far it sinks on the way, as in `shaders/shafts.wgsl`.
const SHAFT_LENGTH: f32 = 5.5;
const SHAFT_FALL: f32 = 0.62 * SHAFT_LENGTH;

/// A lamp or a shaft, as `shaders/lamps.wgsl` and `shaders/shafts.wgsl` read it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct LightShape {
    /// The left, top, right and bottom, in cells of the grid.
    bounds: [f32; 4],
    place: [f32; 4],
    detail: [f32; 4],
}

impl LightShape {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 3] =
        wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];

    pub fn of_lamp(lamp: &Lamp, lighting: &Lighting, has_all_shadows: bool) -> Self {
        /// The rim of a lamp's reach is too faint to see.
        const VISIBLE: f32 = 0.86;
        let [x, y, z] = lamp.at;
        let [column, row] = project(lamp.at, lighting);
        // A ball projects to an ellipse of √2 tiles across and √6 half-rows down, for each tile of its radius.
        let across = VISIBLE * lamp.radius * GRAIN as f32 * 2_f32.sqrt();
        let down = VISIBLE * lamp.radius * GRAIN as f32 / 4.0 * 6_f32.sqrt();
        let [red, green, blue] = lamp.colour.parts().map(|part| part * lamp.strength);
        Self {
            bounds: [column - across, row - down, column + across, row + down],
            place: [x, y, z, lamp.radius],
            detail: [
                red,
                green,
                blue,
                f32::from(lamp.is_major || has_all_shadows),
            ],
        }
    }

    pub fn of_shaft(shaft: &Shaft, lighting: &Lighting) -> Self {
        /// The columns and the rows that half of the glass takes.
        const GLASS: f32 = 4.0;
        let [x, y, z] = shaft.at;
        let [east, south] = shaft.inward;
        let first = project(shaft.at, lighting);
        let last = project(
            [
                x + SHAFT_LENGTH * east,
                y + SHAFT_LENGTH * south,
                z - SHAFT_FALL,
            ],
            lighting,
        );
        Self {
            bounds: [
                first[0].min(last[0]) - GLASS,
                first[1] - GLASS,
                first[0].max(last[0]) + GLASS,
                last[1] + GLASS,
            ],
            place: [x, y, z, shaft.strength],
            detail: [east, south, 0.0, 0.0],
        }
    }
}

/// The column and the row of the grid at which a place is drawn.
fn project([x, y, z]: [f32; 3], lighting: &Lighting) -> [f32; 2] {
    [
        GRAIN as f32 * (x - y) - lighting.origin[0] as f32,
        GRAIN as f32 / 4.0 * (x + y - 2.0 * z) - lighting.origin[1] as f32,
    ]
}
