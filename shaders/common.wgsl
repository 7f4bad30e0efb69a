// What the shaders share. This file is put in front of each of the others.

// Colours are mixed as sRGB numbers. A target that encodes on writing has to be given them decoded.
override target_is_srgb: bool = false;

struct Sheet {
    // The target's size and the world's scroll are both in pixels.
    target_size: vec2f,
    scroll: vec2f,
}

@group(0) @binding(0) var<uniform> sheet: Sheet;
// How each pixel of a glyph mixes the colours of its cell.
@group(0) @binding(1) var atlas: texture_2d<f32>;

// The most that a texel of the atlas can weigh a colour.
const WEIGHT_RANGE = 3.0;

fn for_target(colour: vec3f) -> vec3f {
    if !target_is_srgb {
        return colour;
    }
    return select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour <= vec3f(0.04045));
}

// The weights that a texel of the atlas gives to a cell's paper, to its ink, and to white. Beyond 1,
// a weight lightens its colour, which is how a ledge gets its rim.
fn weights_of(texel: vec4f) -> vec3f {
    return texel.rgb * vec3f(WEIGHT_RANGE, WEIGHT_RANGE, 1.0);
}

fn bytes_of(packed: u32) -> vec4f {
    return vec4f(vec4i(vec4u(packed, packed >> 8u, packed >> 16u, packed >> 24u) & vec4u(255u)));
}

// The corners of one triangle that covers the whole target.
fn over_all(index: u32) -> vec4f {
    return vec4f(4.0 * unit_corner(index) - 1.0, 0.0, 1.0);
}

// The texture of light holds this many times less than the light that it stands for.
const LIGHT_RANGE = 4.0;

// Lamps saturate softly, so that no crowd of them blinds.
fn light_of(texel: vec4f) -> vec3f {
    let light = texel.rgb * LIGHT_RANGE;
    return light * (1.4 / (1.0 + 0.46 * max(light.r, max(light.g, light.b))));
}

// The corner of the unit square that a vertex is at. Every four vertices make one square.
fn unit_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u));
}

fn clip_position(pixel: vec2f) -> vec4f {
    return vec4f((pixel / sheet.target_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}
