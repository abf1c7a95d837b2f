//! Fade, flash, shake and tone. The caption is outside the camera, so it neither shakes nor takes the tone.

use tallgrass::prelude::*;

pub const KEYS: &str = "1 fade    2 flash    3 shake    4 sunset    5 sepia    6 daylight";

pub fn press(cx: &mut Context, number: usize) {
    match number {
        1 => {
            cx.background(async |s| {
                s.fade_out(Color::BLACK, secs(0.8)).await;
                s.fade_in(secs(0.8)).await;
            });
        }
        2 => cx.screen.flash(Color::WHITE, secs(0.4)),
        3 => cx.screen.shake(3.0, 8.0, secs(0.7)),
        4 => cx.screen.set_tone(Tone::SUNSET, secs(1.0)),
        5 => cx.screen.set_tone(Tone::SEPIA, secs(1.0)),
        _ => cx.screen.set_tone(Tone::NONE, secs(1.0)),
    }
}
