//! The commands of the screen's effects. Each that takes time waits for it, unless `#nowait` follows it.

use super::{Commands, ImageFile, Wait};
use crate::{
    Color, Error, Result, Ticks,
    geom::{Vec2, vec2},
    screen::{Placement, Tone, Transition, Weather},
    state::Context,
};

/// How long an effect takes unless it is told.
const USUAL: Ticks = Ticks(30);

pub(super) fn add_to<G: 'static>(commands: &mut Commands<G>) {
    commands
        .add("fade_out", fade_out)
        .add("fade_in", fade_in)
        .add("tone", tone)
        .add("flash", flash)
        .add("shake", shake)
        .add("weather", weather)
        .add("show_picture", show_picture)
        .add("move_picture", move_picture)
        .add("spin_picture", spin_picture)
        .add("tone_picture", tone_picture)
        .add("erase_picture", erase_picture);
}

fn timed(duration: Option<Ticks>, start: impl FnOnce(Ticks)) -> Wait {
    start(duration.unwrap_or(USUAL));
    Wait::ticks(duration.unwrap_or(USUAL))
}

/// `<<fade_out 1 white iris>>` covers the screen: by default in half a second, with black, evenly.
pub fn fade_out<G>(
    cx: &mut Context<G>,
    duration: Option<Ticks>,
    color: Option<Color>,
    how: Option<Transition>,
) -> Wait {
    timed(duration, |duration| {
        cx.screen.transition_out(how.unwrap_or_default(), color.unwrap_or(Color::BLACK), duration)
    })
}

/// `<<fade_in 1 iris>>` uncovers the screen.
pub fn fade_in<G>(cx: &mut Context<G>, duration: Option<Ticks>, how: Option<Transition>) -> Wait {
    timed(duration, |duration| cx.screen.transition_in(how.unwrap_or_default(), duration))
}

/// `<<tone night 2>>` or `<<tone -30,0,40,0 2>>` tints the world.
pub fn tone<G>(cx: &mut Context<G>, tone: Tone, duration: Option<Ticks>) -> Wait {
    timed(duration, |duration| cx.screen.set_tone(tone, duration))
}

/// `<<flash 0.2 #ff0000>>` flashes the screen, by default in white.
pub fn flash<G>(cx: &mut Context<G>, duration: Option<Ticks>, color: Option<Color>) -> Wait {
    timed(duration, |duration| cx.screen.flash(color.unwrap_or(Color::WHITE), duration))
}

/// `<<shake 1 8 5>>` shakes the world, by default with a power of 3 and a speed of 5.
pub fn shake<G>(cx: &mut Context<G>, duration: Option<Ticks>, power: Option<f32>, speed: Option<f32>) -> Wait {
    timed(duration, |duration| cx.screen.shake(power.unwrap_or(3.0), speed.unwrap_or(5.0), duration))
}

/// `<<weather rain 5 2>>` changes the weather, by default to a power of 5.
pub fn weather<G>(cx: &mut Context<G>, weather: Weather, power: Option<f32>, duration: Option<Ticks>) -> Wait {
    timed(duration, |duration| cx.screen.set_weather(weather, power.unwrap_or(5.0), duration))
}

/// `<<show_picture 1 map.png 192 108>>` shows a picture under a number, with its centre at a point or else in the
/// middle of the screen. A scale and an opacity may follow.
pub fn show_picture<G>(
    cx: &mut Context<G>,
    number: u16,
    file: ImageFile,
    x: Option<f32>,
    y: Option<f32>,
    scale: Option<f32>,
    opacity: Option<f32>,
) -> Result<()> {
    cx.assets.image(&file.0)?;
    let middle = cx.scene.size() / 2.0;
    let at = Placement::centered(vec2(x.unwrap_or(middle.x), y.unwrap_or(middle.y)));
    cx.screen.show_picture(number, &file.0, restyled(at, scale, opacity));
    Ok(())
}

/// `<<move_picture 1 300 108 2>>` moves a picture to a point. A scale and an opacity may follow the time.
pub fn move_picture<G>(
    cx: &mut Context<G>,
    number: u16,
    x: f32,
    y: f32,
    duration: Option<Ticks>,
    scale: Option<f32>,
    opacity: Option<f32>,
) -> Result<Wait> {
    let to = restyled(Placement { position: vec2(x, y), ..placement(cx, number)? }, scale, opacity);
    Ok(timed(duration, |duration| cx.screen.move_picture(number, to, duration)))
}

/// `<<spin_picture 1 90>>` keeps a picture turning by that many degrees a second.
pub fn spin_picture<G>(cx: &mut Context<G>, number: u16, degrees_a_second: f32) -> Result<()> {
    placement(cx, number).map(|_| cx.screen.spin_picture(number, degrees_a_second / Ticks::PER_SECOND as f32))
}

/// `<<tone_picture 1 sepia 2>>` tints a picture.
pub fn tone_picture<G>(cx: &mut Context<G>, number: u16, tone: Tone, duration: Option<Ticks>) -> Result<Wait> {
    placement(cx, number).map(|_| timed(duration, |duration| cx.screen.set_picture_tone(number, tone, duration)))
}

/// `<<erase_picture 1>>` takes a picture away.
pub fn erase_picture<G>(cx: &mut Context<G>, number: u16) {
    cx.screen.erase_picture(number);
}

fn placement<G>(cx: &Context<G>, number: u16) -> Result<Placement> {
    let picture = cx.screen.picture(number).ok_or_else(|| Error::new(format!("no picture {number} is shown")))?;
    Ok(picture.placement())
}

fn restyled(placement: Placement, scale: Option<f32>, opacity: Option<f32>) -> Placement {
    Placement {
        scale: scale.map_or(placement.scale, Vec2::splat),
        opacity: opacity.unwrap_or(placement.opacity),
        ..placement
    }
}
