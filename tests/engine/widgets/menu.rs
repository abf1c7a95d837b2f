use super::{DEVICES, bounds, running, showing, value};
use crate::{picture::gpu, seeded};
use proptest::prelude::*;
use std::{cell::Cell, rc::Rc};
use tallgrass::{input::Device, prelude::*, ui::Button};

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

fn numbered(count: usize) -> Menu<usize> {
    Menu::from_fn(count, |index| MenuItem::new(format!("Item {index}"), index))
}

#[test]
fn every_device_chooses_from_lists_and_grids_that_scroll() {
    for device in DEVICES {
        for columns in [1, 3] {
            let mut play = running(async move |s| {
                s.say("Pick one.").await;
                [s.choose(numbered(100).columns(columns)).await, s.choose(numbered(100).starting_at(99)).await]
            });
            assert_eq!(*play.using(device).choose("Item 58").choose("Item 4").game(), Some([58, 4]), "{device:?}");
        }
    }
}

#[test]
fn every_device_cancels_a_menu_only_if_that_is_allowed() {
    for device in DEVICES {
        let mut play = running(async |s| {
            (s.choose(three().on_cancel(9)).await, s.choose(three().cancellable()).await, s.choose(three()).await)
        });
        play.using(device).press(Action::Cancel).press(Action::Cancel).press(Action::Cancel);
        assert_eq!(*play.choose("Bag").game(), Some((9, None, 2)), "{device:?}");
    }
}

#[test]
fn a_disabled_item_shows_its_help_and_cannot_be_chosen() {
    for device in DEVICES {
        let items =
            [MenuItem::new("Potion", 1).help("Heals."), MenuItem::new("Sword", 2).help("Too dear.").enabled(false)];
        let mut play = running(async |s| s.choose(Menu::new(items)).await);
        assert_eq!(play.using(device).choose("Sword").texts(), ["Potion", "Sword", "Too dear."]);
        assert_eq!(*play.choose("Potion").game(), Some(1));
    }
}

#[test]
fn a_confirm_box_starts_on_no() {
    for device in DEVICES {
        let mut play =
            running(async |s| [s.confirm("Sure?").await, s.confirm("Sure?").await, s.confirm("Sure?").await]);
        assert!(play.press(Action::Confirm).using(device).sees("Sure?"));
        assert_eq!(*play.press(Action::Cancel).choose("Yes").game(), Some([false, false, true]));
    }
}

#[test]
fn a_held_direction_repeats_and_stops_at_the_end_where_a_press_wraps() {
    let (mut play, menu) = showing(|cx| cx.show(numbered(5)));
    assert_eq!(value(play.hold(Action::Down).wait(secs(0.3)), menu), 1);
    assert_eq!(value(play.wait(secs(3.0)).release(Action::Down), menu), 4);
    assert_eq!(value(play.press(Action::Down), menu), 0);
    assert_eq!(value(play.press(Action::Up), menu), 4);
}

#[test]
fn a_long_list_scrolls_by_page_wheel_and_scroll_bar() {
    let (mut play, menu) = showing(|cx| cx.show(numbered(100).rows(5).without_panel()));
    assert_eq!(value(play.press(Action::Right), menu), 5);
    assert_eq!(play.scroll(10).texts()[0], "Item 11");
    let area = bounds(&play, menu).grown(-1.0);
    assert_eq!(play.drag(area.max.with_y(area.min.y), area.max).texts()[4], "Item 99");
}

#[test]
fn dragging_a_list_chooses_nothing() {
    let mut play = running(async |s| s.choose(numbered(100)).await);
    let (from, to) = (play.area_of("Item 6").center(), play.area_of("Item 1").center());
    assert_eq!(play.using(Device::Touch).drag(from, to).texts()[0], "Item 5");
    assert_eq!(*play.game(), None);
}

#[test]
fn a_list_without_a_cursor_scrolls_and_closes() {
    let mut play = running(async |s| s.choose(numbered(9).rows(3).without_cursor()).await);
    assert_eq!(play.press(Action::Down).texts(), ["Item 1", "Item 2", "Item 3"]);
    assert!(play.click(Vec2::ZERO).game().is_some());
}

#[test]
fn a_named_menu_opens_where_it_was_left() {
    let mut play =
        running(async |s| [s.choose(three().remember("turn")).await, s.choose(three().remember("turn")).await]);
    assert_eq!(*play.choose("Run").press(Action::Confirm).game(), Some([3, 3]));
}

#[test]
fn a_menu_takes_no_input_while_a_script_has_its_state() {
    let (mut play, menu) = showing(|cx| cx.show(three()));
    play.context_mut().script(async |s| s.wait(secs(1.0)).await);
    assert_eq!(value(play.press(Action::Down), menu), 1);
    assert_eq!(value(play.finish_dialogue().press(Action::Down), menu), 2);
}

#[test]
fn an_idle_menu_is_not_laid_out_painted_or_uploaded() {
    let ((mut play, _), mut gpu) = (showing(|cx| cx.show(numbered(100))), gpu());
    gpu.screenshot(&mut play.point(vec2(192.0, 108.0)).context_mut().scene).unwrap();
    assert!(gpu.stats().uploaded_bytes > 0);
    let work = play.context().widget_work();
    gpu.screenshot(&mut play.wait(secs(2.0)).context_mut().scene).unwrap();
    assert_eq!((play.context().widget_work(), gpu.stats().uploaded_bytes), (work, 0));
    assert_eq!(play.press(Action::Down).context().widget_work().layouts, work.layouts);
}

#[test]
fn ten_thousand_items_take_no_more_work_than_twenty() {
    let [few, many] = [20, 10_000].map(|count| {
        let made = Rc::new(Cell::new(0));
        let counter = made.clone();
        let item = move |index| {
            counter.update(|made| made + 1);
            MenuItem::new(format!("Item {index}"), index)
        };
        let (mut play, _) = showing(|cx| cx.show(Menu::from_fn(count, item)));
        play.press(Action::Up).scroll(-5);
        (made.get(), play.scene().actor_count())
    });
    assert_eq!(few, many);
}

#[test]
fn a_long_list_is_as_wide_as_its_longest_item() {
    let long = "The longest item of them all";
    let items = (0..500).map(|index| (if index == 400 { long } else { "Short" }, index));
    let (play, [alone, among]) = showing(|cx| [cx.show(Menu::new([(long, 0)])), cx.show(Menu::new(items))]);
    assert!(bounds(&play, among).size().x > bounds(&play, alone).size().x);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_cursor_is_always_on_an_item_in_view(
        (count, columns, rows) in (0..30_usize, 0..4_usize, 0..5_usize),
        moves in prop::collection::vec(0..8_usize, 0..30),
    ) {
        let (mut play, menu) = showing(|cx| cx.show(numbered(count).columns(columns).rows(rows)));
        for step in moves {
            match step {
                0..4 => _ = play.press([Action::Up, Action::Down, Action::Left, Action::Right][step]),
                4 | 5 => _ = play.scroll(if step == 4 { 2 } else { -2 }),
                6 => _ = play.click(vec2(192.0, 108.0)),
                _ => play.context_mut().edit(menu, |menu| menu.set_items((0..count / 2).map(|i| (format!("Item {i}"), i)))),
            }
            let current = format!("Item {}", play.wait(Ticks(1)).context().widget(menu).unwrap().index());
            prop_assert!(play.texts().is_empty() || play.texts().contains(&current.as_str()));
        }
    }
}

fn all_disabled() -> Menu<u8> {
    Menu::new([MenuItem::new("Sword", 1).enabled(false), MenuItem::new("Shield", 2).enabled(false)])
}

#[test]
#[should_panic(expected = "nothing in this menu can be chosen")]
fn a_menu_with_no_way_out_is_an_error() {
    running(async |s| s.choose(all_disabled()).await);
}

#[test]
#[should_panic(expected = "nothing in this menu can be chosen")]
fn a_question_with_no_way_out_is_an_error() {
    running(async |s| s.ask("Which?", all_disabled()).await).finish_dialogue();
}

#[test]
fn a_menu_of_disabled_items_can_still_be_backed_out_of() {
    let mut play = running(async |s| s.choose(all_disabled().cancellable()).await);
    assert_eq!(*play.press(Action::Confirm).press(Action::Cancel).game(), Some(None));
}

#[test]
fn a_test_finds_its_way_past_a_list_that_scrolls_and_back_into_it() {
    let (mut play, (menu, done)) = showing(|cx| {
        let (menu, done) = (cx.show(numbered(200).rows(4)), cx.show(Button::new("Done")));
        cx.show(Column::new().child(menu).child(done));
        (menu, done)
    });
    assert_eq!(play.move_to("Done").context().focused(), Some(done.actor));
    play.context_mut().edit(menu, |menu| menu.set_index(0));
    play.wait(Ticks(1)).move_to("Item 150");
    assert_eq!(value(&play, menu), 150);
}

#[test]
fn a_test_finds_its_way_past_rows_that_all_look_the_same() {
    let (mut play, done) = showing(|cx| {
        let (menu, done) = (cx.show(Menu::new([("Empty", ()); 30]).rows(4)), cx.show(Button::new("Done")));
        cx.show(Column::new().child(menu).child(done));
        done
    });
    assert_eq!(play.move_to("Done").context().focused(), Some(done.actor));
}

#[test]
fn an_item_that_paints_itself_is_chosen_by_its_label() {
    let card = |index| {
        MenuItem::new(format!("Card {index}"), index).painted(vec2(90.0, 40.0), move |ui, cell, is_current| {
            ui.line(&format!("Card {index}"), cell, TextAlign::Start, Color::WHITE);
            ui.line(if is_current { "here" } else { "" }, cell, TextAlign::End, Color::WHITE);
        })
    };
    for device in DEVICES {
        let mut play = running(async move |s| s.choose(Menu::from_fn(30, card).rows(2)).await);
        assert_eq!(play.texts(), ["Card 0", "here", "Card 1"]);
        assert_eq!(*play.using(device).choose("Card 21").game(), Some(21));
    }
}
