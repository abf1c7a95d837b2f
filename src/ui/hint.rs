//! Telling the player which button to press.

use super::{Response, Ui, Widget, painter::cut_left};
use crate::{
    geom::{Vec2, vec2},
    input::Action,
    text::TextAlign,
};

/// The space on each side of a button's name, and after its cap.
const SPACE: f32 = 4.0;

/// The button of an action on the device in use, and what it does. It follows the player from keys to pad and back.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Hint};
/// # fn enter(cx: &mut Context) {
/// cx.show(Hint::new(Action::Confirm, "Talk").anchor(Anchor::BottomRight));
/// # }
/// ```
pub struct Hint {
    /// What the button does.
    pub label: String,
    action: Action,
    button: String,
}

impl Hint {
    /// Shows the button of `action` before `label`.
    pub fn new(action: Action, label: impl Into<String>) -> Self {
        Self { label: label.into(), action, button: String::new() }
    }

    fn cap_width(&self, ui: &mut Ui) -> f32 {
        (ui.text_size(ui.translation.word(&self.button)).x + 2.0 * SPACE).max(ui.line_height() + 2.0)
    }
}

impl Widget for Hint {
    fn prepare(&mut self, ui: &mut Ui) {
        self.button = ui.input.prompt(self.action);
    }

    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        ui.text_size(&self.label) + vec2(self.cap_width(ui) + SPACE, 2.0)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let mut area = ui.area();
        let cap = cut_left(&mut area, self.cap_width(ui));
        area.min.x += SPACE;
        ui.frame(&ui.theme.button, cap);
        ui.line(ui.translation.word(&self.button), cap, TextAlign::Center, ui.theme.accent);
        ui.line(&self.label, area, TextAlign::Start, ui.theme.text.color);
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        Response::repaint_if(self.button != ui.input.prompt(self.action))
    }
}
