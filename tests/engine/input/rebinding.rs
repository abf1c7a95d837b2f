use super::*;
use proptest::{prelude::*, sample::select};
use tallgrass::{
    Settings,
    input::{Device, Key, Pad, Stick},
};

/// Menu starts to wait for a new button for Confirm.
fn play_rebinder() -> Playtest<Vec<String>> {
    let mut is_waiting = false;
    Playtest::new(logging(move |cx| {
        log_presses(cx);
        is_waiting |= cx.input.pressed(Action::Menu);
        if is_waiting && let Some(button) = cx.input.capture() {
            cx.rebind(Action::Confirm, button);
            is_waiting = false;
        }
    }))
}

#[test]
fn the_captured_press_does_nothing_else_however_long_it_is_held() {
    let mut play = play_rebinder();
    play.press(Action::Menu).send(down(Key::Escape)).wait(secs(1.0));
    assert!(!play.context().input.held(Action::Confirm));
    play.send(up(Key::Escape)).press_button(Key::Escape).press_button(Key::Enter).press_button(Key::Space);
    assert_eq!(*play.game(), ["Menu", "Confirm", "Cancel", "Confirm"]);
}

#[test]
fn a_stick_can_be_captured_and_the_keyboard_is_left_alone() {
    let mut play = play_rebinder();
    play.press(Action::Menu).send(Event::Tilt(Stick::Right, Vec2::X)).wait(Ticks(1));
    assert_eq!(play.context().input.prompt(Action::Confirm), "Right Stick Right");
    assert_eq!(*play.press_button(Pad::South).press_button(Key::Enter).game(), ["Menu", "Confirm"]);
}

#[test]
fn a_rebinding_that_would_lock_the_player_out_is_refused() {
    let mut play = Playtest::new(logging(log_presses).bind(DASH, Key::ShiftLeft));
    let cx = play.context_mut();
    assert!(!cx.rebind(DASH, Pad::South), "Dash has no pad button to give Confirm in exchange");
    assert!(!cx.rebind(Action::Cancel, Button::MouseLeft) && !cx.rebind(Action::Custom("Unbound"), Key::KeyQ));
    assert!(!cx.rebind(Action::Confirm, Key::F11), "the window keeps F11 for itself");
    assert_eq!(cx.settings, Settings::default());
    assert!(cx.rebind(DASH, Pad::North), "Menu still has Start");
}

#[test]
fn putting_a_button_back_leaves_no_change_behind_and_settings_can_be_reset() {
    let mut play = play_presses();
    let cx = play.context_mut();
    assert!(cx.rebind(Action::Confirm, Pad::East) && cx.rebind(Action::Confirm, Pad::South));
    assert_eq!(cx.settings, Settings::default());
    assert!(cx.rebind(Action::Confirm, Pad::East));
    cx.settings = Settings::default();
    assert_eq!(*play.press_button(Pad::South).game(), ["Confirm"]);
}

#[test]
fn a_player_with_a_mouse_is_shown_a_rebound_key_and_not_a_pad_button() {
    let mut play = play_presses();
    assert!(play.context_mut().rebind(Action::Confirm, Key::KeyE));
    assert_eq!(play.click(Vec2::ONE).context().input.prompt(Action::Confirm), "E");
}

const ACTIONS: [Action; 8] =
    [Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm, Action::Cancel, Action::Menu, DASH];

fn any_button() -> impl Strategy<Value = Button> {
    let keys = [Key::Enter, Key::Space, Key::KeyZ, Key::Escape, Key::KeyW, Key::ArrowUp, Key::Tab, Key::KeyQ];
    let pads = [Pad::South, Pad::East, Pad::West, Pad::Start, Pad::DPadUp, Pad::LeftStickUp];
    let mouse = [Button::MouseLeft, Button::MouseRight, Button::WheelUp];
    select([&keys.map(Button::Key)[..], &pads.map(Button::Pad), &mouse].concat())
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn menus_can_be_worked_after_any_rebinding(steps in prop::collection::vec((select(&ACTIONS), any_button()), 0..40)) {
        let mut play = Playtest::new(logging(log_presses).bind(DASH, Key::ShiftLeft).bind(Action::Menu, Key::Escape));
        for (action, button) in steps {
            if play.context_mut().rebind(action, button) {
                prop_assert_eq!(play.context().input.button(action, button.device()), Some(button));
            }
        }
        let (input, essential) = (&play.context().input, &ACTIONS[..6]);
        for device in [Device::Keyboard, Device::Pad] {
            for &action in essential {
                let uses = |button| essential.iter().filter(|&&other| input.buttons(other).any(|b| b == button)).count();
                prop_assert!(input.buttons(action).any(|button| button.device() == device && uses(button) == 1));
            }
        }
    }
}
