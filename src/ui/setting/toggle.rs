use super::{measure_row, paint_knob, paint_row};
use crate::{
    geom::{Direction, Vec2, vec2},
    ui::{Control, Gesture, Response, Ui, Widget, painter::aligned},
};

const SWITCH: Vec2 = vec2(20.0, 8.0);

/// A labelled switch. Confirm or a click flips it, right turns it on and left off.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Toggle};
/// # fn update(cx: &mut Context, toggle: WidgetId<Toggle>) {
/// if let Some(is_on) = cx.changed(toggle) {
///     cx.settings.fullscreen = is_on;
/// }
/// # }
/// ```
pub struct Toggle {
    /// Whether it is on.
    pub value: bool,
    label: String,
}

impl Toggle {
    /// A switch that starts at `value`.
    pub fn new(label: impl Into<String>, value: bool) -> Self {
        Self { value, label: label.into() }
    }
}

impl Widget for Toggle {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        measure_row(ui, &self.label, SWITCH.x)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let track = aligned(SWITCH, paint_row(ui, &self.label, SWITCH.x), 0.0);
        ui.bar(track, self.value.into(), ui.theme.bar);
        paint_knob(ui, aligned(vec2(9.0, 10.0), track, self.value.into()));
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        let value = match gesture {
            Gesture::Confirm | Gesture::Click(_) => !self.value,
            Gesture::Step(Direction::Left) => false,
            Gesture::Step(Direction::Right) => true,
            _ => self.value,
        };
        Response::changed_if(std::mem::replace(&mut self.value, value) != value)
    }
}

impl Control for Toggle {
    type Value = bool;

    fn value(&self) -> Option<bool> {
        Some(self.value)
    }
}
