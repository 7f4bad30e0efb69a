// The cells of the UI: each a glyph of the atlas on its paper, blended with premultiplied alpha.

struct Quad {
    @location(0) corner: vec2i,
    @location(1) size: vec2i,
    @location(2) texel: vec2i,
    @location(3) ink: vec4f,
    @location(4) paper: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) to_texel: vec2f,
    @location(1) @interpolate(flat, either) ink: vec4f,
    @location(2) @interpolate(flat, either) paper: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let position = clip_position(vec2f(quad.corner) + unit_corner(index) * vec2f(quad.size));
    return Fragment(position, vec2f(quad.texel - quad.corner), quad.ink, quad.paper);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let ink = in.ink * weights_of(textureLoad(atlas, vec2i(in.position.xy + in.to_texel), 0)).y;
    let colour = ink + in.paper * (1.0 - ink.a);
    return vec4f(for_target(colour.rgb), colour.a);
}
