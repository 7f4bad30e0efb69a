// The first half of bloom: the glow of each cell, blurred along its row.

override bloom_taps: i32;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return over_all(index);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var sum = vec3f(0.0);
    var total = 0.0;
    // Each tap lies between two cells, and so reads both.
    for (var tap = 0; tap < 2 * bloom_taps; tap++) {
        let offset = 2.0 * f32(tap - bloom_taps) + 0.5;
        let weight = 1.0 - abs(offset) / f32(2 * bloom_taps + 1);
        let place = (position.xy + vec2f(offset, 0.0)) / stage.grid.zw;
        sum += weight * weight * textureSampleLevel(glows, smoothly, place, 0.0).rgb;
        total += weight * weight;
    }
    return vec4f(sum / total, 1.0);
}
