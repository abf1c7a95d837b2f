//! Choosing a number digit by digit.

use crate::{
    Color,
    geom::{Affine2, Direction, Rect, Vec2, vec2},
    scene::{Collage, Piece},
    text::TextAlign,
    ui::{Control, Gesture, Response, Ui, Widget, painter::inset},
};
use std::ops::RangeInclusive;

/// A panel of digits, which yields a number. Left and right pick a digit; up, down, the wheel and its arrows change it;
/// confirm, or a click on the digits, chooses.
///
/// A step that would leave the range stops at its end, and one more comes round from the other end.
///
/// ```
/// # use tallgrass::{prelude::*, ui::NumberPicker};
/// async fn buy(s: &Script) -> u32 {
///     s.ask("How many?", NumberPicker::new(1..=99).cancellable()).await.unwrap_or(0)
/// }
/// ```
#[must_use = "a number picker does nothing until it is given to `Script::ask` or `Context::show`"]
pub struct NumberPicker<T = u32> {
    number: u32,
    least: u32,
    most: u32,
    /// The power of ten that the cursor is on.
    place: u32,
    wrap: fn(u32) -> T,
    cancel: Option<T>,
    /// Each digit with its two arrows, by place, as last painted.
    columns: Vec<Rect>,
}

impl NumberPicker {
    /// Starts at the least number of the range, with the cursor on the ones. An empty range offers only its start.
    pub fn new(range: RangeInclusive<u32>) -> Self {
        let (least, most) = (*range.start(), *range.end().max(range.start()));
        Self { number: least, least, most, place: 0, wrap: |number| number, cancel: None, columns: Vec::new() }
    }

    /// Lets the player back out, which yields `None`.
    pub fn cancellable(self) -> NumberPicker<Option<u32>> {
        let Self { number, least, most, place, columns, .. } = self;
        NumberPicker { number, least, most, place, wrap: Some, cancel: Some(None), columns }
    }
}

impl<T> NumberPicker<T> {
    /// Starts at this number, or at the nearest in the range.
    pub fn starting_at(self, number: u32) -> Self {
        Self { number: number.clamp(self.least, self.most), ..self }
    }

    fn places(&self) -> u32 {
        self.most.max(1).ilog10() + 1
    }

    fn turn(&mut self, is_up: bool) -> bool {
        let (before, step) = (self.number, 10u32.pow(self.place));
        self.number = match is_up {
            true if before == self.most => self.least,
            false if before == self.least => self.most,
            true => before.saturating_add(step).min(self.most),
            false => before.saturating_sub(step).max(self.least),
        };
        self.number != before
    }

    fn go_to(&mut self, place: Option<u32>) -> bool {
        place.filter(|&place| place < self.places() && place != self.place).map(|place| self.place = place).is_some()
    }

    fn place_at(&self, point: Vec2) -> Option<u32> {
        (0..).zip(&self.columns).find(|(_, column)| column.contains(point)).map(|(place, _)| place)
    }
}

/// The size of a digit with its arrows, and the height of the room for one arrow.
fn column_size(ui: &mut Ui) -> (Vec2, f32) {
    let (digit, arrow) = (ui.text_size("0"), ui.theme.more.size().as_vec2() + 4.0);
    (vec2(arrow.x.max(digit.x + 4.0), digit.y + arrow.y * 2.0), arrow.y)
}

impl<T: Clone + 'static> Widget for NumberPicker<T> {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        column_size(ui).0 * vec2(self.places() as f32, 1.0) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        ui.frame(&ui.theme.panel, ui.area());
        let ((size, arrow_height), places) = (column_size(ui), self.places());
        let top_left = ((ui.size - size * vec2(places as f32, 1.0)) / 2.0).floor();
        // Digits run from left to right in every script, so a mirrored theme must not mirror them.
        let across = |place| if ui.theme.right_to_left { place } else { places - 1 - place };
        let column = |place| Rect::new(top_left + vec2(across(place) as f32 * size.x, 0.0), size);
        self.columns = (0..places).map(column).collect();
        for (place, &column) in (0..).zip(&self.columns) {
            let (cell, is_current) = (inset(column, vec2(0.0, arrow_height)), place == self.place && ui.is_focused);
            ui.rect(cell, if is_current { ui.theme.highlight } else { Color::TRANSPARENT });
            let leading = self.number / 10u32.pow(place);
            let color = if leading == 0 && place > 0 { ui.theme.dim } else { ui.theme.text.color };
            ui.line(&(leading % 10).to_string(), cell, TextAlign::Center, color);
            paint_arrows(ui, column, Color::WHITE.with_alpha(if is_current { 255 } else { 90 }));
        }
        // It reads as one number, not as its digits.
        ui.words = vec![(self.number.to_string(), ui.area())];
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, ui: &mut Ui, gesture: Gesture) -> Response {
        let higher = if ui.theme.right_to_left { Direction::Right } else { Direction::Left };
        Response::changed_if(match gesture {
            Gesture::Confirm => return Response::Chosen,
            Gesture::Cancel if self.cancel.is_some() => return Response::Cancelled,
            Gesture::Step(way @ (Direction::Up | Direction::Down)) => self.turn(way == Direction::Up),
            Gesture::Step(way) => self.go_to(self.place.checked_add_signed(if way == higher { 1 } else { -1 })),
            Gesture::Scroll(notch) => self.turn(notch < 0),
            Gesture::Hover(point) | Gesture::Press(point) => self.go_to(self.place_at(point)),
            Gesture::Click(point) if self.place_at(point).is_some() => {
                let below_middle = point.y - ui.size.y / 2.0;
                if below_middle.abs() <= ui.line_height() / 2.0 {
                    return Response::Chosen;
                }
                self.turn(below_middle < 0.0)
            }
            _ => false,
        })
    }
}

/// The theme's arrow at the foot of a column, and upside down at its head.
fn paint_arrows(ui: &mut Ui, column: Rect, color: Color) {
    let (image, bounds) = (&ui.theme.more, Rect::new(Vec2::ZERO, column.size()));
    let size = image.size().as_vec2();
    let left = ((bounds.max.x - size.x) / 2.0).floor();
    let down = Affine2::from_translation(vec2(left, bounds.max.y - size.y - 2.0));
    let up = Affine2::from_translation(vec2(left, size.y + 2.0)) * Affine2::from_scale(vec2(1.0, -1.0));
    let pieces = [up, down].map(|transform| Piece { image: image.clone(), transform, color }).into();
    ui.shape(Collage { pieces, bounds }, column, Color::WHITE);
}

impl<T: Clone + 'static> Control for NumberPicker<T> {
    type Value = T;

    fn value(&self) -> Option<T> {
        Some((self.wrap)(self.number))
    }

    fn cancel_value(&self) -> Option<T> {
        self.cancel.clone()
    }
}
