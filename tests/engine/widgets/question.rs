//! Answering messages, and reading them again.

use super::{
    DEVICES,
    message::{confirm, markup},
    running,
};
use tallgrass::{
    input::{Device, Event},
    prelude::*,
    state::Stack,
    testing::Playtest,
    ui::{MessageWindow, NumberPicker, Position, Said},
};

fn is_pointer(device: Device) -> bool {
    matches!(device, Device::Mouse | Device::Touch)
}

#[test]
fn a_choice_yields_its_index() {
    for device in DEVICES {
        let mut play = running(async |s| s.ask("Tea?", ["Yes", "No", "Later"]).await);
        play.wait(secs(1.0)).using(device);
        assert_eq!(play.texts(), ["Tea?", "Yes", "No", "Later"]);
        if is_pointer(device) {
            play.click_on("No")
        } else {
            play.choose("No")
        };
        assert_eq!((play.top(), *play.game()), ("Blank", Some(1)));
    }
}

#[test]
fn choices_come_after_the_last_page_and_a_hurried_press_picks_none() {
    let mut play = running(async |s| s.ask(markup("Listen.[page/]Ready?"), ["Yes", "No"]).await);
    assert_eq!(play.wait(secs(2.0)).texts(), ["Listen."]);
    for _ in 0..12 {
        assert_eq!(play.press(Action::Confirm).texts(), ["Ready?"]);
    }
    assert_eq!(play.press(Action::Confirm).texts(), ["Ready?", "Yes", "No"]);
}

#[test]
fn cancelling_is_forbidden_or_a_choice_or_a_branch_of_its_own() {
    let menu = || Menu::new([("Yes", true), ("No", false)]);
    for device in DEVICES {
        let mut play = running(async move |s| {
            let forbidden = s.ask("First?", menu()).await;
            (forbidden, s.ask("Second?", menu().on_cancel(false)).await, s.ask("Third?", menu().cancellable()).await)
        });
        let cancel = |play: &mut Playtest<_>| _ = play.wait(secs(1.0)).using(device).press(Action::Cancel);
        cancel(&mut play);
        assert!(play.sees("First?"));
        play.using(Device::Keyboard).choose("Yes");
        cancel(&mut play);
        cancel(&mut play);
        assert_eq!(*play.game(), Some((true, false, None)), "{device:?}");
    }
}

#[test]
fn a_prompt_stays_on_screen_and_off_the_words() {
    for position in [Position::Top, Position::Middle, Position::Bottom] {
        let message = Message::new("Which?").speaker("Clerk").position(position);
        let mut play = running(async |s| s.ask(message, ["First", "Second", "Last"]).await);
        for size in [play.scene().size(), vec2(500.0, 300.0)] {
            play.send(Event::Resize(size)).wait(secs(1.0));
            let (prompt, window) = (play.area_of("First").union(play.area_of("Last")), play.area_of("Which?"));
            let words = Rect { min: window.min + vec2(0.0, 21.0), max: window.max - vec2(0.0, 21.0) };
            assert_eq!(prompt.intersection(Rect::new(Vec2::ZERO, size)), prompt);
            assert!(!prompt.overlaps(words) && prompt.grown(8.0).overlaps(window) && prompt.max.x > size.x - 16.0);
        }
    }
}

#[test]
fn an_entry_of_a_long_list_is_a_menu_with_typed_values() {
    let mut play = running(async |s| {
        let items = (0..300).map(|number| MenuItem::new(format!("Key {number}"), number).detail("x1"));
        s.ask("Use which?", Menu::new(items).columns(2).cancellable().anchor(Anchor::TopLeft)).await
    });
    assert!(play.move_to("Key 0").area_of("Key 0").min.max_element() < 16.0, "it goes where it is told");
    assert_eq!(*play.choose("Key 41").game(), Some(Some(41)));
}

#[test]
fn a_question_may_follow_scrolling_text() {
    let mut play = running(async |s| s.ask(Message::new("The end").scrolling(), ["Again", "Quit"]).await);
    assert_eq!(*play.choose("Quit").game(), Some(1));
}

#[test]
fn a_question_with_no_choices_is_an_error() {
    let mut stack = Stack::new(Context::new((), 0));
    stack.push(MessageWindow::asking("Well?", Vec::<String>::new()));
    assert_eq!(stack.tick(&[]).unwrap_err().message(), "a question needs at least one choice");
}

fn picking(picker: NumberPicker) -> Playtest<Option<Option<u32>>> {
    let mut play = running(async |s| s.ask("How many?", picker.cancellable()).await);
    play.finish_dialogue();
    play
}

#[test]
fn a_number_is_set_digit_by_digit_within_its_range() {
    use Action::*;
    for device in [Device::Keyboard, Device::Pad] {
        let mut play = picking(NumberPicker::new(1..=250).starting_at(9));
        let steps = [(Up, 10), (Right, 10), (Left, 10), (Up, 20), (Left, 20), (Left, 20), (Up, 120), (Up, 220)];
        for (action, number) in steps.into_iter().chain([(Up, 250), (Up, 1), (Down, 250), (Down, 150)]) {
            assert_eq!(play.using(device).press(action).texts()[1], number.to_string());
        }
        assert_eq!(*play.press(Confirm).game(), Some(Some(150)));
        assert_eq!(*picking(NumberPicker::new(0..=9)).using(device).press(Cancel).game(), Some(None));
    }
    let mut play = picking(NumberPicker::new(0..=u32::MAX).starting_at(u32::MAX - 1));
    (0..12).for_each(|_| _ = play.press(Left));
    assert_eq!(*play.press(Up).press(Confirm).game(), Some(Some(u32::MAX)));
}

#[test]
fn a_number_is_set_by_its_arrows_with_the_tens_on_the_left_in_any_theme() {
    for (device, is_mirrored) in [(Device::Mouse, false), (Device::Touch, false), (Device::Mouse, true)] {
        let mut play = picking(NumberPicker::new(0..=99).starting_at(55));
        play.context_mut().theme.right_to_left = is_mirrored;
        let middle = play.wait(Ticks(2)).using(device).area_of("55").center();
        assert!(play.click(middle + vec2(-6.0, -12.0)).sees("65"));
        assert!(play.click(middle + vec2(6.0, 12.0)).sees("64"));
        assert!(play.using(Device::Keyboard).press(Action::Left).press(Action::Up).sees("74"));
        assert!(play.point(middle + vec2(6.0, 0.0)).scroll(-1).sees("75"));
        assert_eq!(*play.using(device).click(middle).game(), Some(Some(75)));
    }
}

#[test]
fn the_backlog_shows_what_was_said_and_answered_but_nothing_unread() {
    for device in DEVICES {
        let mut play = running(async |s| {
            s.ask(markup("Elder: [b]Tea?"), ["Yes", "No"]).await;
            s.say(markup("A pity.[page/]It was poisoned.")).await;
        });
        play.choose("No").wait(secs(1.0)).using(device);
        match device {
            Device::Mouse => play.scroll(-1),
            Device::Touch => play.drag(vec2(100.0, 40.0), vec2(100.0, 90.0)),
            _ => play.press(Action::Menu),
        };
        assert_eq!(play.texts(), ["A pity.", "Elder", "Tea?", "» No", "A pity."], "{device:?}");
        confirm(&mut play, device);
        assert_eq!(play.texts(), ["A pity."], "closing it turns no page with {device:?}");
    }
}

#[test]
fn the_backlog_keeps_the_last_two_hundred_and_opens_at_its_end() {
    let mut play = running(async |s| {
        for number in 0..205 {
            s.say(markup(&format!("[instant]Line {number}.[nowait/]"))).await;
        }
        s.ask("Sure?", Menu::new([("Yes", ())]).cancellable()).await
    });
    play.move_to("Yes").press(Action::Cancel);
    let said: Vec<_> = play.context().backlog.iter().collect();
    assert_eq!((said.len(), said[0].text.as_str()), (200, "Line 6."));
    assert_eq!(*said[199], Said { speaker: None, text: "Sure?".into(), answer: None });

    let long = "A very long line that has to be wrapped. ".repeat(3);
    play.context_mut().backlog.push(Said { text: long.clone(), ..Default::default() });
    play.context_mut().open_backlog();
    assert!(play.wait(Ticks(1)).texts().join(" ").ends_with(long.trim_end()) && !play.sees("Line 190."));
    assert!(play.hold(Action::Up).wait(secs(2.5)).sees("Line 190."));
    assert_eq!(play.press(Action::Cancel).top(), "Blank");
}

#[test]
fn the_backlog_closes_on_confirm_when_it_is_empty_or_ends_in_an_answer() {
    for device in DEVICES {
        let mut play = running(async |s| s.ask("Tea?", ["Yes", "No"]).await);
        play.choose("No");
        for _ in 0..2 {
            play.context_mut().open_backlog();
            assert_eq!(play.wait(Ticks(1)).top(), "Modal");
            confirm(&mut play, device);
            assert_eq!(play.top(), "Blank", "{device:?}");
            play.context_mut().backlog.clear();
        }
    }
}

#[test]
fn a_two_finger_tap_on_a_choice_does_not_pick_it() {
    use tallgrass::input::Button::{SecondTouch, Touch};
    let mut play = running(async |s| s.ask("Tea?", ["Yes", "No"]).await);
    let on_yes = play.wait(secs(1.0)).area_of("Yes").center();
    play.send(Event::Point(Some(on_yes))).send(Event::Press(Touch)).wait(Ticks(1));
    play.press_button(SecondTouch).send(Event::Release(Touch)).wait(Ticks(2));
    assert_eq!(*play.game(), None);
}
