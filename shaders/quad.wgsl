// Draws every actor, as instanced quads. `white_flash` is joined to this file.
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

// All that can be worked out once for a quad is, because pixels outnumber corners. None of it is `flat`: that
// gains nothing on a GPU, and doubles the time of Mesa's software rasteriser.
struct Corner {
    @builtin(position) position: vec4f,
    // The texel, the page and the flash. For a round shape: the offset from its middle, and in place of the page,
    // `LIGHT_PAGE`, or -1 less the square of the hole's radius.
    @location(0) sample: vec4f,
    // Times the opacity. A negative alpha adds the colour instead of covering with it.
    @location(1) tint: vec4f,
    // The middles of the image's first and last texels. At a slanted edge, a pixel can fall just outside them.
    @location(2) limits: vec4f,
}

const LIGHT_PAGE = -4.0;

@vertex
fn place_corner(
    @builtin(vertex_index) index: u32,
    @location(0) origin: vec2f,
    @location(1) axes: vec4f,
    // The source's corner, its size, the tint, and four bytes: page, kind, flash and opacity.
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
    let across = view * axes.xy;
    let down = view * axes.zw;
    let is_upright = kind == KIND_IMAGE && min(abs(across.y) + abs(down.x), abs(across.x) + abs(down.y)) < 1e-3;
    at = select(at, floor(at + batch.snap), is_upright);
    at = select(at + batch.offset, uv * batch.size, kind == KIND_VIEW);

    let source = vec4f(vec4u(packed.x & 0xffff, packed.x >> 16, packed.y & 0xffff, packed.y >> 16));
    let style = unpack4x8unorm(packed.w);
    // A sample exactly between two texels, as at half size, is nudged to the first, which is the one Tiled takes.
    let texel = source.xy + uv * source.zw - 1.0 / 512;
    var sample = vec4f(texel, f32(packed.w & 255) + 0.5, style.z);
    if kind >= KIND_DISC {
        sample = vec4f(uv * 2 - 1, select(-1 - source.z / 65535, LIGHT_PAGE, kind == KIND_LIGHT), style.z);
    }
    let is_additive = ((packed.w >> 8) & KIND_ADDITIVE) != 0;
    let tint = unpack4x8unorm(packed.z) * style.w * vec4f(1, 1, 1, select(1.0, -1.0, is_additive));
    let limits = vec4f(source.xy + 0.5, source.xy + source.zw - 0.5);
    return Corner(vec4f(at / batch.size * vec2f(2, -2) + vec2f(-1, 1), 0, 1), sample, tint, limits);
}

fn fetch(texel: vec2f, page: f32, limits: vec4f) -> vec4f {
    return textureLoad(pages, vec2i(clamp(texel, limits.xy, limits.zw)), i32(page), 0);
}

// The image's colour at this pixel, or how much a round shape covers it.
fn own_color(in: Corner) -> vec4f {
    let sample = in.sample;
    let squared = dot(sample.xy, sample.xy);
    let glow = max(1 - squared, 0);
    let cover = select(f32(squared <= 1 && squared + 1e-6 >= -1 - sample.z), glow * glow, sample.z < LIGHT_PAGE + 1);
    return select(fetch(sample.xy, sample.z, in.limits), vec4f(cover), sample.z < 0);
}

fn finish(color: vec4f, in: Corner) -> vec4f {
    let flashed = white_flash(color * vec4f(in.tint.rgb, abs(in.tint.a)), in.sample.w);
    // Premultiplied blending adds a colour that has no alpha, so additive actors need no draw call of their own.
    return vec4f(flashed.rgb, select(flashed.a, 0, in.tint.a < 0));
}

@fragment
fn paint_pixel(in: Corner) -> @location(0) vec4f {
    return finish(own_color(in), in);
}
