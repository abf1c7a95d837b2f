use super::{Blank, bounds, showing};
use tallgrass::{
    input::Event,
    prelude::*,
    ui::{Grid, Picture},
};

#[test]
fn an_anchored_panel_fits_its_content_and_grows_away_from_its_corner() {
    let (mut play, (label, panel)) = showing(|cx| {
        let label = cx.show(Label::new("Lv 5"));
        (label, cx.show(Panel::new().child(label).anchor(Anchor::BottomRight)))
    });
    let before = bounds(&play, panel);
    assert_eq!(before.max, vec2(380.0, 212.0));
    assert_eq!(before.size(), bounds(&play, label).size() + play.context().theme.padding * 2.0);
    play.context_mut().edit(label, |label| label.text = "Level 100".into());
    let after = bounds(play.wait(Ticks(1)), panel);
    assert!(after.max == before.max && after.min.x < before.min.x);
    assert_eq!(play.texts(), ["Level 100"]);
}

#[test]
fn a_tweened_bar_is_painted_but_not_laid_out_again() {
    let (mut play, bar) = showing(|cx| cx.show(ProgressBar::new(10.0, 10.0)));
    let before = play.context().widget_work();
    play.context_mut().tween(Tween::progress(bar, 4.0, Ticks(30)));
    assert_eq!(play.wait(Ticks(15)).context().widget(bar).unwrap().value, 7.0);
    assert_eq!(play.wait(Ticks(15)).context().widget(bar).unwrap().value, 4.0);
    let after = play.context().widget_work();
    assert_eq!((after.layouts - before.layouts, after.paints - before.paints), (0, 30));
}

#[test]
fn a_grid_lines_up_its_columns_and_a_wide_child_takes_the_rest_of_its_row() {
    let (play, picture) = showing(|cx| {
        let picture = cx.show(Picture::new(Image::from_fn(uvec2(9, 30), |_| Color::WHITE)));
        let row = Row::new().child(Label::new("Name").wide()).child(picture);
        cx.show(
            Column::new()
                .child(row)
                .child(Grid::new(2).children(["A", "1", "Longer", "2"]))
                .width(200.0)
                .at(Vec2::ZERO),
        );
        picture
    });
    assert_eq!(bounds(&play, picture), Rect::new(vec2(191.0, 0.0), vec2(9.0, 30.0)));
    assert_eq!(play.area_of("1").min.x, play.area_of("2").min.x);
    assert_eq!(play.area_of("1").min.y, play.area_of("A").min.y);
}

#[test]
fn a_long_label_wraps_to_stay_on_screen() {
    let (play, panel) = showing(|cx| cx.show(Panel::new().child("Many words. ".repeat(20))));
    let area = bounds(&play, panel);
    assert!(area.min.x >= 4.0 && area.max.x <= 380.0 && area.size().y > 42.0, "{area:?}");
}

#[test]
fn hidden_and_despawned_children_give_up_their_room() {
    let (mut play, (labels, column)) = showing(|cx| {
        let labels = ["A", "B", "C"].map(|text| cx.show(Label::new(text)));
        (labels, cx.show(Column::new().children(labels).gap(Vec2::ZERO)))
    });
    play.context_mut().scene.actor_mut(labels[0].actor).set_hidden(true);
    play.context_mut().scene.despawn(labels[1].actor);
    assert_eq!((bounds(play.wait(Ticks(1)), column).size().y, play.texts()), (14.0, vec!["C"]));
    play.context_mut().edit(labels[0], |label| label.text = "A\nA".into());
    play.wait(Ticks(1)).context_mut().scene.actor_mut(labels[0].actor).set_hidden(false);
    assert_eq!(bounds(play.wait(Ticks(1)), column).size().y, 42.0);
}

#[test]
fn layout_leaves_a_tween_alone_and_follows_the_screen() {
    let (mut play, label) = showing(|cx| cx.show(Label::new("Hi").anchor(Anchor::BottomRight)));
    play.context_mut().tween(Tween::position(label.actor, vec2(100.0, 100.0), Ticks(5)));
    play.wait(Ticks(5)).context_mut().edit(label, |label| label.text = "Hello".into());
    assert_eq!(bounds(play.wait(Ticks(1)), label).max, vec2(100.0, 100.0));
    play.send(Event::Resize(vec2(500.0, 300.0))).wait(Ticks(1));
    assert_eq!(bounds(&play, label).max, vec2(496.0, 296.0));
}

#[test]
fn widgets_go_with_their_state_and_a_stale_handle_names_its_line() {
    let (mut play, ()) = showing(|cx| _ = cx.push(Blank));
    let before = play.scene().actor_count();
    let label = play.context_mut().show(Label::new("Hi"));
    play.wait(Ticks(1)).context_mut().pop();
    assert!(play.wait(Ticks(1)).texts().is_empty() && play.context().widget(label).is_none());
    assert_eq!(play.scene().actor_count(), before - 1);
    play.context_mut().edit(label, |_| ());
    assert_eq!(play.context_mut().scene.update().unwrap_err().file(), Some(file!()));
}

#[test]
fn a_bar_fills_by_its_share_and_is_never_falsely_empty_or_full() {
    let (red, green) = (Color::rgb(255, 0, 0), Color::rgb(0, 255, 0));
    let bar = ProgressBar::new(0.0, 1000.0).color(green).color_below(0.25, red);
    let (mut play, bar) = showing(|cx| cx.show(bar.width(102.0).at(Vec2::ZERO)));
    let cases = [(-5.0, red, 0), (1.0, red, 1), (500.0, green, 50), (999.0, green, 99), (2e3, green, 100)];
    for (value, color, width) in cases.into_iter().chain([(f32::NAN, green, 0)]) {
        play.context_mut().edit(bar, |bar| bar.value = value);
        let picture = play.wait(Ticks(1)).screenshot();
        assert_eq!((0..102).filter(|&x| picture.pixel(uvec2(x, 3)) == color).count(), width, "{value}");
    }
}
