use super::{running, showing};
use tallgrass::prelude::*;

fn three() -> Menu<u8> {
    Menu::new([("Fight", 1), ("Bag", 2), ("Run", 3)])
}

#[test]
fn a_resting_mouse_does_not_steal_the_cursor() {
    let (mut play, menu) = showing(|cx| cx.show(three()));
    play.point(play.area_of("Run").center());
    assert_eq!(play.context().widget(menu).unwrap().index(), 2);
    play.press(Action::Up).wait(secs(1.0));
    assert_eq!(play.context().widget(menu).unwrap().index(), 1);
}

#[test]
fn a_script_waits_for_a_menu_that_is_already_shown() {
    let mut play = running(async |s| {
        let menu = s.with(|cx| cx.show(three()));
        [s.chosen(menu).await, s.chosen(menu).await]
    });
    assert_eq!(*play.choose("Run").click_on("Bag").game(), Some([3, 2]));
}

#[test]
fn messages_are_read_on_the_way_to_a_menu() {
    let mut play = running(async |s| {
        s.say("A long story. ".repeat(40)).await;
        s.wait(secs(1.0)).await;
        let choice = s.choose(three()).await;
        s.say("Very well.").await;
        choice
    });
    assert_eq!(play.choose("Bag").texts(), ["Very well."]);
    assert_eq!(*play.finish_dialogue().game(), Some(2));
}
