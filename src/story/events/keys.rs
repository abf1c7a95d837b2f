//! An event's properties, sorted into pages.

use crate::{
    Error, Result,
    map::{Object, ObjectShape, Properties},
};
use serde::Deserialize;
use std::collections::BTreeMap;

/// What the names of a game's own properties start with.
pub(crate) const OWN: &str = "my_";

#[rustfmt::skip]
pub(crate) const KEYS: [&str; 21] = [
    "when", "trigger", "script", "to", "spot", "sound", "sheet", "image", "pose", "facing", "fixed_facing", "priority",
    "through", "move", "speed", "rest", "sight", "light", "light_color", "vehicle", "music",
];
/// A page that sets any of a group takes none of it from the first page.
const GROUPS: [&[&str]; 2] = [&["script", "to", "spot", "vehicle"], &["sheet", "image"]];

/// The properties of one page.
#[derive(Clone)]
pub(super) struct Keys<'a> {
    properties: &'a Properties,
    /// For each key, the whole name of the property that gives it.
    names: BTreeMap<&'static str, &'a str>,
}

/// The key and the page of a property such as `Script_2`.
pub(super) fn split(name: &str) -> Option<(&'static str, u8)> {
    let numbered =
        name.rsplit_once('_').and_then(|(key, number)| Some((key, number.parse().ok().filter(|&it| it > 0)?)));
    let (key, number) = numbered.unwrap_or((name, 1));
    KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)).map(|key| (key, number))
}

/// The names of those that are filled in. A class in Tiled gives each of its text members, even if it is blank.
pub(super) fn filled(properties: &Properties) -> impl Iterator<Item = &str> {
    properties.names().filter(|name| !matches!(properties.get::<&str>(name), Ok(Some(text)) if text.trim().is_empty()))
}

impl<'a> Keys<'a> {
    /// Each page of an object by its number, with what it takes from the first.
    pub fn of_pages(object: &'a Object, faults: &mut Vec<Error>) -> BTreeMap<u8, Self> {
        let properties = &object.properties;
        let blank = Self { properties, names: BTreeMap::new() };
        let mut pages = BTreeMap::from([(1, blank.clone())]);
        for name in filled(properties) {
            match split(name) {
                Some((key, page)) => _ = pages.entry(page).or_insert_with(|| blank.clone()).names.insert(key, name),
                None if is_anothers(object, name) => {}
                None => {
                    let error = Error::unknown("event property", name, KEYS);
                    faults.push(Error::new(format!("{error} (the names of your own start with `{OWN}`)")));
                }
            }
        }
        let first = pages[&1].names.clone();
        for page in pages.values_mut() {
            let has_own =
                |key| GROUPS.iter().any(|group| group.contains(&key) && group.iter().any(|key| page.has(key)));
            let is_inherited =
                |key| !(key == "when" || page.has(key) || has_own(key) || key == "pose" && has_own("sheet"));
            let inherited: Vec<_> = first.iter().filter(|(key, _)| is_inherited(**key)).collect();
            page.names.extend(inherited);
        }
        pages
    }

    pub fn has(&self, key: &str) -> bool {
        self.names.contains_key(key)
    }

    pub fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>> {
        self.names.get(key).map_or(Ok(None), |name| self.properties.get(name))
    }

    /// A text property, read by `read`. The word `none` takes back what the first page says.
    pub fn text<T>(&self, key: &str, read: impl FnOnce(&'a str) -> Result<T>) -> Result<Option<T>> {
        self.get::<&str>(key)?.map(str::trim).filter(|text| *text != "none").map(read).transpose()
    }
}

/// Whether a property is the game's own, the editor's, or one that a tile object has from its tile.
fn is_anothers(object: &Object, name: &str) -> bool {
    let is_tiles =
        matches!(&object.shape, ObjectShape::Tile(tile) if tile.info.properties.names().any(|other| other == name));
    let name = name.to_lowercase();
    is_tiles || name.starts_with(OWN) || name == "name" || name == "__tags"
}

/// The value with this name. LDtk spells the values of an enum with a capital.
pub(super) fn one_of<T: Copy, const N: usize>(kind: &str, name: &str, names: [&str; N], values: [T; N]) -> Result<T> {
    let place = names.iter().position(|other| other.eq_ignore_ascii_case(name));
    place.map(|place| values[place]).ok_or_else(|| Error::unknown(kind, name, names))
}
