// Loose cells: an edge, a stepped side and a matte face, all cut from one sample of a glyph's distance field.

// Each texel holds its depth within the face, within the face and the first step, and within the whole solid.
@group(1) @binding(0) var fields: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;
@group(2) @binding(0) var lights: texture_2d<f32>;

// How much of the face's colour each step of the side keeps.
const NEAR_STEP = 0.38;
const FAR_STEP = 0.22;
// How much darker the face is between the small letters that fill it.
const FILLING = 0.16;

struct Quad {
    @location(0) corner: vec2f,
    @location(1) sides: vec4f,
    @location(2) texture: vec4f,
    // The ink's alpha is the cell's opacity.
    @location(3) ink: vec4f,
    // The foot's alpha is the share of the colour that depends on the room's light.
    @location(4) foot: vec4f,
    // The edge's alpha is the share of the glyph's side that shows.
    @location(5) edge: vec4f,
    // The gain and the bias that turn a depth into a cover, and then the edge's width in pixels.
    @location(6) cut: vec3f,
    // Where in the texture of light the glyph stands, and then the pixel that its filling is laid from.
    @location(7) anchors: vec4f,
    // The filling's corner in the atlas, and then its size.
    @location(8) filling: vec4i,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The place in the field, and then the place in the filling, in cells.
    @location(0) texel: vec4f,
    @location(1) ink: vec4f,
    @location(2) @interpolate(flat, either) edge: vec4f,
    @location(3) @interpolate(flat, either) cut: vec4f,
    @location(4) @interpolate(flat, either) filling: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let unit = unit_corner(index);
    let pixel = quad.corner + unit.x * quad.sides.xy + unit.y * quad.sides.zw;
    let light = min(light_of(textureSampleLevel(lights, smoothly, quad.anchors.xy, 0.0)) + 0.55, vec3f(1.5));
    let ink = mix(quad.ink.rgb, quad.foot.rgb, unit.y) * mix(vec3f(1.0), light, quad.foot.a);

    let filling = vec4f(quad.filling);
    let texel = vec4f(mix(quad.texture.xy, quad.texture.zw, unit), (pixel - quad.anchors.zw) / filling.zw);
    let cut = vec4f(quad.cut, FILLING * f32(any(quad.filling.xy != vec2i(0))));
    return Fragment(clip_position(pixel), texel, vec4f(ink, quad.ink.a), quad.edge, cut, filling);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let field = textureSampleLevel(fields, smoothly, in.texel.xy, 0.0).rgb;
    let depths = mix(field.rrr, field, in.edge.a) * in.cut.x + in.cut.y;
    let covers = saturate(depths);
    let edge = saturate(depths.z + in.cut.z) - covers.z;

    let letter = weights_of(textureLoad(atlas, vec2i(in.filling.xy + fract(in.texel.zw) * in.filling.zw), 0)).y;
    let face = covers.x * (1.0 - in.cut.w * saturate(depths.x - 1.4) * (1.0 - letter));
    let lettering = 0.8 * in.cut.w * covers.x * letter;
    let shading = face + (covers.y - covers.x) * NEAR_STEP + (covers.z - covers.y) * FAR_STEP;
    let colour = in.ink.rgb * shading + in.edge.rgb * edge + lettering;
    return vec4f(for_target(saturate(colour)), covers.z + edge) * in.ink.a;
}
