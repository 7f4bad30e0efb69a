// Soft ellipses of light and shade: one quad each.

struct Ellipse {
    @location(0) centre: vec2i,
    @location(1) radii: vec2i,
    @location(2) colour: vec4f,
    @location(3) profile: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The offset from the centre, in radii, turned so that x lies along the ellipse's bearing.
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat, either) colour: vec4f,
    // Where the ellipse is strongest, how steeply it falls from there, its gain, and its thinning.
    @location(2) @interpolate(flat, either) profile: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, ellipse: Ellipse) -> Fragment {
    let offset = 2.0 * unit_corner(index) - 1.0;
    let position = clip_position(vec2f(ellipse.centre) + offset * vec2f(ellipse.radii));
    let peak = ellipse.profile.x;
    let way = vec2f(cos(ellipse.profile.z), sin(ellipse.profile.z));
    let turned = vec2f(dot(offset, way), dot(offset, vec2f(-way.y, way.x)));
    return Fragment(position, turned, ellipse.colour, vec4f(peak, 1.0 / (1.0 - peak), ellipse.profile.yw));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let radius = length(in.offset);
    let thinned = (radius - in.offset.x) * in.profile.w;
    let nearness = max(1.0 - abs(radius - in.profile.x) * in.profile.y - thinned, 0.0);
    let colour = in.colour * min(nearness * nearness * in.profile.z, 1.0);
    return vec4f(for_target(colour.rgb), colour.a);
}
