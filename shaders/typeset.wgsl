// Settles each cell: its lit colours, with reflection, haze and bloom, and the glyph that its light calls for.

override bloom_taps: i32;
override mirror_rows: i32;

// The brightness at which a glyph takes each next weight.
const WEIGHTS = vec3f(0.13, 0.42, 1.7);

@group(2) @binding(0) var lights: texture_2d<f32>;
@group(2) @binding(1) var spread: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return over_all(index);
}

fn light_at(position: vec2f) -> vec4f {
    return textureLoad(lights, vec2i(clamp(position, vec2f(0.0), stage.grid.zw - 1.0)), 0);
}

// Terrain takes little of a strong light, so that no floor is as bright as a figure.
fn quietened(light: vec3f) -> vec3f {
    let brightest = max(light.r, max(light.g, light.b));
    return light * min(1.0, (0.58 + 0.33 * brightest) / max(brightest, 0.01));
}

// A colour's top byte is the share of it that needs no light.
fn lit(packed: u32, light: vec3f) -> vec3f {
    let colour = bytes_of(packed) * (1.0 / 255.0);
    return colour.rgb * mix(light, vec3f(1.0), colour.a);
}

fn bloom_at(position: vec2f) -> vec3f {
    var sum = vec3f(0.0);
    var total = 0.0;
    for (var tap = 0; tap < bloom_taps; tap++) {
        let offset = f32(2 * tap - bloom_taps) + 0.5;
        let weight = 1.0 - abs(offset) / f32(bloom_taps + 1);
        let place = (position + vec2f(0.0, offset)) / stage.grid.zw;
        sum += weight * weight * textureSampleLevel(spread, smoothly, place, 0.0).rgb;
        total += weight * weight;
    }
    return sum / total;
}

// What water at `level` mirrors: the first cell up the column that stands as high as the rebounding sight line.
// The search goes `rows` up. A software rasteriser runs both sides of a branch, but leaves a loop when it can.
fn reflection_at(position: vec2f, level: f32, rows: f32) -> vec3f {
    var mirrored = vec3f(0.0);
    for (var up = 1.0; up <= rows; up += 1.0) {
        let above = position - vec2f(0.0, up);
        let cell = cell_at(above);
        if 2.0 * ROWS_IN_A_LEVEL * (level_of(cell) - level) - up > -0.9 && facing_of(cell) != AWAY {
            let fade = 1.0 - up / (rows + 2.0);
            mirrored = (lit(cell.x, vec3f(0.8)) + lit(cell.y, vec3f(0.8))) * (0.3 * fade);
            break;
        }
    }
    return mirrored;
}

fn pack(colour: vec3f, top_byte: u32) -> u32 {
    let bytes = vec3u(vec3i(saturate(colour) * 255.0 + 0.5));
    return bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | (top_byte << 24u);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec2u {
    let cell = cell_at(position.xy);
    let flags = flags_of(cell);
    let texel = light_at(position.xy);
    let light = light_of(texel);

    // Beyond a cut lies the surface of the next cell up or down, and so does its light.
    let beyond = f32((flags & INK_IS_BELOW) != 0u) - f32((flags & INK_IS_ABOVE) != 0u);
    var ink = lit(cell.x, quietened(light_of(light_at(position.xy + vec2f(0.0, beyond)))));
    var paper = lit(cell.y, quietened(light));

    let mirrored = reflection_at(position.xy, level_of(cell), select(0.0, f32(mirror_rows), (flags & MIRRORS) != 0u));
    paper += 0.5 * mirrored;
    ink += 1.6 * mirrored * (1.0 - abs(beyond));

    // No branch skips this when glow is off: a software rasteriser reads a uniform for each pixel within one.
    let veil = stage.sky.a * (0.85 * bloom_at(position.xy) + 0.42 * texel.a * stage.sky.rgb);
    paper += veil * (1.0 - paper);
    ink += veil * (1.0 - ink) * (1.6 - 0.6 * abs(beyond));

    let brightness = dot(light, vec3f(0.35, 0.5, 0.15));
    let weight = u32(dot(vec3f(vec3f(brightness) > WEIGHTS), vec3f(1.0)));
    let column = (cell.z & 255u) + select(0u, weight, (flags & FOLLOWS_LIGHT) != 0u);
    return vec2u(pack(ink, column), pack(paper, (cell.z >> 8u) & 255u));
}
