//! WGSL of your own, on one actor and on the whole screen, and the four blend modes.

mod common;

use tallgrass::{
    prelude::*,
    scene::{Blend, Shader},
};

/// Burns an image away and back, with a glowing edge in the colour `params`.
const BURN: &str = "
fn effect(pixel: Pixel) -> vec4f {
    let at = floor(pixel.uv * pixel.image_size);
    let ragged = pixel.uv.y + 0.06 * sin(at.x * 0.5) + 0.04 * sin(at.x * 1.3 + at.y);
    let gap = ragged - (0.3 - 0.6 * cos(pixel.seconds * 1.5));
    return select(pixel.color, pixel.params * pixel.color.a, gap < 0.08) * f32(gap > 0);
}";

/// Reads the image from a little to the side: by `params.x` pixels, in waves `params.y` pixels long.
const RIPPLE: &str = "
fn effect(pixel: Pixel) -> vec4f {
    let sway = pixel.params.x * sin(pixel.position.y * 6.283 / pixel.params.y + pixel.seconds * 4);
    return color_at(pixel, pixel.uv + vec2f(sway / pixel.image_size.x, 0));
}";

/// Four shades of green.
const HANDHELD: &str = "
fn effect(pixel: Pixel) -> vec4f {
    let light = smoothstep(0.15, 0.95, dot(pixel.color.rgb, vec3f(0.3, 0.6, 0.1)));
    return vec4f(mix(vec3f(0.06, 0.2, 0.13), vec3f(0.8, 0.9, 0.6), round(light * 3) / 3), 1);
}";

#[derive(Default)]
struct Studio {
    backdrop: ActorId,
}

impl State for Studio {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        cx.scene.spawn(Actor::sprite(cx.assets.image("battle/meadow.png")?));
        let burn = Shader::new("burn", BURN).with([1.0, 0.9, 0.4, 1.0]);
        let ripple = Shader::new("ripple", RIPPLE).with([2.0, 20.0, 0.0, 0.0]);
        show(cx, "cindlet", "burn", vec2(136.0, 100.0), |actor| actor.effect(burn))?;
        show(cx, "puddlop", "ripple", vec2(248.0, 100.0), |actor| actor.effect(ripple))?;
        let blends = [Blend::Normal, Blend::Add, Blend::Subtract, Blend::Multiply];
        for (blend, x) in blends.into_iter().zip([60.0, 148.0, 236.0, 324.0]) {
            show(cx, "thistusk", &format!("{blend:?}"), vec2(x, 180.0), |actor| actor.blend(blend))?;
        }
        // A backdrop's image is all that was drawn before it.
        self.backdrop = cx.scene.spawn(Actor::new(Shape::Backdrop).visible(false));
        common::caption(cx, "Whole screen:    1 under water    2 handheld    3 plain");
        Ok(())
    }

    fn update(&mut self, cx: &mut Context) -> Result<()> {
        let effect = match common::number(cx) {
            Some(1) => Some(Shader::new("ripple", RIPPLE).with([3.0, 60.0, 0.0, 0.0])),
            Some(2) => Some(Shader::new("handheld", HANDHELD).with([0.0; 4])),
            Some(_) => None,
            None => return Ok(()),
        };
        cx.scene.actor_mut(self.backdrop).set_visible(effect.is_some()).set_effect(effect);
        Ok(())
    }
}

/// Spawns a monster, with a label under its feet.
fn show(cx: &mut Context, monster: &str, label: &str, feet: Vec2, style: impl FnOnce(Actor) -> Actor) -> Result<()> {
    let image = cx.assets.image(&format!("monsters/{monster}_front.png"))?;
    cx.scene.spawn(style(Actor::sprite(image).anchor(vec2(0.5, 1.0)).at(feet)));
    let label = cx.fonts.layout(label, &TextStyle { outline: Some(Color::BLACK), ..Default::default() });
    cx.scene.spawn(Actor::new(label).anchor(vec2(0.5, 0.0)).at(feet));
    Ok(())
}

fn main() -> ExitCode {
    common::run("Shaders", Studio::default())
}
