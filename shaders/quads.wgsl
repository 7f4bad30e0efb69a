// Loose cells and UI cells: one quad each, blended with premultiplied alpha.

// A loose cell may have a halo behind it, and then reaches into its padding. A UI cell has plain paper.
override is_loose: bool = false;

struct Quad {
    @location(0) corner: vec2i,
    @location(1) slot: vec2u,
    @location(2) ink: vec4f,
    @location(3) behind: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) to_texel: vec2f,
    @location(1) @interpolate(flat, either) ink: vec4f,
    @location(2) @interpolate(flat, either) behind: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let margin = select(vec2f(0.0), sheet.padding, is_loose && any(quad.behind != vec4f(0.0)));
    let unit = vec2f(f32(index & 1u), f32(index >> 1u));
    let pixel = vec2f(quad.corner) - margin + unit * (sheet.cell + 2.0 * margin);
    let position = vec4f((pixel / sheet.target_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    let to_texel = vec2f(quad.slot) * sheet.slot + sheet.padding - vec2f(quad.corner);
    return Fragment(position, to_texel, quad.ink, quad.behind);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let cover = textureLoad(atlas, vec2i(in.position.xy + in.to_texel), 0).rg;
    let ink = in.ink * cover.r;
    let colour = ink + in.behind * select(1.0, cover.g, is_loose) * (1.0 - ink.a);
    return vec4f(for_target(colour.rgb), colour.a);
}
