//! A cursor in a grid of equal cells that scrolls by whole rows.

use crate::geom::{Direction, Rect, Vec2, vec2};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Cells {
    pub count: usize,
    pub columns: usize,
    /// How many rows are in view.
    pub rows: usize,
    /// The first of those.
    pub top: usize,
    pub cursor: usize,
    /// Where the rows in view are.
    pub area: Rect,
}

impl Cells {
    pub fn new(count: usize, columns: usize) -> Self {
        Self { count, columns: columns.max(1), rows: 1, top: 0, cursor: 0, area: Rect::default() }
    }

    pub fn all_rows(&self) -> usize {
        self.count.div_ceil(self.columns)
    }

    pub fn in_view(&self) -> Range<usize> {
        self.top * self.columns..((self.top + self.rows).saturating_mul(self.columns)).min(self.count)
    }

    pub fn cell_size(&self) -> Vec2 {
        (self.area.size() / vec2(self.columns as f32, self.rows as f32)).floor().max(Vec2::ONE)
    }

    /// Where a cell is, in view or not.
    pub fn rect(&self, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32 - self.top as f32);
        Rect::new(self.area.min + place * self.cell_size(), self.cell_size())
    }

    pub fn at(&self, point: Vec2) -> Option<usize> {
        self.in_view().rfind(|&index| self.rect(index).contains(point))
    }

    /// Moves the cursor, and scrolls as little as will show it. Says whether it moved.
    pub fn go_to(&mut self, index: usize) -> bool {
        let before = self.cursor;
        self.cursor = index.min(self.count.saturating_sub(1));
        let row = self.cursor / self.columns;
        self.top = self.top.clamp((row + 1).saturating_sub(self.rows), row).min(self.last_top());
        self.cursor != before
    }

    /// Scrolls, and moves the cursor as little as will keep it in view. Says whether it scrolled.
    pub fn scroll_to(&mut self, top: usize) -> bool {
        let before = self.top;
        self.top = top.min(self.last_top());
        let row = (self.cursor / self.columns).clamp(self.top, self.top + self.rows - 1);
        self.go_to(row * self.columns + self.cursor % self.columns);
        self.top != before
    }

    /// Moves the cursor to the next cell, unless it is at the edge.
    pub fn step(&mut self, direction: Direction) -> bool {
        let (row, column) = (self.cursor / self.columns, self.cursor % self.columns);
        match direction {
            Direction::Up if row > 0 => self.go_to(self.cursor - self.columns),
            Direction::Down if row + 1 < self.all_rows() => self.go_to(self.cursor + self.columns),
            Direction::Left if column > 0 => self.go_to(self.cursor - 1),
            Direction::Right if column + 1 < self.columns => self.go_to(self.cursor + 1),
            _ => false,
        }
    }

    /// Brings the cursor round from the far edge. In one long column, left and right turn the page.
    pub fn wrap(&mut self, direction: Direction) -> bool {
        let (column, is_paged) = (self.cursor % self.columns, self.columns == 1 && self.last_top() > 0);
        self.go_to(match direction {
            Direction::Up => self.all_rows().saturating_sub(1) * self.columns + column,
            Direction::Down => column,
            Direction::Left if is_paged => self.cursor.saturating_sub(self.rows),
            Direction::Right if is_paged => self.cursor.saturating_add(self.rows),
            Direction::Left => self.cursor + self.columns - 1,
            _ => self.cursor - column,
        })
    }

    /// Puts every row in view, within `area`.
    pub fn fill(&mut self, area: Rect) {
        (self.area, self.rows, self.top) = (area, self.all_rows().max(1), 0);
    }

    pub fn last_top(&self) -> usize {
        self.all_rows().saturating_sub(self.rows)
    }
}
