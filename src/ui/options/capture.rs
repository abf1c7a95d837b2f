//! Waiting for the button that the player wants an action on.

use crate::{
    Ticks,
    geom::{Rect, Vec2, vec2},
    input::Button,
    secs,
    text::TextAlign,
    ui::{Control, Response, Ui, Widget, painter::inset},
};

/// Every key and pad button is an answer, so the way out is to wait this long, or to use the mouse or a finger.
const PATIENCE: Ticks = secs(5.0);

pub(super) struct Capture {
    lines: [String; 2],
    waited: u32,
    button: Option<Button>,
}

impl Capture {
    pub fn new(lines: [&str; 2]) -> Self {
        Self { lines: lines.map(String::from), waited: 0, button: None }
    }
}

impl Widget for Capture {
    fn prepare(&mut self, ui: &mut Ui) {
        // Starts the wait in the tick that opens it.
        if self.waited == 0 {
            ui.input.capture();
        }
    }

    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let width = self.lines.iter().fold(96.0, |width, line| ui.text_size(line).x.max(width));
        vec2(width, 2.0 * ui.line_height() + 8.0) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        let (inside, line) = (inset(ui.area(), ui.theme.padding), ui.line_height());
        let strip = |top, height| Rect::new(inside.min + vec2(0.0, top), inside.size().with_y(height));
        ui.frame(&ui.theme.panel, ui.area());
        ui.line(&self.lines[0], strip(0.0, line), TextAlign::Center, ui.theme.text.color);
        ui.line(&self.lines[1], strip(line, line), TextAlign::Center, ui.theme.accent);
        ui.bar(strip(2.0 * line + 2.0, 5.0), 1.0 - self.waited as f32 / PATIENCE.0 as f32, ui.theme.bar);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        self.waited += 1;
        if self.waited >= PATIENCE.0 {
            return Response::Cancelled;
        }
        self.button = ui.input.capture();
        match self.button {
            Some(Button::Key(_) | Button::Pad(_)) => Response::Chosen,
            Some(_) => Response::Cancelled,
            None => Response::Repaint,
        }
    }
}

impl Control for Capture {
    type Value = Option<Button>;

    fn value(&self) -> Option<Self::Value> {
        Some(self.button)
    }

    fn cancel_value(&self) -> Option<Self::Value> {
        Some(None)
    }
}
