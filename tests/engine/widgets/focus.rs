use super::{Blank, showing, value};
use tallgrass::{
    prelude::*,
    testing::Playtest,
    ui::{Button, Grid, Slider},
};

fn keypad() -> Playtest {
    showing(|cx| cx.show(Grid::new(3).children(["1", "2", "3", "4", "5", "6", "7", "8", "9"].map(Button::new)))).0
}

fn focused(play: &Playtest) -> &'static str {
    let area = play.scene().actor(play.context().focused().unwrap()).bounds();
    ["1", "2", "3", "4", "5", "6", "7", "8", "9"].into_iter().find(|key| Some(play.area_of(key)) == area).unwrap()
}

#[test]
fn the_focus_moves_by_direction_and_wraps_in_its_row_or_column() {
    use Action::*;
    let mut play = keypad();
    let walk = [Right, Down, Right, Right, Down, Down, Left, Up].map(|way| focused(play.press(way)));
    assert_eq!(walk, ["2", "5", "6", "4", "7", "1", "3", "9"]);
}

#[test]
fn the_focus_is_remembered_under_another_state_and_under_a_submenu() {
    let mut play = keypad();
    play.move_to("5").context_mut().push(Blank);
    play.press(Action::Down).context_mut().pop();
    assert_eq!(focused(play.wait(Ticks(1))), "5");

    let menu = play.context_mut().show(Menu::new([("Use", 1), ("Drop", 2)]).anchor(Anchor::Right));
    assert_eq!(value(play.press(Action::Left).press(Action::Down), menu), 2);
    play.context_mut().scene.despawn(menu.actor);
    assert_eq!(focused(&play), "5");
}

#[test]
fn the_first_of_a_tree_gets_the_focus_unless_another_is_named() {
    for named in [None, Some(1)] {
        let (play, buttons) = showing(|cx| {
            let [second, first] = ["B", "A"].map(|label| cx.show(Button::new(label)));
            cx.show(Row::new().children([first, second]));
            named.into_iter().for_each(|_| cx.set_focus(second));
            [first, second]
        });
        assert_eq!(play.context().focused(), Some(buttons[named.unwrap_or(0)].actor));
    }
}

#[test]
fn a_resting_mouse_does_not_steal_the_focus_even_from_a_new_menu() {
    let mut play = keypad();
    assert_eq!(focused(play.point(play.area_of("5").center())), "5");
    assert_eq!(focused(play.press(Action::Left).wait(secs(1.0))), "4");
    let menu = play.context_mut().show(Menu::new([("A", 1), ("B", 2), ("C", 3)]));
    assert_eq!(value(play.wait(secs(1.0)), menu), 1);
}

#[test]
fn the_pointer_finds_a_widget_under_a_moved_and_scaled_actor() {
    let (mut play, menu) = showing(|cx| {
        let holder = cx.scene.spawn(Actor::group().at(vec2(90.0, 20.0)).scale(vec2(2.0, 3.0)));
        cx.show(Menu::selection([("A", 1), ("B", 2), ("C", 3)]).under(holder).at(Vec2::ZERO))
    });
    assert_eq!(play.click(vec2(100.0, 20.0 + 2.5 * 14.0 * 3.0)).context_mut().chosen(menu), Some(3));
}

#[test]
fn a_press_that_slides_off_a_button_is_no_click() {
    let (mut play, button) = showing(|cx| cx.show(Button::new("Delete")));
    assert_eq!(play.drag(play.area_of("Delete").center(), Vec2::ZERO).context_mut().chosen(button), None);
}

#[test]
fn right_to_left_mirrors_rows_cells_and_steps() {
    let (mut play, (menu, slider)) = showing(|cx| {
        cx.theme.right_to_left = true;
        let menu = cx.show(Menu::selection([("A", 1), ("B", 2)]).columns(2));
        let slider = cx.show(Slider::new("S", 5.0, 0.0..=10.0));
        cx.show(Panel::new().child(Row::new().children(["First", "Second"])).child(menu).child(slider));
        (menu, slider)
    });
    assert!(play.area_of("First").min.x > play.area_of("Second").min.x);
    assert!(play.area_of("A").min.x > play.area_of("B").min.x);
    assert_eq!(value(play.press(Action::Left), menu), 2);
    assert_eq!(value(play.click_on("A"), menu), 1);
    assert_eq!(value(play.move_to("S").press(Action::Left), slider), 6.0);
}
