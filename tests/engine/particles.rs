//! Emitting, moving, drawing and despawning particles.

use crate::{picture::*, seeded};
use proptest::prelude::*;
use std::f32::consts::{PI, TAU};
use tallgrass::prelude::*;

/// One white particle that stands still for a second.
fn speck() -> Emitter {
    Emitter { burst: 1, speed: (0.0, 0.0), sizes: vec![2.0], colors: vec![Color::WHITE], ..Default::default() }
}

fn actor(emitter: Emitter) -> Actor {
    Actor::new(Particles::new(emitter, &mut Assets::default()).unwrap()).at(vec2(32.0, 32.0))
}

fn scene_with(actor: Actor) -> (Scene, ActorId) {
    let mut scene = Scene::new(vec2(64.0, 64.0));
    let actor = scene.spawn(actor);
    (scene, actor)
}

fn run(scene: &mut Scene, ticks: u32) {
    (0..ticks).for_each(|_| scene.update().unwrap());
}

fn count(scene: &Scene, actor: ActorId) -> Option<usize> {
    let Shape::Particles(particles) = scene.get(actor)?.shape() else { panic!("not particles") };
    Some(particles.count())
}

fn counts<const N: usize>(emitter: Emitter) -> [Option<usize>; N] {
    let (mut scene, actor) = scene_with(actor(emitter));
    [(); N].map(|()| {
        run(&mut scene, 1);
        count(&scene, actor)
    })
}

/// The rectangle around all that is not black.
fn lit(image: &Image) -> Option<Rect> {
    let lit = pixels(image).filter(|&(_, color)| color != Color::BLACK);
    lit.map(|(at, _)| Rect::new(at.as_vec2(), Vec2::ONE)).reduce(Rect::union)
}

fn square(middle: Vec2, side: f32) -> Option<Rect> {
    Some(Rect::new(middle - side / 2.0, Vec2::splat(side)))
}

#[test]
fn a_rate_is_exact_and_levels_off() {
    let counts: [_; 240] = counts(Emitter { rate: 7.0, life: (2.0, 2.0), ..Default::default() });
    assert_eq!([counts[59], counts[119], counts[239]], [7, 14, 14].map(Some));
}

#[test]
fn the_actor_goes_when_it_has_finished_and_the_last_particle_has() {
    let brief = Emitter { burst: 5, life: (0.05, 0.05), ..speck() };
    assert_eq!(counts(brief.clone()), [Some(5), Some(5), Some(5), None]);
    assert_eq!(counts(Emitter { despawn: false, ..brief.clone() }), [5, 5, 5, 0, 0].map(Some));
    assert_eq!(counts(Emitter { burst_every: Some(0.07), ..brief.clone() }), [5, 5, 5, 0, 5, 5].map(Some));
    let puff = Emitter { burst: 0, rate: 60.0, duration: Some(0.03), ..brief };
    assert_eq!(counts(puff), [Some(1), Some(2), Some(2), Some(1), None]);
}

#[test]
fn an_idle_emitter_waits_for_orders_and_uploads_nothing() {
    let ((mut scene, id), mut gpu) = (scene_with(Actor::group()), gpu());
    let idle = Particles::new(Emitter::default(), &mut Assets::default()).unwrap();
    scene.actor_mut(id).set_shape(idle.clone()).set_shape(idle).edit_particles(|particles| particles.burst(3));
    let mut after = |ticks, order: fn(&mut Particles)| {
        scene.actor_mut(id).edit_particles(order);
        run(&mut scene, ticks);
        gpu.screenshot(&mut scene).unwrap();
        assert_eq!(gpu.stats().quads, count(&scene, id).unwrap_or(0));
        (count(&scene, id), gpu.stats().uploaded_bytes > 0)
    };
    assert_eq!(after(60, |_| ()), (Some(3), true));
    assert_eq!(after(1, |_| ()).0, Some(0));
    assert_eq!(after(1, |_| ()), (Some(0), false));
    assert_eq!(after(5, |particles| particles.set_rate(120.0)).0, Some(10));
    assert_eq!(after(60, Particles::stop).0, None);
}

#[test]
fn speed_gravity_and_drag_move_a_particle_as_physics_says() {
    let thrown = Emitter { direction: 0.0, spread: 0.0, speed: (24.0, 24.0), life: (9.0, 9.0), ..speck() };
    let dragged = 24.0 / 2.0 * (1.0 - (-2.0_f32).exp());
    let cases = [
        (thrown.clone(), vec2(24.0, 0.0)),
        (Emitter { gravity: vec2(0.0, 40.0), ..thrown.clone() }, vec2(24.0, 20.0)),
        (Emitter { drag: 2.0, direction: PI, ..thrown }, vec2(-dragged, 0.0).round()),
    ];
    for (emitter, offset) in cases {
        let (mut scene, _) = scene_with(actor(emitter));
        run(&mut scene, 60);
        assert_eq!(lit(&shoot(&mut scene)), square(offset + 32.0, 2.0));
    }
}

#[test]
fn size_and_colour_pass_through_their_stops_and_take_the_actors_tint() {
    let colors = vec![RED, Color::WHITE, Color::TRANSPARENT];
    let emitter = Emitter { life: (5.0 / 60.0, 5.0 / 60.0), sizes: vec![2.0, 10.0], colors, ..speck() };
    let (mut scene, _) = scene_with(actor(emitter).color(Color::rgb(255, 255, 0)));
    for (side, [red, green]) in [(2.0, [255, 0]), (4.0, [255, 128]), (6.0, [255, 255]), (8.0, [128, 128])] {
        let area = square(vec2(32.0, 32.0), side).unwrap();
        let expected =
            |at: UVec2| if area.contains(at.as_vec2() + 0.5) { Color::rgb(red, green, 0) } else { Color::BLACK };
        assert_picture(&shoot(&mut scene), expected);
    }
    assert_eq!(lit(&shoot(&mut scene)), None);
}

#[test]
fn particles_stay_in_the_world_unless_they_move_with_the_actor() {
    for (moves_with_actor, expected) in [(false, square(vec2(32.0, 32.0), 4.0)), (true, None)] {
        let (mut scene, id) = scene_with(actor(Emitter { moves_with_actor, ..speck() }).scale(vec2(2.0, 2.0)));
        assert_eq!(lit(&shoot(&mut scene)), square(vec2(32.0, 32.0), 4.0));
        for is_paused in [false, true] {
            scene.actor_mut(id).set_paused(is_paused).move_by(vec2(5000.0, 0.0));
            assert_eq!(lit(&shoot(&mut scene)), expected);
        }
    }
}

#[test]
fn a_paused_actor_holds_its_particles_still() {
    let ((mut scene, id), mut gpu) = (scene_with(actor(Emitter { rate: 600.0, ..Default::default() })), gpu());
    run(&mut scene, 20);
    scene.actor_mut(id).set_paused(true);
    let before = gpu.screenshot(&mut scene).unwrap();
    run(&mut scene, 100);
    assert_eq!(gpu.screenshot(&mut scene).unwrap().to_rgba(), before.to_rgba());
    assert_eq!((count(&scene, id), gpu.stats().uploaded_bytes), (Some(200), 0));
}

#[test]
fn seeds_repeat_from_run_to_run_and_differ_from_actor_to_actor() {
    let bounds = |seed| {
        let emitter = Emitter { burst: 9, seed, ..Default::default() };
        let (mut scene, first) = scene_with(actor(emitter.clone()));
        let second = scene.spawn(actor(emitter));
        run(&mut scene, 20);
        [first, second].map(|id| scene.actor(id).bounds().unwrap())
    };
    assert_eq!(bounds(None), bounds(None));
    assert_ne!(bounds(None)[0], bounds(None)[1]);
    assert_eq!(bounds(Some(7))[0], bounds(Some(7))[1]);
}

#[test]
fn many_emitters_are_one_draw_call_and_those_out_of_view_none() {
    let ((mut scene, _), mut gpu) = (scene_with(actor(Emitter { burst: 70_000, ..speck() })), gpu());
    scene.spawn(actor(Emitter { burst: 5, ..speck() }).blend(tallgrass::scene::Blend::Add));
    scene.spawn(actor(Emitter { burst: 99, ..speck() }).at(vec2(900.0, 0.0)));
    run(&mut scene, 1);
    gpu.screenshot(&mut scene).unwrap();
    assert_eq!((gpu.stats().quads, gpu.stats().draw_calls), (70_005, 1));
}

#[test]
fn a_file_names_its_image_which_is_drawn_from_its_middle_and_spins_clockwise() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("fx")).unwrap();
    let needle = Image::from_fn(uvec2(8, 2), |at| if at.x < 4 { BLUE } else { RED });
    needle.save(folder.path().join("fx/needle.png")).unwrap();
    let spin = TAU * 5.0;
    let text = format!(
        "\u{feff}(burst: 1, speed: (0, 0), spin: ({spin}, {spin}),\r\n image: \"needle.png\", colors: [\"#ffffff\"])"
    );
    std::fs::write(folder.path().join("fx/needle.ron"), text).unwrap();
    let particles = Assets::folder(folder.path()).particles("fx\\needle.ron").unwrap();
    let (mut scene, _) = scene_with(Actor::new(particles).at(vec2(32.0, 32.0)));
    run(&mut scene, 3);
    assert_picture(&shoot(&mut scene), |at| match (at.x, at.y) {
        (31..33, 28..32) => BLUE,
        (31..33, 32..36) => RED,
        _ => Color::BLACK,
    });
}

#[test]
fn a_bad_file_is_an_error_that_names_it_and_the_field() {
    let cases = [
        ("(\nrat: 3)", "rat"),
        ("(life: (-1, 1))", "`life`"),
        ("(rate: NaN)", "`rate`"),
        ("(burst: 4000000000)", "`burst`"),
        ("(colors: [])", "`colors`"),
        ("(image: \"gone.png\")", "gone.png"),
    ];
    for (text, culprit) in cases {
        let error = Assets::embedded([("a.ron", text.as_bytes())]).particles("a.ron").err().unwrap();
        assert!(error.to_string().contains("a.ron") && error.to_string().contains(culprit), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_bounds_hold_every_particle(turn in 0.0..TAU, x in -2.0..2.0_f32, y in 0.5..2.0_f32, moves_with_actor: bool) {
        let (rotation, sizes) = ((0.0, TAU), vec![1.0, 7.0]);
        let emitter =
            Emitter { rate: 30.0, rotation, spin: (-9.0, 9.0), sizes, moves_with_actor, ..Default::default() };
        let (mut scene, id) = scene_with(actor(emitter).scale(vec2(x, y)));
        run(&mut scene, 25);
        scene.actor_mut(id).set_rotation(turn).move_by(vec2(9.0, -7.0));
        let (drawn, bounds) = (lit(&shoot(&mut scene)).unwrap(), scene.actor(id).bounds().unwrap().grown(1.0));
        prop_assert_eq!(bounds.union(drawn), bounds);
    }
}
