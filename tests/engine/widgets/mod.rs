//! Widgets, worked as a player works them.

mod controls;
mod focus;
mod layout;
mod menu;
mod message;
mod name_entry;
mod options;
mod question;
mod theme;

use serde::Serialize;
use tallgrass::{input::Device, prelude::*, testing::Playtest, ui::Control};

const DEVICES: [Device; 4] = [Device::Keyboard, Device::Pad, Device::Mouse, Device::Touch];

struct Blank;

impl<G: 'static> State<G> for Blank {}

/// A game of one state, in which `build` has shown some widgets.
fn showing<T>(build: impl FnOnce(&mut Context) -> T) -> (Playtest, T) {
    let mut play = Playtest::new(App::new(Blank));
    let shown = build(play.context_mut());
    play.wait(Ticks(1));
    (play, shown)
}

/// A game whose data becomes what `script` returns.
fn running<T: Serialize + 'static>(script: impl AsyncFnOnce(&Script<Option<T>>) -> T + 'static) -> Playtest<Option<T>> {
    let mut play = Playtest::new(App::new(Blank));
    play.context_mut().script(async move |s| {
        let result = script(&s).await;
        s.with(|cx| cx.game = Some(result));
    });
    play.wait(Ticks(1));
    play
}

fn value<W: Control>(play: &Playtest, widget: WidgetId<W>) -> W::Value {
    play.context().widget(widget).and_then(W::value).unwrap()
}

fn bounds<W>(play: &Playtest, widget: WidgetId<W>) -> Rect {
    play.scene().actor(widget.actor).bounds().unwrap()
}
