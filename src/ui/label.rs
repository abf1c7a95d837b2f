//! Words and pictures that only sit there.

use super::{Response, Ui, Widget};
use crate::{
    Color, Image,
    geom::Vec2,
    text::{Markup, Text, TextAlign, TextStyle},
};

/// Text in the theme's style. It wraps when it has too little room.
///
/// ```
/// # use tallgrass::prelude::*;
/// # fn enter(cx: &mut Context) {
/// let gold = cx.show(Label::new("120 G").anchor(Anchor::TopRight));
/// cx.edit(gold, |label| label.text = "80 G".into());
/// # }
/// ```
pub struct Label {
    /// What it says.
    pub text: String,
    /// It counts only while `text` is still its text.
    markup: Option<Markup>,
    is_animated: bool,
    ink: Ink,
    size: Option<f32>,
    align: TextAlign,
}

enum Ink {
    Plain,
    Dim,
    Accent,
    Own(Color),
}

impl Label {
    /// A label that says `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            markup: None,
            is_animated: false,
            ink: Ink::Plain,
            size: None,
            align: TextAlign::Start,
        }
    }

    /// A label with colours, sizes, icons or motion in it.
    pub fn markup(markup: Markup) -> Self {
        let label = Self::new(markup.text());
        Self { markup: Some(markup), ..label }
    }

    /// In the theme's dim colour.
    pub fn dim(self) -> Self {
        Self { ink: Ink::Dim, ..self }
    }

    /// In the theme's accent colour.
    pub fn accent(self) -> Self {
        Self { ink: Ink::Accent, ..self }
    }

    /// In a colour of its own.
    pub fn color(self, color: Color) -> Self {
        Self { ink: Ink::Own(color), ..self }
    }

    /// In a font size of its own.
    pub fn size(self, pixels: f32) -> Self {
        Self { size: Some(pixels), ..self }
    }

    /// Where the text sits when the label is wider than it.
    pub fn align(self, align: TextAlign) -> Self {
        Self { align, ..self }
    }

    pub(super) fn lay_out(&self, ui: &mut Ui, width: Option<f32>) -> Text {
        let base = &ui.theme.text;
        let color = match self.ink {
            Ink::Plain => base.color,
            Ink::Dim => ui.theme.dim,
            Ink::Accent => ui.theme.accent,
            Ink::Own(color) => color,
        };
        let style = TextStyle { color, size: self.size.unwrap_or(base.size), align: self.align, ..base.clone() };
        let text = self.typeset(ui, &style);
        match width {
            Some(width) if width < text.size().x => {
                self.typeset(ui, &TextStyle { width: Some(width.max(1.0)), ..style })
            }
            _ => text,
        }
    }

    fn typeset(&self, ui: &mut Ui, style: &TextStyle) -> Text {
        match self.markup.as_ref().filter(|markup| markup.text() == self.text) {
            Some(markup) => ui.fonts.layout_markup(markup, style).map_err(|error| ui.fail(error)).unwrap_or_default(),
            None => ui.fonts.layout(&self.text, style),
        }
    }
}

impl Widget for Label {
    fn measure(&mut self, ui: &mut Ui, width: Option<f32>) -> Vec2 {
        self.lay_out(ui, width).size()
    }

    fn paint(&mut self, ui: &mut Ui) {
        let text = self.lay_out(ui, Some(ui.size.x));
        self.is_animated = text.is_animated();
        ui.text(text, ui.area(), self.align);
    }

    fn tick(&mut self, ui: &mut Ui) -> Response {
        Response::repaint_if(self.is_animated && !ui.settings.gentle_effects)
    }
}

/// An image among widgets, such as a portrait or an icon.
pub struct Picture {
    /// What it shows.
    pub image: Image,
}

impl Picture {
    /// A picture of `image`, pixel for pixel.
    pub fn new(image: Image) -> Self {
        Self { image }
    }
}

impl Widget for Picture {
    fn measure(&mut self, _: &mut Ui, _: Option<f32>) -> Vec2 {
        self.image.size().as_vec2()
    }

    fn paint(&mut self, ui: &mut Ui) {
        ui.image(&self.image, ui.area(), Color::WHITE);
    }
}
