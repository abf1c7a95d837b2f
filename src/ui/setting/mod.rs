//! Rows with a label at one end and a value at the other. Each yields through `Context::changed`.

mod picker;
mod slider;
mod toggle;

pub use picker::Picker;
pub use slider::Slider;
pub use toggle::Toggle;

use super::{Ui, painter::cut_right};
use crate::{
    Color,
    geom::{Rect, Vec2, vec2},
    text::TextAlign,
};

/// The least space between the label and the value.
const GAP: f32 = 10.0;
/// The space after the value.
const TAIL: f32 = 3.0;

/// The least width of a slider's or a picker's value, so that those in a column line up.
fn usual_width(ui: &mut Ui) -> f32 {
    70.0 + ui.text_size("-0.00").x.max(ui.text_size("100%").x)
}

/// The size of a row whose value is `width` wide.
fn measure_row(ui: &mut Ui, label: &str, width: f32) -> Vec2 {
    ui.text_size(label) + vec2(ui.theme.indent() + GAP + width + TAIL, 0.0)
}

/// Paints the cursor and the label, and gives the place for the value.
fn paint_row(ui: &mut Ui, label: &str, width: f32) -> Rect {
    let mut area = ui.area();
    if ui.is_focused {
        ui.highlight(area);
    }
    (area.min.x, area.max.x) = (ui.theme.indent(), area.max.x - TAIL);
    let value = cut_right(&mut area, width);
    ui.line(label, area, TextAlign::Start, ui.theme.text.color);
    value
}

fn paint_knob(ui: &mut Ui, area: Rect) {
    let face = area.grown(-1.0);
    ui.rect(area, ui.theme.outline);
    ui.rect(face, Color::WHITE.lerp(ui.theme.trough, 0.35));
    ui.rect(Rect { max: face.max - 1.0, ..face }, Color::WHITE);
}
