//! Shows the game's timer over the map.

use crate::{
    state::Context,
    ui::{Anchor, Label, Panel, Place, WidgetId},
};

/// The panel that is up while the timer runs.
#[derive(Default)]
pub(super) struct Clock {
    panel: WidgetId<Panel>,
    label: WidgetId<Label>,
    seconds: Option<u32>,
}

impl Clock {
    pub fn show<G: 'static>(&mut self, cx: &mut Context<G>, anchor: Anchor) {
        let seconds = cx.flags.timer().map(|_| cx.flags.timer_seconds());
        if std::mem::replace(&mut self.seconds, seconds) == seconds {
            return;
        }
        match seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)) {
            Some(text) if cx.widget(self.label).is_some() => cx.edit(self.label, |label| label.text = text),
            Some(text) => {
                self.label = cx.show(Label::new(text));
                self.panel = cx.show(Panel::new().child(self.label).anchor(anchor));
            }
            None => cx.scene.despawn(self.panel.actor),
        }
    }
}
