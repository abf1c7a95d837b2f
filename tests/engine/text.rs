//! Laying text out.

use tallgrass::prelude::*;

#[test]
fn text_wraps_at_words_and_pages_by_lines() {
    let style = TextStyle { width: Some(40.0), ..Default::default() };
    let text = Fonts::default().layout("Mind the tall grass", &style);
    assert_eq!(text.lines().collect::<Vec<_>>(), ["Mind", "the tall", "grass"]);
    assert_eq!(text.size(), vec2(40.0, 42.0));
    assert_eq!(text.pages(2).iter().map(Text::as_str).collect::<Vec<_>>(), ["Mind the tall ", "grass"]);
    assert_eq!(Fonts::default().layout("", &style).size(), vec2(40.0, 14.0));
}
