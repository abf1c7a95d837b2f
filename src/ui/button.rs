//! One thing to press.

use super::{Control, Gesture, Response, Ui, Widget, painter::inset};
use crate::{
    geom::{Vec2, vec2},
    text::TextAlign,
};

/// A label in a frame, which is [chosen](crate::state::Context::chosen) by confirm or a click.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Button};
/// # fn update(cx: &mut Context, quit: WidgetId<Button>) {
/// if cx.chosen(quit).is_some() {
///     cx.pop();
/// }
/// # }
/// ```
pub struct Button {
    /// What it says.
    pub label: String,
    /// Whether it can be pressed. If not, it is dim.
    pub is_enabled: bool,
}

impl Button {
    /// A button that says `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), is_enabled: true }
    }

    /// Whether it can be pressed.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// Between the frame and the cursor's band.
const EDGE: Vec2 = vec2(3.0, 2.0);

impl Widget for Button {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        ui.text_size(&self.label) + (EDGE + vec2(ui.theme.indent(), 0.0)) * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        let inside = inset(ui.area(), EDGE);
        ui.frame(&ui.theme.button, ui.area());
        if ui.is_focused {
            ui.highlight(inside);
        }
        let color = if self.is_enabled { ui.theme.text.color } else { ui.theme.dim };
        ui.line(&self.label, inside, TextAlign::Center, color);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        match gesture {
            Gesture::Confirm | Gesture::Click(_) if self.is_enabled => Response::Chosen,
            Gesture::Confirm | Gesture::Click(_) => Response::Refused,
            _ => Response::Ignored,
        }
    }
}

impl Control for Button {
    type Value = ();

    fn value(&self) -> Option<()> {
        Some(())
    }
}
