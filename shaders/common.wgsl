// What the shaders share. This file is put in front of each of the others.

// Colours are mixed as sRGB numbers. A target that encodes on writing has to be given them decoded.
override target_is_srgb: bool = false;

struct Sheet {
    // The target's size and the world's scroll are both in pixels.
    target_size: vec2f,
    scroll: vec2f,
}

@group(0) @binding(0) var<uniform> sheet: Sheet;
// How much of each pixel a glyph covers.
@group(0) @binding(1) var atlas: texture_2d<f32>;

fn for_target(colour: vec3f) -> vec3f {
    if !target_is_srgb {
        return colour;
    }
    return select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour <= vec3f(0.04045));
}

// The cover that a texel of the atlas stands for, from -1 to 2. Beyond 0 and 1 it pushes two
// colours apart, which is how a slope gets its bevel.
fn cover_of(red: f32) -> f32 {
    return 3.0 * red - 1.0;
}

// The corner of the unit square that a vertex is at. Every four vertices make one square.
fn unit_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u));
}

fn clip_position(pixel: vec2f) -> vec4f {
    return vec4f((pixel / sheet.target_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}
