//! Text that is read a page at a time.

use super::{
    Anchor, Control, Gesture, Layout, Length, Response, Theme, Ui, Widget,
    painter::{cut_right, inset},
};
use crate::{
    Color,
    geom::{Rect, Vec2, vec2},
    state::Script,
    text::{TextAlign, TextStyle},
};

/// A panel of wrapped text along the bottom of the screen. Confirm or a click turns the page, and after the last one
/// it is [chosen](crate::state::Context::chosen). [`Script::say`] is the usual way to show one.
///
/// ```
/// # use tallgrass::{prelude::*, ui::Textbox};
/// # fn enter(cx: &mut Context) {
/// let caption = cx.show(Textbox::new("What will Cindlet do?").passive());
/// cx.edit(caption, |textbox| textbox.set_text("Cindlet attacks!"));
/// # }
/// ```
pub struct Textbox {
    text: String,
    lines: usize,
    is_passive: bool,
    page: usize,
    /// As of the last paint.
    pages: usize,
}

impl Textbox {
    /// A box that shows `text`, three lines at a time.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), lines: 3, is_passive: false, page: 0, pages: 1 }
    }

    /// How many lines make a page.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Shows the first page and takes no input, for a message that cannot be dismissed.
    pub fn passive(self) -> Self {
        Self { is_passive: true, ..self }
    }

    /// Shows another text, from its first page.
    pub fn set_text(&mut self, text: impl Into<String>) {
        (self.text, self.page) = (text.into(), 0);
    }
}

impl Widget for Textbox {
    fn measure(&mut self, ui: &mut Ui, _: Option<f32>) -> Vec2 {
        vec2(64.0, ui.line_height() * self.lines as f32) + ui.theme.padding * 2.0
    }

    fn paint(&mut self, ui: &mut Ui) {
        ui.frame(&ui.theme.panel, ui.area());
        let (mut inside, arrow) = (inset(ui.area(), ui.theme.padding), ui.theme.more.size().as_vec2());
        let corner = cut_right(&mut inside, arrow.x).max;
        let style = TextStyle { width: Some(inside.size().x.max(1.0)), ..ui.theme.text.clone() };
        let pages = ui.fonts.layout(&self.text, &style).pages(self.lines);
        (self.pages, self.page) = (pages.len(), self.page.min(pages.len().saturating_sub(1)));
        if let Some(page) = pages.into_iter().nth(self.page) {
            let area = Rect::new(inside.min, vec2(inside.size().x, page.size().y));
            ui.text(page, area, TextAlign::Start);
        }
        if !self.is_passive {
            ui.image(&ui.theme.more, Rect::new(corner - arrow, arrow), Color::WHITE);
        }
    }

    fn layout(&self, _: &Theme) -> Layout {
        Layout { anchor: Some(Anchor::Bottom), width: Some(Length::Fill), ..Layout::default() }
    }

    fn is_focusable(&self) -> bool {
        !self.is_passive
    }

    fn is_message(&self) -> bool {
        true
    }

    fn react(&mut self, _: &mut Ui, gesture: Gesture) -> Response {
        if !matches!(gesture, Gesture::Confirm | Gesture::Cancel | Gesture::Click(_) | Gesture::ClickOutside) {
            return Response::Ignored;
        }
        if self.page + 1 >= self.pages {
            return Response::Chosen;
        }
        self.page += 1;
        Response::Changed
    }
}

impl Control for Textbox {
    type Value = ();

    fn value(&self) -> Option<()> {
        Some(())
    }
}

impl<G: 'static> Script<G> {
    /// Shows a message over the state, and waits until the player has read it.
    pub async fn say(&self, text: impl Into<String>) {
        self.choose(Textbox::new(text)).await;
    }
}
