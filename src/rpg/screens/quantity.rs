//! Asking how many to buy or sell.

use super::paint::{plain, rule, trailing};
use crate::{
    geom::{Direction, Rect, Vec2, vec2},
    text::TextAlign,
    ui::{
        Control, Gesture, Response, Ui, Widget,
        painter::{cut_left, cut_right, cut_top, inset},
    },
};

/// How far left and right change the number.
const LEAP: u32 = 10;

/// A panel with a count and what it comes to. It yields `None` if the player backs out.
pub(super) struct Quantity {
    name: String,
    count: u32,
    most: u32,
    price: u32,
    currency: String,
    /// The buttons for fewer, for more and for going ahead, and their labels, as last painted.
    parts: [Rect; 3],
    labels: [String; 3],
}

impl Quantity {
    pub fn new(name: String, most: u32, price: u32, currency: String) -> Self {
        Self {
            name,
            count: 1,
            most: most.max(1),
            price,
            currency,
            parts: Default::default(),
            labels: Default::default(),
        }
    }

    /// A step of one comes round at the ends, and a leap stops there.
    fn change(&mut self, is_more: bool, by: u32) -> Response {
        let before = self.count;
        self.count = match is_more {
            true if before == self.most && by == 1 => 1,
            false if before == 1 && by == 1 => self.most,
            true => before.saturating_add(by).min(self.most),
            false => before.saturating_sub(by).max(1),
        };
        Response::changed_if(self.count != before)
    }
}

impl Widget for Quantity {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(150.0, ui.line_height() * 3.0 + 18.0) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        let (mut inside, line) = (inset(ui.area(), ui.theme.padding), ui.line_height());
        ui.frame(&ui.theme.panel, ui.area());
        plain(ui, &self.name, cut_top(&mut inside, line));
        rule(ui, &mut inside);
        let mut row = cut_top(&mut inside, line + 4.0);
        let total = u64::from(self.price) * u64::from(self.count);
        let mut counter = cut_left(&mut row, 68.0);
        trailing(ui, format!("{total} {}", self.currency).trim_end(), &mut row, ui.theme.accent);
        let (fewer, more) = (cut_left(&mut counter, 18.0), cut_right(&mut counter, 18.0));
        for (area, sign) in [(fewer, "-"), (more, "+")] {
            ui.frame(&ui.theme.button, area);
            ui.line(sign, area, TextAlign::Center, ui.theme.text.color);
        }
        ui.line(&format!("x{}", self.count), counter, TextAlign::Center, ui.theme.text.color);
        let button = Rect { min: inside.min + vec2(40.0, 4.0), max: inside.max - vec2(40.0, 1.0) };
        ui.frame(&ui.theme.button, button);
        ui.highlight(button.grown(-2.0));
        self.labels = ["-".into(), "+".into(), ui.translation.text("shop-ok")];
        ui.line(&self.labels[2], button, TextAlign::Center, ui.theme.text.color);
        self.parts = [fewer, more, button];
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        match gesture {
            Gesture::Confirm => Response::Chosen,
            Gesture::Cancel | Gesture::ClickOutside => Response::Cancelled,
            Gesture::Step(way @ (Direction::Up | Direction::Down)) => self.change(way == Direction::Up, 1),
            Gesture::Step(way) => self.change(way == Direction::Right, LEAP),
            Gesture::Scroll(notches) => self.change(notches < 0, 1),
            Gesture::Click(point) => match self.parts.iter().position(|part| part.contains(point)) {
                Some(2) => Response::Chosen,
                Some(side) => self.change(side == 1, 1),
                None => Response::Ignored,
            },
            _ => Response::Ignored,
        }
    }

    fn cursor(&self) -> Option<Rect> {
        Some(self.parts[2])
    }

    fn locate(&self, label: &str) -> Option<Rect> {
        self.labels.iter().position(|own| own == label).map(|part| self.parts[part])
    }
}

impl Control for Quantity {
    type Value = Option<u32>;

    fn value(&self) -> Option<Option<u32>> {
        Some(Some(self.count))
    }

    fn cancel_value(&self) -> Option<Option<u32>> {
        Some(None)
    }
}
