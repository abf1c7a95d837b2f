//! Vehicles, which stay where they are left, on whatever map that is.
//!
//! A vehicle is an event of one map. Once it has been moved, its object is read into every other map as a guest, and
//! is erased from all but the one that it is on.

use super::{
    Site, address,
    site::{Plan, arrival},
    transfer::FADE,
};
use crate::{
    Assets, Error, Map, Result,
    field::{CharacterId, Location},
    geom::{Direction, IVec2},
    map::Object,
    state::Context,
    story::events::{Deed, Event, Watchlist},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fleet {
    /// Those that have been boarded or placed, by name.
    vehicles: BTreeMap<String, Berth>,
    /// The same, as they were at [`Site::note_vehicles`].
    noted: BTreeMap<String, Berth>,
    /// The name of the one that the hero is aboard.
    ridden: Option<String>,
    /// While its music plays, what is to follow on land. The inner `None` is silence.
    shore_music: Option<Option<String>>,
}

/// For the open map, the vehicle's character is more recent.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Berth {
    /// The paths of the map whose event it is, and of the one that it is on.
    home: String,
    map: String,
    cell: IVec2,
    facing: Direction,
}

impl Fleet {
    /// The objects of the vehicles that a map lacks, each with the id of its own map.
    pub fn guests(&self, map: &Map, assets: &mut Assets) -> Vec<(String, Object)> {
        let is_named = |object: &Object, name: &str| object.name.trim().replace(' ', "_") == name;
        let absent = self.vehicles.iter().filter(|(name, _)| !map.objects().any(|object| is_named(object, name)));
        let guest = |(name, berth): (&String, &Berth)| {
            // A patch may have removed either.
            let mut object = assets.map(&berth.home).ok()?.objects().find(|object| is_named(object, name))?.clone();
            let cell = map.grid.tile_size.as_vec2();
            object.position = map.bounds.min + cell + object.position.rem_euclid(cell);
            Some((address::id(&berth.home), object))
        };
        absent.filter_map(guest).collect()
    }

    /// The path of the map whose event a vehicle is.
    pub fn home_of(&self, name: &str) -> Option<&str> {
        self.vehicles.get(name).map(|berth| berth.home.as_str())
    }

    /// Says whether a vehicle's music has the place of this, which then waits for the shore.
    pub fn defers(&mut self, music: Option<&str>) -> bool {
        self.shore_music.as_mut().map(|shore| *shore = music.map(String::from)).is_some()
    }
}

fn is_vehicle(event: &Event) -> bool {
    event.pages.iter().any(|page| matches!(page.deed, Some(Deed::Board { .. })))
}

impl Site {
    /// The mark and the music of an event whose live page is a vehicle.
    fn vehicle_page(&self, id: CharacterId) -> Option<(&str, Option<&str>)> {
        match self.page(self.index_of(id)?)?.deed.as_ref()? {
            Deed::Board { mark, music } => Some((mark, music.as_deref())),
            _ => None,
        }
    }

    pub fn board(&mut self, id: CharacterId) -> Result<()> {
        let name = self.field.name(id).to_owned();
        let page = self.vehicle_page(id).ok_or_else(|| Error::new(format!("`{name}` is no vehicle here and now")))?;
        let mark = page.0.to_owned();
        if self.field.vehicle() != Some(id) {
            self.field.board(id, &mark)?;
        }
        if !self.flow.fleet.vehicles.contains_key(&name) {
            self.moor(name, &self.path.clone(), self.path.clone(), self.field[id].cell());
        }
        Ok(())
    }

    fn moor(&mut self, name: String, home: &str, map: String, cell: IVec2) {
        let known = self.flow.fleet.vehicles.get(&name);
        let (home, facing) = known.map_or((home.into(), Direction::Down), |berth| (berth.home.clone(), berth.facing));
        self.flow.fleet.vehicles.insert(name, Berth { home, map, cell, facing });
    }

    /// Writes down where the vehicles of this map are.
    pub(super) fn log_vehicles(&mut self) {
        for (name, berth) in self.flow.fleet.vehicles.iter_mut().filter(|(_, berth)| berth.map == self.path) {
            if let Some(id) = self.field.named(name) {
                (berth.cell, berth.facing) = (self.field[id].cell(), self.field[id].facing);
            }
        }
    }

    /// Notes where each vehicle is, for [`Site::recall_vehicles`].
    pub fn note_vehicles(&mut self) {
        self.log_vehicles();
        self.flow.fleet.noted = self.flow.fleet.vehicles.clone();
    }

    /// Puts each back where it was noted, or where its map has it. It shows once a map is entered.
    pub(super) fn recall_vehicles(&mut self) {
        self.flow.fleet.vehicles = self.flow.fleet.noted.clone();
        (self.flow.fleet.ridden, self.flow.fleet.shore_music) = (None, None);
    }

    /// Has the hero board a vehicle that is in their cell, and says whether there is one.
    pub(super) fn board_underfoot(&mut self) -> bool {
        let vehicle = self.field.at(self.field[CharacterId::HERO].cell()).find(|&id| self.vehicle_page(id).is_some());
        vehicle.is_some_and(|id| self.board(id).is_ok())
    }

    /// Puts the vehicles of this map in their places, and takes the others away. The hero's comes with the hero.
    pub(super) fn launch_vehicles(&mut self) {
        for (index, event) in self.events.clone().iter().enumerate().filter(|(_, event)| is_vehicle(event)) {
            let Some(id) = event.character() else { continue };
            let fleet = &mut self.flow.fleet;
            let Some(berth) = fleet.vehicles.get_mut(self.field.name(id)) else { continue };
            let hero = &self.field[CharacterId::HERO];
            let carries =
                |deed: &Deed| matches!(deed, Deed::Board { mark, .. } if self.field.terrain.carries(hero.cell(), mark));
            if fleet.ridden.as_deref() == Some(self.field.name(id))
                && event.pages.iter().filter_map(|page| page.deed.as_ref()).any(carries)
            {
                (berth.map, berth.cell, berth.facing) = (self.path.clone(), hero.cell(), hero.facing);
            }
            self.statuses[index].is_erased = berth.map != self.path;
            if berth.map == self.path {
                self.field.place(id, berth.cell);
                self.field[id].facing = berth.facing;
            } else {
                self.set_page(index, None);
            }
        }
    }

    /// Has the hero, who has come from another map or from a save, be aboard again.
    pub(super) fn resume_ride(&mut self) {
        let id = self.flow.fleet.ridden.as_ref().and_then(|name| self.field.named(name));
        if let Some(id) = id.filter(|&id| self.field[id].cell() == self.field[CharacterId::HERO].cell()) {
            // After a patch it may be no vehicle, and the hero is then on foot.
            _ = self.board(id);
        }
    }
}

/// Notices that the hero has boarded or left, and changes the music.
pub(super) fn follow_ride<G: 'static>(cx: &mut Context<G>) -> Result<()> {
    let site = Site::of(&mut cx.site)?;
    if site.field.vehicle().is_some_and(|id| site.vehicle_page(id).is_none()) {
        site.field.end_ride();
    }
    let vehicle = site.field.vehicle();
    let name = vehicle.map(|id| site.field.name(id));
    if name == site.flow.fleet.ridden.as_deref() && (name.is_some() || site.flow.fleet.shore_music.is_none()) {
        return Ok(());
    }
    site.flow.fleet.ridden = name.map(String::from);
    let music = vehicle.and_then(|id| site.vehicle_page(id)?.1).map(String::from);
    let shore = &mut site.flow.fleet.shore_music;
    let next = match music {
        Some(music) => {
            shore.get_or_insert_with(|| cx.audio.playing().music.map(|track| track.file.to_string()));
            Some(Some(music))
        }
        None => shore.take(),
    };
    match next.map(|file| file.filter(|file| cx.assets.sound(file).is_ok())) {
        Some(Some(file)) => _ = cx.audio.music(&file).fade(FADE),
        Some(None) => cx.audio.stop_music(FADE),
        None => {}
    }
    Ok(())
}

/// Puts a vehicle, which the hero must not be aboard, at a place on any map.
pub(crate) fn place<G: 'static>(cx: &mut Context<G>, name: &str, map: &str, place: &Location) -> Result<()> {
    let site = Site::seen(cx)?;
    let (here, fleet) = (site.path.clone(), site.flow.fleet.clone());
    if site.field.vehicle().is_some_and(|id| site.field.name(id) == name) {
        return Err(Error::new(format!("the hero is aboard `{name}`: use `<<transfer>>` to move them both")));
    }
    let path = address::resolve(&mut cx.assets, map, Some(&here))?;
    let (plan, story) = (Plan::load(cx, &path, &fleet)?, cx.story());
    let site = Site::of(&mut cx.site)?;
    let field = if plan.path == here { &site.field } else { &plan.field };
    let (cell, _) = arrival(&plan.map, field, place)?;
    let names =
        |events: &[Event]| Vec::from_iter(events.iter().filter(|it| is_vehicle(it)).map(|it| it.id.event.clone()));
    let homes = [(&here, names(&site.events)), (&plan.path, names(&plan.events))];
    let home = homes.iter().find(|(_, names)| names.iter().any(|other| other == name));
    let (home, _) = home.ok_or_else(|| Error::unknown("vehicle", name, homes.iter().flat_map(|(_, names)| names)))?;
    site.log_vehicles();
    site.moor(name.into(), home, plan.path.clone(), cell);
    // Its first place is how a story gives it to the player, which a defeat must not undo.
    if !fleet.vehicles.contains_key(name) {
        site.flow.fleet.noted.insert(name.into(), site.flow.fleet.vehicles[name].clone());
    }
    site.launch_vehicles();
    // One that was away has no live page.
    site.watchlist = Watchlist::new(&site.events, &story);
    Ok(())
}
