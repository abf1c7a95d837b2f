//! Stock commands, and a game's own.

use super::*;
use tallgrass::story::{
    Progress,
    commands::{self, Caller, Wait},
};

/// How many ticks the dialogue takes after the one that starts it.
fn length(play: &mut Playtest<Game>) -> usize {
    let start = play.context().age();
    (play.wait_until(|play| play.game()[0].progress() != Progress::Running).context().age().0 - start.0) as usize
}

#[test]
fn a_games_own_take_typed_arguments_and_may_wait() {
    let note = |cx: &mut Context<Game>, who: Caller, way: Direction, is_fast: Option<bool>, rest: Vec<u8>| {
        cx.flags.set("noted", format!("{} {way:?} {is_fast:?} {rest:?}", who.0.event));
        Wait::while_true("is_below", [3.into()])
    };
    let app = app("<<note up_left true 1 {twice(2)}>>", &[])
        .command("note", note)
        .function("twice", |_: &mut Context<Game>, number: u32| number * 2)
        .function("is_below", |cx: &mut Context<Game>, money: u32| cx.flags.money() < money);
    let mut play = begin(Playtest::new(app), &["Start"]);
    assert_eq!(play.context().flags.string("noted"), "Start UpLeft Some(true) [1, 4]");
    assert_eq!(play.wait(secs(1.0)).game()[0].progress(), Progress::Running);
    play.context_mut().flags.add_money(3);
    assert_eq!(length(&mut play), 1);
}

#[test]
fn a_command_can_run_a_rust_script_which_holds_off_saving() {
    let cutscene = |cx: &mut Context<Game>| Wait::task(cx.background(async |s| s.say("Rust").await));
    let mut play = begin(Playtest::new(app("<<cutscene>>\nYarn", &[]).command("cutscene", cutscene)), &["Start"]);
    assert!(play.sees("Rust") && !play.game()[0].can_save());
    assert!(read_to(&mut play, "Yarn").game()[0].can_save());
}

#[test]
fn a_rust_script_uses_the_same_commands() {
    let mut play = Playtest::new(app("", &[]));
    let task =
        play.context_mut().script(async |s| s.perform(|cx| commands::tone(cx, Tone::NIGHT, Some(secs(1.0)))).await);
    play.wait(Ticks(50));
    assert!(!task.is_done());
    assert_eq!(play.wait(Ticks(11)).context().screen.tone(), Tone::NIGHT);
    assert!(task.is_done());
}

#[test]
fn items_and_money_change_hands() {
    let body = "<<give_item herb 3>><<take_item herb>><<give_money 50>><<take_money 20>><<set_self_switch cave gate open true>>\n\
                {item_count(\"herb\")} {has_item(\"key\")} {money()} {self_switch(\"cave\", \"gate\", \"open\")} {div(-7, 2)} {mod(-7, 2)}";
    assert_eq!(playing(body).texts(), ["2 False 30 True -4 1"]);
}

#[test]
fn effects_wait_for_their_time_unless_told_not_to() {
    let cases = [("<<wait 0.5>>", 30), ("<<fade_out>>", 30), ("<<flash 1 #ff0000>>", 60), ("<<shake 1 8>> #nowait", 0)];
    for (command, ticks) in cases {
        assert_eq!(length(&mut playing(command)), ticks, "{command}");
    }
    let mut play = playing("<<fade_out 0.2 white iris>>\n<<tone 10,-20,30,0 0.1>>\n<<weather snow 7 0.1>>");
    length(&mut play);
    let screen = &play.context().screen;
    assert_eq!((screen.brightness(), screen.tone()), (0.0, Tone::new(10.0, -20.0, 30.0, 0.0)));
    assert_eq!((screen.weather(), screen.weather_power()), (Weather::Snow, 7.0));
}

#[test]
fn pictures_are_shown_moved_and_erased() {
    let body = "<<show_picture 1 a.png>>\n<<show_picture 2 a.png>>\n<<move_picture 1 10 20 0.5 2 0.5>>\n<<erase_picture 2>>\n\
                <<spin_picture 1 60>>\n<<tone_picture 1 sepia 0.5>>";
    let image = include_bytes!("../../../examples/monsters/assets/ui/cursor.png");
    let mut play = begin(Playtest::new(app(body, &[("a.png", image)])), &["Start"]);
    length(&mut play);
    let (screen, expected) = (&play.context().screen, Placement::centered(vec2(10.0, 20.0)));
    let picture = screen.picture(1).unwrap();
    assert_eq!(picture.placement(), Placement { scale: Vec2::splat(2.0), opacity: 0.5, ..expected });
    assert_eq!((picture.tone(), picture.degrees(), screen.picture(2)), (Tone::SEPIA, 30.0, None));
}

#[test]
fn music_is_remembered_and_a_jingle_is_waited_for() {
    let blip = include_bytes!("../../../examples/widgets/assets/sounds/cursor.wav").as_slice();
    let body =
        "<<music a.wav>>\n<<remember_music>>\n<<music b.wav 1>>\n<<sound b.wav>>\n<<jingle a.wav>>\n<<resume_music>>";
    let mut play = begin(Playtest::new(app(body, &[("a.wav", blip), ("b.wav", blip)])), &["Start"]);
    assert_eq!((play.music(), play.take_sounds()), (Some("b.wav".into()), vec!["b.wav".into(), "a.wav".into()]));
    assert!(length(&mut play) > 0);
    assert_eq!(play.music(), Some("a.wav".into()));
}

#[test]
fn a_number_and_an_item_are_asked_for_under_the_line_before() {
    let body = "<<give_item herb 2>><<give_item key>><<give_item rock>>\nHow many?\n<<ask_number $n 3 9>>\nWhich?\n\
                <<ask_item $gift key herb>>\n{$n + 0} {$gift + \"!\"}";
    let mut play = playing(body);
    assert_eq!(play.wait(secs(1.0)).texts(), ["How many?", "3"]);
    play.press(Action::Up).press(Action::Confirm).wait(secs(1.0));
    assert!(play.sees("Which?") && play.sees("herb") && !play.sees("rock"));
    assert_eq!(play.choose("key").wait(Ticks(1)).texts(), ["4 key!"]);
}
