use super::{measure_row, paint_row, usual_width};
use crate::{
    geom::{Direction, Rect, Vec2},
    text::TextAlign,
    ui::{
        Control, Gesture, Response, Ui, Widget,
        painter::{cut_left, cut_right},
    },
};

/// The width kept for each arrow.
const ARROW: f32 = 10.0;

/// A labelled choice of a few values, shown one at a time. Left and right go through them, and so do confirm and clicks.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Picker};
/// # fn enter(cx: &mut Context) {
/// let lives = cx.show(Picker::new("Difficulty", 3, [("Easy", 5), ("Normal", 3), ("Hard", 1)]));
/// # }
/// ```
pub struct Picker<T> {
    /// Where it stands. A value that is not among the choices shows as the first of them.
    pub value: T,
    label: String,
    choices: Vec<(String, T)>,
    /// The arrow that leads back, as last painted.
    back: Rect,
}

impl<T: Clone + PartialEq + 'static> Picker<T> {
    /// A picker that starts at `value`, among pairs of a name and a value.
    pub fn new(label: impl Into<String>, value: T, choices: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        let choices = choices.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self { value, label: label.into(), choices, back: Rect::default() }
    }

    fn index(&self) -> usize {
        self.choices.iter().position(|choice| choice.1 == self.value).unwrap_or(0)
    }

    fn width(&self, ui: &mut Ui) -> f32 {
        self.choices.iter().fold(usual_width(ui), |width, choice| width.max(2.0 * ARROW + ui.text_size(&choice.0).x))
    }
}

impl<T: Clone + PartialEq + 'static> Widget for Picker<T> {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let width = self.width(ui);
        measure_row(ui, &self.label, width)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let (width, index) = (self.width(ui), self.index());
        let mut area = paint_row(ui, &self.label, width);
        let color = |leads_on| if leads_on { ui.theme.text.color } else { ui.theme.rule() };
        let colors = (color(index > 0), color(index + 1 < self.choices.len()));
        self.back = cut_left(&mut area, ARROW);
        ui.arrow(Direction::Left, self.back, colors.0);
        ui.arrow(Direction::Right, cut_right(&mut area, ARROW), colors.1);
        ui.line(self.choices.get(index).map_or("", |choice| &choice.0), area, TextAlign::Center, ui.theme.accent);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        let index = match gesture {
            Gesture::Step(Direction::Left) => self.index().checked_sub(1),
            Gesture::Step(Direction::Right) => Some(self.index() + 1),
            Gesture::Click(point) if self.back.grown(3.0).contains(point) => self.index().checked_sub(1),
            Gesture::Confirm | Gesture::Click(_) => (self.index() + 1).checked_rem(self.choices.len()),
            _ => None,
        };
        let Some((_, value)) = index.and_then(|index| self.choices.get(index)) else { return Response::Ignored };
        self.value = value.clone();
        Response::Changed
    }
}

impl<T: Clone + PartialEq + 'static> Control for Picker<T> {
    type Value = T;

    fn value(&self) -> Option<T> {
        Some(self.value.clone())
    }
}
