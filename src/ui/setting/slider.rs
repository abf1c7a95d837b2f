use super::{measure_row, paint_knob, paint_row, usual_width};
use crate::{
    geom::{Direction, Rect, Vec2, vec2},
    text::TextAlign,
    ui::{
        Control, Gesture, Response, Ui, Widget,
        painter::{aligned, cut_left},
    },
};
use glam::FloatExt;
use std::ops::RangeInclusive;

const TRACK: Vec2 = vec2(65.0, 6.0);
const KNOB: Vec2 = vec2(5.0, 10.0);
/// The space between the track and the number, which is also how near the pointer must be to take hold.
const REACH: f32 = 4.0;

/// A labelled number on a track. Left and right move it a step, and the pointer drags it.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Slider};
/// # fn enter(cx: &mut Context) {
/// let music = cx.show(Slider::new("Music", cx.settings.music_volume, 0.0..=1.0).percent());
/// let party = cx.show(Slider::new("Party size", 3.0, 1.0..=6.0).steps(5));
/// # }
/// ```
pub struct Slider {
    /// Where it stands.
    pub value: f32,
    label: String,
    range: (f32, f32),
    steps: f32,
    is_percent: bool,
    /// As last painted.
    track: Rect,
    is_gripped: bool,
}

impl Slider {
    /// A slider that starts at `value`, and crosses `range` in ten steps.
    pub fn new(label: impl Into<String>, value: f32, range: RangeInclusive<f32>) -> Self {
        let (label, range, track) = (label.into(), range.into_inner(), Rect::default());
        Self { value, label, range, steps: 10.0, is_percent: false, track, is_gripped: false }
    }

    /// How many steps lead from one end to the other.
    pub fn steps(self, steps: u16) -> Self {
        Self { steps: steps.max(1).into(), ..self }
    }

    /// Shows 0.5 as 50%.
    pub fn percent(self) -> Self {
        Self { is_percent: true, ..self }
    }

    /// How far along it is, from 0 to 1.
    fn share(&self) -> f32 {
        let share = f32::inverse_lerp(self.range.0, self.range.1, self.value);
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }

    fn at_step(&self, step: f32) -> f32 {
        let step = step.round().clamp(0.0, self.steps);
        (self.range.0 * (self.steps - step) + self.range.1 * step) / self.steps
    }

    fn shown(&self, value: f32) -> String {
        let hundredths = (value * 100.0).round();
        if self.is_percent { format!("{hundredths}%") } else { (hundredths / 100.0).to_string() }
    }

    /// The width of the track and the number. It is the same at every value, so that the track stands still.
    fn width(&self, ui: &mut Ui) -> f32 {
        let numbers = [0.0, 1.0, self.steps - 1.0, self.steps].map(|step| self.shown(self.at_step(step)));
        numbers.iter().fold(usual_width(ui), |width, number| width.max(TRACK.x + REACH + ui.text_size(number).x))
    }
}

impl Widget for Slider {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let width = self.width(ui);
        measure_row(ui, &self.label, width)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let width = self.width(ui);
        let mut area = paint_row(ui, &self.label, width);
        self.track = aligned(TRACK, cut_left(&mut area, TRACK.x), 0.0);
        ui.bar(self.track, self.share(), ui.theme.bar);
        paint_knob(ui, aligned(KNOB, self.track, self.share()));
        ui.line(&self.shown(self.value), area, TextAlign::End, ui.theme.accent);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        if let Gesture::Press(point) = gesture {
            self.is_gripped = self.track.grown(REACH).contains(point);
        }
        let step = match gesture {
            Gesture::Step(Direction::Left) => self.share() * self.steps - 1.0,
            Gesture::Step(Direction::Right) => self.share() * self.steps + 1.0,
            Gesture::Press(point) | Gesture::Drag(point) if self.is_gripped => {
                (point.x - self.track.min.x - KNOB.x / 2.0) / (TRACK.x - KNOB.x) * self.steps
            }
            _ => return Response::Ignored,
        };
        let value = self.at_step(step);
        Response::changed_if(std::mem::replace(&mut self.value, value) != value)
    }
}

impl Control for Slider {
    type Value = f32;

    fn value(&self) -> Option<f32> {
        Some(self.value)
    }
}
