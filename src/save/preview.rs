//! The card beside the list of slots.

use super::thumbnail;
use crate::{
    Color, Image,
    geom::{Rect, Vec2, vec2},
    text::TextAlign,
    ui::{Ui, Widget},
};

/// Under the picture, in pixels.
const GAP: f32 = 3.0;
/// How much wider than its picture the card is on each side.
const SIDE: f32 = 8.0;

/// A save's picture, with two lines under it. Its size is the same whatever it shows.
#[derive(Default)]
pub(super) struct Preview {
    pub picture: Option<Image>,
    /// Written in the place of the picture, for a slot with nothing to load.
    pub stand_in: String,
    pub heading: String,
    pub detail: String,
}

fn frame_size(ui: &Ui) -> Vec2 {
    thumbnail::size(ui.scene.size()).as_vec2() + 2.0
}

impl Widget for Preview {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        frame_size(ui) + vec2(2.0 * SIDE, GAP + 2.0 * ui.line_height())
    }

    fn paint(&mut self, ui: &mut Ui) {
        let size = frame_size(ui);
        let frame = Rect::new(vec2(((ui.size.x - size.x) / 2.0).floor(), 0.0), size);
        if let Some(picture) = &self.picture {
            ui.rect(frame, ui.theme.outline);
            ui.image(picture, frame, Color::WHITE);
        } else {
            ui.rect(frame, ui.theme.dim.with_alpha(56));
        }
        if !self.stand_in.is_empty() {
            ui.line(&self.stand_in, frame.grown(-2.0), TextAlign::Center, ui.theme.dim);
        }
        let line = vec2(ui.size.x, ui.line_height());
        let row = |index: f32| Rect::new(vec2(0.0, size.y + GAP + index * line.y), line);
        ui.line(&self.heading, row(0.0), TextAlign::Center, ui.theme.accent);
        ui.line(&self.detail, row(1.0), TextAlign::Center, ui.theme.text.color);
    }
}
