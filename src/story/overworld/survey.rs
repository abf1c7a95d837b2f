//! Looking over all of a game's maps, for the tools.

use super::{Overworld, START, address, saved::nearest_free_cell, site::Plan};
use crate::{
    Assets, Error, Result,
    assets::MapFormat,
    field::Location,
    flags::EventId,
    geom::IVec2,
    state::Context,
    story::events::{Deed, is_event},
};

/// The path of each map and level among the game's files. A project that cannot be read is listed whole.
/// Levels must be loaded to be named, and come with their paths, since loading each alone reads the whole project.
pub(crate) fn all_maps(assets: &mut Assets) -> Vec<(String, Option<crate::Map>)> {
    let files = assets.find_where("", |kind| MapFormat::of_extension(kind).is_some()).unwrap_or_default();
    let paths_in = |file: String| match MapFormat::of(&file) {
        // What these hold is listed under its own file, or under its project.
        Some(MapFormat::TiledWorld | MapFormat::LdtkLevel) => Vec::new(),
        Some(MapFormat::LdtkProject) => match assets.world(&file) {
            Ok(levels) => levels.into_iter().map(|level| (address::canonical(&file, &level), Some(level))).collect(),
            Err(_) => vec![(file, None)],
        },
        // Sheets and tilesets are JSON too.
        Some(MapFormat::Json) if !assets.text(&file).is_ok_and(|text| text.contains("\"nextobjectid\"")) => Vec::new(),
        _ => vec![(file, None)],
    };
    files.into_iter().flat_map(paths_in).collect()
}

/// The first event that runs `node`, and the path of its map, which is `map` if that is given.
pub(crate) fn event_that_runs<G: 'static>(
    cx: &mut Context<G>,
    node: &str,
    map: Option<&str>,
) -> Option<(String, EventId)> {
    let paths = match map {
        Some(map) => vec![address::resolve(&mut cx.assets, map, None).ok()?],
        None => all_maps(&mut cx.assets).into_iter().map(|(path, _)| path).collect(),
    };
    let deed = Some(Deed::Script(node.into()));
    paths.into_iter().find_map(|path| {
        let mut events = Plan::read(cx, &path).ok()?.events.into_iter();
        let event = events.find(|it| !it.id.map.is_empty() && it.pages.iter().any(|page| page.deed == deed))?;
        Some((path, event.id))
    })
}

/// A way on to a map: at `spot`, or else beside `event`, or else at `start` or wherever there is room.
pub(crate) fn somewhere_on<G: 'static>(
    cx: &mut Context<G>,
    map: &str,
    spot: Option<&str>,
    event: Option<&EventId>,
) -> Result<Overworld> {
    let path = address::resolve(&mut cx.assets, map, None)?;
    if let Some(spot) = spot {
        return Ok(Overworld::at(&path, spot));
    }
    let Plan { map, field, .. } = Plan::read(cx, &path)?;
    let beside = event.and_then(|event| nearest_free_cell(&field, field[field.named(&event.event)?].cell()));
    let names = map.objects().filter(|object| !is_event(object)).map(|object| object.name.as_str());
    let is_open = |place: &Location| field.locate(place).is_ok_and(|cell| field.terrain.is_open(cell));
    let place =
        beside.map(Location::Cell).or_else(|| [START].into_iter().chain(names).map(Location::from).find(is_open));
    let place = place.or_else(|| nearest_free_cell(&field, IVec2::NEG_X).map(Location::Cell));
    Ok(Overworld::at(&path, place.ok_or_else(|| Error::new("there is nowhere to stand").in_file(&path))?))
}

/// All that is wrong with a map's light and weather.
#[cfg(feature = "tools")]
pub(crate) fn air_faults(map: &crate::Map) -> Vec<Error> {
    let mut faults = Vec::new();
    super::air::Air::read(map, &mut faults);
    faults
}
