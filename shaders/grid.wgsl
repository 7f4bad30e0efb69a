// The world grid: one triangle over the whole target, in which each pixel looks up its cell.

// A cell's width in pixels. It is a constant because a software rasteriser reads a uniform again
// for every few pixels.
override cell_width: f32;

// Each cell's ink and paper, with the glyph's atlas column and row in their top bytes.
@group(1) @binding(0) var cells: texture_2d<u32>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) scroll: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Fragment {
    return Fragment(vec4f(4.0 * unit_corner(corner) - 1.0, 0.0, 1.0), sheet.scroll);
}

fn colour_of(packed: u32) -> vec3f {
    return vec3f(vec3i(vec3u(packed, packed >> 8u, packed >> 16u) & vec3u(255u)));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // Floating point throughout: software rasterisers divide integers one pixel at a time.
    let size = vec2f(cell_width, 2.0 * cell_width);
    let pixel = in.position.xy + in.scroll;
    let place = floor(pixel * (1.0 / size));
    let cell = textureLoad(cells, vec2i(place), 0).xy;
    let texel = (vec2f(vec2i(cell >> vec2u(24u))) - place) * size + pixel;
    let cover = cover_of(textureLoad(atlas, vec2i(texel), 0).r);
    return vec4f(for_target(mix(colour_of(cell.y), colour_of(cell.x), cover) * (1.0 / 255.0)), 1.0);
}
