// Put in front of each of the other shaders.

// Colours are mixed as sRGB numbers. A target that encodes on writing has to be given them decoded.
override target_is_srgb: bool = false;

struct Sheet {
    // All in pixels.
    target_size: vec2f,
    cell: vec2f,
    // A cell with its padding, as the atlas holds it.
    slot: vec2f,
    padding: vec2f,
    scroll: vec2f,
    unused: vec2f,
}

@group(0) @binding(0) var<uniform> sheet: Sheet;
// Red is the glyph, and green its halo.
@group(0) @binding(1) var atlas: texture_2d<f32>;

fn for_target(colour: vec3f) -> vec3f {
    if !target_is_srgb {
        return colour;
    }
    return select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour <= vec3f(0.04045));
}
