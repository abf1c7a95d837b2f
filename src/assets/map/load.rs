//! Choosing the reader for a file, and the limits that all readers keep to.

use super::{Map, TileLayer, Tileset};
use crate::{
    Assets, Error, Result,
    assets::{
        document::{Document, Node},
        files::{beside, extension, tidy},
        ldtk, tiled,
    },
};
use glam::{IVec2, UVec2};

enum Format {
    TiledMap,
    TiledWorld,
    LdtkProject,
    LdtkLevel,
}

impl Assets {
    /// A Tiled map or an LDtk level.
    ///
    /// | Path | Gives |
    /// | --- | --- |
    /// | `town.tmx`, `town.tmj`, `town.json` | That Tiled map |
    /// | `land.world#town` | One map of a Tiled world, with its position |
    /// | `game.ldtk#Town` | The level with that identifier or `iid`; `#World/Town` says which world |
    /// | `game/Town.ldtkl` | That level of `game.ldtk` |
    /// | `land.world`, `game.ldtk` | The first map or level |
    pub fn map(&mut self, path: &str) -> Result<Map> {
        let (file, name) = split(path);
        let document = Document::read(self, &file)?;
        let root = document.parse()?;
        match (format(&root), name) {
            (Format::TiledWorld, _) => tiled::Loader::new(self, &file)?.map_of_world(&root, name),
            (Format::LdtkProject, _) => ldtk::Loader::new(self, &root)?.level(name),
            (_, Some(name)) => Err(Error::unknown("level", name, [""; 0]).in_file(file)),
            (Format::TiledMap, None) => tiled::Loader::new(self, &file)?.map(&root),
            (Format::LdtkLevel, None) => {
                // LDtk keeps separate levels in a folder named after their project.
                let project = Document::read(self, &format!("{}.ldtk", beside(&file, ".")));
                let name = root.or("iid", root.need("identifier")?)?;
                let level = project.and_then(|project| ldtk::Loader::new(self, &project.parse()?)?.level(Some(name)));
                level.map_err(|error| error.in_file(file))
            }
        }
    }

    /// All the maps of a Tiled world or the levels of an LDtk project, each with its [`Map::position`].
    ///
    /// In a project with several worlds, `game.ldtk#Caves` names one, and `game.ldtk` is the first. The file of a
    /// single map gives that map.
    pub fn world(&mut self, path: &str) -> Result<Vec<Map>> {
        let (file, name) = split(path);
        let document = Document::read(self, &file)?;
        let root = document.parse()?;
        match (format(&root), name) {
            (Format::LdtkProject, _) => ldtk::Loader::new(self, &root)?.world(name),
            (Format::TiledWorld, None) => tiled::Loader::new(self, &file)?.world(&root),
            (Format::TiledMap, None) => Ok(vec![tiled::Loader::new(self, &file)?.map(&root)?]),
            _ => Ok(vec![self.map(path)?]),
        }
    }
}

/// The file, and the name after its `#`. Elsewhere in a path, `#` is just a character.
fn split(path: &str) -> (String, Option<&str>) {
    let holds_maps = |file| matches!(&*extension(file), "ldtk" | "world" | "json" | "tmx" | "tmj");
    let mark = path.match_indices('#').map(|(at, _)| at).find(|&at| holds_maps(&path[..at]));
    (tidy(&path[..mark.unwrap_or(path.len())]), mark.map(|at| &path[at + 1..]))
}

/// Both editors have saved their files as `.json`, so the contents decide too.
fn format(root: &Node) -> Format {
    let has = |key| !root.is_xml() && root.value(key).is_some();
    match &*extension(root.file()) {
        "world" => Format::TiledWorld,
        "ldtk" => Format::LdtkProject,
        "ldtkl" => Format::LdtkLevel,
        _ if has("defs") => Format::LdtkProject,
        _ if has("maps") || has("patterns") => Format::TiledWorld,
        _ => Format::TiledMap,
    }
}

/// Counts what one call has read against the limits, before any memory is spent on it.
#[derive(Default)]
pub(in crate::assets) struct Budget {
    cells: u64,
    tiles: u64,
    maps: u64,
}

impl Budget {
    pub fn spend_cells(&mut self, first: IVec2, size: UVec2) -> Result<()> {
        TileLayer::check_cell(first)?;
        // Cells are stored in blocks, so a thin strip costs as much as one 16 cells wide.
        spend(&mut self.cells, size.max(UVec2::splat(16)), Map::MAX_CELLS, "cells")
    }

    pub fn spend_tiles(&mut self, count: UVec2) -> Result<()> {
        spend(&mut self.tiles, count, Tileset::MAX_TILES, "tiles in tilesets")
    }

    pub fn spend_map(&mut self) -> Result<()> {
        spend(&mut self.maps, UVec2::ONE, Map::MAX_PER_WORLD, "maps")
    }
}

fn spend(total: &mut u64, count: UVec2, most: u64, what: &str) -> Result<()> {
    *total = total.saturating_add(count.as_u64vec2().element_product());
    if *total <= most { Ok(()) } else { Err(Error::new(format!("{total} {what} are over the limit of {most}"))) }
}
