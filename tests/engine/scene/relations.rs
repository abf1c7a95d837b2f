use super::{assert_near, square};
use tallgrass::{prelude::*, scene::NoticeKind};

#[test]
fn a_chain_of_attached_actors_follows_with_no_lag_and_outlives_its_leader() {
    let mut scene = Scene::default();
    let cart = scene.spawn(Actor::group().scale(Vec2::splat(2.0)));
    let tail = scene.spawn_under(cart, square(-10.0, 0.0, 1.0));
    let [pet, hero] = [-8.0, 0.0].map(|x| scene.spawn(square(x, 0.0, 1.0)));
    scene.actor_mut(tail).attach_to(pet);
    scene.actor_mut(pet).attach_to(cart).attach_to(hero);
    scene.actor_mut(hero).set_position(vec2(100.0, 50.0)).set_rotation(1.0);
    scene.update().unwrap();
    assert_near(scene.actor(tail).global_position(), vec2(80.0, 50.0));
    assert_eq!((scene.actor(pet).attached_to(), scene.actor(pet).rotation()), (Some(hero), 0.0));

    scene.despawn(hero);
    scene.spawn(square(500.0, 500.0, 1.0));
    scene.actor_mut(tail).detach();
    scene.actor_mut(pet).move_by(Vec2::Y);
    scene.update().unwrap();
    assert_eq!(scene.actor(pet).attached_to(), None);
    assert_near(scene.actor(pet).global_position(), vec2(92.0, 51.0));
    assert_near(scene.actor(tail).global_position(), vec2(80.0, 50.0));
}

#[test]
fn attaching_in_a_circle_or_to_the_dead_is_an_error() {
    let mut scene = Scene::default();
    let [a, b, dead] = [(); 3].map(|()| scene.spawn(Actor::group()));
    let child = scene.spawn_under(a, Actor::group());
    scene.despawn(dead);
    scene.actor_mut(b).attach_to(a);
    for (target, words) in [(a, "cycle"), (b, "cycle"), (child, "cycle"), (dead, "stale")] {
        scene.actor_mut(a).attach_to(target);
        assert!(scene.update().unwrap_err().message().contains(words));
        assert_eq!(scene.actor(a).attached_to(), None);
    }
}

#[test]
fn a_circle_through_a_child_that_is_followed_is_an_error() {
    let mut scene = Scene::default();
    let actors = [(); 6].map(|()| scene.spawn(Actor::group()));
    let hands = actors.map(|actor| scene.spawn_under(actor, Actor::group()));
    actors[1..].iter().zip(hands).for_each(|(&actor, hand)| _ = scene.actor_mut(actor).attach_to(hand));
    scene.update().unwrap();
    scene.actor_mut(actors[0]).attach_to(hands[5]);
    assert!(scene.update().unwrap_err().message().contains("cycle"));
}

fn heard(scene: &mut Scene) -> Vec<(ActorId, NoticeKind, String)> {
    scene.update().unwrap();
    scene.take_notices().into_iter().map(|notice| (notice.observer, notice.kind, notice.text)).collect()
}

#[test]
fn observers_hear_newest_first_and_only_while_they_live() {
    let mut scene = Scene::default();
    let party = scene.spawn(Actor::group());
    let hero = scene.spawn_under(party, Actor::group());
    let [old, gone, deaf, new] = [(); 4].map(|()| scene.spawn(Actor::group()));
    [old, gone, deaf, new, new].into_iter().for_each(|foe| _ = scene.actor_mut(foe).observe(hero));
    scene.despawn(gone);
    scene.actor_mut(deaf).stop_observing(hero);
    let both = |kind, text: &str| [new, old].map(|foe| (foe, kind, text.to_owned()));

    assert_eq!(heard(&mut scene), []);
    scene.actor_mut(hero).notify(NoticeKind::Changed, "hid");
    assert_eq!(heard(&mut scene), both(NoticeKind::Changed, "hid"));
    for _ in 0..100 {
        scene.actor_mut(hero).move_by(Vec2::X).set_flash(1.0);
        scene.update().unwrap();
    }
    assert_eq!(heard(&mut scene), both(NoticeKind::Changed, ""));
    scene.actor_mut(hero).despawn_later().restore();
    assert_eq!(heard(&mut scene), both(NoticeKind::Restored, ""));
    scene.actor_mut(hero).remove().restore();
    assert_eq!(heard(&mut scene), [both(NoticeKind::Restored, ""), both(NoticeKind::Changed, "")].concat());
    scene.despawn(party);
    assert_eq!(heard(&mut scene), both(NoticeKind::Destroyed, ""));
}

#[test]
fn a_doomed_actor_lasts_until_the_end_of_the_tick() {
    let mut scene = Scene::default();
    let bomb = scene.spawn(square(0.0, 0.0, 4.0));
    let fuse = scene.spawn_under(bomb, Actor::group());
    [bomb, fuse, bomb].into_iter().for_each(|actor| _ = scene.actor_mut(actor).despawn_later());
    assert!(scene.actor(bomb).is_doomed() && scene.actor_at(Vec2::ONE) == Some(bomb));
    scene.update().unwrap();
    assert_eq!(scene.actor_count(), 0);
}

#[test]
fn an_actor_is_centred_on_screen_on_one_axis_or_both() {
    let mut scene = Scene::new(vec2(100.0, 60.0));
    let sign = scene.spawn(square(3.0, 4.0, 20.0));
    scene.actor_mut(sign).center_horizontally();
    assert_near(scene.actor(sign).position(), vec2(40.0, 4.0));
    scene.actor_mut(sign).set_position(Vec2::ONE).center_vertically();
    assert_near(scene.actor(sign).position(), vec2(1.0, 20.0));
    let world = scene.spawn(Actor::camera(Camera { position: vec2(900.0, 700.0), zoom: 3.0, ..Camera::default() }));
    let tree = scene.spawn_under(world, square(0.0, 0.0, 10.0));
    scene.actor_mut(tree).center_on_screen();
    assert_near(scene.actor(tree).position(), vec2(895.0, 695.0));
}

#[test]
fn observers_hear_of_edits_to_sorting_and_views_too() {
    let mut scene = Scene::default();
    let [world, map] = [Actor::camera(Camera::default()), Actor::group()].map(|actor| scene.spawn(actor));
    scene.actor_mut(map).observe(world);
    scene.actor_mut(world).set_y_sort(true);
    assert_eq!(heard(&mut scene).len(), 1);
    scene.actor_mut(world).edit_camera(|camera| camera.zoom = 2.0);
    assert_eq!(heard(&mut scene).len(), 1);
}

#[test]
fn observers_that_come_and_go_leave_nothing_behind() {
    let mut scene = Scene::default();
    let altar = scene.spawn(Actor::group());
    let mut visit = |count| {
        for _ in 0..count {
            let pilgrim = scene.spawn(Actor::group());
            scene.actor_mut(pilgrim).observe(altar);
            scene.despawn(pilgrim);
        }
    };
    visit(10);
    assert_eq!(allocation_counter::measure(|| visit(2000)).bytes_current, 0);
}
