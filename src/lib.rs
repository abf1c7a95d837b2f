//! A library for making 2D role-playing games.

#![forbid(unsafe_code)]

pub mod assets;
mod color;
mod error;
pub mod geom;
mod time;

pub use assets::map::{self, Map, Tile, TileLayer};
pub use assets::{Animation, Assets, Image, PlayMode, Sheet};
pub use color::Color;
pub use error::{Error, Result};
pub use time::{Ticks, secs};
