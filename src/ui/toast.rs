//! News that needs no answer.

use super::{Anchor, Label, Layout, Response, Theme, Ui, Widget, painter::inset};
use crate::{Ticks, geom::Vec2, secs, text::TextAlign};

/// How many ticks it takes to fade in, and out.
const FADE: f32 = 10.0;

/// A short message at the top of the screen, which fades away and despawns itself. Several take turns.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Toast};
/// # fn update(cx: &mut Context) {
/// cx.show(Toast::new("Game saved"));
/// # }
/// ```
pub struct Toast {
    label: Label,
    duration: Ticks,
    age: u32,
}

/// Marks the actor of a toast, for later ones to wait behind.
struct Queued;

impl Toast {
    /// A toast that says `text` for two seconds.
    pub fn new(text: impl Into<String>) -> Self {
        Self { label: Label::new(text).align(TextAlign::Center), duration: secs(2.0), age: 0 }
    }

    /// How long it stays.
    pub fn lasting(self, duration: Ticks) -> Self {
        Self { duration, ..self }
    }

    fn fade(&self, ui: &mut Ui) {
        let from_either_end = self.age.min(self.duration.0.saturating_sub(self.age));
        ui.scene.actor_mut(ui.actor).set_opacity(from_either_end as f32 / FADE);
    }
}

impl Widget for Toast {
    fn prepare(&mut self, ui: &mut Ui) {
        ui.scene.actor_mut(ui.actor).set_data(Queued).set_z(i32::MAX).set_tangible(false);
        self.fade(ui);
    }

    fn measure(&mut self, ui: &mut Ui, width: Option<f32>) -> Vec2 {
        let padding = ui.theme.padding * 2.0;
        self.label.measure(ui, width.map(|width| width - padding.x)) + padding
    }

    fn paint(&mut self, ui: &mut Ui) {
        let inside = inset(ui.area(), ui.theme.padding);
        ui.frame(&ui.theme.panel, ui.area());
        let text = self.label.lay_out(ui, Some(inside.size().x));
        ui.text(text, inside, TextAlign::Center);
    }

    fn layout(&self, _: &Theme) -> Layout {
        Layout { anchor: Some(Anchor::Top), ..Layout::default() }
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        let scene = &*ui.scene;
        let mut siblings = scene.actor(ui.actor).parent().into_iter().flat_map(|parent| scene.actor(parent).children());
        if siblings.find(|&other| scene.actor(other).data::<Queued>().is_some()) == Some(ui.actor) {
            drop(siblings);
            self.age += 1;
            self.fade(ui);
            if self.age >= self.duration.0 {
                ui.scene.despawn(ui.actor);
            }
        }
        Response::Ignored
    }
}
