//! The line that tells what is going on, and the pace that it sets.

use super::words::Values;
use crate::{
    TextSpeed, Ticks,
    geom::vec2,
    input::Action,
    secs,
    state::{Context, Script},
    ui::{Anchor, Control, Label, Message, Panel, Place, Position, Textbox, WidgetId},
};
use std::{cell::Cell, rc::Rc};

/// However the player hurries, a message stays up for this long.
const GLIMPSE: u32 = 10;

/// Messages that go on by themselves. Whatever follows one plays while it is read, and only the next has to wait.
pub(in crate::rpg) struct Caption<G> {
    s: Script<G>,
    panel: WidgetId<Panel>,
    label: WidgetId<Label>,
    /// A strip at the top comes and goes with its words; a box at the bottom stays.
    is_strip: bool,
    /// The state's age when the message came up, and when it will have been read.
    reading: Cell<(u32, u32)>,
    /// Its age when the player last asked to hurry.
    hurried: Rc<Cell<u32>>,
}

/// The height of a panel that holds this many lines.
pub(in crate::rpg) fn panel_height<G>(cx: &mut Context<G>, lines: u8) -> f32 {
    cx.fonts.layout("", &cx.theme.text).line_height().ceil() * f32::from(lines) + 2.0 * cx.theme.padding.y
}

impl<G: 'static> Caption<G> {
    pub fn new(s: &Script<G>, is_strip: bool) -> Self {
        let hurried = Rc::new(Cell::new(0));
        let noted = hurried.clone();
        let (panel, label) = s.with(|cx| {
            cx.every(Ticks(1), move |cx| {
                let is_pressed = cx.input.pressed(Action::Confirm) || cx.input.pointer().pressed;
                if is_pressed || cx.input.is_confirm_held_long() {
                    noted.set(cx.age().0);
                }
            });
            let (label, height) = (cx.show(Label::new("")), panel_height(cx, 2));
            let panel = Panel::new().child(label).wide();
            let panel = cx.show(match is_strip {
                true => panel.padding(vec2(cx.theme.padding.x, cx.theme.padding.y.min(4.0))).anchor(Anchor::Top),
                false => panel.height(height).anchor(Anchor::Bottom),
            });
            cx.scene.actor_mut(panel.actor).set_hidden(is_strip);
            (panel, label)
        });
        Self { s: s.clone(), panel, label, is_strip, reading: Cell::new((0, 0)), hurried }
    }

    /// Shows a message once the last has been read.
    pub async fn tell(&self, key: &str, values: Values<'_>) {
        self.tell_text(self.s.with(|cx| cx.translation.format(key, values))).await;
    }

    pub async fn tell_text(&self, text: String) {
        self.finish().await;
        let (now, speed) = self.s.with(|cx| (cx.age().0, cx.settings.text_speed));
        let factor = match speed {
            TextSpeed::Slow => 1.6,
            TextSpeed::Normal => 1.0,
            _ => 0.7,
        };
        // By bytes, so that a script whose letters say more gets longer for each.
        self.reading.set((now, now + secs((0.5 + 0.014 * text.len() as f32) * factor).0));
        self.set(text);
    }

    /// Shows words at once, such as a prompt, with no time to read them.
    pub fn set(&self, text: String) {
        self.s.with(|cx| self.setter()(cx, text));
    }

    /// Does [`Caption::set`] from outside the script.
    pub fn setter(&self) -> impl Fn(&mut Context<G>, String) + use<G> {
        let (panel, label, is_strip) = (self.panel, self.label, self.is_strip);
        move |cx, text| {
            cx.scene.actor_mut(panel.actor).set_hidden(is_strip && text.is_empty());
            cx.edit(label, |label| label.text = text);
        }
    }

    /// Waits until the message has been read or hurried.
    pub async fn finish(&self) {
        let (start, end) = self.reading.get();
        self.s.until(|cx| cx.age().0 >= end || self.is_hurried() && cx.age().0 >= start + GLIMPSE).await;
        self.reading.set((start, start));
    }

    /// The same, and then takes it away.
    pub async fn clear(&self) {
        self.finish().await;
        self.set(String::new());
    }

    /// Shows a widget without covering the state, so that fighters go on moving, and waits for what it yields.
    pub async fn ask<P: Place<Widget: Control>>(&self, widget: P) -> <P::Widget as Control>::Value {
        self.finish().await;
        self.answer(self.s.with(|cx| cx.show(widget))).await
    }

    /// The same for one that is shown already. Either way it is then despawned.
    pub async fn answer<W: Control>(&self, widget: WidgetId<W>) -> W::Value {
        let value = self.s.chosen(widget).await;
        self.s.with(|cx| cx.scene.despawn(widget.actor));
        self.forget_presses();
        value
    }

    /// Shows a message that waits for the player.
    pub async fn say(&self, text: String) {
        self.clear().await;
        let message = Message::new(text);
        let position = if self.is_strip { Position::Top } else { Position::Bottom };
        self.ask(Textbox::new(message.position(position)).lines(2)).await;
    }

    /// A press that answered a menu does not also hurry what comes of it.
    fn forget_presses(&self) {
        let now = self.s.with(|cx| cx.age().0);
        self.reading.set((now, now));
    }

    /// Whether the player has asked to hurry since the message came up.
    pub fn is_hurried(&self) -> bool {
        self.hurried.get() > self.reading.get().0
    }

    /// How long a movement takes: half as long for a player in a hurry.
    pub fn time(&self, seconds: f32) -> Ticks {
        secs(if self.is_hurried() { seconds / 2.0 } else { seconds })
    }
}
