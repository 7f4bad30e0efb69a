// The light that is everywhere: dimmed in corners, and shadowed by all that stands to the west.

override sky_steps: i32;

// The way to the sky's brightest part, for each tile along the ground.
const TO_SKY = vec3f(-0.95, 0.3, 1.05);
// The longest shadow, in tiles.
const LONGEST = 3.2;
// How far from a point a block to its north darkens it, in tiles.
const CORNER = 0.72;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return over_all(index);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let cell = cell_at(position.xy);
    let place = probe_of(position.xy, cell);
    var shadow = 0.0;
    for (var step = 1; step <= sky_steps; step++) {
        let along = f32(step) / f32(sky_steps);
        shadow = max(shadow, overhang(in_skyline(place + TO_SKY * (LONGEST * along * (0.3 + 0.7 * along)))));
    }
    let north = saturate(1.6 * overhang(in_skyline(place - vec3f(0.0, CORNER, 0.0))));
    let corner = normal_of(cell).z * north;
    let shaded = (1.0 - 0.38 * saturate(5.0 * shadow)) * (1.0 - 0.32 * corner);
    let share = select(shaded, 1.0, facing_of(cell) == AWAY);
    return vec4f(stage.ambient.rgb * (share / LIGHT_RANGE), 0.0);
}
