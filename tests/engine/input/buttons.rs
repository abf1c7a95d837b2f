use super::*;
use tallgrass::input::{Device, Key, Pad, PadStyle, Stick};

#[test]
fn a_tap_between_two_ticks_is_exactly_one_press() {
    let mut play = play_presses();
    play.send(down(Key::Enter)).send(up(Key::Enter)).wait(Ticks(3));
    assert_eq!(*play.game(), ["Confirm"]);
}

#[test]
fn three_ticks_in_one_frame_see_one_press() {
    let mut play = play_presses();
    play.send(down(Key::Enter)).wait(Ticks(3));
    assert_eq!(*play.game(), ["Confirm"]);
    assert!(play.context().input.held(Action::Confirm));
}

#[test]
fn switching_to_another_window_lets_go_of_everything() {
    let mut input = after([down(Key::KeyD), down(Pad::South), Event::Tilt(Stick::Left, Vec2::Y)]);
    input.update([Event::Unfocus]);
    assert!([Action::Right, Action::Confirm, Action::Down].iter().all(|&action| input.released(action)));
    assert_eq!((input.movement(), input.step()), (Vec2::ZERO, None));
}

#[test]
fn a_dialogue_closed_with_the_key_that_opens_it_stays_closed() {
    struct Dialogue;
    impl State<Vec<String>> for Dialogue {
        fn update(&mut self, cx: &mut Context<Vec<String>>) -> Result<()> {
            if cx.input.pressed(Action::Confirm) {
                cx.pop();
            }
            Ok(())
        }
    }
    for device in [Device::Keyboard, Device::Pad] {
        let mut play = Playtest::new(logging(|cx| {
            if cx.input.pressed(Action::Confirm) {
                cx.push(Dialogue);
            }
        }));
        assert_eq!(play.using(device).press(Action::Confirm).wait(Ticks(5)).top(), "Dialogue");
        assert_eq!(play.hold(Action::Confirm).wait(secs(2.0)).top(), "Logging");
    }
}

#[test]
fn a_held_button_repeats_after_a_delay_and_a_second_one_does_not_double_the_rate() {
    let mut play = Playtest::new(logging(|cx| {
        if cx.input.repeated(Action::Down) {
            cx.game.push(cx.age().0.to_string());
        }
    }));
    play.send(down(Key::ArrowDown)).wait(Ticks(38)).send(down(Key::KeyS)).wait(Ticks(32));
    play.send(up(Key::ArrowDown)).send(up(Key::KeyS)).wait(Ticks(60));
    assert_eq!(*play.game(), ["1", "25", "31", "37", "39", "63", "69"]);
}

#[test]
fn a_pad_can_do_every_stock_action() {
    let mut play = play_presses();
    for action in play.context().input.actions() {
        play.using(Device::Pad).press(action);
    }
    assert_eq!(*play.game(), ["Up", "Down", "Left", "Right", "Confirm", "Cancel", "Menu"]);
    assert_eq!(play.context().input.device(), Device::Pad);
}

#[test]
fn a_game_can_give_a_stock_button_to_an_action_of_its_own() {
    let mut play = Playtest::new(logging(log_presses).unbind(Key::Space).bind(DASH, Key::Space));
    assert_eq!(*play.press_button(Key::Space).game(), ["Dash"]);
}

#[test]
fn prompts_follow_the_device_in_use() {
    let mut input = Input::default();
    input.bind(DASH, Key::ShiftLeft);
    let mut prompts = |event| {
        input.update([event]);
        [Action::Confirm, Action::Cancel, Action::Up, DASH].map(|action| input.prompt(action))
    };
    assert_eq!(prompts(down(Pad::West)), ["A", "B", "D-Pad Up", "Left Shift"]);
    assert_eq!(prompts(Event::PadStyle(PadStyle::PlayStation)), ["Cross", "Circle", "D-Pad Up", "Left Shift"]);
    assert_eq!(prompts(Event::Point(Some(Vec2::ONE)))[0], "Cross", "a nudged mouse is not in use");
    assert_eq!(prompts(down(Button::MouseLeft)), ["Enter", "Right Click", "Up", "Left Shift"]);
    assert_eq!(prompts(down(Key::KeyQ)), ["Enter", "Esc", "Up", "Left Shift"]);
    assert_eq!(prompts(Event::Tilt(Stick::Left, vec2(0.1, 0.1)))[0], "Enter", "nor is a drifting stick");
    assert_eq!(input.prompt(Action::Custom("Unbound")), "");
}

#[test]
fn keys_are_labelled_as_they_are_marked() {
    let input = after([Event::Keycap(Key::KeyW, 'Z')]);
    let keys =
        [Key::KeyW, Key::KeyE, Key::Digit1, Key::Numpad4, Key::F10, Key::ArrowLeft, Key::BracketLeft, Key::PageUp];
    assert_eq!(keys.map(|key| input.label(key.into())), ["Z", "E", "1", "Numpad 4", "F10", "Left", "[", "Page Up"]);
}
