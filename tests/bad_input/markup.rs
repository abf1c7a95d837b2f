//! Markup, read, laid out and typed.

use crate::fuzz::{Fuzz, or_failure};
use tallgrass::{prelude::*, testing::Playtest, ui::MessageWindow};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "[", "]", "/", "=", "%", "{n}", "{who}", "[/]", "[b]", "[i]", "[/b]", "[page/]", "[icon=dot/]", "[wait/]", "[size=512]",
    "[size=+1.5]", "[instant]", "[nomarkup]", "[character name=x]", "[/character]", ": ", "\\", "“", "”", "\u{fffc}", "\u{c}",
    "שלום", "\u{2067}", "e\u{301}\u{302}", "\u{ad}", "…", " trimwhitespace=false", "[speed=9]", "[nowait/]", "[aside=\"\"/]",
];

const SAMPLES: [&str; 5] = [
    r#"Elder: Take [b]{n} [plural value={n} one="% herb" other="% herbs"/][/b], [i][wave]{who}[/i] of old[/wave]."#,
    "[color=red]It is [shake]very[/] cold[pause=250/] at 10:30.[page/] [icon=dot/] [size=+16]Big[/size]\n[color=#ff8000]end",
    r#"[character name="A b"]A b: [/character][select value={who} Ash="% too" other=“them”/] \[x\] [nomarkup][b]{n}[/nomarkup]"#,
    r#"[speed=0.5]Slow[/speed][wait/] [instant]at once[/instant] [aside="{n} G"/][ordinal value=2 two=%nd other=%th/][nowait/]"#,
    "“Żółć” — مرحبا [size=8]بالعالم[/size] 日本語のテキスト [a b=1 c=\"d e\"/] a-very-long-word-that-has-to-be-broken-somewhere",
];

struct Blank;

impl State for Blank {}

#[test]
fn fuzz() {
    let samples = SAMPLES.map(|text| ("line.txt".into(), text.into())).into();
    let values = Values::new().with("n", 3).with("who", "Ash");
    let mut kept = None;
    Fuzz { name: "markup", samples, words: WORDS, cases: 300 }.run(|_, bytes| {
        let markup = Markup::parse_with(&String::from_utf8_lossy(bytes), &values)?;
        let mut play = kept.take().unwrap_or_else(|| Playtest::new(App::new(Blank)));
        let fonts = &mut play.context_mut().fonts;
        fonts.add_icon("dot", Image::from_fn(uvec2(9, 20), |_| Color::WHITE));
        let style = TextStyle { width: Some([1.0, 60.0, 300.0][bytes.len() % 3]), ..TextStyle::default() };
        let text = fonts.layout_markup(&markup, &style).inspect(|text| {
            text.lines().for_each(drop);
            text.pages(3).iter().take(50).for_each(|page| _ = page.frame(bytes.len() / 2, Ticks(7)));
        });
        let typed = text.and_then(|_| {
            or_failure(|| {
                play.context_mut().push(MessageWindow::new(markup));
                let presses = if bytes.len() < 2048 { 3 } else { 0 };
                (0..presses).for_each(|_| _ = play.wait(Ticks(4)).press(Action::Confirm));
            })
        });
        play.context_mut().clear();
        play.context_mut().push(Blank);
        kept = or_failure(|| _ = play.wait(Ticks(1))).ok().map(|()| play);
        typed
    });
}

#[test]
fn markup_past_a_limit_is_refused() {
    let values = Values::new().with(0, "x".repeat(1000));
    let looks: String = (0..1024).map(|number| format!("[color=#{number:06}]x[/]")).collect();
    let cases = [
        (" ".repeat((256 << 10) + 1), "at most 256 KiB"),
        ("{0}".repeat(300), "at most 256 KiB"),
        (format!("[a b={}/]", "{0}".repeat(300)), "at most 256 KiB"),
        (format!("[select value={{0}} other={}/]", "%".repeat(300)), "at most 256 KiB"),
        ("[b]".repeat(65), "over 64 tags"),
        (looks, "at most 1024 different looks"),
        ("[size=512]{0}".into(), "at most the area of 256 letters"),
    ];
    for (source, limit) in cases {
        let markup = Markup::parse_with(&source, &values);
        let error = markup.and_then(|markup| Fonts::default().layout_markup(&markup, &TextStyle::default()).map(drop));
        assert!(error.unwrap_err().message().contains(limit), "{limit}");
    }
}
