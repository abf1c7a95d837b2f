// Draws every actor, as instanced quads. `effect` and `white_flash` are joined to this file.
// Colours are premultiplied and in gamma space.

struct Batch {
    // From global space to the target's pixels: the matrix's two columns, then a whole-pixel offset.
    axes: vec4f,
    offset: vec2f,
    size: vec2f,
    params: vec4f,
    seconds: f32,
    snap: f32,
}

@group(0) @binding(0) var<uniform> batch: Batch;
@group(1) @binding(0) var pages: texture_2d_array<f32>;

// The same numbers are in `src/render/quad.rs`.
const KIND_IMAGE = 0u;
const KIND_TRIANGLE = 1u;
const KIND_VIEW = 2u;
const KIND_UNSNAPPED = 3u;
const KIND_DISC = 4u;
const KIND_LIGHT = 5u;
const KIND_ADDITIVE = 128u;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // The quad's source position, source size, tint and style, still packed.
    @location(1) @interpolate(flat, either) packed: vec4u,
}

@vertex
fn place_corner(
    @builtin(vertex_index) index: u32,
    @location(0) origin: vec2f,
    @location(1) axes: vec4f,
    @location(2) packed: vec4u,
) -> Corner {
    let kind = (packed.w >> 8) & 127;
    var uv = vec2f(f32(index & 1), f32(index >> 1));
    if kind == KIND_TRIANGLE && index == 3 {
        uv.x = 0;
    }
    // Neighbouring tiles get the very same global corner, so no seam opens between them at any zoom.
    let view = mat2x2f(batch.axes.xy, batch.axes.zw);
    var at = view * (origin + axes.xy * uv.x + axes.zw * uv.y);
    let across = abs(view * axes.xy);
    let down = abs(view * axes.zw);
    if kind == KIND_IMAGE && min(across.y + down.x, across.x + down.y) < 1e-3 {
        at = floor(at + batch.snap);
    }
    at = select(at + batch.offset, uv * batch.size, kind == KIND_VIEW);
    return Corner(vec4f(at / batch.size * vec2f(2, -2) + vec2f(-1, 1), 0, 1), uv, packed);
}

// What an effect is given.
struct Pixel {
    // The image's colour here, times the tint.
    color: vec4f,
    // From 0 to 1 across the image or shape.
    uv: vec2f,
    // The size of the image in its own pixels.
    image_size: vec2f,
    // In the screen's pixels.
    position: vec2f,
    screen_size: vec2f,
    params: vec4f,
    seconds: f32,
    packed: vec4u,
}

fn halves(pair: u32) -> vec2u {
    return vec2u(pair & 0xffff, pair >> 16);
}

// The tinted colour at another `uv` of the same image. Beyond its edge, the edge repeats.
fn color_at(pixel: Pixel, uv: vec2f) -> vec4f {
    // A sample exactly between two texels, as at half size, is nudged to the first, which is the one Tiled takes.
    let texel = clamp(uv * pixel.image_size - 1.0 / 512, vec2f(0), pixel.image_size - 0.5);
    return textureLoad(pages, halves(pixel.packed.x) + vec2u(texel), pixel.packed.w & 255, 0)
        * unpack4x8unorm(pixel.packed.z);
}

@fragment
fn paint_pixel(in: Corner) -> @location(0) vec4f {
    let kind = (in.packed.w >> 8) & 127;
    let is_round = kind >= KIND_DISC;
    // A round shape has one texel, and uses the source size for the radius of its hole.
    let size = vec2f(halves(in.packed.y));
    let image_size = select(size, vec2f(1), is_round);
    var pixel = Pixel(vec4f(), in.uv, image_size, in.position.xy, batch.size, batch.params, batch.seconds, in.packed);
    pixel.color = color_at(pixel, in.uv);
    if is_round {
        let from_middle = in.uv * 2 - 1;
        let squared = dot(from_middle, from_middle);
        let glow = max(1 - squared, 0);
        pixel.color *= select(f32(squared <= 1 && squared * 65535 >= size.x), glow * glow, kind == KIND_LIGHT);
    }
    let style = unpack4x8unorm(in.packed.w);
    let color = white_flash(effect(pixel), style.z) * style.w;
    // Premultiplied blending adds a colour that has no alpha, so additive actors need no draw call of their own.
    return vec4f(color.rgb, select(color.a, 0, ((in.packed.w >> 8) & KIND_ADDITIVE) != 0));
}
