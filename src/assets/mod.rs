//! Files to plain data. Nothing here needs a GPU.
//!
//! [`Assets`] reads a game's files, from a folder or from inside the binary. Each format adds one method to it.

pub(crate) mod collage;
mod document;
#[cfg(feature = "tools")]
mod edits;
mod files;
mod image;
mod ldtk;
mod limits;
pub mod map;
mod pack;
mod sheet;
mod sound;
mod source;
mod tiled;

pub use self::image::Image;
pub use files::Assets;
pub(crate) use sheet::Facings;
pub use sheet::{Animation, Frame, PlayMode, Sheet, Slice};
pub use sound::Sound;
pub use source::Source;

pub(crate) use self::image::Pixels;
pub(crate) use files::{beside, decode_text, extension, parse_ron, stem, tidy, with_line_feeds};
pub(crate) use limits::Limit;
pub(crate) use map::MapFormat;
pub(crate) use sound::Reader;
#[cfg(feature = "tools")]
pub(crate) use {
    edits::{Version, Versions},
    pack::pack_length,
    sheet::load::PICTURES,
};
