use super::{assert_near, square};
use proptest::prelude::*;
use std::f32::consts::TAU;
use tallgrass::{geom::Polygon, prelude::*, scene::Layers};

fn penetration(a: Actor, b: Actor) -> Option<Vec2> {
    let mut scene = Scene::default();
    let (a, b) = (scene.spawn(a), scene.spawn(b));
    scene.actor(a).penetration(b)
}

#[test]
fn touching_is_not_colliding() {
    assert_eq!(penetration(square(0.0, 0.0, 16.0), square(16.0, 3.0, 16.0)), None);
    assert_eq!(penetration(square(1e5, 0.0, 16.0), square(1e5 + 16.0, 3.0, 16.0)), None);
    assert_eq!(penetration(Actor::circle(5.0), Actor::circle(5.0).at(vec2(6.0, 8.0))), None);
    assert_eq!(penetration(square(0.0, 0.0, 16.0), square(15.75, 3.0, 16.0)), Some(vec2(0.25, 0.0)));
}

#[test]
fn nothing_collides_with_itself_a_group_or_a_flat_shape() {
    let mut scene = Scene::default();
    let actor = scene.spawn(square(0.0, 0.0, 16.0));
    for other in [Actor::group().at(Vec2::ONE), square(4.0, 4.0, 4.0).scale(vec2(1.0, 0.0))] {
        let other = scene.spawn(other);
        assert_eq!((scene.actor(actor).penetration(other), scene.actor(other).penetration(actor)), (None, None));
    }
    assert_eq!(scene.actor(actor).penetration(actor), None);
}

#[test]
fn a_nested_shape_is_moved_all_the_way_out() {
    assert_near(penetration(square(0.0, 0.0, 100.0), square(20.0, 45.0, 10.0)).unwrap(), vec2(-30.0, 0.0));
    assert_near(
        penetration(square(0.0, 0.0, 100.0), Actor::circle(5.0).at(vec2(50.0, 80.0))).unwrap(),
        vec2(0.0, 25.0),
    );
    assert_eq!(penetration(Actor::circle(9.0), Actor::circle(2.0)).map(Vec2::length), Some(11.0));
}

#[test]
fn a_circle_beside_a_corner_misses_it_and_an_ellipse_reaches_its_tips() {
    assert_eq!(penetration(square(0.0, 0.0, 100.0), Actor::circle(10.0).at(vec2(108.0, -8.0))), None);
    let needle = || Actor::circle(1.0).scale(vec2(100.0, 0.5));
    assert_near(penetration(needle(), square(99.9, -5.0, 10.0)).unwrap(), vec2(0.1, 0.0));
    assert_eq!(
        penetration(needle().rotation(0.7), needle().rotation(0.7).at(Vec2::from_angle(0.7).perp() * 1.01)),
        None
    );
}

/// A random shape, and points all around its outline.
fn random_shape(random: &mut Random, spread: f32) -> (Actor, Vec<Vec2>) {
    let around = |count: u32| (0..count).map(move |i| Vec2::from_angle(i as f32 * TAU / count as f32) * 10.0);
    let (actor, outline): (_, Vec<_>) = match random.range(0..3) {
        0 => (Actor::new(Polygon::new(around(5)).unwrap()), around(5).collect()),
        _ => (Actor::circle(10.0), around(360).collect()),
    };
    let scale = if random.chance(0.3) { Vec2::ONE } else { vec2(random.range(0.1..2.0), -random.range(0.1..2.0)) };
    let at = vec2(random.range(0.0..spread), random.range(0.0..spread));
    (actor.scale(scale).rotation(random.range(0.0..TAU)).at(at), outline)
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn the_penetration_is_the_shortest_move_that_separates(seed: u64) {
        let (mut scene, mut random) = (Scene::default(), Random::new(seed));
        let [(a, a_points), (b, b_points)] = [(); 2].map(|()| {
            let (actor, outline) = random_shape(&mut random, 30.0);
            let id = scene.spawn(actor);
            (id, outline.iter().map(|&point| scene.actor(id).to_global(point)).collect::<Vec<_>>())
        });
        let reach = |points: &[Vec2], way: Vec2| points.iter().map(|point| point.dot(way)).fold(f32::MIN, f32::max);
        let depth = |way: Vec2| reach(&a_points, way) + reach(&b_points, -way);
        let least = (0..360).map(|i| depth(Vec2::from_angle(i as f32 * TAU / 360.0))).fold(f32::MAX, f32::min);
        match scene.actor(a).penetration(b) {
            Some(push) => {
                prop_assert!(push.length() < least + 0.01, "{push} is longer than {least}");
                prop_assert!((depth(push.normalize()) - push.length()).abs() < 0.01);
            }
            // Between two of the directions tried, the depth can fall by this much.
            None => prop_assert!(least < 0.3),
        }
    }

    #[test]
    fn pairs_and_rays_through_the_index_agree_with_trying_everything(seed: u64) {
        let (mut scene, mut random) = (Scene::default(), Random::new(seed));
        let actors: Vec<_> = (0..24).map(|_| {
            let layers = Layers(random.range(0..4));
            scene.spawn(random_shape(&mut random, 150.0).0.layers(layers))
        }).collect();
        let (first, second) = (Layers(random.range(1..4)), Layers(random.range(1..4)));
        let on = |id: ActorId, layers: Layers| scene.actor(id).layers().meets(layers);
        let mut expected = Vec::new();
        for (&a, &b) in actors.iter().flat_map(|a| actors.iter().map(move |b| (a, b))) {
            if on(a, first) && on(b, second) && !expected.contains(&(b, a)) && scene.actor(a).penetration(b).is_some() {
                expected.push((a, b));
            }
        }
        let pairs: Vec<_> = scene.colliding_pairs(first, second).iter().map(|pair| (pair.a, pair.b)).collect();
        prop_assert_eq!(pairs, expected);

        let (from, to) = (vec2(-50.0, random.range(0.0..150.0)), vec2(random.range(0.0..400.0), random.range(0.0..150.0)));
        let is_solid = |point: Vec2| actors.iter().any(|&id| on(id, first) && scene.actor(id).contains(point));
        let hit = scene.cast_ray(from, to, first);
        let end = hit.map_or(to, |hit| hit.point + hit.normal * 0.01);
        prop_assert!((0..=100).all(|i| !is_solid(from.lerp(end, i as f32 / 100.0))));
        prop_assert!(hit.is_none_or(|hit| scene.actor(hit.actor).contains(hit.point - hit.normal * 0.01)));
    }
}

#[test]
fn a_ray_leaves_its_shooter_and_crosses_an_empty_world() {
    let mut scene = Scene::default();
    scene.spawn(Actor::circle(4.0));
    let wall = scene.spawn(square(1e6, 0.0, 2.0));
    let hit = scene.cast_ray(Vec2::Y, vec2(1e9, 1.0), Layers::ALL).unwrap();
    assert_eq!((hit.actor, hit.point, hit.normal), (wall, vec2(1e6, 1.0), Vec2::NEG_X));
    for to in [Vec2::Y, vec2(999_999.0, 1.0), Vec2::NAN] {
        assert_eq!(scene.cast_ray(Vec2::Y, to, Layers::ALL), None);
    }
}

#[test]
fn the_world_under_a_camera_does_not_collide_with_the_screen_over_it() {
    let mut scene = Scene::default();
    let world = scene.spawn(Actor::camera(Camera::default()));
    let [hero, slime] = [0.0, 6.0].map(|x| scene.spawn_under(world, square(x, 0.0, 8.0)));
    scene.spawn(square(0.0, 0.0, 100.0));
    let found = scene.actor(hero).collisions(Layers::ALL);
    assert_eq!(
        found.iter().map(|hit| (hit.a, hit.b, hit.penetration)).collect::<Vec<_>>(),
        [(hero, slime, vec2(2.0, 0.0))]
    );
    assert_eq!(scene.colliding_pairs(Layers::ALL, Layers::ALL), found);
}

/// An image that is solid where `rows` has a `#`.
fn drawn(rows: &[&str]) -> Image {
    let is_solid = |at: UVec2| rows[at.y as usize].as_bytes()[at.x as usize] == b'#';
    Image::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), |at| Color::WHITE.with_alpha(is_solid(at).into()))
}

#[test]
fn sprites_touch_only_where_both_are_solid_or_their_masks_are() {
    let mut scene = Scene::default();
    let ring = scene.spawn(Actor::sprite(drawn(&["####", "#..#", "#..#", "####"])));
    let dot = scene.spawn(Actor::sprite(drawn(&["##", "##"])).at(Vec2::ONE));
    let ball = scene.spawn(Actor::circle(0.9).at(Vec2::splat(2.0)));
    assert_eq!((scene.actor(ring).contact(dot), scene.actor(ball).contact(ring)), (None, None));
    [dot, ball].into_iter().for_each(|actor| _ = scene.actor_mut(actor).move_by(Vec2::X));
    assert_eq!(scene.actor(ring).contact(dot), Some(vec2(3.5, 1.5)));
    assert_eq!(scene.actor(ball).contact(ring), Some(vec2(3.5, 1.5)));
    scene.actor_mut(dot).set_collision_mask(Some(drawn(&["#.", "##"])));
    assert_eq!(scene.actor(ring).contact(dot), Some(vec2(3.5, 2.5)));
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn contact_agrees_with_colliding_every_pixel_as_a_square(seed: u64) {
        let (mut scene, mut random) = (Scene::default(), Random::new(seed));
        let [(a, a_pixels), (b, b_pixels)] = [(); 2].map(|()| {
            let image = Image::from_fn(uvec2(5, 4), |_| Color::WHITE.with_alpha(random.chance(0.25).into()));
            let scale = vec2(random.range(0.3..4.0), -random.range(0.3..4.0));
            let sprite = Actor::sprite(image.clone()).anchor(Vec2::splat(0.5)).scale(scale).rotation(random.range(0.0..TAU));
            let id = scene.spawn(sprite.at(vec2(random.range(0.0..6.0), 0.0)));
            let solid = crate::picture::pixels(&image).filter(|(_, color)| color.a > 0);
            (id, solid.map(|(at, _)| scene.spawn_under(id, square(at.x as f32, at.y as f32, 1.0))).collect::<Vec<_>>())
        });
        let pairs = a_pixels.iter().flat_map(|&a| b_pixels.iter().map(move |&b| (a, b)));
        let deepest = pairs.filter_map(|(a, b)| scene.actor(a).penetration(b)).map(Vec2::length).fold(0.0, f32::max);
        prop_assume!(deepest == 0.0 || deepest > 0.02);
        let contact = scene.actor(a).contact(b);
        prop_assert_eq!(contact.is_some(), deepest > 0.0);
        for pixels in contact.map(|_| [a_pixels, b_pixels]).into_iter().flatten() {
            let is_at = |&pixel: &ActorId| Rect::new(Vec2::ZERO, Vec2::ONE).grown(0.01).contains(scene.actor(pixel).to_local(contact.unwrap()));
            prop_assert!(pixels.iter().any(is_at), "the contact point is not on a solid pixel");
        }
    }
}

#[test]
fn an_actor_that_changes_layers_is_found_on_its_new_ones() {
    let (mut scene, ghosts) = (Scene::default(), Layers::number(3));
    let [hero, foe] = [0.0, 8.0].map(|x| scene.spawn(square(x, 0.0, 16.0)));
    let met = |scene: &Scene| [Layers::DEFAULT, ghosts].map(|layers| scene.actor(hero).collisions(layers).len());
    assert_eq!(met(&scene), [1, 0]);
    scene.actor_mut(foe).set_layers(ghosts);
    assert_eq!(met(&scene), [0, 1]);
}
