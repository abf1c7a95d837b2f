//! Dialogue on the screen.

use super::*;
use tallgrass::{flags::EventId, story::Progress};

#[test]
fn a_rust_script_talks_and_reads_the_answer() {
    let mut play = Playtest::new(app("Elder: Stay?\n-> Yes\n  <<set $stays to true>>\n  <<wait 1>>\n-> No\nBye.", &[]));
    play.context_mut().script(async |s| {
        s.talk("Start").await;
        s.say(if s.with(|cx| cx.flags.switch("stays")) { "Stayed" } else { "Left" }).await;
    });
    assert_eq!(play.wait(secs(2.0)).texts(), ["Elder", "Stay?", "Yes", "No"]);
    play.choose("Yes").wait_until(|play| play.sees("Bye."));
    read_to(&mut play, "Stayed");
}

#[test]
fn no_frame_is_empty_between_two_lines() {
    let mut play = playing("one\ntwo\n<<set $n = 1>>\nthree");
    for tick in 0.. {
        if play.sees("three") {
            break;
        }
        assert_eq!(play.states(), ["Stage", "MessageWindow"]);
        if tick % 2 == 0 { play.hold(Action::Confirm) } else { play.release(Action::Confirm) }.wait(Ticks(1));
    }
}

#[test]
fn tags_say_which_options_show_and_what_cancel_does() {
    let body = "Well?\n-> a\n-> hidden <<if false>>\n-> grey <<if false>> #show\n-> b #default\n  took b\n-> back #cancel:only\n  left";
    let mut play = playing(body);
    assert_eq!(play.wait(secs(1.0)).texts(), ["Well?", "a", "grey", "b"]);
    assert!(play.press(Action::Cancel).sees("left"));
    assert!(playing(body).wait(secs(1.0)).press(Action::Confirm).sees("took b"));
    assert!(playing("-> a\n-> b").wait(secs(1.0)).press(Action::Cancel).sees("b"));
    read_to(&mut playing("Well?\n-> a <<if false>>\nonward"), "Well?");
    read_to(&mut playing("Well?\n-> a <<if false>>\nonward"), "onward");
}

#[test]
fn dialogues_take_turns_at_the_window() {
    let body = ["first", &then("B"), "second", &then("C"), "<<wait 0.5>>\n<<set $rang to true>>"].concat();
    let mut play = begin(Playtest::new(app(&body, &[])), &["Start", "B", "C"]);
    assert_eq!(play.wait(secs(1.0)).texts(), ["first"]);
    assert!(play.context().flags.switch("rang"));
    assert_eq!(play.press(Action::Confirm).texts(), ["second"]);
}

#[test]
fn each_event_has_its_own_self_switches() {
    let mut play =
        Playtest::new(app("<<if not $self_opened>>\n<<give_money 5>><<set $self_opened to true>>\n<<endif>>", &[]));
    play.context_mut().game =
        ["a", "b", "a"].map(|chest| Dialogue::for_event("Start", EventId::new("cave", chest))).into();
    assert_eq!(play.wait(Ticks(1)).context().flags.money(), 10);
    assert!(play.context().flags.self_switch(&EventId::new("cave", "b"), "opened"));
}

#[test]
fn tags_place_the_window_and_a_speaker_has_their_face() {
    let face = include_bytes!("../../../examples/monsters/assets/monsters/cindlet_front.png").as_slice();
    let area = |line: &str| begin(Playtest::new(app(line, &[("faces/elder.png", face)])), &["Start"]).area_of("Hi");
    assert!(area("Hi #position:top").min.y < area("Hi #position:middle").min.y);
    let words_a_page = |line: &str| {
        let words = line.replace("Hi", &"word ".repeat(200));
        begin(Playtest::new(app(&words, &[("faces/elder.png", face)])), &["Start"])
            .texts()
            .concat()
            .matches("word")
            .count()
    };
    let [with, without] = ["Hi #face:elder", "Child: Hi"].map(words_a_page);
    assert!(with < without);
    assert_eq!(["Elder: Hi", "Elder: Hi #face:none"].map(words_a_page), [with, without]);
}

#[test]
fn a_script_that_fails_gives_the_screen_back_and_names_its_line() {
    let cases = [
        ("<<jump Nowhere>>", "no node `Nowhere`"),
        ("<<dance>>", "no command `dance`"),
        ("<<give_money -5>>", "too small"),
        ("<<sound missing.wav>>", "missing.wav"),
        ("<<show_picture 1 missing.png>>", "missing.png"),
        ("[color=puce]x[/color]", "no colour `puce`"),
        ("[pause=long/]x", "`long`"),
        ("x #face:nobody", "no face `nobody`"),
        ("<<set $n = 1 / 0>>", "divided by 0"),
        ("{$wrong + 1}", "set it to a string"),
        ("<<{\"give_money\"} 5>>", "outright"),
    ];
    for (fault, cause) in cases {
        let mut play = Playtest::new(app(&format!("<<fade_out 0.1>>\n{fault}\nnever"), &[])).allow_faults();
        play.context_mut().flags.set("wrong", "text");
        let mut play = begin(play, &["Start"]);
        let cx = play.wait(secs(1.0)).context_mut();
        let faults = cx.take_faults();
        assert!(matches!(&faults[..], [it] if it.message().contains(cause) && it.line() == Some(4)), "{faults:?}");
        assert_eq!((cx.game[0].progress(), cx.screen.brightness()), (Progress::Failed, 255.0));
        assert_eq!(play.states(), ["Stage"]);
    }
}

#[test]
fn a_loop_with_no_wait_is_an_error_and_one_with_a_wait_is_not() {
    for idle in ["// nothing", "<<give_money 0>>", "-> never <<if false>>"] {
        let mut play = begin(Playtest::new(app(&format!("{idle}\n<<jump Start>>"), &[])).allow_faults(), &["Start"]);
        let fault = play.context_mut().take_faults().remove(0);
        assert!(fault.message().contains("never waits") && fault.line() == Some(4), "{fault}");
    }
    let mut play = playing(&format!("{}<<wait 0>>\n<<jump Start>>", "<<set $n += 1>>\n".repeat(5000)));
    assert_eq!(play.wait(Ticks(29)).context().flags.number("n"), 150_000.0);
}

#[test]
#[should_panic = "dialogue/test.yarn:3: there is no command `dance`"]
fn a_fault_fails_a_test() {
    playing("<<dance>>");
}

#[test]
fn every_file_in_the_folder_is_part_of_the_story() {
    let files: [(&str, &[u8]); 3] = [
        ("dialogue/town/Inn.YARN", b"title: Inn\n---\nWelcome\n==="),
        ("dialogue/notes.txt", b"{"),
        ("dialogue/._a.yarn", b"\xff"),
    ];
    assert!(begin(Playtest::new(app("<<jump Inn>>", &files)), &["Start"]).sees("Welcome"));
}

#[test]
fn an_option_keeps_its_markup() {
    let is_red = |body| {
        let picture = playing(body).wait(secs(1.0)).screenshot();
        (0..picture.size().y)
            .any(|y| (0..picture.size().x).any(|x| picture.pixel(uvec2(x, y)) == Color::rgb(255, 0, 0)))
    };
    assert!(is_red("-> [color=\\#ff0000]Attack[/color]\n-> Flee") && !is_red("-> Attack\n-> Flee"));
}
