//! Rain, storm and snow, each with a tone to suit it.

use tallgrass::prelude::*;

pub const KEYS: &str = "1 rain    2 storm    3 snow    4 lightning    5 clear sky";

pub fn press(cx: &mut Context, number: usize) {
    let (weather, power, tone) = match number {
        1 => (Weather::Rain, 12.0, Tone::new(-40.0, -36.0, -10.0, 70.0)),
        2 => (Weather::Storm, 14.0, Tone::new(-70.0, -64.0, -28.0, 120.0)),
        3 => (Weather::Snow, 16.0, Tone::new(-44.0, -34.0, 8.0, 130.0)),
        4 => {
            cx.background(lightning);
            return;
        }
        _ => (Weather::None, 0.0, Tone::NONE),
    };
    cx.screen.set_weather(weather, power, secs(1.5));
    cx.screen.set_tone(tone, secs(1.5));
}

async fn lightning(s: Script) {
    s.flash(Color::rgba(230, 236, 255, 200), secs(0.5)).await;
    s.shake(1.0, 9.0, secs(0.6)).await;
}
