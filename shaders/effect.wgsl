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
    // Where the image is in the atlas: its corner and its page.
    place: vec3f,
}

// The colour at another `uv` of the same image. Beyond its edge, the edge repeats.
fn color_at(pixel: Pixel, uv: vec2f) -> vec4f {
    let texel = clamp(uv * pixel.image_size + 1.0 / 512, vec2f(0), pixel.image_size - 0.5);
    return select(fetch(pixel.place.xy + texel, pixel.place.z), pixel.color, pixel.place.z < 0);
}

@fragment
fn paint_with_effect(in: Corner) -> @location(0) vec4f {
    let is_round = in.sample.z < 0;
    let source = round(in.source);
    let size = select(source.zw, vec2f(1), is_round);
    let uv = select((in.sample.xy - 1.0 / 512 - source.xy) / size, in.sample.xy / 2 + 0.5, is_round);
    let place = vec3f(source.xy, in.sample.z);
    let pixel = Pixel(own_color(in.sample), uv, size, in.position.xy, batch.size, batch.params, batch.seconds, place);
    return finish(effect(pixel), in);
}
