//! Choosing the reader for a file.

use super::Map;
use crate::{
    Assets, Error, Result,
    assets::{
        document::{Document, Node},
        files::{beside, extension, tidy},
        ldtk,
        limits::Budget,
        tiled,
    },
};

/// The kinds of file that hold maps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MapFormat {
    TiledMap,
    TiledWorld,
    LdtkProject,
    LdtkLevel,
    /// Both editors have saved their files as `.json`, and so do other programs.
    Json,
}

impl MapFormat {
    /// What the extension of `path` says.
    pub fn of(path: &str) -> Option<Self> {
        Self::of_extension(&extension(path))
    }

    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "tmx" | "tmj" => Some(Self::TiledMap),
            "world" => Some(Self::TiledWorld),
            "ldtk" => Some(Self::LdtkProject),
            "ldtkl" => Some(Self::LdtkLevel),
            "json" => Some(Self::Json),
            _ => None,
        }
    }

    /// What a file is taken for. Where its extension leaves a doubt, its contents decide.
    fn of_root(root: &Node) -> Self {
        let has = |key| !root.is_xml() && root.value(key).is_some();
        match Self::of(root.file()) {
            Some(sure @ (Self::TiledWorld | Self::LdtkProject | Self::LdtkLevel)) => sure,
            _ if has("defs") => Self::LdtkProject,
            _ if has("maps") || has("patterns") => Self::TiledWorld,
            _ => Self::TiledMap,
        }
    }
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
        let document = Document::read(self, &file, &Budget::default())?;
        let root =
            document.parse_without(&|level, key| name.is_some_and(|name| ldtk::is_of_another(level, key, name)))?;
        match (MapFormat::of_root(&root), name) {
            (MapFormat::TiledWorld, _) => tiled::Loader::new(self, &root)?.map_of_world(&root, name),
            (MapFormat::LdtkProject, _) => ldtk::Loader::new(self, &root)?.level(name),
            (_, Some(name)) => Err(Error::unknown("level", name, [""; 0]).in_file(file)),
            (MapFormat::TiledMap | MapFormat::Json, None) => tiled::Loader::new(self, &root)?.map(&root),
            (MapFormat::LdtkLevel, None) => {
                // LDtk keeps separate levels in a folder named after their project.
                let project = Document::read(self, &format!("{}.ldtk", beside(&file, ".")), &Budget::default());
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
        let document = Document::read(self, &file, &Budget::default())?;
        let root = document.parse()?;
        match (MapFormat::of_root(&root), name) {
            (MapFormat::LdtkProject, _) => ldtk::Loader::new(self, &root)?.world(name),
            (MapFormat::TiledWorld, None) => tiled::Loader::new(self, &root)?.world(&root),
            (MapFormat::TiledMap, None) => Ok(vec![tiled::Loader::new(self, &root)?.map(&root)?]),
            _ => Ok(vec![self.map(path)?]),
        }
    }
}

/// The file, and the name after its `#`. Elsewhere in a path, `#` is just a character.
fn split(path: &str) -> (String, Option<&str>) {
    let mark = path.match_indices('#').map(|(at, _)| at).find(|&at| MapFormat::of(&path[..at]).is_some());
    (tidy(&path[..mark.unwrap_or(path.len())]), mark.map(|at| &path[at + 1..]))
}
