//! From the short names that writers give maps to paths, and from paths to ids.

use crate::{
    Assets, Error, Map, Result,
    assets::{MapFormat, beside, extension, stem, tidy},
};

/// Where a map that is given by its bare name is looked for first.
const FOLDER: &str = "maps";

/// The path of the map that `name` stands for, as seen from the map at `current`.
///
/// A name with no extension is a level of the same LDtk project or Tiled world, or else a file beside the current one
/// or under `maps`.
pub(crate) fn resolve(assets: &mut Assets, name: &str, current: Option<&str>) -> Result<String> {
    if name.contains('#') || !extension(name).is_empty() {
        return Ok(tidy(name));
    }
    if let Some(start) = current.and_then(level_start).zip(current).map(|(at, path)| &path[..at]) {
        return Ok(format!("{start}{name}"));
    }
    let wanted =
        Vec::from_iter(current.map(|path| beside(path, name)).into_iter().chain([tidy(&format!("{FOLDER}/{name}"))]));
    wanted.iter().flat_map(|bare| assets.namesakes(bare)).find(|path| is_map(path)).ok_or_else(|| {
        let near: Vec<_> = wanted.iter().flat_map(|bare| assets.list(&beside(bare, "")).unwrap_or_default()).collect();
        Error::unknown("map", name, near.iter().filter(|path| is_map(path)).map(|path| stem(path)))
    })
}

/// The one path of a map that was loaded from `path`, which may have named its level by `iid`, or not at all.
pub(crate) fn canonical(path: &str, map: &Map) -> String {
    match level_start(path) {
        Some(at) => format!("{}{}", &path[..at], map.name),
        None if holds_levels(path) => format!("{path}#{}", map.name),
        None => path.into(),
    }
}

/// What self switches know a map by: its path without `maps/` or its extension, such as `town/inn` or `game#Cave`.
pub(crate) fn id(path: &str) -> String {
    let path = path.strip_prefix(FOLDER).and_then(|rest| rest.strip_prefix('/')).unwrap_or(path);
    let (file, level) = path.split_at(mark(path).unwrap_or(path.len()));
    format!("{}{level}", file.rsplit_once('.').map_or(file, |(name, _)| name))
}

/// The path of the map with this [`id`], if there is one.
pub(super) fn path_of(assets: &mut Assets, map: &str) -> Option<String> {
    let (file, level) = map.split_at(map.find('#').unwrap_or(map.len()));
    let files: Vec<_> =
        [&format!("{FOLDER}/{file}"), file].into_iter().flat_map(|bare| assets.namesakes(bare)).collect();
    let mut paths = files.into_iter().filter_map(|path| match holds_levels(&path) {
        true => Some(path + level).filter(|path| id(path) == map && has_level(assets, path)),
        false => Some(path).filter(|path| is_map(path) && id(path) == map),
    });
    paths.next()
}

/// A project that cannot be read may have it.
fn has_level(assets: &mut Assets, path: &str) -> bool {
    assets.map(path).is_ok() || mark(path).is_some_and(|mark| assets.map(&path[..mark]).is_err())
}

fn is_map(file: &str) -> bool {
    MapFormat::of(file).is_some_and(|format| format != MapFormat::TiledWorld)
}

fn holds_levels(file: &str) -> bool {
    matches!(MapFormat::of(file), Some(MapFormat::LdtkProject | MapFormat::TiledWorld))
}

/// Where the `#` before a level is.
fn mark(path: &str) -> Option<usize> {
    path.match_indices('#').map(|(at, _)| at).find(|&at| holds_levels(&path[..at]))
}

/// Where the level's own name starts, after that of any world.
fn level_start(path: &str) -> Option<usize> {
    mark(path).map(|mark| path.rfind('/').unwrap_or(0).max(mark) + 1)
}
