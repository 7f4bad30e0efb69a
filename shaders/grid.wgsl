// The world grid: one triangle over the whole target, in which each pixel looks up its cell.

// A cell's width in pixels. It is a constant because a software rasteriser reads a uniform again
// for every few pixels.
override cell_width: f32;


// Each cell's ink and paper as they are lit, with the glyph's atlas column and row in their top bytes.
@group(1) @binding(0) var cells: texture_2d<u32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) scroll: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    return Fragment(over_all(corner), sheet.scroll);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // Floating point throughout: software rasterisers divide integers one pixel at a time.
    let size = vec2f(cell_width, 2.0 * cell_width);
    let pixel = in.position.xy + in.scroll;
    let place = floor(pixel * (1.0 / size));
    let cell = textureLoad(cells, vec2i(place), 0).xy;
    let texel = (vec2f(vec2i(cell >> vec2u(24u))) - place) * size + pixel;
    let weights = textureLoad(atlas, vec2i(texel), 0).rgb;

    // Each channel is left where it lies in its word, and scaled down once with the weights' own range.
    let channels = vec3u(0xffu, 0xff00u, 0xff0000u);
    let paper = vec3f(vec3i(vec3u(cell.y) & channels));
    let ink = vec3f(vec3i(vec3u(cell.x) & channels));
    let colour = (paper * weights.x + ink * weights.y) * (WEIGHT_RANGE / vec3f(channels)) + weights.z;
    return vec4f(for_target(colour), 1.0);
}
