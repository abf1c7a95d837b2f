//! Sprites and tile maps.

use crate::{
    clock::Clock,
    driver::{SCREEN, time_drawing},
    numbers::Numbers,
};
use tallgrass::{Tile, TileLayer, prelude::*};

/// Pictures under 32 are discs, and the rest are opaque ground.
fn picture(number: usize) -> Image {
    Image::from_fn(UVec2::splat(16), |at| {
        let distance = (at.as_ivec2() * 2 - 15).length_squared();
        let divisor = if distance > 150 && at.y >= 8 { 2 } else { 1 };
        let channel = |factor: usize| ((64 + number * factor % 192) / divisor) as u8;
        Color::rgba(channel(53), channel(101), channel(29), if number < 32 && distance > 256 { 0 } else { 255 })
    })
}

struct Mover {
    actor: ActorId,
    position: Vec2,
    velocity: Vec2,
}

fn spawn_movers(scene: &mut Scene, parent: ActorId, n: usize, pictures: &[Image]) -> Vec<Mover> {
    let numbers = &mut Numbers(3);
    let spawn = |_| {
        let (position, velocity) = (vec2(numbers.range(0, 1264), numbers.range(0, 704)), numbers.point(-2, 2));
        let sprite = Actor::sprite(pictures[numbers.below(pictures.len())].clone());
        Mover { actor: scene.spawn_under(parent, sprite.at(position)), position, velocity }
    };
    (0..n).map(spawn).collect()
}

fn step(scene: &mut Scene, movers: &mut [Mover]) {
    let wrap = |at: f32, end: f32| {
        if at < 0.0 {
            at + end
        } else if at >= end {
            at - end
        } else {
            at
        }
    };
    for mover in movers {
        let next = mover.position + mover.velocity;
        mover.position = vec2(wrap(next.x, 1264.0), wrap(next.y, 704.0));
        scene.actor_mut(mover.actor).set_position(mover.position);
    }
}

pub fn sprites(n: usize, y_sort: bool, clock: &mut Clock) -> Result<String> {
    let mut scene = Scene::new(SCREEN);
    let pictures: Vec<_> = (0..if y_sort { 16 } else { 1 }).map(picture).collect();
    let group = scene.spawn(Actor::group().y_sort(y_sort));
    let mut movers = spawn_movers(&mut scene, group, n, &pictures);
    time_drawing(scene, clock, |scene, _| step(scene, &mut movers))
}

/// `ysort` with 1,000 sprites under a camera that sways 400 pixels, and `n - 1` still ones out of its sight.
pub fn offscreen(n: usize, clock: &mut Clock) -> Result<String> {
    let (mut scene, numbers) = (Scene::new(SCREEN), &mut Numbers(7));
    let pictures: Vec<_> = (0..16).map(picture).collect();
    let world = scene.spawn(Actor::camera(Camera::default()).y_sort(true));
    let mut movers = spawn_movers(&mut scene, world, 1000, &pictures);
    for number in 1..n {
        scene.spawn_under(world, Actor::sprite(pictures[number % 16].clone()).at(numbers.point(4000, 20_000)));
    }
    time_drawing(scene, clock, |scene, frame| {
        let sway = (4 * frame % 800).abs_diff(400) as f32 - 200.0;
        scene.actor_mut(world).edit_camera(|camera| camera.position = SCREEN / 2.0 + vec2(sway, 0.0));
        step(scene, &mut movers);
    })
}

pub fn tilemap(n: usize, clock: &mut Clock) -> Result<String> {
    let (mut scene, numbers) = (Scene::new(SCREEN), &mut Numbers(4));
    let pictures: Vec<_> = (0..64).map(picture).collect();
    let world = scene.spawn(Actor::camera(Camera::default()));
    for (first, odds) in [(32, 32), (0, 64), (0, 128)] {
        let tile = |_| Some(numbers.below(odds) as u32).filter(|&roll| roll < 32).map(|roll| Tile::new(first + roll));
        let layer = TileLayer::from_fn(pictures.clone(), UVec2::splat(n as u32), UVec2::splat(16), tile)?;
        scene.spawn_under(world, Actor::new(layer));
    }
    time_drawing(scene, clock, |scene, frame| {
        let scroll =
            |speed: usize, view: usize| ((4 * n + speed * frame) % (16 * n).saturating_sub(view).max(1)) as f32;
        let top_left = vec2(scroll(4, 1296), scroll(3, 736));
        scene.actor_mut(world).edit_camera(|camera| camera.position = top_left + SCREEN / 2.0);
    })
}
