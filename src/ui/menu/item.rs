//! One entry of a menu.

use crate::{
    Color, Image,
    geom::{Rect, Vec2, vec2},
    text::{Markup, Text, TextAlign, TextStyle},
    ui::{
        Ui,
        painter::{cut_left, cut_right},
    },
};
use std::rc::Rc;

/// The space after an icon.
const ICON_GAP: f32 = 3.0;
/// The least space between a label and its detail.
const DETAIL_GAP: f32 = 10.0;

/// An entry of a [`Menu`](super::Menu). A pair of a label and a value will do for a plain one.
///
/// ```
/// # use tallgrass::ui::MenuItem;
/// # let gold = 12;
/// let potion = MenuItem::new("Potion", "potion").detail("20 G").help("Heals 20 HP.").enabled(gold >= 20);
/// ```
#[derive(Clone)]
pub struct MenuItem<T> {
    pub(super) label: String,
    markup: Option<Box<Markup>>,
    pub(super) value: T,
    detail: String,
    pub(super) help: String,
    icon: Option<Image>,
    pub(super) is_enabled: bool,
    pub(super) painter: Option<Painter>,
}

/// How an item paints itself, and the least room that it needs.
#[derive(Clone)]
pub(super) struct Painter {
    size: Vec2,
    pub paint: Rc<Paint>,
}

type Paint = dyn Fn(&mut Ui, Rect, bool);

impl<T> MenuItem<T> {
    /// An entry that says `label` and yields `value`.
    pub fn new(label: impl Into<String>, value: T) -> Self {
        let (detail, help) = Default::default();
        Self { label: label.into(), markup: None, value, detail, help, icon: None, is_enabled: true, painter: None }
    }

    /// The same with colours, sizes or icons in its label. One that has to be cut short is shown plain.
    pub fn markup(label: Markup, value: T) -> Self {
        let plain = Self::new(label.text(), value);
        Self { markup: (!label.tags().is_empty()).then(|| Box::new(label)), ..plain }
    }

    /// Text at the far end of the row, such as a price or a count.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// A line at the foot of the menu, shown while the cursor is on this entry.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// An image before the label.
    pub fn icon(self, icon: Image) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Whether it can be chosen. If not it is dim, and the cursor still stops on it so that its help can be read.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Gives it a look of its own, at least `size` large. `paint` is given the whole cell, and whether the cursor is on
    /// it, which it has to show: see [`Ui::highlight`]. The label still names the item in tests.
    pub fn painted(self, size: Vec2, paint: impl Fn(&mut Ui, Rect, bool) + 'static) -> Self {
        Self { painter: Some(Painter { size, paint: Rc::new(paint) }), ..self }
    }

    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> MenuItem<U> {
        let Self { label, markup, value, detail, help, icon, is_enabled, painter } = self;
        MenuItem { label, markup, value: change(value), detail, help, icon, is_enabled, painter }
    }

    /// A guess at the width, which needs no font.
    pub(super) fn length(&self) -> usize {
        self.label.len() + self.detail.len()
    }

    fn styled(&self, ui: &mut Ui, color: Color) -> Option<Text> {
        let (markup, style) = (self.markup.as_ref()?, TextStyle { color, ..ui.theme.text.clone() });
        ui.fonts.layout_markup(markup, &style).map_err(|error| ui.fail(error)).ok()
    }

    pub(super) fn measure(&self, ui: &mut Ui) -> Vec2 {
        if let Some(painter) = &self.painter {
            return painter.size;
        }
        let icon = self.icon.as_ref().map_or(Vec2::ZERO, |icon| icon.size().as_vec2() + vec2(ICON_GAP, 0.0));
        let detail = if self.detail.is_empty() { 0.0 } else { ui.text_size(&self.detail).x + DETAIL_GAP };
        let label = self.styled(ui, Color::WHITE).map_or_else(|| ui.text_size(&self.label), |text| text.size().ceil());
        vec2(icon.x + label.x + detail, label.y.max(icon.y))
    }

    pub(super) fn paint(&self, ui: &mut Ui, mut area: Rect, align: TextAlign) {
        let color = if self.is_enabled { ui.theme.text.color } else { ui.theme.dim };
        if let Some(icon) = &self.icon {
            let tint = Color::WHITE.with_alpha(if self.is_enabled { 255 } else { 128 });
            ui.image(icon, cut_left(&mut area, icon.size().x as f32), tint);
            area.min.x += ICON_GAP;
        }
        let width = if self.detail.is_empty() { 0.0 } else { ui.text_size(&self.detail).x + DETAIL_GAP };
        let detail = cut_right(&mut area, width);
        match self.styled(ui, color).filter(|text| text.size().x <= area.size().x) {
            Some(text) => ui.text(text, area, align),
            None => ui.line(&self.label, area, align, color),
        }
        if !self.detail.is_empty() {
            ui.line(&self.detail, detail, TextAlign::End, color);
        }
    }
}

impl<T, S: Into<String>> From<(S, T)> for MenuItem<T> {
    fn from((label, value): (S, T)) -> Self {
        Self::new(label, value)
    }
}
