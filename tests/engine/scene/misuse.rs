use super::square;
use tallgrass::{
    geom::Polygon,
    prelude::*,
    scene::{ActorMut, Keep},
};

#[track_caller]
fn assert_says<T>(result: Result<T>, words: &str) {
    let error = result.err().expect("there should be an error");
    assert!(error.message().contains(words), "`{error}` does not say `{words}`");
}

#[test]
fn a_cycle_is_refused_and_names_the_call() {
    let mut scene = Scene::default();
    let parent = scene.spawn(Actor::group());
    let child = scene.spawn_under(parent, Actor::group().at(Vec2::X));
    assert_says(scene.reparent(parent, parent, Keep::Local), "cycle");
    let error = scene.reparent(parent, child, Keep::Global).unwrap_err();
    assert_eq!((error.file(), error.line()), (Some(file!()), Some(line!() - 1)));
    assert_eq!((scene.actor(parent).parent(), scene.actor(parent).position()), (Some(scene.root()), Vec2::ZERO));
}

#[test]
fn a_stale_handle_never_reaches_the_actor_that_took_its_slot() {
    let mut scene = Scene::default();
    let dead = scene.spawn(Actor::group());
    scene.despawn(dead);
    let heir = scene.spawn(square(1.0, 2.0, 3.0).name("heir"));
    scene.despawn(dead);
    scene.update().unwrap();
    assert!(scene.get(dead).is_none() && scene.get(ActorId::NONE).is_none());

    scene.actor_mut(dead).set_position(Vec2::ZERO).set_name("ghost").remove().despawn_later();
    let error = scene.update().unwrap_err();
    assert!(error.message().contains("stale"));
    assert_eq!((error.file(), error.line()), (Some(file!()), Some(line!() - 3)));

    let ghost = scene.actor(dead);
    assert_eq!((ghost.name(), ghost.children().count(), ghost.actor_at(vec2(2.0, 3.0))), (None, 0, None));
    assert_says(scene.update(), "stale");
    assert_eq!(scene.spawn_under(dead, Actor::group()), ActorId::NONE);
    assert_says(scene.update(), "stale");
    assert_says(scene.reparent(heir, dead, Keep::Local), "stale");
    assert_eq!(
        (scene.actor(heir).position(), scene.find("heir"), scene.actor_count()),
        (vec2(1.0, 2.0), Some(heir), 1)
    );
}

#[test]
fn a_number_that_is_not_finite_changes_nothing() {
    type Edit = fn(&mut ActorMut, f32);
    let edits: [(&str, Edit); _] = [
        ("position", |actor, bad| _ = actor.set_position(vec2(0.0, bad))),
        ("position", |actor, bad| _ = actor.move_by(vec2(bad, 0.0))),
        ("rotation", |actor, bad| _ = actor.set_rotation(bad)),
        ("scale", |actor, bad| _ = actor.set_scale(vec2(bad, 1.0))),
        ("center", |actor, bad| _ = actor.set_center(vec2(bad, 1.0))),
        ("opacity", |actor, bad| _ = actor.set_opacity(bad)),
        ("flash", |actor, bad| _ = actor.set_flash(bad)),
        ("size", |actor, bad| _ = actor.set_shape(Shape::Circle(bad))),
        ("clip", |actor, bad| _ = actor.set_clip(Some(Rect::new(Vec2::ZERO, vec2(bad, 1.0))))),
    ];
    let mut scene = Scene::default();
    let actor = scene.spawn(square(1.0, 2.0, 3.0));
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for (what, edit) in edits {
            edit(&mut scene.actor_mut(actor), bad);
            assert_says(scene.update(), &format!("{what} must be finite"));
            let now = scene.actor(actor);
            assert_eq!(
                (now.bounds(), now.opacity(), now.flash()),
                (Some(Rect::new(vec2(1.0, 2.0), Vec2::splat(3.0))), 1.0, 0.0)
            );
        }
        for actor in [Actor::group().rotation(bad), Actor::group().opacity(bad), Actor::rect(vec2(bad, 1.0))] {
            scene.spawn(actor);
            assert_says(scene.update(), "must be finite");
        }
        scene.spawn(Actor::camera(Camera { zoom: bad, ..Camera::default() }));
        assert_says(scene.update(), "zoom");
    }
    assert_eq!(scene.actor_count(), 1);
}

#[test]
fn only_convex_polygons_are_made() {
    let polygon = |points: &[(f32, f32)]| Polygon::new(points.iter().map(|&point| point.into()));
    assert_says(polygon(&[(0.0, 0.0), (9.0, 0.0), (3.0, 3.0), (0.0, 9.0)]), "concave");
    assert_says(polygon(&[(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)]), "crosses itself");
    assert_says(
        Polygon::new((0..5).map(|i| Vec2::from_angle(i as f32 * 0.8 * std::f32::consts::PI))),
        "crosses itself",
    );
    assert_says(polygon(&[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)]), "no area");
    assert_says(polygon(&[(0.0, 0.0), (1.0, 1.0), (0.0, 0.0)]), "three or more");
    assert_says(polygon(&[(0.0, 0.0), (1.0, 1.0), (f32::NAN, 0.0)]), "finite");
    let closed_with_a_straight_side = polygon(&[(0.0, 0.0), (0.0, 9.0), (9.0, 9.0), (0.3, 0.3), (0.0, 0.0)]);
    assert!(closed_with_a_straight_side.unwrap().contains(vec2(1.0, 5.0)));
}

#[test]
fn the_root_stays_put_and_a_flat_parent_cannot_keep_a_pose() {
    let mut scene = Scene::default();
    let [flat, actor] = [Vec2::ZERO, Vec2::ONE].map(|scale| scene.spawn(Actor::group().scale(scale)));
    scene.despawn(scene.root());
    assert_says(scene.update(), "root");
    assert_says(scene.reparent(actor, flat, Keep::Global), "scaled to nothing");
    assert_eq!(scene.actor(actor).parent(), Some(scene.root()));
}

#[test]
fn a_screen_size_that_is_not_finite_changes_nothing() {
    let mut scene = Scene::new(Vec2::ONE);
    scene.set_size(Vec2::NAN);
    assert_says(scene.update(), "must be finite");
    assert_eq!(scene.size(), Vec2::ONE);
    assert_says(Scene::new(Vec2::INFINITY).update(), "must be finite");
}
