//! Reading messages.

use super::{Blank, DEVICES, running, showing};
use crate::{
    picture::{RED, pixels, plain},
    text::{pieces, world_fonts},
};
use proptest::prelude::*;
use tallgrass::{
    TextSpeed,
    input::{Button, Device, Event},
    prelude::*,
    testing::Playtest,
    ui::{Background, MessageWindow, Position, Textbox},
};

const MIDDLE: Vec2 = vec2(100.0, 60.0);

pub fn markup(source: &str) -> Markup {
    Markup::parse(source).unwrap()
}

/// What a player does to go on, with whatever is in their hands.
pub fn confirm<G: Default + serde::Serialize + 'static>(play: &mut Playtest<G>, device: Device) {
    match device {
        Device::Mouse | Device::Touch => play.using(device).click(MIDDLE),
        _ => play.using(device).press(Action::Confirm),
    };
}

pub fn hold<G: Default + serde::Serialize + 'static>(play: &mut Playtest<G>, device: Device) {
    match device {
        Device::Mouse => play.send(Event::Point(Some(MIDDLE))).send(Event::Press(Button::MouseLeft)),
        Device::Touch => play.send(Event::Point(Some(MIDDLE))).send(Event::Press(Button::Touch)),
        _ => play.using(device).hold(Action::Confirm),
    };
}

/// A text box that has had one tick.
fn reading(source: &str) -> (Playtest, WidgetId<Textbox>) {
    showing(|cx| cx.show(Textbox::new(markup(source))))
}

fn saying(message: impl Into<Message>) -> Playtest<Option<()>> {
    let message = message.into();
    running(async move |s| s.say(message).await)
}

fn typed(play: &Playtest, textbox: WidgetId<Textbox>) -> &str {
    play.context().widget(textbox).unwrap().typed()
}

/// The tick in which each letter appears.
fn timing(source: &str, speed: TextSpeed) -> Vec<u32> {
    let (mut play, textbox) = showing(|cx| {
        cx.settings.text_speed = speed;
        cx.show(Textbox::new(markup(source)))
    });
    let mut ticks = Vec::new();
    for tick in 1..200 {
        ticks.resize(typed(&play, textbox).chars().count(), tick);
        play.wait(Ticks(1));
    }
    ticks
}

/// The part of the screen that has this colour.
fn extent(picture: &Image, wanted: impl Fn(Color) -> bool) -> Rect {
    Rect::around(pixels(picture).filter(|&(_, color)| wanted(color)).map(|(at, _)| at.as_vec2())).unwrap()
}

#[test]
fn a_letter_comes_each_tick_unless_the_player_set_another_speed() {
    assert_eq!(timing("a é!", TextSpeed::Normal), [1, 2, 3, 4]);
    assert_eq!(timing("a é!", TextSpeed::Slow), [2, 4, 6, 8]);
    assert_eq!(timing("a é!", TextSpeed::Fast), [1, 1, 2, 2]);
    assert_eq!(timing("a é!", TextSpeed::Instant), [1, 1, 1, 1]);
}

#[test]
fn tags_pause_and_pace_the_typing() {
    assert_eq!(timing("a[pause=250/]b[pause/]c", TextSpeed::Normal), [1, 17, 78]);
    assert_eq!(timing("a[instant]bc[/instant]d", TextSpeed::Normal), [1, 1, 1, 2]);
    assert_eq!(timing("[instant]ab\ncd", TextSpeed::Normal), [1, 1, 1, 2, 3], "it ends with the line");
    assert_eq!(timing("[speed=0.25]a[speed=2]bc[/speed]d[/speed]e[unknown/]", TextSpeed::Normal), [4, 5, 5, 9, 10]);
}

#[test]
fn only_what_has_been_typed_is_drawn() {
    let (mut play, _) = reading("HHHHHHHH");
    let ink = play.context().theme.text.color;
    let three = extent(&play.wait(Ticks(2)).screenshot(), |color| color == ink);
    let six = extent(&play.wait(Ticks(3)).screenshot(), |color| color == ink);
    assert_eq!((three.min, six.max - three.max), (six.min, vec2(18.0, 0.0)));
}

#[test]
fn confirm_shows_the_page_then_turns_it_then_closes() {
    for device in DEVICES {
        let mut play = saying(markup("one[pause=9000/]\ntwo\nthree\nfour\nfive"));
        confirm(&mut play, device);
        assert_eq!(play.wait(Ticks(10)).texts(), ["one\ntwo\nthree\nfour"], "{device:?}");
        confirm(&mut play, device);
        assert_eq!(play.wait(Ticks(20)).texts(), ["five"], "{device:?}");
        confirm(&mut play, device);
        assert_eq!((play.top(), *play.game()), ("Blank", Some(())), "{device:?}");
    }
}

#[test]
fn a_wait_is_deaf_for_ten_ticks_and_then_takes_confirm_or_cancel() {
    for action in [Action::Confirm, Action::Cancel] {
        let mut play = saying("Hello");
        play.press(Action::Cancel).wait(Ticks(3));
        for _ in 0..10 {
            assert_eq!(play.press(action).top(), "MessageWindow");
        }
        assert_eq!(play.press(action).top(), "Blank");
    }
}

#[test]
fn a_wait_tag_holds_even_a_hurried_page() {
    for device in DEVICES {
        let (mut play, textbox) = reading("And the winner is...[wait/] you!");
        confirm(&mut play, device);
        assert_eq!(typed(play.wait(secs(5.0)), textbox), "And the winner is...");
        confirm(&mut play, device);
        assert_eq!(typed(play.wait(Ticks(5)), textbox), "And the winner is... you!");
    }
    assert_eq!(saying(markup("Once[wait/]")).wait(secs(1.0)).press(Action::Confirm).top(), "Blank");
}

#[test]
fn nowait_closes_as_the_last_letter_or_pause_ends() {
    let mut play = saying(markup("But[page/]I-[pause=500/][nowait/]"));
    assert_eq!(play.wait(secs(5.0)).texts(), ["But"]);
    assert_eq!(play.press(Action::Confirm).wait(Ticks(32)).texts(), ["I-"]);
    assert_eq!(play.wait(Ticks(1)).top(), "Blank");
}

#[test]
fn holding_confirm_runs_through_messages_and_stops_at_a_question() {
    for device in DEVICES {
        let mut play = running(async |s| {
            for _ in 0..10 {
                s.say(markup(&"A long[pause/] speech. ".repeat(12))).await;
            }
            s.ask("Well?", ["Yes", "No"]).await
        });
        hold(&mut play, device);
        assert!(play.wait(secs(3.0)).sees("Yes"), "{device:?}: {:?}", play.texts());
        assert_eq!(*play.wait(secs(10.0)).game(), None);
    }
}

#[test]
fn the_press_that_closes_a_message_does_not_start_it_again() {
    struct Sign;
    impl State<u32> for Sign {
        fn update(&mut self, cx: &mut Context<u32>) -> Result<()> {
            if cx.input.pressed(Action::Confirm) {
                cx.game += 1;
                cx.push(MessageWindow::new("Keep out"));
            }
            Ok(())
        }
    }
    let mut play = Playtest::new(App::new(Sign));
    play.press(Action::Confirm).finish_dialogue().wait(secs(1.0));
    assert_eq!((play.top(), *play.game()), ("Sign", 1));
}

#[test]
fn markup_names_the_speaker_and_a_string_stays_as_it_is() {
    assert_eq!(saying(markup("Elder: [b]Hm.")).texts(), ["Elder", "Hm."]);
    assert_eq!(saying(Message::new(markup("Elder: Hm.")).speaker("???")).texts(), ["???", "Hm."]);
    assert_eq!(saying("Elder: [b]{Hm}.").texts(), ["Elder: [b]{Hm}."]);
}

#[test]
fn the_words_wrap_beside_a_portrait() {
    let mut play = saying(Message::new("Word ".repeat(40)).portrait(plain(uvec2(48, 48), RED)));
    let (picture, ink) = (play.press(Action::Confirm).screenshot(), play.context().theme.text.color);
    let (face, words) = (extent(&picture, |color| color == RED), extent(&picture, |color| color == ink));
    assert_eq!(face.size(), vec2(47.0, 47.0));
    assert!(words.min.x > face.max.x && words.max.x < picture.size().x as f32 - 12.0);
}

#[test]
fn three_positions_and_three_backgrounds() {
    let shoot = |position, background| {
        let mut play = Playtest::<()>::new(App::new(Blank));
        play.context_mut().scene.spawn(Actor::new(Shape::Fill).color(RED));
        play.context_mut().push(MessageWindow::new(Message::new("Hi").position(position).background(background)));
        play.wait(Ticks(5)).screenshot()
    };
    let window = |position| extent(&shoot(position, Background::Window), |color| color != RED);
    let height = Scene::default().size().y;
    assert_eq!(window(Position::Top).min.y, 4.0);
    assert!((window(Position::Middle).center().y - height / 2.0).abs() <= 1.0);
    assert_eq!(window(Position::Bottom).max.y, height - 5.0);

    let behind = |background| shoot(Position::Top, background).pixel(uvec2(200, 30));
    let [window, dim, clear] = [Background::Window, Background::Dim, Background::Clear].map(behind);
    assert!(window.b > 80 && (dim.r < 128 && dim.r > 40 && dim.b == 0) && clear == RED, "{window} {dim} {clear}");
}

#[test]
fn a_theme_with_dark_ink_is_still_readable_off_its_window() {
    for background in [Background::Dim, Background::Clear] {
        let mut play = saying(Message::new("Wind").background(background));
        play.context_mut().theme.text.color = Color::BLACK;
        let letters = extent(&play.wait(secs(1.0)).screenshot(), |color| color == Color::WHITE);
        assert!(letters.min.x < 40.0 && letters.size().x > 16.0, "{background:?} has its white in {letters:?}");
    }
}

#[test]
fn scrolling_text_keeps_a_name_that_it_begins_with() {
    let [marked_up, plain] = [Message::new(markup("Director: Ann")), Message::new("Director: Ann")]
        .map(|credits| saying(credits.scrolling()).wait(secs(2.0)).screenshot().to_rgba());
    assert!(marked_up == plain);
}

#[test]
fn a_waving_label_stays_put_for_a_player_who_wants_gentle_effects() {
    let mut play = Playtest::<()>::new(App::new(Blank));
    play.context_mut().settings.gentle_effects = true;
    let label = play.context_mut().show(Label::markup(markup("[wave]Hello[/wave]")));
    let before = play.wait(Ticks(1)).screenshot().to_rgba();
    play.wait(Ticks(7)).context_mut().edit(label, |_| ());
    assert!(play.wait(Ticks(1)).screenshot().to_rgba() == before);
}

#[test]
fn an_aside_comes_up_when_the_typing_reaches_it() {
    let source = r#"Let me see.[aside="{gold} G"/] Now pay.[aside="0 G"/]"#;
    let mut play = saying(Markup::parse_with(source, &Values::new().with("gold", 120)).unwrap());
    assert!(!play.wait(Ticks(9)).sees("120 G") && play.wait(Ticks(1)).sees("120 G"));
    assert_eq!(play.wait(secs(1.0)).texts(), ["Let me see. Now pay.", "0 G"]);
    assert!(play.finish_dialogue().texts().is_empty());
}

#[test]
fn scrolling_text_rolls_off_the_top_and_holding_hurries_it() {
    let credits = || Message::new("Made by\nall of us");
    let ticks_for = |mut play: Playtest<Option<()>>| (2..).find(|_| play.wait(Ticks(1)).game().is_some()).unwrap();
    let usual: u32 = ((Scene::default().size().y + 28.0) / 28.0 * 60.0).ceil() as u32;
    assert_eq!(ticks_for(saying(credits().scrolling())), usual);
    assert_eq!(ticks_for(saying(credits().scrolling_at(4.0))), usual.div_ceil(2));
    for device in DEVICES {
        let mut play = saying(credits().scrolling());
        hold(&mut play, device);
        assert_eq!(ticks_for(play), 1 + (usual - 1).div_ceil(4));
    }

    let mut play = saying(credits().scrolling());
    let work = play.context().widget_work();
    let [low, high] = [(); 2].map(|()| extent(&play.wait(secs(2.0)).screenshot(), |color| color == Color::WHITE));
    assert_eq!(low.min - high.min, vec2(0.0, 56.0));
    assert_eq!(play.context().widget_work(), work);
}

#[test]
fn a_waiting_message_does_no_work_unless_its_letters_move() {
    let paints = |source: &str, is_gentle| {
        let mut play = saying(markup(source));
        play.context_mut().settings.gentle_effects = is_gentle;
        let before = play.wait(secs(1.0)).context().widget_work();
        let after = play.wait(secs(1.0)).context().widget_work();
        assert_eq!(after.layouts, before.layouts);
        after.paints - before.paints
    };
    assert_eq!([paints("Calm", false), paints("[shake]Brr", false), paints("[shake]Brr", true)], [0, 60, 0]);
}

#[test]
fn a_passive_box_shows_its_words_at_once_and_takes_no_input() {
    let (mut play, caption) = showing(|cx| cx.show(Textbox::new("Your move").passive()));
    let ink = play.context().theme.text.color;
    assert!(extent(&play.screenshot(), |color| color == ink).size().x > 40.0);
    play.context_mut().edit(caption, |textbox| textbox.set_message("Theirs"));
    assert_eq!(play.wait(secs(1.0)).press(Action::Confirm).texts(), ["Theirs"]);
    assert_eq!(play.context().focused(), None);
}

#[test]
fn a_change_of_theme_keeps_the_readers_place() {
    let (mut play, textbox) = reading("1\n2\n3\n4\n5\n6");
    assert_eq!(typed(play.wait(Ticks(4)), textbox), "1\n2\n3");
    play.context_mut().theme.message_lines = 2;
    assert_eq!(play.wait(secs(1.0)).texts(), ["3\n4"]);
    play.context_mut().theme.message_lines = 6;
    assert_eq!(typed(play.wait(secs(1.0)), textbox), "1\n2\n3\n4\n5\n6");
}

#[test]
fn a_change_of_theme_does_not_turn_back_a_page_that_is_still_blank() {
    let (mut play, _) = reading("One[page/][pause=9000/]Two");
    assert_eq!(play.wait(secs(1.0)).press(Action::Confirm).texts(), ["Two"]);
    play.context_mut().theme.message_lines = 2;
    assert_eq!(play.wait(Ticks(2)).texts(), ["Two"]);
}

#[test]
fn japanese_and_arabic_are_paged_inside_the_window() {
    for (font, words) in [("japanese", "草むらには、小さな生き物がいます。"), ("sans", "احذر العشب الطويل يا صديقي. ")]
    {
        let mut play = Playtest::<()>::new(App::new(Blank));
        let cx = play.context_mut();
        (cx.fonts, cx.theme.text.font, cx.theme.right_to_left) = (world_fonts(), font.into(), font == "sans");
        let textbox = cx.show(Textbox::new(words.repeat(9)));
        let mut pages = 0;
        while typed(&play, textbox) != words.repeat(9) {
            play.wait(Ticks(11)).press(Action::Confirm).press(Action::Confirm);
            let window = play.scene().actor(textbox.actor);
            let letters =
                window.children().map(|part| play.scene().actor(part)).filter_map(|part| match part.shape() {
                    shape @ Shape::Collage(_) => Some((part.position(), pieces(shape.clone()))),
                    _ => None,
                });
            let room = Rect::new(Vec2::ZERO, window.bounds().unwrap().size());
            for (origin, pieces) in letters {
                assert!(pieces.iter().all(|piece| room.contains(origin + piece.transform.translation)));
            }
            pages += 1;
        }
        assert!(pages > 1, "{font}");
    }
}

#[test]
fn a_wrong_tag_is_an_error_that_quotes_the_message() {
    for (source, cause) in [
        ("Go [color=gren]on", "did you mean `green`?"),
        ("Go [pause=soon/]on", "`soon` is not a value that `[pause]` can take"),
        ("Go [speed=0]on", "`[speed]` must be at least 0.01"),
    ] {
        let mut stack = tallgrass::state::Stack::new(Context::new((), 0));
        stack.push(MessageWindow::new(markup(source)));
        let error = stack.tick(&[]).unwrap_err().to_string();
        assert!(error.contains(cause) && error.ends_with("in the message `Go on`"), "{error}");
    }
}

#[test]
fn only_a_press_makes_a_sound() {
    let mut play = running(async |s| {
        s.say(markup("Oh[nowait/]")).await;
        s.ask("Yes?", ["Yes"]).await
    });
    let cx = play.context_mut();
    cx.assets = Assets::embedded([(
        "yes.wav",
        include_bytes!("../../../examples/widgets/assets/sounds/cursor.wav").as_slice(),
    )]);
    cx.theme.sounds.confirm = Some("yes.wav".into());
    assert!(play.wait(secs(2.0)).take_sounds().is_empty());
    assert_eq!(play.choose("Yes").take_sounds(), ["yes.wav"]);
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn any_message_can_be_read_to_its_end(
        bits in prop::collection::vec(r"[a-z]{1,40} ?|é…|\n|\r\n|\[(wait/|page/|pause=50/|instant|size=48|nowait/|/)\]", 0..14),
        presses in prop::collection::vec(any::<bool>(), 7),
    ) {
        let message = markup(&bits.concat());
        let mut play = saying(message.clone());
        let mut pages: Vec<String> = Vec::new();
        for (tick, &is_pressed) in presses.iter().chain(&[true]).cycle().enumerate() {
            prop_assert!(tick < 2000);
            if play.game().is_some() {
                break;
            }
            pages.extend(play.texts().first().filter(|&&page| pages.last().is_none_or(|last| last != page)).map(|page| page.to_string()));
            if is_pressed { play.press(Action::Confirm) } else { play.wait(Ticks(1)) };
        }
        // Two pages that say the same count as one above, so repeats are left out on both sides.
        let letters = |text: &str| {
            let mut letters: Vec<_> = text.replace("é…", "").split_whitespace().flat_map(str::chars).collect();
            letters.dedup();
            letters
        };
        prop_assert_eq!(letters(&pages.concat()), letters(message.text()));
    }
}
