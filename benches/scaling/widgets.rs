//! Text, and the widgets that show it.

use crate::{Case, Play, Time, blank, each, files::Files, mean, tick, time, with_tick};
use tallgrass::{
    prelude::*,
    ui::{Button, Grid, MessageWindow, Placed, Said, Toast},
};

pub const CASES: &[Case] = &[
    ("Lay out a paragraph of N words", 100, paragraph),
    ("Parse and lay out N words, each with markup", 100, markup),
    ("Lay out N Japanese letters", 200, japanese),
    ("Lay out a word of N letters, which must be broken", 200, long_word),
    ("Open a message of N words", 100, message),
    ("A tick of typing out a message of N waving words", 100, typing),
    ("Open a backlog of N messages", 20, backlog),
    ("Open `Menu::new` with N items", 1000, listed_menu),
    ("Open `Menu::from_fn` with N items", 1000, lazy_menu),
    ("Scroll a menu of N items by a page", 1000, scroll),
    ("Open a grid of N buttons", 50, open_grid),
    ("An idle tick of a grid of N buttons", 50, idle_grid),
    ("Move the focus in a grid of N buttons", 50, focus),
    ("Rewrite one of N labels in a column", 50, rewrite),
    ("Open rows and columns nested N deep", 4, nested),
    ("A tick of N separate bars, which all change", 50, bars),
    ("A tick of N queued toasts", 5, toasts),
];

fn words(count: usize, word: impl Fn(&str, usize) -> String) -> String {
    let all = ["the", "wheel", "has", "stood", "still", "since", "autumn,", "and", "nobody", "knows", "why."];
    each(count, |number| word(all[number % all.len()], number) + " ")
}

fn prose(count: usize) -> String {
    words(count, |word, _| word.into())
}

fn wrapped() -> TextStyle {
    TextStyle { width: Some(360.0), ..TextStyle::default() }
}

/// With the glyphs already drawn.
fn lay_out(mut fonts: Fonts, text: &str, style: TextStyle) -> Time {
    fonts.layout(text, &style);
    time(|| Ok(fonts.layout(text, &style)))
}

fn paragraph(count: usize) -> Time {
    lay_out(Fonts::default(), &prose(count), wrapped())
}

fn markup(count: usize) -> Time {
    let source = words(count, |word, number| format!("[color=#{:06x}][b]{word}[/b][/color]", number % 64));
    let mut fonts = Fonts::default();
    mean(|_| fonts.layout_markup(&Markup::parse(&source)?, &wrapped()))
}

fn japanese(count: usize) -> Time {
    let folder = std::env::var("TALLGRASS_FONTS").unwrap_or_else(|_| "/usr/share/fonts/truetype".into());
    let mut fonts = Fonts::default();
    fonts.add("japanese", Assets::folder(folder).bytes("vlgothic/VL-Gothic-Regular.ttf")?, FontKind::Smooth)?;
    let text: String = "川の水が減ってから、水車はずっと止まったままです。".chars().cycle().take(count).collect();
    lay_out(fonts, &text, TextStyle { font: "japanese".into(), ..wrapped() })
}

fn long_word(count: usize) -> Time {
    lay_out(Fonts::default(), &"a".repeat(count), wrapped())
}

/// A game that has drawn its glyphs.
fn ready() -> Play {
    let mut play = blank(Files::default());
    let cx = play.context_mut();
    cx.fonts.layout(&String::from_iter(' '..='~'), &cx.theme.text);
    play
}

fn showing(widget: impl Place) -> Play {
    let mut play = ready();
    play.context_mut().show(widget);
    play
}

fn message(count: usize) -> Time {
    let text = prose(count);
    with_tick(&mut ready(), |cx| cx.push(MessageWindow::new(text)))
}

fn typing(count: usize) -> Time {
    let mut play = ready();
    play.context_mut()
        .push(MessageWindow::new(Markup::parse(&words(count, |word, _| format!("[wave]{word}[/wave]")))?));
    tick(&mut play, |_, _| ())
}

fn backlog(count: usize) -> Time {
    let (mut play, said) = (ready(), || Said { speaker: Some("Miller".into()), text: prose(20), answer: None });
    (0..count).for_each(|_| play.context_mut().backlog.push(said()));
    with_tick(&mut play, Context::open_backlog)
}

fn item(index: usize) -> MenuItem<usize> {
    MenuItem::new(format!("Potion {index:05}"), index).detail("20 G")
}

fn listed_menu(count: usize) -> Time {
    with_tick(&mut ready(), |cx| cx.show(Menu::new((0..count).map(item))))
}

fn lazy_menu(count: usize) -> Time {
    with_tick(&mut ready(), |cx| cx.show(Menu::from_fn(count, item)))
}

fn scroll(count: usize) -> Time {
    let mut play = showing(Menu::new((0..count).map(item)));
    mean(|_| Ok(play.scroll(8).top()))
}

fn grid(count: usize) -> Placed<Grid> {
    Grid::new(10).children((0..count).map(|number| Button::new(number.to_string())))
}

fn open_grid(count: usize) -> Time {
    with_tick(&mut ready(), |cx| cx.show(grid(count)))
}

fn idle_grid(count: usize) -> Time {
    tick(&mut showing(grid(count)), |_, _| ())
}

fn focus(count: usize) -> Time {
    let mut play = showing(grid(count));
    mean(|round| Ok(play.press([Action::Down, Action::Right][round % 2]).top()))
}

fn rewrite(count: usize) -> Time {
    let mut play = ready();
    let labels: Vec<_> = (0..count).map(|_| play.context_mut().show(Label::new("Gold"))).collect();
    play.context_mut().show(Column::new().children(labels.iter().copied()));
    tick(&mut play, |play, round| play.context_mut().edit(labels[0], |label| label.text = "9".repeat(round + 1)))
}

fn nested(depth: usize) -> Time {
    let wrap = |inner, _| Column::new().child("a b").child(Row::new().child("c d").child(inner));
    let tree = (0..depth / 2).fold(Column::new().placed(), wrap);
    with_tick(&mut ready(), |cx| cx.show(tree))
}

fn bars(count: usize) -> Time {
    let mut play = ready();
    let bar = |number| ProgressBar::new(0.0, 40.0).at(vec2(number as f32, 50.0));
    let bars: Vec<_> = (0..count).map(|number| play.context_mut().show(bar(number))).collect();
    tick(&mut play, |play, _| bars.iter().for_each(|&bar| play.context_mut().edit(bar, |bar| bar.value += 1.0)))
}

fn toasts(count: usize) -> Time {
    let mut play = ready();
    (0..count).for_each(|_| _ = play.context_mut().show(Toast::new("Saved.")));
    tick(&mut play, |_, _| ())
}
