//! The white flash, pixel by pixel.

use crate::picture::*;
use tallgrass::prelude::*;

/// Every red level across, and alpha from clear to opaque down.
fn ramp() -> Image {
    Image::from_fn(uvec2(256, 16), |at| Color::rgba(at.x as u8, 255 - at.x as u8, 40, at.y as u8 * 17))
}

fn flashed(amount: f32, tint: Color, background: Color) -> Image {
    let mut scene = Scene::new(vec2(256.0, 16.0));
    scene.background = background;
    scene.spawn(Actor::sprite(ramp()).color(tint).flash(amount));
    shoot(&mut scene)
}

#[test]
fn a_full_flash_is_a_white_silhouette_with_the_sprites_own_alpha() {
    let picture = flashed(1.0, RED, Color::TRANSPARENT);
    for (at, color) in pixels(&picture) {
        let alpha = ramp_alpha(at);
        assert_eq!(color, if alpha == 0 { Color::TRANSPARENT } else { Color::WHITE.with_alpha(alpha) }, "at {at}");
    }
}

fn ramp_alpha(at: UVec2) -> u8 {
    at.y as u8 * 17
}

#[test]
fn the_amount_is_added_to_each_channel_after_the_tint() {
    let (source, tint) = (ramp(), Color::rgb(255, 128, 255));
    for amount in [0.0, 0.2, 0.6, 1.0] {
        assert_picture(&flashed(amount, tint, BLUE), |at| {
            let (color, alpha) = (source.pixel(at) * tint, f32::from(ramp_alpha(at)) / 255.0);
            let lit = |channel: u8| (f32::from(channel) + amount * 255.0).min(255.0).round() as u8;
            BLUE.lerp(Color::rgb(lit(color.r), lit(color.g), lit(color.b)), alpha)
        });
    }
}

#[test]
fn a_flash_is_one_actors_own_and_does_not_break_the_batch() {
    let (mut scene, mut gpu) = (Scene::new(vec2(3.0, 1.0)), gpu());
    let left = scene.spawn(Actor::sprite(plain(UVec2::ONE, RED)));
    let middle = scene.spawn(Actor::sprite(plain(UVec2::ONE, GREEN)).at(vec2(1.0, 0.0)));
    scene.spawn_under(middle, Actor::sprite(plain(UVec2::ONE, BLUE)).at(vec2(1.0, 0.0)));
    for (actor, expected) in [(middle, [RED, Color::WHITE, BLUE]), (left, [Color::WHITE, GREEN, BLUE])] {
        scene.actor_mut(actor).set_flash(1.0);
        assert_picture(&gpu.screenshot(&mut scene).unwrap(), |at| expected[at.x as usize]);
        assert_eq!(gpu.stats().draw_calls, 1);
        scene.actor_mut(actor).set_flash(0.0);
    }
}
