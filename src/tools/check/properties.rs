//! What maps, their plain objects and their tiles name.

use super::{Atlas, Game, atlas::Area};
use crate::{
    Error, Result,
    error::OrNote,
    field::{MARKS, way_named},
    map::Properties,
    rpg::tables::{Encounters, Record},
    story::events::{Deed, KEYS, is_event},
};
use std::collections::BTreeSet;

const OF_MAPS: [&str; 9] =
    ["music", "ambience", "title", "encounters", "backdrop", "platform", "outdoors", "dark", "weather"];
/// An object that has one of these is an event.
const OF_EVENTS: [&str; 6] = ["script", "spot", "sheet", "image", "vehicle", "when"];

pub(super) fn check(game: &mut Game, atlas: &mut Atlas) {
    for area in &atlas.areas {
        check_map(game, area);
        for (class, properties) in marked(area) {
            atlas.marks.extend(marks(class, properties).map(str::to_lowercase));
            let slips = marks(class, properties)
                .filter(|mark| !class.eq_ignore_ascii_case(mark))
                .filter_map(|mark| slip("mark", mark, &MARKS));
            game.faults.extend(slips.map(|error| properties.locate(error)));
        }
    }
    check_marks(game, atlas);
}

/// The class and the properties of each layer and tile.
fn marked(area: &Area) -> impl Iterator<Item = (&str, &Properties)> {
    let layers = area.map.all_layers().filter(|layer| layer.tiles().is_some());
    let values =
        area.map.all_layers().filter_map(|layer| layer.int_grid.as_ref()).flat_map(|grid| grid.tileset().tiles());
    let tiles = area.map.tileset.tiles().chain(values).map(|tile| (tile.class.as_str(), &tile.properties));
    layers.map(|layer| (layer.class.as_str(), &layer.properties)).chain(tiles)
}

/// The node that each layer and tile runs when it is stepped on.
pub(super) fn floor_scripts(area: &Area) -> impl Iterator<Item = (String, Properties)> {
    marked(area)
        .filter_map(|(_, it)| Some((it.get::<String>("script").ok()?.filter(|node| !node.is_empty())?, it.clone())))
}

fn marks<'a>(class: &'a str, properties: &'a Properties) -> impl Iterator<Item = &'a str> {
    let tags: Vec<&str> = properties.get("tags").ok().flatten().unwrap_or_default();
    let switches = properties.names().filter(|name| properties.get(name) == Ok(Some(true)));
    switches.chain(tags).chain([class]).filter(|mark| !mark.is_empty())
}

/// A text property in any letter case, unless it is blank or `none`.
pub(super) fn text<'a>(properties: &'a Properties, name: &str) -> Result<Option<&'a str>> {
    Ok(properties.get_any_case::<&str>(name)?.filter(|text| !matches!(text.trim(), "" | "none")))
}

/// A name that is one slip of the fingers from a `known` one. Any other may well be the game's own.
fn slip(kind: &str, name: &str, known: &[&str]) -> Option<Error> {
    let is_near = |other: &&&str| {
        other.len() > 3
            && other.get(..1) == name.to_lowercase().get(..1)
            && strsim::damerau_levenshtein(name, other) == 1
    };
    let other = known.iter().find(is_near).filter(|_| !known.contains(&name))?;
    Some(Error::new(format!("there is no {kind} `{name}`; did you mean `{other}`?")))
}

fn check_map(game: &mut Game, area: &Area) {
    let own = &area.map.properties;
    let mut faults: Vec<_> =
        own.names().filter_map(|name| slip("map property", &name.to_lowercase(), &OF_MAPS)).collect();
    for name in ["music", "ambience"] {
        text(own, name).and_then(|path| path.map(|path| game.cx.assets.sound(path)).transpose()).or_note(&mut faults);
    }
    check_zone(game, own, &mut faults);
    game.faults.extend(faults.into_iter().map(|error| own.locate(error)));
    for properties in area.map.objects().filter(|object| !is_event(object)).map(|object| &object.properties) {
        let mut faults = Vec::new();
        for name in properties.names().map(str::to_lowercase).filter(|name| !KEYS.contains(&name.as_str())) {
            faults.extend(
                [&OF_EVENTS[..], &["facing", "light", "light_color", "encounters"]]
                    .iter()
                    .find_map(|known| slip("property", &name, known)),
            );
        }
        text(properties, "facing").and_then(|way| way.map(way_named).transpose()).or_note(&mut faults);
        check_zone(game, properties, &mut faults);
        game.faults.extend(faults.into_iter().map(|error| properties.locate(error)));
    }
}

/// What a map, or a rectangle on it, says of the kit's battles.
fn check_zone(game: &mut Game, properties: &Properties, faults: &mut Vec<Error>) {
    if game.tables.is_none() {
        return;
    }
    for name in ["backdrop", "platform"] {
        text(properties, name).and_then(|path| path.map(|path| game.cx.assets.sheet(path)).transpose()).or_note(faults);
    }
    let list = text(properties, "encounters").or_note(faults).flatten().unwrap_or_default();
    for id in list.split([',', ' ']).filter(|id| !matches!(*id, "" | "none")) {
        game.in_tables(id, |tables| tables.encounters.find(id).map(drop)).or_note(faults);
    }
}

/// A vehicle or an encounter table that is for a mark which no tile has would never come into play.
fn check_marks(game: &mut Game, atlas: &mut Atlas) {
    let mut has_lost_vehicle = false;
    for event in atlas.areas.iter().flat_map(|area| &area.events) {
        for page in &event.pages {
            if let Some(Deed::Board { mark, .. }) = &page.deed
                && let Err(error) = atlas.check_mark(mark)
            {
                game.faults.push(event.properties.locate(error));
                has_lost_vehicle = true;
            }
        }
    }
    if has_lost_vehicle {
        atlas.areas.iter_mut().for_each(|area| area.grounds.clear());
    }
    let tables = game.tables.clone().unwrap_or_default();
    let wanted: BTreeSet<_> = tables.encounters.iter().filter_map(|table| table.on.as_deref()).collect();
    for mark in wanted {
        if let Err(error) = atlas.check_mark(mark) {
            let error = Error::new(format!("{error} (an {} is `on` it)", Encounters::KIND));
            let fault = game.locate_in_tables(error, &format!("on: \"{mark}\""));
            game.faults.push(fault);
        }
    }
}

impl Atlas {
    pub(super) fn check_mark(&self, mark: &str) -> Result<()> {
        let is_known = self.is_partial || self.areas.is_empty() || self.marks.contains(&mark.to_lowercase());
        if is_known { Ok(()) } else { Err(Error::unknown("tile with the mark", mark, &self.marks)) }
    }
}
