//! Text: fonts, layout and markup. Nothing here needs a GPU.
//!
//! [`Fonts::layout`] turns a string and a [`TextStyle`] into a [`Text`], which is the shape of one actor.

mod fonts;
mod glyphs;
mod laid_out;
mod layout;
mod plain_forms;
mod style;

pub use fonts::{FontKind, Fonts};
pub use laid_out::Text;
pub use style::{TextAlign, TextStyle};
