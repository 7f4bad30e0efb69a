// What the passes at the grid's size share: the cells, and the world that they show.
// This file is put in front of each of them, after `common.wgsl`.

// The columns across half of a tile, and the rows in a level of height.
const GRAIN = 6.0;
const ROWS_IN_A_LEVEL = 3.0;

// The values of `Facing`, in `src/cell/surface.rs`.
const AWAY = 0u;
const UP = 1u;
const SOUTH = 2u;
const EAST = 3u;

// The flags of a cell, as `src/gpu/cell_upload.rs` sets them.
const FOLLOWS_LIGHT = 4u;
const MIRRORS = 8u;
const INK_IS_ABOVE = 16u;
const INK_IS_BELOW = 32u;

struct Stage {
    // The grid's first column and row in the projected world, and then its size.
    grid: vec4f,
    // The skyline's corner, in tiles and levels, and then one over its side.
    skyline: vec4f,
    ambient: vec4f,
    // The colour of shafts, and then the strength of bloom and haze.
    sky: vec4f,
}

@group(1) @binding(0) var<uniform> stage: Stage;
@group(1) @binding(1) var cells: texture_2d<u32>;
@group(1) @binding(2) var skyline: texture_2d<f32>;
@group(1) @binding(3) var glows: texture_2d<f32>;
@group(1) @binding(4) var smoothly: sampler;

fn cell_at(position: vec2f) -> vec4u {
    return textureLoad(cells, vec2i(clamp(position, vec2f(0.0), stage.grid.zw - 1.0)), 0);
}

fn flags_of(cell: vec4u) -> u32 {
    return cell.z >> 24u;
}

fn facing_of(cell: vec4u) -> u32 {
    return flags_of(cell) & 3u;
}

fn level_of(cell: vec4u) -> f32 {
    return f32(i32(cell.w)) * (0.5 / GRAIN);
}

fn normal_of(cell: vec4u) -> vec3f {
    return vec3f(vec3u(facing_of(cell)) == vec3u(EAST, SOUTH, UP));
}

// The point of the world that a cell shows, in tiles and levels.
fn place_of(position: vec2f, cell: vec4u) -> vec3f {
    let projected = position + stage.grid.xy;
    let level = level_of(cell);
    let across = projected.x * (0.5 / GRAIN);
    let depth = projected.y * (1.0 / ROWS_IN_A_LEVEL) + level;
    return vec3f(depth + across, depth - across, level);
}

// Where a cell's light is measured: a little out from its surface, and on a floor a little out from the walls
// behind it, as the skyline blurs each block into its neighbours.
fn probe_of(position: vec2f, cell: vec4u) -> vec3f {
    let normal = normal_of(cell);
    return place_of(position, cell) + normal * vec3f(0.3, 0.3, 0.04) + normal.z * vec3f(0.2, 0.2, 0.0);
}

// A place, as a share of the skyline's side and in levels above its corner.
fn in_skyline(place: vec3f) -> vec3f {
    return (place - stage.skyline.xyz) * vec3f(stage.skyline.ww, 1.0);
}

// How far the skyline rises above a point of it, in levels.
fn overhang(point: vec3f) -> f32 {
    return textureSampleLevel(skyline, smoothly, point.xy, 0.0).r * (127.5 / GRAIN) - point.z;
}

// A corner of a rectangle of cells, which is given by its left, top, right and bottom.
fn corner_of(bounds: vec4f, index: u32) -> vec4f {
    let corner = mix(bounds.xy, bounds.zw, unit_corner(index));
    return vec4f((corner / stage.grid.zw * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}
