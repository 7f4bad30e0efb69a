// Each lamp is a rectangle over the cells that it can reach, and adds its light to them.

override shadow_steps: i32;

// What holds a lamp casts no shadow within this many tiles of it.
const HOLDER = 0.7;

struct Lamp {
    @location(0) bounds: vec4f,
    // The lamp's place, and then its radius.
    @location(1) place: vec4f,
    // The lamp's light, and then 1 if it casts shadows.
    @location(2) light: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) place: vec4f,
    @location(1) @interpolate(flat, either) light: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, lamp: Lamp) -> Fragment {
    return Fragment(corner_of(lamp.bounds, index), lamp.place, lamp.light);
}

fn shadow_along(start: vec3f, way: vec3f, steps: i32) -> f32 {
    let first = in_skyline(start);
    let stride = (in_skyline(start + way) - first) / f32(shadow_steps);
    var shadow = 0.0;
    for (var step = 0; step < steps; step++) {
        shadow = max(shadow, overhang(first + stride * (f32(step) + 0.7)));
    }
    return saturate(4.0 * shadow);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let cell = cell_at(in.position.xy);
    let normal = normal_of(cell);
    let place = probe_of(in.position.xy, cell);
    let way = in.place.xyz - place;
    let distance = max(length(way), 0.01);
    let nearness = saturate(1.0 - distance / in.place.w);
    var share = nearness * nearness * saturate(0.55 + 0.75 * dot(normal, way) / distance);
    share *= f32(facing_of(cell) != AWAY);

    let steps = select(0, shadow_steps, share * in.light.a > 0.02 && distance > HOLDER);
    share *= 1.0 - 0.8 * shadow_along(place, way * (1.0 - HOLDER / distance), steps);
    if (flags_of(cell) & MIRRORS) != 0u {
        // In water, a lamp shows as a streak that is as far below the surface as the lamp is above it.
        let aside = way.x - way.y;
        let below = way.x + way.y + 2.0 * way.z;
        share += 0.8 * saturate(1.0 - aside * aside * 2.5 - below * below * 0.12) * f32(way.z > 0.0);
    }
    return vec4f(in.light.rgb * (share / LIGHT_RANGE), 0.0);
}
