//! Asking for the topmost of many turned rectangles.

use crate::{clock::Clock, numbers::Numbers};
use rustc_hash::FxHashMap;
use tallgrass::prelude::*;

/// `variant` is empty for the shared workload. `mixed` makes one rectangle in 10,000 as large as the world and one in
/// 100 ten times the usual size. `clusters` cuts the world into 16 patches and moves them 200,000 pixels apart.
pub fn run(is_moving: bool, variant: &str, n: usize, clock: &mut Clock) -> Result<String> {
    let (numbers, side) = (&mut Numbers(2), 40 * n.isqrt() as i32);
    let gap = if variant == "clusters" { 200_000.0 } else { 0.0 };
    let place = |numbers: &mut Numbers| {
        let point = numbers.point(0, side);
        point + (point * 4.0 / side as f32).floor() * gap
    };
    let (mut scene, mut actors) = (Scene::default(), Vec::new());
    for number in 0..n {
        let stretch = match (variant, number % 10_000, number % 100) {
            ("mixed", 0, _) => side as f32 / 40.0,
            ("mixed", _, 0) => 10.0,
            _ => 1.0,
        };
        let (center, half, angle) = (place(numbers), numbers.point(8, 32) * stretch, numbers.range(-3, 3));
        actors.push(scene.spawn(Actor::rect(half * 2.0).center(half).at(center).rotation(angle)));
    }
    let moves = if is_moving { n / 100 } else { 0 };
    let mut frames = Vec::new();
    for _ in 0..clock.frames {
        let moves: Vec<_> =
            (0..moves).map(|_| (actors[numbers.below(n)], numbers.point(-8, 8), numbers.range(-3, 3))).collect();
        frames.push((moves, (0..1000).map(|_| place(numbers)).collect::<Vec<_>>()));
    }

    // Building the index is not timed.
    scene.actor_at(Vec2::ZERO);
    let mut hits = Vec::with_capacity(clock.frames * 1000);
    clock.time(|frame| {
        let (moves, points) = &frames[frame];
        for &(actor, offset, angle) in moves {
            scene.actor_mut(actor).move_by(offset).set_rotation(angle);
        }
        hits.extend(points.iter().filter_map(|&point| scene.actor_at(point)));
        scene.update()
    })?;
    let counted_from_one: FxHashMap<ActorId, u64> = actors.into_iter().zip(1..).collect();
    Ok(hits.iter().map(|hit| counted_from_one[hit]).sum::<u64>().to_string())
}
