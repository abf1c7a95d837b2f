//! Text: fonts, layout and markup. Nothing here needs a GPU.
//!
//! [`Fonts::layout`] turns a string and a [`TextStyle`] into a [`Text`], which is the shape of one actor. For colours,
//! icons and motion within a text, parse it as [`Markup`] and use [`Fonts::layout_markup`].

mod face;
mod fonts;
mod glyphs;
mod laid_out;
mod markup;
mod one_line;
mod paragraphs;
mod plain_forms;
mod spans;
mod style;
mod typesetter;

pub use face::FontKind;
pub use fonts::Fonts;
pub use laid_out::Text;
pub use markup::{Markup, Tag, Values};
pub use style::{TextAlign, TextStyle};

pub(crate) use markup::{ICON, inert, reaches_on};
