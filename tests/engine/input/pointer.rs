use super::*;
use tallgrass::{input::Device, render::Scaling, scene::PointerKind};

/// A 10 by 10 actor at (20, 20), and a log of what the pointer does to it.
fn play_pointer() -> Playtest<Vec<String>> {
    let mut play = Playtest::new(logging(|cx| {
        cx.scene.dispatch_pointer(cx.input.pointer(), |_, event| {
            cx.game.push(format!("{:?}", event.kind));
            true
        });
    }));
    play.context_mut().scene.spawn(Actor::rect(vec2(10.0, 10.0)).at(vec2(20.0, 20.0)));
    play
}

#[test]
fn a_finger_clicks_and_leaves_no_hover_behind() {
    let mut play = play_pointer();
    play.using(Device::Touch).click(vec2(25.0, 25.0)).wait(Ticks(1));
    assert_eq!(*play.game(), ["Enter", "Press", "Release", "Click", "Leave"]);
    assert_eq!(play.context().input.device(), Device::Touch);
}

#[test]
fn a_tap_that_is_over_between_two_ticks_still_clicks() {
    let mut play = play_pointer();
    play.send(Event::Point(Some(vec2(25.0, 25.0)))).press_button(Button::Touch);
    assert_eq!(*play.game(), ["Enter", "Press", "Release", "Click"]);
}

#[test]
fn a_mouse_drags_and_stays_where_it_is() {
    let mut play = play_pointer();
    play.drag(vec2(21.0, 21.0), vec2(28.0, 21.0)).wait(Ticks(5));
    assert_eq!(*play.game(), ["Enter", "Press", "Drag(Vec2(7.0, 0.0))", "Release"]);
}

#[test]
fn losing_the_focus_in_the_middle_of_a_press_is_not_a_click() {
    let mut play = play_pointer();
    play.point(vec2(25.0, 25.0)).send(down(Button::MouseLeft)).wait(Ticks(1)).send(Event::Unfocus).wait(Ticks(1));
    assert_eq!(*play.game(), ["Enter", "Press", "Leave", "Release"]);
}

#[test]
fn a_resting_mouse_leaves_a_cursor_where_the_keys_put_it() {
    let mut cursor = 0;
    let mut play = Playtest::new(logging(move |cx| {
        let pointer = cx.input.pointer();
        cursor = pointer.position.filter(|_| pointer.moved).map_or(cursor, |position| position.y as i32 / 10);
        cursor += i32::from(cx.input.repeated(Action::Down));
        cx.game.push(cursor.to_string());
    }));
    // Some systems report a mouse that has not moved.
    play.point(vec2(5.0, 25.0)).press(Action::Down).point(vec2(5.0, 25.0)).wait(Ticks(1)).point(vec2(6.0, 25.0));
    assert_eq!(*play.game(), ["2", "3", "3", "3", "2"]);
}

#[test]
fn every_notch_of_the_wheel_counts() {
    let mut play = Playtest::new(logging(|cx| cx.game.push(cx.input.pointer().wheel.to_string())));
    assert_eq!(*play.scroll(3).scroll(-1).wait(Ticks(1)).game(), ["3", "-1", "0"]);
}

#[test]
fn a_click_finds_its_actor_through_scaling_bars_and_a_zoomed_camera() {
    let mut play = Playtest::new(logging(|cx| {
        cx.scene.dispatch_pointer(cx.input.pointer(), |scene, event| {
            cx.game
                .extend((event.kind == PointerKind::Click).then(|| scene.actor(event.target).position().to_string()));
            true
        });
    }));
    let scene = &mut play.context_mut().scene;
    let world = scene.spawn(Actor::camera(Camera { position: vec2(500.0, 300.0), zoom: 3.0, ..Camera::default() }));
    scene.spawn_under(world, Actor::rect(Vec2::splat(4000.0)).at(Vec2::splat(-2000.0)));
    scene.spawn_under(world, Actor::rect(vec2(4.0, 4.0)).at(vec2(510.0, 300.0)));

    // A window of 500 by 300 at scale factor 2 shows the screen doubled, with bars of 116 and 84 pixels.
    for pixel in [vec2(561.0, 301.0), vec2(559.0, 301.0), vec2(115.0, 301.0), vec2(561.0, 517.0)] {
        play.send(Event::Point(Scaling::Whole.to_screen(pixel, vec2(384.0, 216.0), uvec2(1000, 600))));
        play.press_button(Button::MouseLeft);
    }
    assert_eq!(*play.game(), ["[510, 300]", "[-2000, -2000]"]);
}
