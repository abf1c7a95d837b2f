//! A widget of the game's own: a rating out of five.

use tallgrass::{
    prelude::*,
    ui::{Control, Gesture, Response, Ui, Widget},
};

const MOST: u8 = 5;
const PITCH: f32 = 12.0;
const STAR: [u16; 9] = [0x010, 0x010, 0x038, 0x1ff, 0x0fe, 0x07c, 0x07c, 0x0ee, 0x0c6];

pub struct Stars {
    label: String,
    count: u8,
    image: Image,
}

impl Stars {
    pub fn new(label: String, count: u8) -> Self {
        let pixel = |at: UVec2| if STAR[at.y as usize] >> at.x & 1 == 1 { Color::WHITE } else { Color::TRANSPARENT };
        Self { label, count, image: Image::from_fn(uvec2(9, 9), pixel) }
    }
}

/// Where a star is, counted from 0.
fn place(ui: &Ui, star: u8) -> Rect {
    Rect::new(vec2(ui.size.x - 2.0 - f32::from(MOST - star) * PITCH, 0.0), vec2(PITCH, ui.size.y))
}

impl Widget for Stars {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        ui.text_size(&self.label) + vec2(ui.theme.indent() + f32::from(MOST + 1) * PITCH, 0.0)
    }

    fn paint(&mut self, ui: &mut Ui) {
        if ui.is_focused {
            ui.highlight(ui.area());
        }
        let label = Rect { min: vec2(ui.theme.indent(), 0.0), max: ui.size };
        ui.line(&self.label, label, TextAlign::Start, ui.theme.text.color);
        for star in 0..MOST {
            ui.image(&self.image, place(ui, star), if star < self.count { ui.theme.accent } else { ui.theme.trough });
        }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, ui: &mut Ui, gesture: Gesture) -> Response {
        let count = match gesture {
            Gesture::Step(Direction::Left) => self.count.saturating_sub(1),
            Gesture::Step(Direction::Right) => MOST.min(self.count + 1),
            Gesture::Click(point) => (0..MOST).find(|&star| point.x < place(ui, star).min.x).unwrap_or(MOST),
            _ => self.count,
        };
        Response::changed_if(std::mem::replace(&mut self.count, count) != count)
    }
}

impl Control for Stars {
    type Value = u8;

    fn value(&self) -> Option<u8> {
        Some(self.count)
    }
}
