// Loose cells, bodies and UI cells: each a rectangle of the atlas, blended with premultiplied alpha.

struct Quad {
    @location(0) corner: vec2i,
    @location(1) size: vec2i,
    @location(2) texel: vec2i,
    @location(3) ink: vec4f,
    @location(4) behind: vec4f,
    // The nearness at which `behind` begins, and at which it is whole.
    @location(5) band: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From a pixel to its texel, and the band as a gain and a bias.
    @location(0) @interpolate(flat, either) lookup: vec4f,
    @location(1) @interpolate(flat, either) ink: vec4f,
    @location(2) @interpolate(flat, either) behind: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let position = clip_position(vec2f(quad.corner) + unit_corner(index) * vec2f(quad.size));
    let gain = 1.0 / (quad.band.y - quad.band.x);
    return Fragment(position, vec4f(vec2f(quad.texel - quad.corner), gain, -gain * quad.band.x), quad.ink, quad.behind);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureLoad(atlas, vec2i(in.position.xy + in.lookup.xy), 0).rg;
    let ink = in.ink * saturate(cover_of(texel.r));
    let colour = ink + in.behind * (saturate(texel.g * in.lookup.z + in.lookup.w) * (1.0 - ink.a));
    return vec4f(for_target(colour.rgb), colour.a);
}
