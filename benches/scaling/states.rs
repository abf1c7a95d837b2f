//! The stack, what runs on it, screen effects and sound.

use crate::{Blank, Case, Play, Time, blank, files::Files, mean, tick, time};
use tallgrass::{prelude::*, rpg::Party};

pub const CASES: &[Case] = &[
    ("A tick of N tweens", 200, tweens),
    ("A tick of N repeating timers", 200, timers),
    ("A tick in which N scripts start, and N end", 200, scripts),
    ("Push and pop a state over N others", 10, push),
    ("A tick of N states that run while covered", 10, covered),
    ("A tick of N spinning screen pictures", 20, pictures),
    ("A tick of a storm of power N, with a tone and a shake", 9, storm),
    ("Mix a tick of N Vorbis effects at their own pitches", 3, mix),
    ("A tick that asks for N effects", 30, effects),
];

const SOUND: &[u8] = include_bytes!("../../examples/wilds/assets/sound/day.ogg");

struct Restless;

impl State<Party> for Restless {
    fn runs_while_covered(&self) -> bool {
        true
    }
}

/// A blank game after so many calls of `start`.
fn started<T>(count: usize, start: impl Fn(&mut Context<Party>, usize) -> T) -> Play {
    let mut play = blank(Files::default().with("sound.ogg", SOUND));
    (0..count).for_each(|number| _ = start(play.context_mut(), number));
    play
}

fn tweens(count: usize) -> Time {
    let mut play = started(count, |cx, _| {
        let actor = cx.scene.spawn(Actor::circle(4.0));
        cx.tween(Tween::position(actor, vec2(100.0, 50.0), secs(9.0)).ease(Ease::InOut))
    });
    tick(&mut play, |_, _| ())
}

fn timers(count: usize) -> Time {
    tick(&mut started(count, |cx, number| cx.every(Ticks(number as u32 % 60), |cx| cx.game.steps += 1)), |_, _| ())
}

fn scripts(count: usize) -> Time {
    tick(&mut blank(Files::default()), |play, _| {
        (0..count).for_each(|_| _ = play.context_mut().background(async |s| s.wait(Ticks(2)).await));
    })
}

fn push(depth: usize) -> Time {
    tick(&mut started(depth, |cx, _| cx.push(Blank)), |play, _| {
        play.context_mut().push(Blank);
        play.wait(Ticks(1)).context_mut().pop();
    })
}

fn covered(depth: usize) -> Time {
    tick(&mut started(depth, |cx, _| cx.push(Restless)), |_, _| ())
}

fn pictures(count: usize) -> Time {
    let mut play = started(count, |cx, number| {
        cx.screen.show_picture(number as u16, "art.png", Placement::centered(vec2(number as f32, 100.0)));
        cx.screen.spin_picture(number as u16, 2.0);
    });
    tick(&mut play, |_, _| ())
}

fn storm(power: usize) -> Time {
    let mut play = started(1, |cx, _| {
        cx.screen.set_weather(Weather::Storm, power as f32, Ticks(0));
        cx.screen.set_tone(Tone::NIGHT, secs(9.0));
        cx.screen.shake(3.0, 5.0, secs(9.0));
    });
    tick(&mut play, |_, _| ())
}

fn ask_for_effects(cx: &mut Context<Party>, count: usize) {
    (0..count).for_each(|number| _ = cx.audio.effect("sound.ogg").pitch(1.0 + number as f32 / count as f32 / 4.0));
}

fn mix(count: usize) -> Time {
    let mut play = started(1, |cx, _| ask_for_effects(cx, count));
    mean(|_| Ok(play.listen(Ticks(1))))
}

fn effects(count: usize) -> Time {
    let mut play = started(1, |cx, _| cx.assets.sound("sound.ogg"));
    time(|| {
        ask_for_effects(play.context_mut(), count);
        Ok(play.wait(Ticks(1)).take_sounds())
    })
}
