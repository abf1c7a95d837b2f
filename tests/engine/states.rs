//! The stack, and the timers, tweens and scripts that belong to its states.

use crate::picture::{RED, assert_pixel};
use tallgrass::{
    prelude::*,
    state::{Reply, Stack, Task},
    testing::Playtest,
};

type Log = Vec<String>;
type Cx = Context<Log>;
type Enter = dyn FnOnce(&mut Cx);

/// A state made of closures, which logs its comings and goings.
struct Probe {
    name: &'static str,
    enter: Option<Box<Enter>>,
    update: Box<dyn FnMut(&mut Cx)>,
    is_opaque: bool,
    runs_while_covered: bool,
}

fn probe(name: &'static str) -> Probe {
    Probe { name, enter: None, update: Box::new(|_| ()), is_opaque: false, runs_while_covered: false }
}

impl Probe {
    fn on_enter<T>(self, enter: impl FnOnce(&mut Cx) -> T + 'static) -> Self {
        Self { enter: Some(Box::new(|cx| drop(enter(cx)))), ..self }
    }

    fn on_confirm<T>(self, mut action: impl FnMut(&mut Cx) -> T + 'static) -> Self {
        Self { update: Box::new(move |cx| drop(cx.input.pressed(Action::Confirm).then(|| action(cx)))), ..self }
    }
}

impl State<Log> for Probe {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.game.push(format!("+{}", self.name));
        self.enter.take().into_iter().for_each(|enter| enter(cx));
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<()> {
        (self.update)(cx);
        Ok(())
    }

    fn resume(&mut self, cx: &mut Cx) -> Result<()> {
        cx.game.push(format!("={}", self.name));
        Ok(())
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        cx.game.push(format!("-{}", self.name));
        Ok(())
    }

    fn is_opaque(&self) -> bool {
        self.is_opaque
    }

    fn runs_while_covered(&self) -> bool {
        self.runs_while_covered
    }
}

/// Closes with `true` on confirm, and with no result on cancel.
struct Question;

impl State<Log, bool> for Question {
    fn update(&mut self, cx: &mut Cx) -> Result<()> {
        if cx.input.pressed(Action::Confirm) {
            self.close(cx, true);
        } else if cx.input.pressed(Action::Cancel) {
            cx.pop();
        }
        Ok(())
    }
}

fn start(first: Probe) -> Playtest<Log> {
    Playtest::new(App::new(first))
}

fn log(play: &Playtest<Log>) -> String {
    play.game().join(" ")
}

fn note(what: &str) -> impl Fn(&mut Cx) + use<> {
    let what = what.to_owned();
    move |cx| cx.game.push(format!("{what}@{}", cx.age().0))
}

#[test]
fn the_stack_pushes_pops_replaces_and_clears_at_once() {
    let mut stack = Stack::new(Context::new(Log::new(), 0));
    stack.push(probe("a"));
    stack.push(probe("b"));
    stack.replace(probe("c"));
    stack.pop();
    let reply = stack.push(Question);
    assert_eq!((stack.states(), reply.is_closed()), (vec!["Probe", "Question"], false));
    stack.clear();
    stack.pop();
    stack.tick(&[]).unwrap();
    assert_eq!(stack.context().game.join(" "), "+a +b -b +c -c =a -a");
    assert!(stack.is_empty() && reply.is_closed() && reply.take().is_none());
    assert_eq!(stack.context().scene.actor_count(), 0);
}

#[test]
fn of_two_replacements_in_one_callback_only_the_second_opens() {
    let mut play = start(probe("title").on_enter(|cx| ["field", "battle"].map(|name| cx.replace(probe(name)))));
    assert_eq!(log(play.wait(Ticks(1))), "+title -title +battle");
}

#[test]
fn a_pop_closes_the_state_that_asked_and_not_the_top_one() {
    let toast = Probe { runs_while_covered: true, ..probe("toast") }.on_enter(|cx| {
        cx.after(Ticks(5), |cx| cx.pop());
        cx.push(probe("menu"));
    });
    let mut play = start(probe("field").on_enter(|cx| cx.push(toast)));
    assert_eq!(log(play.wait(Ticks(9))), "+field +toast +menu -toast");
}

#[test]
fn a_message_dismissed_before_its_timer_is_popped_only_once() {
    let message = probe("message").on_enter(|cx| cx.after(Ticks(30), |cx| cx.pop())).on_confirm(|cx| {
        cx.pop();
        cx.pop();
    });
    let mut play = start(probe("field").on_enter(|cx| cx.push(message)));
    assert_eq!(log(play.press(Action::Confirm).wait(Ticks(60))), "+field +message -message =field");
}

#[test]
fn a_state_that_pushes_and_then_closes_does_not_pop_what_it_pushed() {
    let dialogue = probe("dialogue").on_confirm(|cx| {
        cx.push(probe("shop"));
        cx.pop();
    });
    let mut play = start(probe("field").on_enter(|cx| cx.push(dialogue)));
    assert_eq!(log(play.press(Action::Confirm)), "+field +dialogue +shop -dialogue");
}

#[test]
fn an_empty_stack_ends_the_game_and_does_not_crash() {
    let mut play = start(probe("only").on_confirm(|cx| cx.pop()));
    assert_eq!(play.press(Action::Confirm).press(Action::Confirm).wait(Ticks(5)).top(), "");
}

#[test]
fn one_press_reaches_one_state() {
    let mut play = start(probe("field").on_confirm(|cx| cx.push(probe("talk").on_confirm(|cx| cx.pop()))));
    assert_eq!(log(play.press(Action::Confirm).wait(Ticks(3))), "+field +talk");
    assert_eq!(log(play.press(Action::Confirm).wait(Ticks(3))), "+field +talk -talk =field");
}

#[test]
fn timers_and_tweens_pause_while_their_state_is_covered() {
    let mut play = start(probe("field").on_enter(|cx| {
        let hero = cx.scene.spawn(Actor::group().name("hero"));
        cx.tween(Tween::position(hero, vec2(16.0, 0.0), Ticks(16)));
        cx.after(Ticks(10), note("after"));
        cx.after(Ticks(4), |cx| drop(cx.push(Question)));
    }));
    let hero = play.scene().find("hero").unwrap();
    assert_eq!(play.wait(Ticks(100)).scene().actor(hero).position().x, 4.0);
    assert_eq!(log(&play), "+field");
    assert_eq!(play.press(Action::Confirm).wait(Ticks(6)).scene().actor(hero).position().x, 10.0);
    assert_eq!(log(&play), "+field =field after@10");
}

#[test]
fn a_state_can_go_on_while_covered_but_gets_no_input() {
    let mut play =
        start(Probe { runs_while_covered: true, ..probe("sea") }.on_confirm(note("update")).on_enter(|cx| {
            cx.every(Ticks(1), |cx| cx.game.push(cx.input.held(Action::Confirm).to_string())).limit(2);
            cx.push(probe("menu"));
        }));
    assert_eq!(log(play.hold(Action::Confirm).wait(Ticks(5))), "+sea +menu false false");
}

#[test]
fn actors_timers_and_scripts_go_with_their_state() {
    let mut play = start(probe("title").on_confirm(|cx| cx.replace(probe("field"))));
    let cx = play.context_mut();
    let [logo, spare] = [(); 2].map(|()| cx.scene.spawn(Actor::group()));
    cx.scene.actor_mut(spare).remove();
    let tasks = [
        cx.every(Ticks(3), note("swap")),
        cx.tween(Tween::opacity(logo, 0.0, secs(9.0))),
        cx.background(async |s| s.wait(secs(9.0)).await),
    ];
    assert_eq!(log(play.wait(Ticks(3)).press(Action::Confirm).wait(secs(10.0))), "+title swap@3 -title +field");
    assert!(tasks.iter().all(Task::is_done) && !play.scene().contains(logo) && !play.scene().contains(spare));
}

#[test]
fn a_fade_starts_when_it_is_asked_for_and_not_when_its_state_is_built() {
    let built_early = probe("next").on_enter(|cx| cx.script(async |s| s.fade_out(Color::WHITE, Ticks(60)).await));
    let mut play = start(probe("first").on_enter(|cx| cx.after(Ticks(100), |cx| cx.replace(built_early))));
    assert_eq!(play.wait(Ticks(100)).context().screen.brightness(), 255.0);
    assert_eq!(play.wait(Ticks(2)).context().screen.brightness(), 246.5);
}

#[test]
fn a_fade_covers_its_state_but_not_those_above_and_outlives_a_replace() {
    let red =
        |name, x| probe(name).on_enter(move |cx| cx.scene.spawn(Actor::rect(Vec2::ONE).at(vec2(x, 0.0)).color(RED)));
    let mut play = start(red("title", 0.0));
    play.context_mut().screen.fade_out(Color::WHITE, Ticks(0));
    play.context_mut().replace(red("field", 1.0));
    play.wait(Ticks(1)).context_mut().push(red("message", 2.0));
    let picture = play.wait(Ticks(1)).screenshot();
    [Color::WHITE, Color::WHITE, RED].into_iter().zip(0..).for_each(|(color, x)| assert_pixel(&picture, x, 0, color));
}

#[test]
fn states_are_drawn_bottom_first_down_to_the_last_opaque_one() {
    let bar =
        |width, color| probe("bar").on_enter(move |cx| cx.scene.spawn(Actor::rect(vec2(width, 1.0)).color(color)));
    let mut play = start(bar(3.0, RED));
    play.context_mut().push(Probe { is_opaque: true, ..bar(2.0, RED) }.on_confirm(|cx| cx.pop()));
    play.context_mut().push(bar(1.0, Color::WHITE).on_confirm(|cx| cx.pop()));
    let picture = play.wait(Ticks(1)).screenshot();
    [Color::WHITE, RED, Color::BLACK].into_iter().zip(0..).for_each(|(color, x)| assert_pixel(&picture, x, 0, color));
    assert_pixel(&play.press(Action::Confirm).press(Action::Confirm).screenshot(), 2, 0, RED);
}

#[test]
fn timers_fire_on_the_tick_and_can_be_limited_cancelled_and_awaited() {
    let mut play = start(probe("clock").on_enter(|cx| {
        let blink = cx.every(Ticks(6), note("blink")).limit(3);
        cx.every(Ticks(1), note("never")).limit(0);
        cx.after(Ticks(2), note("never")).cancel();
        cx.after(Ticks(0), note("now"));
        cx.background(async |s| {
            blink.await;
            s.with(note("done"));
        });
    }));
    assert_eq!(log(play.wait(secs(2.0))), "+clock now@0 blink@6 blink@12 blink@18 done@18");
}

#[test]
fn a_script_holds_back_update_and_goes_on_in_the_tick_that_its_result_comes() {
    let mut play = start(probe("field").on_confirm(note("update")).on_enter(|cx| {
        cx.script(async |s| {
            let answers = (s.run(Question).await, s.run(Question).await);
            s.with(note(&format!("{answers:?}")));
            s.pressed(Action::Confirm).await;
            s.pressed(Action::Confirm).await;
        })
    }));
    assert_eq!(play.press(Action::Confirm).top(), "Question");
    (0..4).for_each(|_| _ = play.press(Action::Confirm));
    assert_eq!(log(&play), "+field =field =field (true, true)@0 update@3");
}

#[test]
fn a_reply_is_typed_and_passes_to_a_replacement() {
    struct Intro;
    impl State<Log, bool> for Intro {
        fn enter(&mut self, cx: &mut Cx) -> Result<()> {
            cx.replace(Question);
            Ok(())
        }
    }
    let mut play = start(probe("field"));
    let reply: Reply<bool> = play.context_mut().push(Intro);
    assert!(!reply.is_closed() && play.wait(Ticks(1)).top() == "Question" && !reply.is_closed());
    play.press(Action::Confirm);
    assert_eq!((reply.take(), reply.take()), (Some(true), None));
}

#[test]
fn tweens_ease_end_on_target_and_give_way() {
    let mut play = start(probe("stage"));
    let cx = play.context_mut();
    let [eased, retargeted, doomed] = [(); 3].map(|()| cx.scene.spawn(Actor::group()));
    cx.tween(Tween::position(eased, vec2(100.0, 0.1), Ticks(10)).ease(Ease::In));
    cx.tween(Tween::position(retargeted, vec2(100.0, 0.0), Ticks(100)));
    let fade = cx.tween(Tween::opacity(doomed, 0.0, Ticks(100)));
    assert_eq!(play.wait(Ticks(5)).scene().actor(eased).position().x, 25.0);
    play.context_mut().tween(Tween::position(retargeted, Vec2::Y, Ticks(2)));
    play.context_mut().scene.despawn(doomed);
    play.wait(Ticks(20));
    assert_eq!([eased, retargeted].map(|actor| play.scene().actor(actor).position()), [vec2(100.0, 0.1), Vec2::Y]);
    assert!(fade.is_done());
    for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce] {
        assert!(
            (0..100).all(|i| (ease.at((i + 1) as f32 / 100.0) - ease.at(i as f32 / 100.0)).abs() < 0.06),
            "{ease:?}"
        );
    }
}

fn failure(first: Probe, events: &[tallgrass::input::Event]) -> String {
    let mut stack = Stack::new(Context::new(Log::new(), 0));
    stack.push(first);
    stack.tick(events).unwrap_err().to_string()
}

#[test]
fn a_failing_script_a_missing_result_and_an_endless_loop_are_errors_not_hangs() {
    let scripted = |script: fn(&mut Cx) -> Task| probe("field").on_enter(script);
    let missing_file = scripted(|cx| cx.script(async |s| s.with(|cx| cx.assets.image("hero.png")).map(drop)));
    assert!(failure(missing_file, &[]).starts_with("hero.png"));

    let cancel = tallgrass::input::Event::Press(tallgrass::input::Key::Escape.into());
    let unanswered = scripted(|cx| cx.script(async |s| _ = s.run(Question).await));
    assert!(failure(unanswered, &[cancel]).contains("closed without the `bool`"));

    let spinning = scripted(|cx| {
        cx.script(async |s| {
            while s.with(|cx| !cx.is_empty()) {
                s.run(probe("blink").on_enter(|cx| cx.pop())).await;
            }
        })
    });
    assert!(failure(spinning, &[]).contains("a loop needs a wait"));
}

#[test]
fn a_removed_actor_goes_with_its_own_state_whichever_state_removed_it() {
    let mut stack = Stack::new(Context::new(Log::new(), 0));
    stack.push(probe("field"));
    let hero = stack.context_mut().scene.spawn(Actor::group());
    let hat = stack.context_mut().scene.spawn_under(hero, Actor::group());
    stack.push(probe("menu").on_enter(move |cx| [hero, hat].map(|actor| _ = cx.scene.actor_mut(actor).remove())));
    stack.pop();
    assert!(stack.context().scene.contains(hero) && stack.context().scene.contains(hat));
    stack.pop();
    assert_eq!(stack.context().scene.actor_count(), 0);
}

#[test]
fn a_tween_of_your_own_steps_once_a_tick() {
    let mut play = start(probe("stage").on_enter(|cx| {
        cx.tween(Tween::new(cx.scene.root(), Ticks(4), |scene, _| _ = scene.spawn(Actor::group())));
        cx.after(Ticks(2), |_| ());
    }));
    let scene = play.wait(Ticks(9)).scene();
    assert_eq!(scene.actor(scene.root()).children().count(), 5);
}

#[test]
fn a_state_hears_of_the_pointer_on_its_own_actors_only() {
    let listener = |name: &'static str| Probe {
        update: Box::new(move |cx| {
            let mut kinds = Vec::new();
            cx.scene.dispatch_pointer(cx.input.pointer(), |_, event| (kinds.push(event.kind), true).1);
            cx.game.extend(kinds.iter().map(|kind| format!("{name}:{kind:?}")));
        }),
        ..probe(name)
    };
    let mut play = start(listener("field").on_enter(|cx| cx.scene.spawn(Actor::rect(vec2(9.0, 9.0)))));
    play.point(Vec2::ONE).wait(Ticks(1)).context_mut().push(listener("menu"));
    play.wait(Ticks(1)).point(vec2(50.0, 50.0)).wait(Ticks(1)).context_mut().pop();
    assert_eq!(log(play.wait(Ticks(2))), "+field field:Enter +menu -menu =field field:Leave");
}
