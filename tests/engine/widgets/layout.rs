use super::{bounds, showing};
use tallgrass::prelude::*;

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
