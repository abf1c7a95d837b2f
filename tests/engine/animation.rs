//! Actors that play a sheet's animations.

use crate::{
    picture::{assert_picture, gpu},
    sheets::{counting, load},
};
use proptest::prelude::*;
use tallgrass::{Animation, PlayMode, prelude::*, testing::Playtest};

/// Eight frames of one pixel, whose red is the frame's number.
fn sheet(animations: impl IntoIterator<Item = Animation>) -> Sheet {
    Sheet::grid(&counting(8, 1), uvec2(1, 1)).unwrap().with_animations(animations).unwrap()
}

/// An animation of two ticks a frame.
fn run(name: &str, frames: impl IntoIterator<Item = usize>, mode: PlayMode) -> Animation {
    Animation::new(name, frames).mode(mode).frame_time(Ticks(2))
}

fn staged(sheet: &Sheet) -> (Scene, ActorId) {
    let mut scene = Scene::new(vec2(1.0, 1.0));
    let actor = scene.spawn(Actor::animated(sheet));
    (scene, actor)
}

/// The number of the frame that the actor would be drawn with, or `x` if it is gone.
fn shown(scene: &Scene, actor: ActorId) -> char {
    match scene.get(actor).map(|actor| actor.shape()) {
        Some(Shape::Sprite(image)) => char::from(b'0' + image.pixel(UVec2::ZERO).r),
        _ => 'x',
    }
}

/// What is shown after each of the next ticks.
fn watch(scene: &mut Scene, actor: ActorId, ticks: usize) -> String {
    (0..ticks).map(|_| scene.update().map(|()| shown(scene, actor)).unwrap()).collect()
}

#[test]
fn each_mode_ends_in_its_own_way() {
    for (mode, expected, alone) in [
        (PlayMode::Loop, "221100221100", "5555"),
        (PlayMode::PingPong, "221100112211", "5555"),
        (PlayMode::Once, "221100000000", "5555"),
        (PlayMode::OnceThenDespawn, "221100xxxxxx", "55xx"),
        (PlayMode::Manual, "222222222222", "5555"),
    ] {
        for (frames, expected) in [(vec![2, 1, 0], expected), (vec![5], alone)] {
            let (mut scene, actor) = staged(&sheet([run("a", frames, mode)]));
            assert_eq!(watch(&mut scene, actor, expected.len()), expected, "{mode:?}");
        }
    }
}

#[test]
fn an_actor_starts_idle_or_with_the_first_animation_or_with_every_frame() {
    let walks = [run("walk_up", [1], PlayMode::Loop), run("walk_down", [2], PlayMode::Loop)];
    let with_idle = sheet(walks.clone()).with_animations([run("idle", [3], PlayMode::Loop)]).unwrap();
    for (sheet, expected) in [(with_idle, "3333333"), (sheet(walks), "2222222"), (sheet([]), "0000001")] {
        let (mut scene, actor) = staged(&sheet);
        assert_eq!(watch(&mut scene, actor, 7), expected);
    }
}

#[test]
fn asking_again_or_turning_does_not_restart() {
    let walk = |frames, facing| run("walk", frames, PlayMode::Loop).facing(facing);
    let (mut scene, hero) =
        staged(&sheet([walk(0..3, Direction::Left), walk(3..6, Direction::Up), walk(6..7, Direction::Right)]));
    let mut seen = String::new();
    for facing in [[Direction::Left; 3], [Direction::Up; 3], [Direction::DownRight; 3]].concat() {
        scene.actor_mut(hero).play("walk").face(facing);
        seen += &watch(&mut scene, hero, 1);
    }
    assert_eq!(seen, "001455666");
    assert_eq!(scene.actor(hero).facing(), Direction::DownRight);
}

#[test]
fn the_game_can_restart_step_and_hurry_an_animation() {
    let (mut scene, actor) = staged(&sheet([run("a", 0..4, PlayMode::Once), run("dial", 4..8, PlayMode::Manual)]));
    assert_eq!(watch(&mut scene, actor, 7), "0011223");
    assert!(!scene.actor(actor).animation_finished());
    for _ in 0..3 {
        scene.actor_mut(actor).play("a");
        assert_eq!((watch(&mut scene, actor, 1).as_str(), scene.actor(actor).animation_finished()), ("3", true));
    }
    scene.actor_mut(actor).restart().set_animation_speed(2.0);
    assert_eq!(watch(&mut scene, actor, 3), "012");
    scene.actor_mut(actor).set_animation_speed(0.0);
    assert_eq!(watch(&mut scene, actor, 3), "222");
    scene.actor_mut(actor).set_animation_speed(1.0).play("dial").set_step(2);
    assert_eq!((watch(&mut scene, actor, 4).as_str(), scene.actor(actor).step()), ("6666", Some(2)));
}

#[test]
fn a_shape_ends_the_animation_and_a_sheet_starts_one() {
    let looping = sheet([run("a", 1..3, PlayMode::Loop)]);
    let (mut scene, actor) = staged(&looping);
    let other = scene.spawn(Actor::animated(&looping));
    scene.actor_mut(actor).set_shape(looping.frames()[7].image.clone());
    assert_eq!(watch(&mut scene, actor, 3), "777");
    scene.actor_mut(actor).set_sheet(&looping);
    assert_eq!(watch(&mut scene, actor, 3), "112");
    scene.despawn(actor);
    let heir = scene.spawn(Actor::group());
    assert_eq!(watch(&mut scene, other, 3), "221");
    assert!(scene.actor(heir).animation().is_none());
}

#[test]
fn misuse_names_the_call_and_changes_nothing() {
    let (mut scene, actor) = staged(&sheet([run("attack_left", [3, 3], PlayMode::Loop)]));
    let plain = scene.spawn(Actor::group());
    let mut fault = |misuse: &dyn Fn(&mut Scene)| {
        misuse(&mut scene);
        let error = scene.update().unwrap_err();
        assert_eq!((error.file(), shown(&scene, actor)), (Some(file!()), '3'));
        error.to_string()
    };
    assert!(fault(&|scene| _ = scene.actor_mut(actor).play("atack")).contains("did you mean `attack`"));
    assert!(fault(&|scene| _ = scene.actor_mut(actor).set_step(2)).contains("has steps 0 to 1"));
    assert!(fault(&|scene| _ = scene.actor_mut(actor).set_animation_speed(f32::NAN)).contains("0 to 100"));
    assert!(fault(&|scene| _ = scene.actor_mut(plain).play("attack")).contains("has no sheet"));
}

/// A sheet with the frames of `counting`, which last these many milliseconds.
fn timed(durations: &[u64]) -> Sheet {
    let frame = |(x, ms)| format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": {ms}}}"#);
    let frames: Vec<_> = (0..).zip(durations).map(frame).collect();
    load("art/hero.json", &format!(r#"{{"frames": [{}]}}"#, frames.join(","))).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn milliseconds_do_not_drift(durations in prop::collection::vec(1..120_u64, 1..5)) {
        let (mut scene, actor) = staged(&timed(&durations));
        let by_millisecond: Vec<_> = (0..).zip(&durations).flat_map(|(step, ms)| vec![step; *ms as usize]).collect();
        for tick in 0..3600 {
            scene.update().unwrap();
            prop_assert_eq!(scene.actor(actor).step(), Some(by_millisecond[tick * 1000 / 60 % by_millisecond.len()]));
        }
    }
}

fn events(scene: &mut Scene) -> String {
    scene.take_frame_events().iter().map(|event| &*event.name).collect()
}

#[test]
fn an_event_comes_once_each_time_its_step_does() {
    let marked = sheet([run("a", 0..3, PlayMode::PingPong)]).with_event("a", 0, "A").unwrap();
    let (mut scene, actor) = staged(&marked.with_event("a", 1, "B").unwrap());
    let heard: Vec<_> = (0..9).map(|_| watch(&mut scene, actor, 1) + &events(&mut scene)).collect();
    assert_eq!(heard, ["0A", "0", "1B", "1", "2", "2", "1B", "1", "0A"]);
    watch(&mut scene, actor, 1000);
    assert_eq!(events(&mut scene), "A", "events that nobody takes do not pile up");
}

#[test]
fn steps_shorter_than_a_tick_still_report_their_events() {
    let burst = timed(&[0, 1, 1]).with_animations([Animation::new("a", 0..3).mode(PlayMode::OnceThenDespawn)]);
    let (mut scene, actor) = staged(&burst.unwrap().with_event("a", 1, "B").unwrap().with_event("a", 2, "C").unwrap());
    let heard: Vec<_> = (0..3).map(|_| watch(&mut scene, actor, 1) + &events(&mut scene)).collect();
    assert_eq!(heard, ["0", "2BC", "x"]);
}

#[test]
fn masks_decide_contact_step_by_step() {
    let blank = Image::from_fn(uvec2(1, 1), |_| Color::TRANSPARENT);
    let animations = [run("swing", [0, 0], PlayMode::Loop).masks([1, 0]), run("rest", [0], PlayMode::Loop)];
    let (mut scene, sword) =
        staged(&Sheet::from_images([counting(1, 1), blank]).unwrap().with_animations(animations).unwrap());
    let foe = scene.spawn(Actor::sprite(counting(1, 1)));
    let hits = |scene: &mut Scene| scene.update().map(|()| scene.actor(sword).contact(foe).is_some()).unwrap();
    assert_eq!([(); 5].map(|()| hits(&mut scene)), [false, false, true, true, false]);
    scene.actor_mut(sword).play("rest");
    assert!(hits(&mut scene), "the mask goes with its animation");
}

#[test]
fn the_renderer_sees_each_new_frame() {
    let images = [Color::WHITE, crate::picture::BLUE].map(|color| Image::from_fn(uvec2(1, 1), |_| color));
    let (mut scene, _) = staged(&Sheet::from_images(images.clone()).unwrap());
    let mut gpu = gpu();
    for image in images.iter().cycle().take(3) {
        (0..6).for_each(|_| scene.update().unwrap());
        assert_picture(&gpu.screenshot(&mut scene).unwrap(), |at| image.pixel(at));
    }
}

/// A state with one actor, which awaits an animation and then removes its marker.
struct Stage(&'static str);

impl State for Stage {
    fn enter(&mut self, cx: &mut Context) -> Result<()> {
        use PlayMode::*;
        let modes =
            [("idle", Loop), ("attack", Once), ("sway", PingPong), ("burst", OnceThenDespawn), ("dial", Manual)];
        let sheet = sheet(modes.map(|(name, mode)| run(name, 0..3, mode))).with_event("attack", 1, "hit")?;
        let (hero, name) = (cx.scene.spawn(Actor::animated(&sheet).name("hero")), self.0);
        let marker = cx.scene.spawn(Actor::group().name("waiting"));
        cx.background(async move |s| {
            s.animation(hero, name).await;
            s.with(|cx| cx.scene.despawn(marker));
        });
        Ok(())
    }
}

fn awaiting(name: &'static str) -> (Playtest, ActorId) {
    let play = Playtest::new(App::new(Stage(name)));
    let hero = play.scene().find("hero").unwrap();
    (play, hero)
}

fn ticks_waited(play: &mut Playtest) -> usize {
    let is_over = |_: &usize| play.wait(Ticks(1)).scene().find("waiting").is_none();
    (1..100).find(is_over).expect("the script waits for ever")
}

#[test]
fn a_script_waits_for_one_pass() {
    let waited = |name| ticks_waited(&mut awaiting(name).0);
    assert_eq!(["attack", "idle", "burst", "sway", "dial"].map(waited), [7, 7, 7, 9, 1]);
}

#[test]
fn a_script_stops_waiting_when_the_actor_dies_or_plays_another() {
    let interruptions: [fn(&mut Scene, ActorId); 3] = [
        |scene, hero| scene.despawn(hero),
        |scene, hero| _ = scene.actor_mut(hero).play("idle").play("attack"),
        |scene, hero| _ = scene.actor_mut(hero).set_shape(Shape::Circle(1.0)),
    ];
    for interrupt in interruptions {
        let (mut play, hero) = awaiting("attack");
        interrupt(&mut play.wait(Ticks(2)).context_mut().scene, hero);
        assert_eq!(ticks_waited(&mut play), 1);
    }
}

#[test]
#[should_panic = "tests/engine/animation.rs"]
fn an_unknown_name_in_a_script_names_the_script() {
    awaiting("atack").0.wait(Ticks(2));
}

#[test]
fn a_covered_state_keeps_its_step_and_its_events() {
    struct Menu;
    impl State for Menu {
        fn update(&mut self, cx: &mut Context) -> Result<()> {
            assert_eq!(events(&mut cx.scene), "");
            if cx.input.pressed(Action::Cancel) {
                cx.pop();
            }
            Ok(())
        }
    }

    let (mut play, hero) = awaiting("attack");
    play.wait_until(|play| shown(play.scene(), hero) == '1').context_mut().push(Menu);
    assert_eq!(shown(play.wait(secs(1.0)).scene(), hero), '1');
    play.hold(Action::Cancel).wait_until(|play| play.states().len() == 1);
    assert_eq!(events(&mut play.context_mut().scene), "hit");
    assert_eq!(shown(play.wait(secs(1.0)).scene(), hero), '2');
}
