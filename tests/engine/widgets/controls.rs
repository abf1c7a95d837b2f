use super::{DEVICES, showing, value};
use tallgrass::{
    input::{Device, Pad},
    prelude::*,
    ui::{Button, Hint, Picker, Slider, Tabs, Toast, Toggle},
};

#[test]
fn every_device_presses_a_button_unless_it_is_disabled() {
    for device in DEVICES {
        let (mut play, [no, yes]) = showing(|cx| {
            let buttons = [cx.show(Button::new("Buy").enabled(false)), cx.show(Button::new("Leave"))];
            cx.show(Row::new().children(buttons));
            buttons
        });
        assert_eq!(play.using(device).choose("Buy").context_mut().chosen(no), None);
        assert_eq!(play.choose("Leave").context_mut().chosen(yes), Some(()));
        assert_eq!(play.context_mut().chosen(yes), None, "a choice is given once");
    }
}

#[test]
fn every_device_works_toggles_pickers_and_sliders() {
    for device in DEVICES {
        let (mut play, (slider, toggle, picker)) = showing(|cx| {
            let slider = cx.show(Slider::new("Music", 0.9, 0.0..=1.0).percent());
            let toggle = cx.show(Toggle::new("Run", false));
            let picker = cx.show(Picker::new("Mode", 'b', [("Easy", 'a'), ("Fair", 'b'), ("Hard", 'c')]));
            cx.show(Panel::new().child(slider).child(toggle).child(picker));
            (slider, toggle, picker)
        });
        assert_eq!(play.using(device).choose("Run").context_mut().changed(toggle), Some(true));
        assert_eq!(value(play.choose("Mode"), picker), 'c');
        assert_eq!(value(play.choose("Mode"), picker), 'a');
        if matches!(device, Device::Keyboard | Device::Pad) {
            assert!(play.move_to("Music").press(Action::Left).sees("80%"));
            play.hold(Action::Left).wait(secs(3.0));
        } else {
            let row = play.area_of("Music");
            play.drag(row.center().with_x(row.max.x - 50.0), Vec2::ZERO);
        }
        assert_eq!(value(&play, slider), 0.0, "{device:?}");
    }
}

#[test]
fn every_device_turns_tabs_and_reaches_their_pages() {
    for device in DEVICES {
        let (mut play, menu) = showing(|cx| {
            let menu = cx.show(Menu::selection([("Rope", 1), ("Key", 2)]));
            cx.show(Panel::new().child(Tabs::new(["Notes", "Items"])).child("Nothing.").child(menu).child("Foot"));
            menu
        });
        assert_eq!(play.using(device).texts(), ["Notes", "Items", "Nothing.", "Foot"]);
        assert_eq!(play.choose("Items").choose("Key").context_mut().chosen(menu), Some(2));
        assert!(!play.sees("Nothing.") && play.choose("Notes").sees("Nothing."));
    }
}

#[test]
fn shoulder_buttons_turn_tabs_wherever_the_focus_is() {
    let [previous, next] = ["Previous", "Next"].map(Action::Custom);
    let (mut play, tabs) = showing(|cx| {
        cx.input.bind(previous, Pad::West);
        let tabs = cx.show(Tabs::new(["A", "B", "C"]).turned_by(previous, next));
        cx.show(Panel::new().child(tabs).children(["a", "b", "c"].map(Button::new)));
        tabs
    });
    assert_eq!(value(play.using(Device::Pad).move_to("a").press(previous), tabs), 2);
    assert_eq!(play.context().focused(), Some(tabs.actor));
}

#[test]
fn toasts_take_turns_and_leave_nothing_behind() {
    let (mut play, _) = showing(|cx| ["Saved", "Level up"].map(|text| cx.show(Toast::new(text))));
    assert_eq!(play.wait(secs(1.0)).texts(), ["Saved"]);
    assert_eq!(play.wait(secs(2.0)).texts(), ["Level up"]);
    let scene = play.wait(secs(1.0)).scene();
    assert_eq!(scene.actor(scene.root()).children().count(), 0);
}

#[test]
fn a_hint_shows_the_button_of_the_device_in_use() {
    let (mut play, _) = showing(|cx| cx.show(Hint::new(Action::Confirm, "Talk")));
    assert_eq!(play.texts(), ["Enter", "Talk"]);
    assert_eq!(play.press_button(Pad::DPadUp).texts(), ["A", "Talk"]);
}

#[test]
fn a_label_with_markup_is_painted_again_only_if_it_moves() {
    for (source, paints) in [("[color=red]Hot[/color]", 0), ("[wave]Hot[/wave]", 10)] {
        let (mut play, _) = showing(|cx| cx.show(Label::markup(Markup::parse(source).unwrap())));
        let before = play.context().widget_work().paints;
        assert_eq!(play.wait(Ticks(10)).texts(), ["Hot"]);
        assert_eq!(play.context().widget_work().paints - before, paints);
    }
}

#[test]
fn a_slider_is_let_go_of_while_another_state_covers_it() {
    use tallgrass::input::{Button::MouseLeft, Event};
    let (mut play, slider) = showing(|cx| cx.show(Slider::new("Music", 0.5, 0.0..=1.0)));
    let row = super::bounds(&play, slider);
    let on_track = vec2(row.max.x - 50.0, row.center().y);
    play.point(on_track).send(Event::Press(MouseLeft)).wait(Ticks(1));
    let gripped = value(&play, slider);
    assert_ne!(gripped, 0.5);
    play.context_mut().push(super::Blank);
    play.wait(Ticks(1)).send(Event::Release(MouseLeft)).wait(Ticks(1)).context_mut().pop();
    assert_eq!(value(play.wait(Ticks(2)).point(on_track - vec2(30.0, 0.0)), slider), gripped);
}
