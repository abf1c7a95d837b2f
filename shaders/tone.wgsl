// A tone. `params` holds the red, green and blue to add, and the share of the way to gray.
// The colour is premultiplied, so the offsets and the upper limit are scaled by alpha too.
fn effect(pixel: Pixel) -> vec4f {
    let color = pixel.color;
    let gray = vec3f(dot(color.rgb, vec3f(0.299, 0.587, 0.114)));
    let toned = mix(color.rgb, gray, pixel.params.w) + pixel.params.rgb * color.a;
    return vec4f(clamp(toned, vec3f(0), vec3f(color.a)), color.a);
}
