//! TTF files: adding one, then setting text in it.

use crate::fuzz::Fuzz;
use tallgrass::prelude::*;

#[test]
fn fuzz() {
    let samples = vec![("a.ttf".into(), m5x7::BYTES.into())];
    Fuzz { name: "fonts", samples, words: &[], cases: 1000 }.run(|_, bytes| {
        let mut fonts = Fonts::default();
        fonts.add("new", bytes.to_vec(), FontKind::Smooth)?;
        for width in [None, Some(40.0)] {
            let style = TextStyle { font: "new".into(), width, ..TextStyle::default() };
            assert!(fonts.layout("A quick café, 19!", &style).size().is_finite());
        }
        Ok(())
    });
}

#[test]
fn a_font_whose_head_is_lost_is_refused() {
    let mut bytes = m5x7::BYTES.to_vec();
    let entry = bytes.windows(4).position(|name| name == b"head").unwrap();
    bytes[entry + 8..entry + 12].fill(0);
    assert!(Fonts::default().add("new", bytes, FontKind::Smooth).unwrap_err().message().contains("damaged"));
}
