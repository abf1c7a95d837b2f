use super::square;
use proptest::prelude::*;
use tallgrass::{geom::Polygon, prelude::*, render::Scaling};

#[test]
fn an_outline_counts_as_inside_and_a_shape_scaled_to_nothing_holds_nothing() {
    let mut scene = Scene::default();
    let tile = scene.spawn(square(16.0, 16.0, 16.0).outline(1.0));
    let ball = scene.spawn(Actor::circle(5.0).at(vec2(100.0, 0.0)).center(vec2(5.0, 0.0)));
    let wedge = Polygon::new([vec2(0.0, 0.0), vec2(9.0, 0.0), vec2(0.0, 9.0)]).unwrap();
    scene.spawn(Actor::new(wedge).scale(Vec2::ZERO).at(vec2(16.0, 16.0)));
    for point in [vec2(16.0, 16.0), vec2(32.0, 32.0), vec2(24.0, 24.0)] {
        assert_eq!(scene.actors_at(point), [tile]);
    }
    assert_eq!(
        [32.01, 100.0, 90.0, 100.01].map(|x| scene.actor_at(vec2(x, 0.0))),
        [None, Some(ball), Some(ball), None]
    );
    assert_eq!(scene.actor_at(Vec2::NAN), None);
}

#[test]
fn a_mask_with_no_owner_is_no_hit_and_hides_none() {
    let mut scene = Scene::default();
    let floor = scene.spawn(square(0.0, 0.0, 4.0));
    scene.spawn(square(0.0, 0.0, 8.0).hit_area(true));
    assert_eq!((scene.actor_at(Vec2::ONE), scene.actors_at(Vec2::ONE)), (Some(floor), vec![floor]));
    assert_eq!((scene.actor_at(Vec2::splat(6.0)), scene.actors_at(Vec2::splat(6.0))), (None, vec![]));
}

#[test]
fn one_call_hides_a_subtree_from_drawing_and_picking() {
    let mut scene = Scene::default();
    let panel = scene.spawn(square(0.0, 0.0, 8.0));
    let button = scene.spawn_under(panel, square(0.0, 0.0, 4.0));
    scene.actor_mut(panel).set_hidden(true);
    assert!(scene.actors_at(Vec2::ONE).is_empty() && scene.actor(scene.root()).draw_order().is_empty());
    scene.actor_mut(panel).set_hidden(false);
    assert_eq!(scene.actors_at(Vec2::ONE), [button, panel]);
}

#[test]
fn a_sprite_can_be_picked_by_its_alpha() {
    let mut scene = Scene::default();
    let left_half = Image::from_fn(uvec2(4, 4), |at| if at.x < 2 { Color::WHITE } else { Color::TRANSPARENT });
    let sprite = scene.spawn(Actor::sprite(left_half).at(vec2(40.0, 0.0)).scale(vec2(-10.0, 10.0)));
    assert_eq!(scene.actor_at(vec2(5.0, 5.0)), Some(sprite));
    scene.actor_mut(sprite).set_hit_by_alpha(true);
    assert_eq!([19.0, 21.0].map(|x| scene.actor_at(vec2(x, 5.0))), [None, Some(sprite)]);
}

#[test]
fn a_click_goes_through_letterboxing_and_a_zoomed_camera() {
    let mut scene = Scene::new(vec2(100.0, 50.0));
    let world = scene.spawn(Actor::camera(Camera { position: vec2(1000.0, 500.0), zoom: 2.0, ..Camera::default() }));
    let ground = scene.spawn_under(world, square(0.0, 0.0, 5000.0));
    let coin = scene.spawn_under(world, square(1010.0, 505.0, 2.0));
    let button = scene.spawn(square(0.0, 0.0, 10.0));
    // A window of 225 by 150 at a scale factor of 2: the screen is enlarged 4 times, and starts at 25,50.
    let click = |x, y| scene.actor_at(Scaling::Whole.to_screen(vec2(x, y), scene.size(), uvec2(450, 300))?);
    assert_eq!(click(25.0 + 72.0 * 4.0, 50.0 + 37.0 * 4.0), Some(coin));
    assert_eq!(click(25.0 + 75.0 * 4.0, 50.0 + 37.0 * 4.0), Some(ground));
    assert_eq!([click(25.0, 50.0), click(24.0, 50.0), click(200.0, 250.0)], [Some(button), None, None]);
    assert_eq!(scene.actor(world).actor_at(vec2(1011.0, 506.0)), Some(coin));
    assert_eq!(scene.actor(world).actor_at(vec2(1.0, 1.0)), Some(ground));
    assert_eq!(scene.actors_in(Rect::new(vec2(5.0, 5.0), vec2(66.0, 31.0))), [button, coin, ground]);
}

#[test]
fn clips_viewports_and_parallax_apply_to_picking() {
    let mut scene = Scene::new(vec2(100.0, 100.0));
    let viewport = Some(Rect::new(vec2(50.0, 0.0), vec2(50.0, 100.0)));
    let world = scene.spawn(Actor::camera(Camera { position: vec2(200.0, 0.0), viewport, ..Camera::default() }));
    let hills = scene.spawn_under(world, square(50.0, 0.0, 52.0).parallax(vec2(0.5, 1.0)));
    let list = scene.spawn(Actor::group().at(vec2(10.0, 10.0)).clip(Rect::new(Vec2::ZERO, vec2(10.0, 10.0))));
    let row = scene.spawn_under(list, square(0.0, 0.0, 30.0));
    assert_eq!([49.0, 51.0, 76.0, 78.0].map(|x| scene.actor_at(vec2(x, 60.0))), [None, Some(hills), Some(hills), None]);
    assert_eq!([19.0, 21.0].map(|x| scene.actor_at(vec2(x, 15.0))), [Some(row), None]);
}

#[test]
fn nothing_is_picked_where_clips_leave_nothing_to_draw() {
    let mut scene = Scene::default();
    let list = scene.spawn(Actor::group().clip(Rect::new(Vec2::ZERO, vec2(10.0, 10.0))));
    scene.spawn_under(list, square(0.0, 20.0, 10.0).clip(Rect::new(Vec2::ZERO, vec2(10.0, 10.0))));
    assert_eq!(scene.actor_at(vec2(5.0, 20.0)), None);
    assert_eq!(scene.actors_in(Rect::new(Vec2::ZERO, vec2(50.0, 50.0))), []);

    let world = scene.spawn(Actor::camera(Camera { rotation: std::f32::consts::FRAC_PI_4, ..Camera::default() }));
    let pond = Actor::circle(50.0).clip(Rect::new(Vec2::splat(-10.0), Vec2::splat(20.0)));
    let pond = scene.spawn_under(world, pond);
    assert_eq!([9.0, 18.0].map(|at| scene.actor(world).actor_at(Vec2::splat(at))), [Some(pond), None]);
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn the_index_misses_nothing_whatever_the_sizes_and_distances(seed: u64) {
        let (mut scene, mut random) = (Scene::default(), Random::new(seed));
        let place = |random: &mut Random| {
            let cluster = *random.pick(&[Vec2::ZERO, vec2(-3e5, 40.0), vec2(9e4, -2e6)]).unwrap();
            cluster + vec2(random.range(-50.0..50.0), random.range(-50.0..50.0))
        };
        let actors: Vec<_> = (0..150).map(|_| scene.spawn(Actor::group())).collect();
        for _ in 0..6 {
            for _ in 0..60 {
                let size = vec2(10_f32.powf(random.range(-2.0..6.5)), 10_f32.powf(random.range(-1.0..2.5)));
                let angle = if random.chance(0.5) { 0.0 } else { random.range(-3.0..3.0) };
                let mut actor = scene.actor_mut(*random.pick(&actors).unwrap());
                actor.set_shape(Shape::Rect(size)).set_position(place(&mut random)).set_rotation(angle);
            }
            for _ in 0..30 {
                let point = place(&mut random);
                let holders: Vec<_> = actors.iter().rev().copied().filter(|&id| scene.actor(id).contains(point)).collect();
                prop_assert_eq!(scene.actors_at(point), holders);
            }
            let (area, mut probe) = (Rect::new(place(&mut random).round(), vec2(40.0, 3000.0)), Vec::new());
            let stamp = scene.spawn(Actor::rect(area.size()).at(area.min).tangible(false));
            probe.extend(actors.iter().rev().copied().filter(|&id| scene.actor(id).penetration(stamp).is_some()));
            prop_assert_eq!(scene.actors_in(area), probe);
        }
    }
}
