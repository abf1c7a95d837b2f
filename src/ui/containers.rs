//! Widgets that hold others. [`Place::child`](super::Place::child) fills them.

use super::{Flow, Frame, Layout, Theme, Ui, Widget};

/// A box in the theme's frame, with its children in a column.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context) {
/// cx.show(Panel::new().child("Gold").child("120").anchor(Anchor::TopRight));
/// # }
/// ```
#[derive(Default)]
pub struct Panel {
    /// A frame in place of the theme's.
    pub frame: Option<Frame>,
}

impl Panel {
    /// An empty panel.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty panel with a frame of its own.
    pub fn framed(frame: Frame) -> Self {
        Self { frame: Some(frame) }
    }
}

impl Widget for Panel {
    fn paint(&mut self, ui: &mut Ui) {
        ui.frame(self.frame.as_ref().unwrap_or(&ui.theme.panel), ui.area());
    }

    fn layout(&self, theme: &Theme) -> Layout {
        Layout { padding: Some(theme.padding), ..flowing(Flow::Column, theme) }
    }
}

/// Children from the top down, each as wide as the widest. It paints nothing.
#[derive(Default)]
pub struct Column;

impl Column {
    /// An empty column.
    pub fn new() -> Self {
        Self
    }
}

impl Widget for Column {
    fn layout(&self, theme: &Theme) -> Layout {
        flowing(Flow::Column, theme)
    }
}

/// Children side by side, centred on one line. It paints nothing.
#[derive(Default)]
pub struct Row;

impl Row {
    /// An empty row.
    pub fn new() -> Self {
        Self
    }
}

impl Widget for Row {
    fn layout(&self, theme: &Theme) -> Layout {
        flowing(Flow::Row, theme)
    }
}

/// Children in a table, row by row. Each column is as wide as its content. It paints nothing.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Grid};
/// # fn enter(cx: &mut Context) {
/// cx.show(Panel::new().child(Grid::new(2).children(["Attack", "9 + 2 = 11", "Speed", "6 + 1 = 7"])));
/// # }
/// ```
pub struct Grid {
    columns: u16,
}

impl Grid {
    /// An empty grid with this many columns.
    pub fn new(columns: u16) -> Self {
        Self { columns }
    }
}

impl Widget for Grid {
    fn layout(&self, theme: &Theme) -> Layout {
        flowing(Flow::Grid(self.columns), theme)
    }
}

fn flowing(flow: Flow, theme: &Theme) -> Layout {
    Layout { flow, gap: Some(theme.gap), ..Layout::default() }
}
