//! Memory, which unlike time is the same on every machine.

use super::square;
use allocation_counter::measure;
use tallgrass::{prelude::*, scene::Keep};

#[test]
fn an_actor_costs_at_most_200_bytes() {
    let image = Image::from_fn(UVec2::ONE, |_| Color::WHITE);
    for count in [5000, 33_000, 70_001] {
        let mut scene = Scene::default();
        let used = measure(|| {
            (0..count).for_each(|i| _ = scene.spawn(Actor::sprite(image.clone()).rotation(i as f32)));
            scene.update().unwrap();
        });
        assert!(used.bytes_current <= 200 * count, "{} bytes each", used.bytes_current / count);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut scene = Scene::default();
    let world = scene.spawn(Actor::camera(Camera::default()).y_sort(true));
    let mut actors: Vec<_> = (0..600).map(|i| scene.spawn_under(world, square(i as f32, 0.0, 9.0))).collect();
    let hat = scene.spawn_under(actors[0], Actor::circle(4.0));
    scene.actor_mut(actors[1]).attach_to(actors[2]);
    scene.actor_mut(world).edit_camera(|camera| camera.follow = Some(hat));
    let mut frames = || {
        for frame in 0..40 {
            for (i, &actor) in actors.iter().enumerate().step_by(if frame % 2 == 0 { 1 } else { 50 }) {
                scene
                    .actor_mut(actor)
                    .set_position(vec2(i as f32 * 3.0, frame as f32 * 5.0))
                    .set_rotation(frame as f32);
            }
            scene.despawn(actors[9]);
            actors[9] = scene.spawn_under(world, square(0.0, 0.0, 9.0));
            scene.reparent(hat, actors[10 + frame], Keep::Local).unwrap();
            scene.update().unwrap();
            assert!(scene.actor_at(scene.size() / 2.0).is_some());
        }
    };
    (0..20).for_each(|_| frames());
    assert_eq!(measure(frames).count_total, 0);
}
