//! How a text looks.

use crate::Color;
use serde::{Deserialize, Serialize};

/// The font, colour and wrapping of a text. A file may leave out any field.
///
/// ```
/// # use tallgrass::prelude::*;
/// let title = TextStyle { size: 32.0, shadow: Some(Color::BLACK), ..Default::default() };
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TextStyle {
    /// A name given to [`Fonts::add`](super::Fonts::add). The default, an empty name, is the built-in pixel font.
    pub font: String,
    /// Pixels to the em, from 1 to [`TextStyle::MAX_SIZE`]. The built-in font is drawn for 16, the default, and its
    /// multiples.
    pub size: f32,
    /// White by default.
    pub color: Color,
    /// Where each line sits within the width.
    pub align: TextAlign,
    /// The width in pixels at which lines wrap. Without one, only a newline ends a line.
    pub width: Option<f32>,
    /// Pixels from one line to the next. Without it the font decides: 14 for the built-in one at size 16.
    pub line_height: Option<f32>,
    /// The colour of a border around each letter, one pixel thick for every 16 of size.
    pub outline: Option<Color>,
    /// The colour of a shadow below and to the right, one pixel away for every 16 of size.
    pub shadow: Option<Color>,
}

impl TextStyle {
    /// The largest size that letters are drawn at. Scale the actor for larger ones.
    pub const MAX_SIZE: f32 = 512.0;
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            font: String::new(),
            size: 16.0,
            color: Color::WHITE,
            align: TextAlign::Start,
            width: None,
            line_height: None,
            outline: None,
            shadow: None,
        }
    }
}

/// Where a line sits in the width of its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextAlign {
    /// On the side where reading starts: left for English, right for Arabic.
    #[default]
    Start,
    /// In the middle.
    Center,
    /// On the side where reading ends.
    End,
}

/// The nearest size that can be drawn.
pub(super) fn usable_size(size: f32) -> f32 {
    if size >= 1.0 { size.min(TextStyle::MAX_SIZE) } else { 1.0 }
}

/// The thickness of an outline, and the reach of a shadow or a wave, in pixels at this size.
pub(super) fn stroke(size: f32) -> f32 {
    (size / 16.0).round().max(1.0)
}
