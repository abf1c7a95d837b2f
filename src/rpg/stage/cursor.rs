//! Pointing at a fighter on the field.

use crate::{
    Color,
    geom::{Direction, Rect, Vec2, vec2},
    rpg::scenery::stand_ins::INK,
    text::{TextAlign, TextStyle},
    ui::{Control, Gesture, Layout, Length, Response, Theme, Ui, Widget},
};

/// One who can be pointed at.
pub(super) struct Mark {
    pub name: String,
    /// Its picture on the screen.
    pub area: Rect,
}

/// A widget over the whole screen, which yields the index of a mark, or `None` if the player backs out.
pub(super) struct Cursor {
    marks: Vec<Mark>,
    index: usize,
    age: u32,
}

impl Cursor {
    /// `marks` must not be empty.
    pub fn new(mut marks: Vec<Mark>, index: usize, theme: &Theme, screen: Vec2) -> Self {
        // Widgets are mirrored for such a language and fighters are not, so this undoes it.
        for Mark { area, .. } in marks.iter_mut().filter(|_| theme.right_to_left) {
            *area = Rect::new(vec2(screen.x - area.max.x, area.min.y), area.size());
        }
        Self { marks, index, age: 0 }
    }

    /// A dot on a mark. No two are level, so that up and down alone reach every one.
    fn dot(&self, index: usize) -> Rect {
        let area = self.marks[index].area;
        Rect::new(vec2(area.center().x, area.max.y - 12.0 + index as f32).round(), Vec2::ONE)
    }

    /// Goes to the next mark that way, or round to the farthest the other way.
    fn step(&mut self, direction: Direction) -> usize {
        let way = direction.step().as_vec2();
        let mut order: Vec<_> = (0..self.marks.len()).collect();
        order.sort_by(|&a, &b| self.dot(a).min.dot(way).total_cmp(&self.dot(b).min.dot(way)));
        let place = order.iter().position(|&index| index == self.index).unwrap_or(0);
        order[(place + 1) % order.len()]
    }

    /// Of the pictures under a point, the one whose dot is nearest.
    fn at(&self, point: Vec2) -> Option<usize> {
        let distance = |&index: &usize| self.dot(index).min.distance(point) as u32;
        (0..self.marks.len()).filter(|&index| self.marks[index].area.grown(4.0).contains(point)).min_by_key(distance)
    }
}

impl Widget for Cursor {
    fn layout(&self, _: &Theme) -> Layout {
        Layout { width: Some(Length::Fill), height: Some(Length::Fill), margin: Some(Vec2::ZERO), ..Layout::default() }
    }

    fn paint(&mut self, ui: &mut Ui) {
        for index in 0..self.marks.len() {
            ui.name(&self.marks[index].name, self.dot(index));
        }
        let Mark { name, area } = &self.marks[self.index];
        let (arrow, bob) = (ui.theme.more.size().as_vec2(), (self.age / 12 % 2) as f32 * 2.0);
        let tip = vec2(area.center().x, (area.min.y - 3.0).max(24.0));
        ui.image(&ui.theme.more, Rect::new(tip - arrow * vec2(0.5, 1.0) + vec2(0.0, bob), arrow), Color::WHITE);
        let style = TextStyle { color: Color::WHITE, outline: Some(INK), shadow: None, ..ui.theme.text.clone() };
        let text = ui.fonts.layout(name, &style);
        let size = text.size();
        let corner = (tip - size * vec2(0.5, 1.0) - vec2(0.0, arrow.y)).min(ui.size - size).max(Vec2::ZERO);
        ui.text(text, Rect::new(corner, size), TextAlign::Center);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn tick(&mut self, _: &mut Ui) -> Response {
        self.age = self.age.wrapping_add(1);
        Response::repaint_if(self.age.is_multiple_of(12))
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        let index = match gesture {
            Gesture::Confirm => return Response::Chosen,
            Gesture::Cancel => return Response::Cancelled,
            Gesture::Click(point) if self.at(point) == Some(self.index) => return Response::Chosen,
            Gesture::Step(direction) => self.step(direction),
            Gesture::Hover(point) | Gesture::Press(point) => self.at(point).unwrap_or(self.index),
            _ => self.index,
        };
        Response::changed_if(std::mem::replace(&mut self.index, index) != index)
    }

    fn cursor(&self) -> Option<Rect> {
        Some(self.dot(self.index))
    }

    fn locate(&self, label: &str) -> Option<Rect> {
        self.marks.iter().position(|mark| mark.name == label).map(|index| self.dot(index))
    }
}

impl Control for Cursor {
    type Value = Option<usize>;

    fn value(&self) -> Option<Option<usize>> {
        Some(Some(self.index))
    }

    fn cancel_value(&self) -> Option<Option<usize>> {
        Some(None)
    }
}
