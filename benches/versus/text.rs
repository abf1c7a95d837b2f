//! Labels, a tenth of which change in each frame.

use crate::{
    clock::Clock,
    driver::{SCREEN, time_drawing},
    numbers::Numbers,
};
use tallgrass::prelude::*;

const DEBIAN_FONT: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

pub fn run(n: usize, clock: &mut Clock) -> Result<String> {
    let path = std::env::var("FONT").unwrap_or_else(|_| DEBIAN_FONT.into());
    let missing = |error| Error::new(format!("{error}: set FONT to the path of DejaVu Sans")).in_file(&path);
    let mut fonts = Fonts::default();
    fonts.add("sans", std::fs::read(&path).map_err(missing)?, FontKind::Smooth)?;
    let style = TextStyle { font: "sans".into(), size: 10.0, ..Default::default() };

    let (mut scene, mut numbers, mut line) = (Scene::new(SCREEN), Numbers(5), String::new());
    let mut next_text = move || {
        line.clear();
        line.extend((0..50).map(|_| char::from(numbers.pick(b"abcdefghijklmnopqrstuvwxyz    "))));
        fonts.layout(&line, &style)
    };
    let place = |label: usize| vec2((label / 50 % 4 * 320) as f32, (label % 50 * 14) as f32);
    let labels: Vec<_> = (0..n).map(|label| scene.spawn(Actor::new(next_text()).at(place(label)))).collect();
    time_drawing(scene, clock, |scene, frame| {
        for change in 0..n / 10 {
            scene.actor_mut(labels[(frame * (n / 10) + change) % n]).set_shape(next_text());
        }
    })
}
