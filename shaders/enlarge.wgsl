// Stretches the game's screen over a window.

// Whether the window converts what is written to it from linear light.
override decode_srgb: bool;

@group(0) @binding(0) var screen: texture_2d_array<f32>;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn place_corner(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(f32(index & 1), f32(index >> 1));
    return Corner(vec4f(uv * vec2f(2, -2) + vec2f(-1, 1), 0, 1), uv);
}

@fragment
fn paint_pixel(in: Corner) -> @location(0) vec4f {
    // A window pixel takes the mean of the texels that it covers. At a whole scale that is one texel; at any other,
    // only the seams are blended, so all texels look equally wide.
    let size = vec2f(textureDimensions(screen));
    let at = in.uv * size;
    let width = min(fwidth(at), vec2f(1));
    let seam = round(at);
    let share = saturate((at - seam) / width + 0.5);
    let a = vec2u(max(seam - 1, vec2f(0)));
    let b = vec2u(min(seam, size - 1));
    let color = mix(
        mix(textureLoad(screen, a, 0, 0), textureLoad(screen, vec2u(b.x, a.y), 0, 0), share.x),
        mix(textureLoad(screen, vec2u(a.x, b.y), 0, 0), textureLoad(screen, b, 0, 0), share.x),
        share.y,
    );
    if !decode_srgb {
        return color;
    }
    let curve = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, color.rgb / 12.92, color.rgb <= vec3f(0.04045)), color.a);
}
