use super::{DEVICES, showing};
use tallgrass::{
    Settings, TextSpeed,
    input::{Device, Key, Pad},
    prelude::*,
    testing::Playtest,
    ui::Options,
};

fn options() -> Playtest {
    showing(|cx| cx.push(Options::new())).0
}

#[test]
fn every_device_changes_the_settings_and_leaves() {
    for device in DEVICES {
        let mut play = options();
        play.using(device).choose("Display").choose("Text speed").choose("Window scale");
        play.choose("Gentle flashes and shakes").choose("Back");
        let wanted = Settings {
            text_speed: TextSpeed::Fast,
            window_scale: Some(1),
            gentle_effects: true,
            ..Settings::default()
        };
        assert_eq!((&play.context().settings, play.top()), (&wanted, "Blank"), "{device:?}");
    }
}

#[test]
fn each_volume_has_a_slider_that_follows_its_setting() {
    let mut play = options();
    for (steps, label) in (1..).zip(["Volume", "Music", "Ambience", "Effects"]) {
        (0..steps).for_each(|_| _ = play.move_to(label).press(Action::Left));
    }
    let Settings { master_volume, music_volume, ambience_volume, effects_volume, .. } = play.context().settings;
    assert_eq!([master_volume, music_volume, ambience_volume, effects_volume], [0.9, 0.8, 0.7, 0.6]);
    play.context_mut().settings.music_volume = 0.25;
    assert!(play.wait(Ticks(1)).sees("25%"));
    assert_eq!(play.press(Action::Cancel).top(), "Blank");
}

#[test]
fn keys_and_pad_buttons_are_rebound_and_reset() {
    let mut play = options();
    assert!(play.choose("Controls").choose("Menu").sees("Press a button for"));
    assert!(play.press_button(Key::KeyQ).texts().contains(&"Q"));
    play.using(Device::Pad).choose("Menu").press_button(Pad::West);
    let buttons = [Device::Keyboard, Device::Pad].map(|device| play.context().input.button(Action::Menu, device));
    assert_eq!(buttons, [Some(Key::KeyQ.into()), Some(Pad::West.into())]);
    assert!(play.texts().contains(&"X"));
    assert_eq!(play.choose("Reset controls").choose("Yes").context().settings, Settings::default());
}

#[test]
fn the_wait_for_a_button_ends_by_itself_or_on_a_click_and_refuses_what_cannot_be_bound() {
    let mut play = options();
    assert_eq!(play.choose("Controls").choose("Up").wait(secs(5.0)).top(), "Options");
    assert_eq!(play.choose("Up").click(vec2(1.0, 1.0)).top(), "Options");
    assert!(play.choose("Up").press_button(Key::F11).wait(secs(0.5)).sees("cannot be used"));
    assert_eq!(play.context().settings, Settings::default());
}

#[test]
fn cancel_can_be_captured_without_closing_the_screen() {
    let mut play = options();
    assert_eq!(play.choose("Controls").choose("Menu").press(Action::Cancel).wait(Ticks(2)).top(), "Options");
    assert_eq!(play.context().input.button(Action::Menu, Device::Keyboard), Some(Key::Escape.into()));
}

#[test]
fn backing_out_of_the_wait_by_mouse_or_touch_rebinds_nothing() {
    use tallgrass::input::Button::{MouseRight, SecondTouch, WheelDown};
    for button in [MouseRight, SecondTouch, WheelDown] {
        let mut play = options();
        assert_eq!(play.choose("Controls").choose("Confirm").press_button(button).wait(Ticks(2)).top(), "Options");
        assert_eq!(play.context().settings, Settings::default(), "{button:?}");
    }
}
