// The white flash: adds `amount`, from 0 to 1, to red, green and blue, and keeps alpha. At 1 the actor is a silhouette.
// The colour is premultiplied, so white is (a, a, a).
fn white_flash(color: vec4f, amount: f32) -> vec4f {
    return vec4f(min(color.rgb + amount * color.a, vec3f(color.a)), color.a);
}
