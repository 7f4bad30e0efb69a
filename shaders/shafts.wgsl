// Each window throws a slanting box of light. It lights what lies in it, and hazes what is seen through it.

// Half the width and half the height of the glass, and the length of its shaft.
const HALF_GLASS = vec2f(0.36, 0.85);
const LENGTH = 5.5;
// How far a shaft sinks for each tile that it goes into the room. `src/gpu/light_shapes.rs` has it too.
const SLANT = 0.62;

struct Shaft {
    @location(0) bounds: vec4f,
    // The middle of the glass, and then the shaft's strength.
    @location(1) place: vec4f,
    @location(2) inward: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) place: vec4f,
    @location(1) @interpolate(flat, either) inward: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, shaft: Shaft) -> Fragment {
    return Fragment(corner_of(shaft.bounds, index), shaft.place, shaft.inward.xy);
}

// An offset in the shaft's own axes: across the glass, up the glass, and into the room.
fn in_shaft(offset: vec3f, inward: vec2f) -> vec3f {
    let depth = dot(offset.xy, inward);
    return vec3f(dot(offset.xy, inward.yx), offset.z + SLANT * depth, depth);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let cell = cell_at(in.position.xy);
    let is_there = f32(facing_of(cell) != AWAY);
    let point = in_shaft(place_of(in.position.xy, cell) - in.place.xyz, in.inward);
    let inside = saturate((HALF_GLASS - abs(point.xy)) * 7.0 + 0.5);
    let lit = inside.x * inside.y * f32(point.z > 0.2 && point.z < LENGTH);

    // The line of sight enters and leaves the box at these distances from the cell.
    let sight = in_shaft(vec3f(1.0), in.inward);
    let enters = (vec3f(-HALF_GLASS, 0.0) - point) / sight;
    let leaves = (vec3f(HALF_GLASS, LENGTH) - point) / sight;
    let first = max(max(enters.x, enters.y), max(enters.z, 0.0));
    let haze = saturate(1.4 * (min(min(leaves.x, leaves.y), leaves.z) - first));
    let fade = 1.0 - 0.7 * saturate((point.z + first * sight.z) / LENGTH);

    return vec4f(stage.sky.rgb * (2.3 * lit / LIGHT_RANGE), 0.7 * haze * fade) * (in.place.w * is_there);
}
