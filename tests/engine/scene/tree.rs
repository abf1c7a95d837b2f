use super::{assert_near, square};
use proptest::prelude::*;
use std::f32::consts::FRAC_PI_2;
use tallgrass::{geom::Polygon, prelude::*, scene::Keep};

#[test]
fn the_centre_is_both_anchor_and_pivot_and_angles_turn_clockwise() {
    let mut scene = Scene::default();
    let arm = scene.spawn(square(100.0, 50.0, 10.0).center(vec2(5.0, 5.0)).rotation(FRAC_PI_2).scale(vec2(2.0, 1.0)));
    let hand = scene.spawn_under(arm, Actor::group().at(vec2(10.0, 5.0)));
    assert_near(scene.actor(arm).global_position(), vec2(100.0, 50.0));
    assert_near(scene.actor(hand).global_position(), vec2(100.0, 60.0));
    assert_near(scene.actor(arm).to_local(vec2(100.0, 60.0)), vec2(10.0, 5.0));
    scene.actor_mut(hand).set_global_position(vec2(90.0, 50.0));
    assert_near(scene.actor(hand).position(), vec2(5.0, 15.0));
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn reparenting_can_keep_the_global_pose(angles: [i8; 3], mirrored: [bool; 3], size in 0.2_f32..4.0) {
        let mut scene = Scene::default();
        let [old, new, actor] = [0, 1, 2].map(|i| {
            let scale = vec2(if mirrored[i] { -1.0 } else { 1.0 }, 1.0) * [Vec2::splat(size), Vec2::splat(1.5), vec2(2.0, 0.5)][i];
            scene.spawn(square(30.0 * i as f32, 7.0, 8.0).center(vec2(3.0, 4.0)).rotation(f32::from(angles[i]) / 9.0).scale(scale))
        });
        scene.reparent(actor, old, Keep::Local)?;
        let before = scene.actor(actor).global_transform();
        scene.reparent(actor, new, Keep::Global)?;
        prop_assert!(scene.actor(actor).global_transform().abs_diff_eq(before, 1e-3));
        prop_assert_eq!(scene.actor(actor).scale().x < 0.0, mirrored[2]);
    }
}

#[test]
fn bounds_are_tight_for_every_shape() {
    let mut scene = Scene::default();
    let group = scene.spawn(Actor::group().at(vec2(100.0, 0.0)));
    let oval = scene.spawn_under(group, Actor::circle(10.0).scale(vec2(2.0, 1.0)).rotation(FRAC_PI_2 / 2.0));
    let roof = Polygon::new([vec2(0.0, 40.0), vec2(10.0, 30.0), vec2(20.0, 40.0)]).unwrap();
    scene.spawn_under(group, Actor::new(roof));
    let reach = 250.0_f32.sqrt();
    assert_near(scene.actor(oval).bounds().unwrap().size(), Vec2::splat(reach * 2.0));
    assert_eq!(scene.actor(group).bounds(), None);
    let all = scene.actor(group).subtree_bounds().unwrap();
    assert_near(all.min, vec2(100.0 - reach, -reach));
    assert_near(all.max, vec2(120.0, 40.0));
}

#[test]
fn names_are_found_within_a_subtree_first_one_first() {
    let mut scene = Scene::default();
    let [left, right] = ["left", "right"].map(|name| scene.spawn(Actor::group().name(name)));
    let [right_hand, left_hand] = [right, left].map(|arm| scene.spawn_under(arm, Actor::group().name("hand")));
    assert_eq!(scene.find("hand"), Some(left_hand));
    assert_eq!(scene.actor(right).find("hand"), Some(right_hand));
    assert_eq!(scene.actor(right).find("left"), None);
    scene.actor_mut(right_hand).set_name("hook");
    scene.despawn(left);
    scene.spawn(Actor::group());
    assert_eq!((scene.find("hand"), scene.find("hook")), (None, Some(right_hand)));
    assert_eq!(scene.actor(right_hand).name(), Some("hook"));
}

#[test]
fn a_shared_name_finds_the_first_in_the_tree_however_far_it_lies() {
    let (mut scene, mut random) = (Scene::default(), Random::new(1));
    let mut actors = vec![scene.root()];
    for number in 0..300 {
        let actor = scene.spawn_under(*random.pick(&actors).unwrap(), Actor::group().name(&(number % 70).to_string()));
        if random.chance(0.5) {
            scene.actor_mut(actor).send_to_back();
        }
        actors.push(actor);
    }
    for (&top, name) in actors[..20].iter().flat_map(|top| (0..70).map(move |number| (top, number.to_string()))) {
        let mut walk = [top].into_iter().chain(scene.actor(top).descendants());
        assert_eq!(scene.actor(top).find(&name), walk.find(|&actor| scene.actor(actor).name() == Some(&name)));
    }
}

#[test]
fn data_is_kept_by_type_and_dropped_with_its_actor() {
    let (mut scene, token) = (Scene::default(), std::rc::Rc::new(()));
    let chest = scene.spawn(Actor::group().data(3_u32).data(token.clone()));
    *scene.actor_mut(chest).data_mut::<u32>().unwrap() += 1;
    assert_eq!(scene.actor(chest).data::<u32>(), Some(&4));
    assert_eq!(scene.actor_mut(chest).set_data(9_u32).take_data::<u32>(), Some(9));
    assert_eq!(scene.actor(chest).data::<u32>(), None);
    scene.despawn(chest);
    assert_eq!(std::rc::Rc::strong_count(&token), 1);
}

#[test]
fn a_removed_actor_lives_on_outside_the_tree_until_it_is_put_back() {
    let mut scene = Scene::default();
    let table = scene.spawn(Actor::group().at(vec2(50.0, 0.0)));
    let cup = scene.spawn_under(table, square(0.0, 0.0, 4.0).name("cup"));
    scene.actor_mut(cup).remove().remove();
    assert_eq!((scene.actor(cup).parent(), scene.find("cup"), scene.actor_at(vec2(1.0, 1.0))), (None, None, None));
    assert_eq!(scene.actor(scene.root()).descendants().collect::<Vec<_>>(), [table]);
    scene.actor_mut(cup).restore();
    assert_eq!(scene.actor_at(vec2(51.0, 1.0)), Some(cup));
    scene.update().unwrap();
}

#[test]
fn inserting_at_one_place_again_and_again_keeps_the_order() {
    let mut scene = Scene::default();
    let mut expected: Vec<_> = (0..2).map(|_| scene.spawn(square(0.0, 0.0, 4.0))).collect();
    for _ in 0..200 {
        let actor = scene.spawn(square(0.0, 0.0, 4.0));
        scene.actor_mut(actor).place_behind(expected[1]);
        expected.insert(1, actor);
    }
    for round in 0..300 {
        let actor = expected.remove(round * 7 % 200);
        scene.actor_mut(actor).place_behind(expected[200]);
        expected.insert(200, actor);
        assert_eq!(scene.actors_at(Vec2::ONE).last(), expected.first());
        assert_eq!(scene.actor_at(Vec2::ONE).as_ref(), expected.last());
    }
    assert_eq!(scene.actor(scene.root()).draw_order(), expected);
}

#[test]
fn thousands_are_y_sorted_with_ties_in_the_order_of_spawning() {
    let (mut scene, mut random) = (Scene::default(), Random::new(1));
    let group = scene.spawn(Actor::group().y_sort(true));
    let mut spawn = |_| {
        let (z, y) = (random.range(0..2), random.range(-300..300) as f32 * *random.pick(&[-0.0, 0.37, 1e4]).unwrap());
        (z, y, scene.spawn_under(group, square(0.0, y, 1.0).z(z)))
    };
    let mut expected: Vec<_> = (0..3000).map(&mut spawn).collect();
    expected.sort_by(|a, b| (a.0, a.1).partial_cmp(&(b.0, b.1)).unwrap());
    assert!(scene.actor(group).draw_order().into_iter().eq(expected.into_iter().map(|(.., id)| id)));
}

#[test]
fn a_chain_a_million_deep_is_updated_picked_walked_and_despawned() {
    let mut scene = Scene::default();
    let top = scene.spawn(Actor::group());
    let tip = (1..1_000_000).fold(top, |parent, _| scene.spawn_under(parent, Actor::group().at(Vec2::X)));
    scene.actor_mut(tip).set_shape(Shape::Circle(2.0));
    scene.update().unwrap();
    scene.actor_mut(top).set_position(Vec2::X);
    assert_eq!(scene.actors_at(vec2(1e6, 0.0)), [tip]);
    assert_eq!(scene.actor(top).draw_order(), [tip]);
    assert!(scene.reparent(top, tip, Keep::Local).is_err());
    scene.despawn(top);
    assert_eq!(scene.actor_count(), 0);
}

#[test]
fn a_chain_built_from_its_tip_is_right_too() {
    let mut scene = Scene::default();
    let links: Vec<_> = (0..20_000).map(|_| scene.spawn(Actor::group().at(Vec2::X))).collect();
    links.windows(2).for_each(|pair| scene.reparent(pair[0], pair[1], Keep::Local).unwrap());
    assert_eq!(scene.actor(links[0]).global_position(), vec2(20_000.0, 0.0));
    links.iter().step_by(10).for_each(|&link| _ = scene.actor_mut(link).set_position(Vec2::Y));
    assert_eq!(scene.actor(links[0]).global_position(), vec2(18_000.0, 2000.0));
}

#[test]
fn rotations_are_as_exact_as_the_angle_allows() {
    let (mut scene, mut random) = (Scene::default(), Random::new(1));
    let actor = scene.spawn(Actor::group());
    let mut x_axis = |angle| {
        scene.actor_mut(actor).set_rotation(angle);
        scene.actor(actor).global_transform().matrix2.x_axis
    };
    assert_eq!(x_axis(0.0), Vec2::X);
    for limit in [0.01_f32, 7.0, 10_000.0].repeat(3000) {
        let angle = random.range(-limit..limit);
        let error = x_axis(angle).as_dvec2() - glam::DVec2::from_angle(angle.into());
        assert!(error.abs().max_element() < 3e-7, "{error} at {angle}");
    }
    assert!([3e7, -1e20, f32::MAX].into_iter().all(|angle| x_axis(angle).is_normalized()));
}

#[test]
fn an_edit_reaches_the_end_of_a_chain_that_forks_and_the_siblings_after_it() {
    let mut scene = Scene::default();
    let grow =
        |scene: &mut Scene, from, length| (0..length).fold(from, |up, _| scene.spawn_under(up, square(1.0, 0.0, 0.5)));
    let top = scene.spawn(Actor::group());
    let fork = grow(&mut scene, top, 20);
    let tips = [(fork, 10), (fork, 20), (top, 5)].map(|(from, length)| grow(&mut scene, from, length));
    assert_eq!(scene.actor_at(vec2(40.2, 0.2)), Some(tips[1]));
    scene.actor_mut(top).set_position(vec2(0.0, 7.0));
    assert_eq!(tips.map(|tip| scene.actor(tip).global_position()), [30.0, 40.0, 5.0].map(|x| vec2(x, 7.0)));
    assert_eq!([scene.actor_at(vec2(40.2, 7.2)), scene.actor_at(vec2(35.2, 0.2))], [Some(tips[1]), None]);
}
