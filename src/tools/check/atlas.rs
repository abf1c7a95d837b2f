//! All of a game's maps, and the ways on to each.

use super::{Game, stand_ins::forgiving};
use crate::{
    Assets, Error, Map, Result,
    assets::{beside, extension, tidy},
    error::OrNote,
    field::{Character, CharacterId, Field, Location, Terrain},
    geom::IVec2,
    map::Properties,
    story::{
        self,
        events::{Deed, Event, Reader, Subject},
    },
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// With more layers that come and go than this, they are tried one at a time and not in every mix.
const MOST_MIXED: usize = 4;

/// One map.
pub(in crate::tools) struct Area {
    pub path: String,
    pub id: String,
    pub map: Map,
    pub field: Field,
    pub events: Vec<Event>,
    /// Its terrain, for each way that its layers may come and go. There is none if its tiles could not be read.
    pub grounds: Vec<Terrain>,
    /// The places in `events` of those that could not be read whole.
    pub damaged: FxHashSet<usize>,
    /// The cells in which the hero may arrive.
    pub entries: Vec<IVec2>,
    /// Those of them that a door on another map leads to, and `start`.
    pub doorsteps: Vec<Doorstep>,
    /// Whether the hero may also arrive somewhere that is not known.
    pub has_lost_entry: bool,
    /// Whether a script may take the hero anywhere on it.
    pub is_unbounded: bool,
    /// Whether a script may bring a vehicle to any shore.
    pub has_moorings: bool,
    /// Those whom a script moves or erases, and those whom another event's script may put anywhere.
    pub stirred: FxHashSet<CharacterId>,
    pub fetched: FxHashSet<CharacterId>,
}

/// An area and a cell of it, if they are known.
type Arrival = Option<(usize, IVec2)>;

pub(in crate::tools) struct Doorstep {
    pub cell: IVec2,
    /// A blank error with the file and line of the door, or of `start`.
    pub place: Error,
    pub is_start: bool,
}

#[derive(Default)]
pub(in crate::tools) struct Atlas {
    pub areas: Vec<Area>,
    pub common_events: Vec<Event>,
    /// The name of each vehicle, and the mark that it travels on.
    pub vehicles: BTreeSet<(String, String)>,
    /// For the name of each object, as routes write it, the areas that have one.
    pub names: FxHashMap<String, Vec<usize>>,
    /// Those that tiles and layers have.
    pub marks: BTreeSet<String>,
    /// Whether some map or tileset could not be read.
    pub is_partial: bool,
    /// Whether something leads to a map that is not known.
    pub has_lost_entry: bool,
    /// By path, with and without the extension. A map that could not be read has `None`.
    places: FxHashMap<String, Option<usize>>,
}

impl Atlas {
    pub fn read(game: &mut Game) -> Self {
        let mut atlas = Self::default();
        for (path, loaded) in story::all_maps(&mut game.cx.assets) {
            let area = Area::read(game, &path, loaded).or_note(&mut game.faults).flatten();
            atlas.is_partial |= area.as_ref().is_none_or(|area| area.grounds.is_empty());
            let place = area.is_some().then_some(atlas.areas.len());
            atlas
                .places
                .extend(path.rsplit_once('.').filter(|_| !path.contains('#')).map(|(bare, _)| (bare.into(), place)));
            atlas.places.insert(path, place);
            area.into_iter().for_each(|area| atlas.add(area));
        }
        let mut reader = Reader::new(&game.program, &mut game.cx.assets);
        reader.nodes();
        atlas.common_events = reader.events;
        game.faults.extend(reader.faults);
        atlas.has_lost_entry = atlas.is_partial || game.unread.yarn_has("transfer") || game.unread.yarn_has("place");
        atlas
    }

    fn add(&mut self, area: Area) {
        for object in area.map.objects().filter(|object| !object.name.is_empty()) {
            self.names.entry(object.name.trim().replace(' ', "_")).or_default().push(self.areas.len());
        }
        for event in &area.events {
            for page in &event.pages {
                if let Some(Deed::Board { mark, .. }) = &page.deed {
                    self.vehicles.insert((event.id.event.clone(), mark.clone()));
                }
            }
        }
        self.areas.push(area);
    }

    /// The area that `name` stands for, as seen from another, or `None` if it is a map that could not be read.
    pub fn find(&self, assets: &mut Assets, name: &str, from: Option<usize>) -> Result<Option<usize>> {
        let current = from.map(|from| self.areas[from].path.as_str());
        // The engine's own search lists a folder each time, which would make a check quadratic.
        if extension(name).is_empty() && !current.unwrap_or_default().contains('#') {
            let paths = current.map(|path| beside(path, name)).into_iter().chain([tidy(&format!("maps/{name}"))]);
            if let Some(place) = paths.into_iter().find_map(|path| self.places.get(&path)) {
                return Ok(*place);
            }
        }
        let named = |name: &str| self.areas.iter().position(|area| area.map.name == name);
        let path = match story::resolve_map(assets, name, current) {
            Ok(path) => path,
            // From a map that is not known, it may be a neighbour of any.
            Err(error) => return named(name).filter(|_| from.is_none()).map(Some).ok_or(error),
        };
        if let Some(place) = self.places.get(&path).or_else(|| self.places.get(path.split('#').next()?)) {
            return Ok(*place);
        }
        let map = assets.map(&path)?;
        Ok(self.places.get(&story::canonical_path(&path, &map)).copied().unwrap_or_else(|| named(&map.name)))
    }

    /// Like [`Atlas::find`], and then [`Atlas::arrive`] at `place` there.
    pub fn enter(
        &mut self,
        assets: &mut Assets,
        map: &str,
        from: Option<usize>,
        place: Option<&Location>,
    ) -> Result<Arrival> {
        let found = self.find(assets, map, from);
        self.has_lost_entry |= found.is_err();
        found?.map_or(Ok(None), |area| self.arrive(area, place))
    }

    /// Notes that the hero arrives at `place`, and fails if that cannot be. With no place, it is one that cannot be known.
    pub fn arrive(&mut self, index: usize, place: Option<&Location>) -> Result<Arrival> {
        let (area, vehicles) = (&mut self.areas[index], &self.vehicles);
        let Some(place) = place.filter(|&place| *place != "hero".into()) else {
            area.has_lost_entry |= place.is_none();
            return Ok(None);
        };
        let (cell, _) = story::arrival(&area.map, &area.field, place).inspect_err(|_| area.has_lost_entry = true)?;
        let is_door = |id: CharacterId| {
            let pages = area.events.get(id.index().wrapping_sub(1)).into_iter().flat_map(|event| &event.pages);
            pages.into_iter().any(|page| matches!(page.deed, Some(Deed::Door { .. })))
        };
        let can_stand = |ground: &Terrain| {
            let can_step_out = || crate::field::WAYS.iter().any(|&way| ground.passage(cell, way).is_some());
            ground.is_open(cell)
                || vehicles.iter().any(|(_, mark)| ground.carries(cell, mark))
                || area.field.at(cell).any(is_door) && can_step_out()
        };
        if area.grounds.is_empty() || area.grounds.iter().any(can_stand) {
            area.entries.push(cell);
            return Ok(Some((index, cell)));
        }
        area.is_unbounded = true;
        let trouble = if area.field.terrain.contains(cell) { "in a wall" } else { "off the map" };
        let at = if let Location::Name(_) = place { format!(", at {},{}", cell.x, cell.y) } else { String::new() };
        Err(Error::new(format!("{place} is {trouble} in {}{at}: have the hero arrive in an open cell", area.path)))
    }
}

impl Area {
    /// `None` if the map cannot be read, which has been noted.
    fn read(game: &mut Game, path: &str, mut loaded: Option<Map>) -> Result<Option<Self>> {
        let load = |assets: &mut Assets| loaded.take().map_or_else(|| assets.map(path), Ok);
        let (map, has_tiles) = forgiving(&mut game.cx.assets, &mut game.faults, load);
        let Some(map) = map.filter(|_| game.has_overworld) else { return Ok(None) };
        let (id, mut field) = (story::map_id(path), Field::new(&map, Character::default())?);
        let mut reader = Reader::new(&game.program, &mut game.cx.assets);
        reader.map(&map, &id, &[], &mut field);
        let (events, faults) = (reader.events, reader.faults);
        let lines: FxHashSet<_> = faults.iter().filter_map(|fault| fault.places().last()?.1).collect();
        let is_damaged = |&index: &usize| line_of(&events[index].properties).is_some_and(|line| lines.contains(&line));
        let damaged = (0..events.len()).filter(is_damaged).collect();
        game.faults.extend(faults.into_iter().chain(story::air_faults(&map)));
        let grounds = if has_tiles { grounds(&field.terrain, &events) } else { Vec::new() };
        let (entries, has_lost_entry, is_unbounded, has_moorings, stirred, fetched) = Default::default();
        let path = path.into();
        Ok(Some(Self {
            path,
            id,
            map,
            field,
            events,
            grounds,
            damaged,
            entries,
            doorsteps: Vec::new(),
            has_lost_entry,
            is_unbounded,
            has_moorings,
            stirred,
            fetched,
        }))
    }

    /// Whether it is known where the hero can walk on it.
    pub fn is_walked(&self) -> bool {
        !self.is_unbounded && !self.grounds.is_empty()
    }

    /// The place in `events` of the character with this name.
    pub fn event_named(&self, name: &str) -> Option<usize> {
        self.field.named(name)?.index().checked_sub(1)
    }
}

fn line_of(properties: &Properties) -> Option<u32> {
    properties.locate(Error::new("")).line()
}

fn grounds(terrain: &Terrain, events: &[Event]) -> Vec<Terrain> {
    let layer = |event: &Event| if let Subject::Layer(layer) = event.subject { Some(layer) } else { None };
    let layers: Vec<_> = events.iter().filter_map(layer).collect();
    let with = |is_on: &dyn Fn(usize) -> bool| {
        let mut ground = terrain.clone();
        layers.iter().enumerate().for_each(|(index, &layer)| ground.set_layer_on(layer, is_on(index)));
        ground
    };
    if layers.len() <= MOST_MIXED {
        return (0..1 << layers.len()).map(|mix: usize| with(&|index| mix >> index & 1 == 1)).collect();
    }
    (0..=layers.len()).flat_map(|odd| [with(&|index| index == odd), with(&|index| index != odd)]).collect()
}
