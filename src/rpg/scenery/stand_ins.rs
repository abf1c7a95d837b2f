//! Pictures for a game that has not drawn its own yet.

use crate::{
    Color, Image,
    geom::{Vec2, uvec2, vec2},
};

pub(in crate::rpg) const INK: Color = Color::rgb(36, 27, 53);

/// How far out a point is in an ellipse: 0 in the middle and 1 at the edge.
fn reach(at: Vec2, middle: Vec2, radii: Vec2) -> f32 {
    ((at - middle) / radii).length()
}

fn draw(width: u32, height: u32, color: impl Fn(Vec2) -> Color) -> Image {
    Image::from_fn(uvec2(width, height), |at| color(at.as_vec2() + 0.5))
}

/// Sky, hills and a meadow.
pub(in crate::rpg) fn backdrop() -> Image {
    let band = |from: Color, to, share: f32| from.lerp(to, (share * 7.0).floor() / 7.0);
    draw(384, 216, |at| {
        let hill = |height: f32, length: f32| 64.0 - height * (at.x % length / length * 2.0 - 1.0).powi(2);
        match at.y {
            64.0.. => band(Color::rgb(170, 212, 122), Color::rgb(84, 154, 92), ((at.y - 64.0) / 152.0).sqrt()),
            y if y > 120.0 - hill(9.0, 83.0) => Color::rgb(96, 160, 128),
            y if y > 106.0 - hill(17.0, 149.0) => Color::rgb(140, 186, 190),
            y => band(Color::rgb(108, 170, 230), Color::rgb(212, 236, 244), y / 64.0),
        }
    })
}

/// A pale patch that suits any backdrop.
pub(in crate::rpg) fn platform() -> Image {
    draw(112, 30, |at| match reach(at, vec2(56.0, 14.0), vec2(55.0, 13.0)) {
        ..0.8 => Color::WHITE.with_alpha(90),
        ..1.0 => Color::WHITE.with_alpha(50),
        _ if reach(at, vec2(56.0, 17.0), vec2(55.0, 13.0)) < 1.0 => INK.with_alpha(60),
        _ => Color::TRANSPARENT,
    })
}

pub(in crate::rpg) fn shadow(width: u32) -> Image {
    let size = uvec2(width.max(8), (width / 5).max(4));
    let half = size.as_vec2() / 2.0;
    draw(size.x, size.y, |at| INK.with_alpha(if reach(at, half, half) < 1.0 { 70 } else { 0 }))
}

/// A round creature. Its eyes are `look` pixels right of the middle, or it is seen from behind.
pub(in crate::rpg) fn creature(color: Color, look: Option<f32>) -> Image {
    let is_body = |at: Vec2| {
        let ear = |x| reach(at, vec2(x, 9.0), vec2(4.5, 8.0)) < 1.0;
        at.y < 39.0 && reach(at, vec2(20.0, 26.0), vec2(18.0, 16.0)) < 1.0 || ear(11.0) || ear(29.0)
    };
    draw(40, 40, |at| {
        let eye = |x: f32| look.is_some_and(|look| reach(at, vec2(x + look, 24.0), vec2(1.6, 3.2)) < 1.0);
        if !is_body(at) {
            let is_edge = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().any(|step| is_body(at + step));
            return if is_edge { INK } else { Color::TRANSPARENT };
        }
        match reach(at, vec2(15.0, 18.0), vec2(20.0, 18.0)) {
            _ if eye(15.0) || eye(25.0) => INK,
            ..0.22 => color.lerp(Color::WHITE, 0.45),
            ..0.95 => color,
            _ => color.lerp(INK, 0.3),
        }
    })
}

/// A lidded basket.
pub(in crate::rpg) fn basket() -> Image {
    draw(14, 12, |at| match reach(at, vec2(7.0, 6.0), vec2(7.0, 6.0)) {
        1.0.. => Color::TRANSPARENT,
        out if out > 0.8 || at.y.floor() == 4.0 => INK,
        _ if at.y < 4.0 || ((at.x / 2.0).floor() + at.y.floor()) % 2.0 == 0.0 => Color::rgb(240, 204, 132),
        _ => Color::rgb(184, 128, 78),
    })
}

/// Rings of light in the dark, around the point where an evolution stands.
pub(in crate::rpg) fn halo() -> Image {
    draw(384, 216, |at| {
        let out = reach(at, vec2(192.0, 90.0), vec2(200.0, 150.0));
        let dither = ((at.x.floor() + at.y.floor()) % 2.0) * 0.25;
        Color::rgb(104, 96, 178).lerp(INK, ((out.sqrt() * 9.0 + dither).floor() / 9.0).min(1.0))
    })
}
