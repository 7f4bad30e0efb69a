// Loose cells: an edge, a side and a lit face, all cut from one sample of a glyph's distance field.

// Each texel holds its depth within the face, its depth within face and side together, and the
// slope of the rim.
@group(1) @binding(0) var fields: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

struct Quad {
    @location(0) corner: vec2f,
    @location(1) sides: vec4f,
    @location(2) texture: vec4f,
    // The ink's alpha is the cell's opacity.
    @location(3) ink: vec4f,
    @location(4) foot: vec4f,
    @location(5) edge: vec4f,
    // The light's alpha is the share of the glyph's side that shows.
    @location(6) light: vec4f,
    // The gain and the bias that turn a depth into a cover, and then the edge's width in pixels.
    @location(7) cut: vec3f,
    @location(8) light_from: vec2f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) ink: vec4f,
    @location(2) @interpolate(flat, either) edge: vec4f,
    @location(3) @interpolate(flat, either) light: vec4f,
    @location(4) @interpolate(flat, either) cut: vec3f,
    @location(5) @interpolate(flat, either) light_from: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let unit = unit_corner(index);
    let position = clip_position(quad.corner + unit.x * quad.sides.xy + unit.y * quad.sides.zw);
    let ink = vec4f(mix(quad.ink.rgb, quad.foot.rgb, unit.y), quad.ink.a);
    return Fragment(position, mix(quad.texture.xy, quad.texture.zw, unit), ink, quad.edge, quad.light, quad.cut, 2.0 * quad.light_from);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let field = textureSampleLevel(fields, smoothly, in.texel, 0.0);
    let solid = mix(field.r, field.g, in.light.a) * in.cut.x + in.cut.y;
    let face = saturate(field.r * in.cut.x + in.cut.y);
    let body = saturate(solid);
    let edge = saturate(solid + in.cut.z) - body;
    let lit = dot(field.ba - 0.5, in.light_from);
    let shading = face * (1.0 + 0.3 * min(lit, 0.0)) + (body - face) * 0.4;
    let colour = in.ink.rgb * shading + in.light.rgb * (face * max(lit, 0.0)) + in.edge.rgb * edge;
    return vec4f(for_target(saturate(colour)), body + edge) * in.ink.a;
}
