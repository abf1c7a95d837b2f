//! How a menu looks and reacts.

use super::Menu;
use crate::{
    geom::{Rect, Vec2, vec2},
    text::{TextAlign, TextStyle},
    ui::{
        Gesture, Response, Ui, Widget,
        painter::{cut_right, inset},
    },
};

/// The most rows that show at once, unless the menu says otherwise.
const USUAL_ROWS: usize = 8;
/// The width of the scroll bar, with the space before it.
const SCROLL_BAR: f32 = 7.0;
/// The space above the help line, with the rule in the middle of it.
const RULE: f32 = 5.0;
/// How wide a title may make a menu before it wraps.
const TITLE_WIDTH: f32 = 240.0;
/// The space after a label.
pub(in crate::ui) const TAIL: f32 = 4.0;

/// What the pointer took hold of.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    ScrollBar,
    /// The list, at this height and while this row was at the top.
    List(f32, usize),
}

/// What the sample measured in one style. It is kept, or each move of the cursor would measure it all again.
pub(super) struct Sizes {
    style: TextStyle,
    item: Vec2,
    help: f32,
}

impl<T: Clone + 'static> Menu<T> {
    fn padding(&self, ui: &Ui) -> Vec2 {
        if self.look.has_panel { ui.theme.padding } else { Vec2::ZERO }
    }

    /// The space before and after the label in a cell.
    fn indents(&self, ui: &Ui) -> (f32, f32) {
        let before = if self.look.has_cursor { ui.theme.indent() } else { 0.0 };
        (before, if self.look.align == TextAlign::Center { before } else { TAIL })
    }

    fn help_height(&self, ui: &mut Ui) -> f32 {
        if self.look.has_help { ui.line_height() + RULE } else { 0.0 }
    }

    /// The size of the title and the space under it, when it may be `width` wide.
    fn title_size(&self, ui: &mut Ui, width: f32) -> Vec2 {
        self.look.title.as_ref().map_or(Vec2::ZERO, |title| title.lay_out(ui, Some(width)).size() + vec2(0.0, 3.0))
    }

    fn wanted_rows(&self) -> usize {
        self.look.rows.unwrap_or(self.cells.all_rows().clamp(1, USUAL_ROWS))
    }

    /// The size of the largest item, and the width of the longest help line.
    fn sizes(&mut self, ui: &mut Ui) -> (Vec2, f32) {
        self.look.sizes.take_if(|sizes| sizes.style != ui.theme.text);
        let sizes = self.look.sizes.get_or_insert_with(|| {
            let mut sizes = Sizes { style: ui.theme.text.clone(), item: vec2(0.0, ui.line_height()), help: 0.0 };
            for item in self.sample.iter().map(|&index| (self.item)(index)) {
                sizes.item = sizes.item.max(item.measure(ui));
                sizes.help = sizes.help.max(ui.text_size(&item.help).x);
            }
            sizes
        });
        (sizes.item, sizes.help)
    }

    /// Fits the cells and the scroll bar into `area`.
    fn fit(&mut self, ui: &mut Ui, mut area: Rect) {
        let row_height = self.sizes(ui).0.y.max(1.0);
        let room = ((area.size().y / row_height) as usize).max(1);
        self.cells.rows = self.look.rows.unwrap_or(self.cells.all_rows()).clamp(1, room);
        // A little height to spare is shared among the rows; a lot is left at the bottom.
        area.max.y = area.max.y.min(area.min.y + (row_height * 1.5).floor() * self.cells.rows as f32);
        self.track = (self.cells.last_top() > 0).then(|| cut_right(&mut area, SCROLL_BAR));
        self.cells.area = area;
        self.cells.go_to(self.cells.cursor);
    }

    fn paint_scroll_bar(&self, ui: &mut Ui, mut track: Rect) {
        let track = cut_right(&mut track, 3.0);
        let height = (track.size().y * self.cells.rows as f32 / self.cells.all_rows() as f32).round().max(6.0);
        let offset = (track.size().y - height) * self.cells.top as f32 / self.cells.last_top() as f32;
        ui.rect(track, ui.theme.trough);
        ui.rect(Rect::new(track.min + vec2(0.0, offset.round()), vec2(3.0, height)), ui.theme.accent);
    }

    fn choose(&self) -> Response {
        // In a list that is only read, the player cannot see or mind which row the cursor is on.
        match self.current() {
            Some(item) if item.is_enabled || !self.look.has_cursor => Response::Chosen,
            None if !self.look.has_cursor && self.cancel.is_some() => Response::Cancelled,
            _ => Response::Refused,
        }
    }

    fn point_at(&mut self, point: Vec2) -> bool {
        self.look.has_cursor && self.cells.at(point).is_some_and(|index| self.cells.go_to(index))
    }

    /// Says whether the list scrolled.
    fn drag(&mut self, point: Vec2) -> bool {
        let top = match (self.grip, self.track) {
            (Some(Grip::ScrollBar), Some(track)) => {
                (point.y - track.min.y - 3.0) / (track.size().y - 6.0) * self.cells.last_top() as f32
            }
            (Some(Grip::List(y, top)), _) => top as f32 + (y - point.y) / self.cells.cell_size().y,
            _ => return false,
        };
        self.cells.scroll_to(top.round() as usize)
    }
}

impl<T: Clone + 'static> Widget for Menu<T> {
    fn prepare(&mut self, ui: &mut Ui) {
        let Some(name) = self.look.memory.clone() else { return };
        let remembered = ui.memory.entry(name).or_insert(self.index());
        if !std::mem::replace(&mut self.look.is_recalled, true) {
            self.set_index(*remembered);
        }
        *remembered = self.index();
    }

    fn measure(&mut self, ui: &mut Ui, width: Option<f32>) -> Vec2 {
        let ((before, after), rows) = (self.indents(ui), self.wanted_rows());
        let (item, help) = self.sizes(ui);
        let cells = (item + vec2(before + after, 0.0)) * vec2(self.cells.columns as f32, rows as f32);
        let scroll_bar = if self.cells.all_rows() > rows { SCROLL_BAR } else { 0.0 };
        let wanted = help.max(cells.x + scroll_bar);
        let padding = self.padding(ui) * 2.0;
        let room = width.map_or(f32::INFINITY, |width| (width - padding.x).max(48.0));
        let inside = wanted.max(self.title_size(ui, TITLE_WIDTH).x).min(room);
        vec2(inside, self.title_size(ui, inside).y + cells.y + self.help_height(ui)) + padding
    }

    fn paint(&mut self, ui: &mut Ui) {
        if self.look.has_panel {
            ui.frame(&ui.theme.panel, ui.area());
        }
        let mut inside = inset(ui.area(), self.padding(ui));
        let head = self.title_size(ui, inside.size().x).y;
        if let Some(text) = self.look.title.as_ref().map(|title| title.lay_out(ui, Some(inside.size().x))) {
            let area = Rect::new(inside.min, inside.size().with_y(text.size().y));
            ui.text(text, area, TextAlign::Center);
        }
        inside.min.y += head;
        let foot = inside.max.y - self.help_height(ui);
        self.fit(ui, Rect { max: inside.max.with_y(foot), ..inside });
        if self.look.has_cursor && self.current().is_some_and(|item| item.painter.is_none()) {
            ui.highlight(self.cells.rect(self.index()));
        }
        let (before, after) = self.indents(ui);
        for index in self.cells.in_view() {
            let (item, cell) = ((self.item)(index), self.cells.rect(index));
            let area = Rect { min: cell.min + vec2(before, 0.0), max: cell.max - vec2(after, 0.0) };
            match &item.painter {
                Some(painter) => (painter.paint)(ui, cell, self.look.has_cursor && index == self.index()),
                None => item.paint(ui, area, self.look.align),
            }
        }
        if let Some(track) = self.track {
            self.paint_scroll_bar(ui, track);
        }
        if self.look.has_help {
            ui.rect(Rect::new(inside.min.with_y(foot + 2.0), inside.size().with_y(1.0)), ui.theme.rule());
            let help = self.current().map(|item| item.help).unwrap_or_default();
            ui.line(
                &help,
                Rect { min: inside.min.with_y(foot + RULE), ..inside },
                TextAlign::Start,
                ui.theme.text.color,
            );
        }
    }

    fn is_focusable(&self) -> bool {
        true
    }

    fn react(&mut self, ui: &mut Ui, gesture: Gesture) -> Response {
        // A menu that is chosen from may be gone before it is prepared again.
        self.prepare(ui);
        let scroll = |menu: &mut Self, rows: i32| menu.cells.scroll_to(menu.cells.top.saturating_add_signed(rows as _));
        let has_moved = match gesture {
            Gesture::Confirm => return self.choose(),
            Gesture::Cancel if self.cancel.is_some() => return Response::Cancelled,
            Gesture::Click(_) if matches!(self.grip, Some(Grip::ScrollBar)) => false,
            Gesture::Click(_) | Gesture::ClickOutside if !self.look.has_cursor => return self.choose(),
            Gesture::Click(point) if self.cells.at(point) == Some(self.index()) => return self.choose(),
            Gesture::Step(direction) if !self.look.has_cursor => scroll(self, direction.step().y),
            Gesture::Step(direction) => self.cells.step(direction),
            Gesture::Wrap(direction) => self.look.has_cursor && self.cells.wrap(direction),
            Gesture::Hover(point) => self.point_at(point),
            Gesture::Press(point) => {
                let is_on_bar = self.track.is_some_and(|track| point.x > track.min.x && point.y <= track.max.y);
                self.grip = Some(if is_on_bar { Grip::ScrollBar } else { Grip::List(point.y, self.cells.top) });
                self.drag(point) | self.point_at(point)
            }
            Gesture::Drag(point) => self.drag(point),
            Gesture::Scroll(rows) => scroll(self, rows),
            _ => false,
        };
        Response::changed_if(has_moved)
    }

    fn cursor(&self) -> Option<Rect> {
        (self.cells.count > 0).then(|| self.cells.rect(self.index()))
    }

    fn locate(&self, label: &str) -> Option<Rect> {
        let mut nearest_first = self.cells.in_view().chain(0..self.cells.count);
        nearest_first.find(|&index| (self.item)(index).label == label).map(|index| self.cells.rect(index))
    }
}
