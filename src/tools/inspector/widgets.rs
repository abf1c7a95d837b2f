//! Widgets that are denser than a game's, and made for a mouse.

use super::Act;
use crate::{
    Color,
    geom::{Rect, Vec2, vec2},
    text::TextAlign,
    ui::{
        Control, Gesture, Response, Ui, Widget,
        painter::{cut_left, cut_right, inset},
    },
};

/// The height of a line, in pixels.
pub(super) const LINE: f32 = 14.0;
const INDENT: f32 = 8.0;
const SCROLL_BAR: f32 = 6.0;
const LINES_PER_NOTCH: isize = 3;

/// A row of small buttons. Each has a label, is on or off, and asks for something.
#[derive(Default)]
pub(super) struct Strip {
    pub buttons: Vec<(&'static str, bool, Act)>,
    /// Where each was painted.
    areas: Vec<Rect>,
    clicked: Option<Act>,
}

impl Widget for Strip {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(0.0, LINE + 2.0)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let widths: Vec<_> = self.buttons.iter().map(|button| ui.text_size(button.0).x).collect();
        let spare = (ui.size.x + 1.0 - widths.iter().sum::<f32>()) / widths.len() as f32;
        let mut rest = ui.area();
        self.areas.clear();
        for (&(label, is_on, _), width) in self.buttons.iter().zip(widths) {
            let Rect { min, max } = cut_left(&mut rest, width + spare);
            let area = Rect { min: min.round(), max: max.round() - Vec2::X };
            ui.rect(area, if is_on { ui.theme.accent } else { ui.theme.trough });
            ui.line(label, area, TextAlign::Center, if is_on { ui.theme.outline } else { ui.theme.text.color });
            self.areas.push(area);
        }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        let Gesture::Press(point) = gesture else { return Response::Ignored };
        let button = self.areas.iter().zip(&self.buttons).find(|(area, _)| area.contains(point));
        self.clicked = button.map(|(_, button)| button.2.clone());
        Response::Chosen
    }
}

impl Control for Strip {
    type Value = Act;

    fn value(&self) -> Option<Act> {
        self.clicked.clone()
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Ink {
    #[default]
    Plain,
    Dim,
    Heading,
}

/// A name on the left and a value on the right.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Line {
    pub name: String,
    pub value: String,
    pub ink: Ink,
    pub depth: usize,
    pub is_selected: bool,
    /// The sign before the name, and what a click on that asks for.
    pub fold: Option<(&'static str, Option<Act>)>,
    pub act: Option<Act>,
}

impl Line {
    pub fn new(name: impl ToString, value: impl ToString) -> Self {
        Self { name: name.to_string(), value: value.to_string(), ..Self::default() }
    }

    pub fn heading(name: impl ToString, value: impl ToString) -> Self {
        Self { ink: Ink::Heading, ..Self::new(name, value) }
    }

    pub fn note(words: impl ToString) -> Self {
        Self { ink: Ink::Dim, ..Self::new(words, "") }
    }

    pub fn indented(self) -> Self {
        Self { depth: 1, ..self }
    }

    fn indent(&self, width: f32) -> f32 {
        (self.depth as f32 * INDENT).min(width / 2.0)
    }
}

/// Lines that scroll. It holds only those that are in view.
#[derive(Default)]
pub(super) struct List {
    pub lines: Vec<Line>,
    /// The place of the first in view, among how many.
    pub first: usize,
    pub total: usize,
    clicked: Option<Act>,
    is_bar_held: bool,
}

impl Widget for List {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(0.0, self.lines.len() as f32 * LINE)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let (mut area, theme) = (ui.area(), ui.theme);
        if self.total > self.lines.len() {
            let track = inset(cut_right(&mut area, SCROLL_BAR), Vec2::X);
            let height = (ui.size.y * self.lines.len() as f32 / self.total as f32).round().max(8.0);
            let top = (ui.size.y - height) * self.first as f32 / (self.total - self.lines.len()) as f32;
            ui.rect(track, theme.trough);
            ui.rect(Rect::new(track.min + Vec2::Y * top, track.size().with_y(height)), theme.dim);
        }
        for (index, line) in self.lines.iter().enumerate() {
            let mut row = Rect::new(vec2(0.0, index as f32 * LINE), vec2(area.size().x, LINE));
            if line.is_selected {
                ui.rect(row, theme.highlight);
            }
            row = inset(row, vec2(2.0, 0.0));
            cut_left(&mut row, line.indent(ui.size.x));
            if let Some((sign, _)) = line.fold {
                ui.line(sign, cut_left(&mut row, INDENT + 2.0), TextAlign::Start, theme.accent);
            }
            let (name, value) = match line.ink {
                Ink::Plain => (theme.text.color, theme.bar),
                Ink::Dim => (theme.dim, theme.dim),
                Ink::Heading => (theme.accent, theme.dim),
            };
            // When they do not both fit, each is sure of half.
            let room = (row.size().x - ui.text_size(&line.name).x - INDENT).max(row.size().x / 2.0);
            if !line.value.is_empty() {
                let width = ui.text_size(&line.value).x.min(room);
                ui.line(&line.value, cut_right(&mut row, width), TextAlign::End, value);
            }
            ui.line(&line.name, row, TextAlign::Start, name);
        }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, ui: &mut Ui, gesture: Gesture) -> Response {
        let last = self.total.saturating_sub(self.lines.len());
        if let Gesture::Press(point) = gesture {
            self.is_bar_held = last > 0 && point.x >= ui.size.x - SCROLL_BAR;
        }
        self.first = match gesture {
            Gesture::Scroll(notches) => self.first.saturating_add_signed(notches as isize * LINES_PER_NOTCH),
            Gesture::Press(point) | Gesture::Drag(point) if self.is_bar_held => {
                (point.y / ui.size.y * self.total as f32 - self.lines.len() as f32 / 2.0) as usize
            }
            Gesture::Press(point) => {
                self.clicked = self.lines.get((point.y / LINE) as usize).and_then(|line| match &line.fold {
                    Some((_, Some(fold))) if point.x < line.indent(ui.size.x) + INDENT + 4.0 => Some(fold.clone()),
                    _ => line.act.clone(),
                });
                return Response::Chosen;
            }
            _ => return Response::Ignored,
        }
        .min(last);
        Response::Repaint
    }
}

impl Control for List {
    type Value = Act;

    fn value(&self) -> Option<Act> {
        self.clicked.clone()
    }
}

/// The milliseconds of each frame's ticks, with those of its drawing on top. A line marks a sixtieth of a second.
#[derive(Default)]
pub(super) struct Graph(pub Vec<[f32; 2]>);

impl Graph {
    pub const FRAMES: usize = 120;
    pub const HEIGHT: f32 = 40.0;
    const PIXELS_PER_MS: f32 = 1.8;
}

impl Widget for Graph {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(0.0, Self::HEIGHT)
    }

    fn paint(&mut self, ui: &mut Ui) {
        ui.rect(ui.area(), ui.theme.outline);
        let edge = |frame: usize, width: f32| (frame as f32 * width / Self::FRAMES as f32).round();
        for (frame, times) in self.0.iter().enumerate() {
            let mut foot = Self::HEIGHT;
            for (time, color) in times.iter().zip([ui.theme.accent, ui.theme.bar]) {
                let top = (foot - (time * Self::PIXELS_PER_MS).ceil()).max(0.0);
                ui.rect(
                    Rect { min: vec2(edge(frame, ui.size.x), top), max: vec2(edge(frame + 1, ui.size.x), foot) },
                    color,
                );
                foot = top;
            }
        }
        let budget = Self::HEIGHT - 1000.0 / 60.0 * Self::PIXELS_PER_MS;
        ui.rect(Rect::new(vec2(0.0, budget), vec2(ui.size.x, 1.0)), Color::WHITE.with_alpha(90));
    }
}
