//! Telling what a file is from its name.

use crate::assets::{MapFormat, PICTURES, extension};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Picture,
    Aseprite,
    /// A sheet that is written as text.
    Ini,
    Sound,
    Map,
    /// Tiled's list of maps.
    World,
    /// A tileset, a template or a sheet, in XML or JSON.
    Document,
    Ron,
    Shader,
    Yarn,
    /// Fluent, a translator's sheet, or a game's own text.
    Words,
}

impl Format {
    /// `None` for any other file, such as an editor's `town.tmx~` or `town.tmx.Xq3f`.
    pub fn of(path: &str) -> Option<Self> {
        Self::with_extension(&extension(path))
    }

    pub fn with_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            _ if PICTURES.contains(&extension) => Self::Picture,
            "aseprite" | "ase" => Self::Aseprite,
            "ini" => Self::Ini,
            "ogg" | "wav" => Self::Sound,
            "tsx" | "tsj" | "tx" | "tj" => Self::Document,
            "ron" => Self::Ron,
            "wgsl" => Self::Shader,
            "yarn" => Self::Yarn,
            "ftl" | "csv" | "txt" => Self::Words,
            _ => match MapFormat::of_extension(extension)? {
                MapFormat::TiledMap | MapFormat::LdtkProject | MapFormat::LdtkLevel => Self::Map,
                MapFormat::TiledWorld => Self::World,
                MapFormat::Json => Self::Document,
            },
        })
    }

    pub fn is_text(self) -> bool {
        !matches!(self, Self::Picture | Self::Aseprite | Self::Sound)
    }
}
