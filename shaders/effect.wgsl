// Draws an actor through an `effect` function. That and `quad.wgsl` are joined to this file.

// What an effect is given. Its result is then tinted, flashed and faded, like any image.
struct Pixel {
    // The image's colour here. A plain shape is white.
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
    // Where the image is in the atlas.
    page: f32,
    limits: vec4f,
}

// The colour at another `uv` of the same image. Beyond its edge, the edge repeats.
fn color_at(pixel: Pixel, uv: vec2f) -> vec4f {
    let texel = pixel.limits.xy - 0.5 + uv * pixel.image_size - 1.0 / 512;
    return select(fetch(texel, pixel.page, pixel.limits), pixel.color, pixel.page < 0);
}

@fragment
fn paint_with_effect(in: Corner) -> @location(0) vec4f {
    let is_round = in.sample.z < 0;
    let limits = floor(in.limits) + 0.5;
    let size = select(limits.zw - limits.xy + 1, vec2f(1), is_round);
    let uv = select((in.sample.xy + 1.0 / 512 + 0.5 - limits.xy) / size, in.sample.xy / 2 + 0.5, is_round);
    let page = in.sample.z;
    let pixel = Pixel(own_color(in), uv, size, in.position.xy, batch.size, batch.params, batch.seconds, page, limits);
    return finish(effect(pixel), in);
}
