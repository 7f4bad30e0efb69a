// The world grid: one triangle over the whole target, in which each pixel looks up its cell.

// Ink and paper, with the glyph's atlas column and row in their top bytes.
@group(1) @binding(0) var cells: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(f32(corner & 1u) * 4.0 - 1.0, f32(corner >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn colour_of(packed: u32) -> vec3f {
    return vec3f(vec3i(vec3u(packed, packed >> 8u, packed >> 16u) & vec3u(255u)));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    // Floating point throughout: software rasterisers divide integers one pixel at a time.
    let pixel = position.xy + sheet.scroll;
    let place = floor(pixel / sheet.cell);
    let cell = textureLoad(cells, vec2i(place), 0).xy;
    let texel = vec2f(vec2i(cell >> vec2u(24u))) * sheet.slot + sheet.padding + pixel - place * sheet.cell;
    let cover = textureLoad(atlas, vec2i(texel), 0).r;
    let colour = mix(colour_of(cell.y), colour_of(cell.x), cover) * (1.0 / 255.0);
    return vec4f(for_target(colour), 1.0);
}
