//! Numbered pictures that slide, turn and change tone.

use tallgrass::prelude::*;

pub const KEYS: &str = "1 logo    2 silhouette    3 reveal it    4 spinner    5 erase all";

const LOGO: u16 = 3;
const MYSTERY: u16 = 2;
const SPINNER: u16 = 1;

pub fn press(cx: &mut Context, number: usize) {
    let screen = &mut cx.screen;
    match number {
        1 => {
            screen.show_picture(LOGO, "title/logo.png", Placement { opacity: 0.0, ..Placement::at(vec2(66.0, -24.0)) });
            screen.move_picture(LOGO, Placement::at(vec2(66.0, 6.0)), secs(0.5));
        }
        2 => {
            let large = |x| Placement { scale: Vec2::splat(2.0), ..Placement::centered(vec2(x, 120.0)) };
            screen.show_picture(MYSTERY, "monsters/cindlet_front.png", large(450.0));
            screen.set_picture_tone(MYSTERY, Tone::new(-255.0, -255.0, -255.0, 0.0), Ticks(0));
            screen.move_picture(MYSTERY, large(306.0), secs(0.4));
        }
        3 => screen.set_picture_tone(MYSTERY, Tone::NONE, secs(0.8)),
        4 => {
            screen.show_picture(SPINNER, "monsters/zephwing_front.png", Placement::centered(vec2(70.0, 126.0)));
            screen.spin_picture(SPINNER, 3.0);
        }
        _ => [LOGO, MYSTERY, SPINNER].into_iter().for_each(|picture| screen.erase_picture(picture)),
    }
}
