//! Pages that share a place.

use super::{Control, Gesture, Node, Response, Ui, Widget};
use crate::{
    geom::{Direction, Rect, Vec2, vec2},
    input::Action,
    text::TextAlign,
};

/// The space on each side of a tab's label.
const SPACE: f32 = 6.0;
/// The height of the rule under the tabs, with the space below it.
const RULE: f32 = 4.0;

/// A strip of tabs. The widgets that follow it in its parent are its pages, one for each tab, and it shows only the
/// current one. It yields that one's index.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Tabs};
/// # fn enter(cx: &mut Context) {
/// let items = Menu::selection([("Potion", 1), ("Rope", 2)]);
/// cx.show(Panel::new().child(Tabs::new(["Items", "Notes"])).child(items).child("Nothing yet."));
/// # }
/// ```
pub struct Tabs {
    /// The current tab, counted from 0.
    pub index: usize,
    labels: Vec<String>,
    shortcuts: Option<(Action, Action)>,
    /// The height of the rule and the space below it, if it has one.
    rule: f32,
    /// As last painted.
    areas: Vec<Rect>,
}

impl Tabs {
    /// Tabs with these labels, the first being current.
    pub fn new(labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let labels = labels.into_iter().map(Into::into).collect();
        Self { index: 0, labels, shortcuts: None, rule: RULE, areas: Vec::new() }
    }

    /// Actions that turn to the previous and the next tab wherever the focus is, as shoulder buttons do.
    pub fn turned_by(self, previous: Action, next: Action) -> Self {
        Self { shortcuts: Some((previous, next)), ..self }
    }

    /// Leaves out the line under the tabs, for a strip that has a panel to itself.
    pub fn without_rule(self) -> Self {
        Self { rule: 0.0, ..self }
    }

    fn turn_to(&mut self, index: Option<usize>) -> Response {
        let index = index.filter(|&index| index < self.labels.len()).unwrap_or(self.index);
        Response::changed_if(std::mem::replace(&mut self.index, index) != index)
    }

    /// Turns to a neighbour, coming round at the ends.
    fn cycle(&mut self, is_forward: bool) -> Response {
        let count = self.labels.len();
        self.turn_to((self.index + if is_forward { 1 } else { count.saturating_sub(1) }).checked_rem(count))
    }
}

impl Widget for Tabs {
    fn prepare(&mut self, ui: &mut Ui) {
        self.index = self.index.min(self.labels.len().saturating_sub(1));
        let Some(parent) = ui.scene.actor(ui.actor).parent() else { return };
        let following = ui.scene.actor(parent).children().skip_while(|&child| child != ui.actor).skip(1);
        let pages: Vec<_> = following.filter(|&page| Node::of(ui.scene, page).is_some()).collect();
        for (index, &page) in pages.iter().enumerate().take(self.labels.len()) {
            ui.scene.actor_mut(page).set_hidden(index != self.index);
        }
    }

    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        let width = self.labels.iter().map(|label| ui.text_size(label).x + 2.0 * SPACE).sum();
        vec2(width, ui.line_height() + 3.0 + self.rule)
    }

    fn paint(&mut self, ui: &mut Ui) {
        let spare = (ui.size.x - self.measure(ui, None).x) / self.labels.len() as f32;
        let (mut left, height) = (0.0_f32, ui.size.y - self.rule);
        self.areas.clear();
        for (index, label) in self.labels.iter().enumerate() {
            let right = left + ui.text_size(label).x + 2.0 * SPACE + spare;
            let area = Rect { min: vec2(left.round(), 0.0), max: vec2(right.round(), height) };
            if index == self.index {
                ui.frame(&ui.theme.button, area);
            }
            let current = if ui.is_focused { ui.theme.accent } else { ui.theme.text.color };
            ui.line(label, area, TextAlign::Center, if index == self.index { current } else { ui.theme.dim });
            self.areas.push(area);
            left = right;
        }
        let color = if ui.is_focused { ui.theme.accent } else { ui.theme.rule() };
        ui.rect(Rect::new(vec2(0.0, height + 1.0), vec2(ui.size.x, self.rule.min(1.0))), color);
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        match gesture {
            Gesture::Step(Direction::Left) => self.turn_to(self.index.checked_sub(1)),
            Gesture::Step(Direction::Right) => self.turn_to(Some(self.index + 1)),
            Gesture::Wrap(way @ (Direction::Left | Direction::Right)) => self.cycle(way == Direction::Right),
            Gesture::Press(point) => self.turn_to(self.areas.iter().position(|area| point.x <= area.max.x)),
            _ => Response::Ignored,
        }
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        match self.shortcuts {
            Some((previous, _)) if ui.input.pressed(previous) => self.cycle(false),
            Some((_, next)) if ui.input.pressed(next) => self.cycle(true),
            _ => Response::Ignored,
        }
    }

    fn cursor(&self) -> Option<Rect> {
        self.areas.get(self.index).copied()
    }

    fn locate(&self, label: &str) -> Option<Rect> {
        self.areas.get(self.labels.iter().position(|own| own == label)?).copied()
    }
}

impl Control for Tabs {
    type Value = usize;

    fn value(&self) -> Option<usize> {
        Some(self.index)
    }
}
