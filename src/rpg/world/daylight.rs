//! The colour of the sky's light.

use crate::Color;

const NIGHT: Color = Color::rgb(86, 102, 180);
/// By the hour. Each runs evenly into the next.
const SKIES: [(f32, Color); 9] = [
    (0.0, NIGHT),
    (4.5, NIGHT),
    (6.0, Color::rgb(236, 204, 208)),
    (8.0, Color::WHITE),
    (16.5, Color::WHITE),
    (18.0, Color::rgb(255, 214, 170)),
    (19.25, Color::rgb(196, 150, 170)),
    (20.5, NIGHT),
    (24.0, NIGHT),
];

pub(super) fn at(hour: f32) -> Color {
    match SKIES.array_windows().find(|[_, (end, _)]| hour < *end) {
        Some(&[(start, from), (end, to)]) => from.lerp(to, (hour - start) / (end - start)),
        None => NIGHT,
    }
}
