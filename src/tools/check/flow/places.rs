//! The characters, places and maps that commands and functions name.

use super::{At, Flow, Visit, known};
use crate::{
    Error, Result,
    field::{Location, Route, way_named},
    flags::EventId,
    story::{
        START,
        yarn::{Signature, outline::Operand},
    },
};

impl Flow<'_> {
    /// Gives the area that is open afterwards, if that may have changed.
    pub(super) fn on_map(
        &mut self,
        signature: &Signature,
        arguments: &[Operand],
        visit: Visit,
        at: At,
    ) -> Option<Option<usize>> {
        let (name, word) = (signature.name.as_str(), |index| known(arguments, index));
        match name {
            "my_text" | "my_number" => self.check_own(name, word(0)?, visit, at),
            "self_switch" | "set_self_switch" => self.check_switch(name == "self_switch", arguments, at),
            _ if !self.game.has_overworld => {}
            "transfer" | "respawn_at" if !arguments.is_empty() => {
                let area = self.transfer(arguments, visit, at);
                return (name == "transfer").then_some(area);
            }
            "place_vehicle" => {
                let outcome = self.moor(word(0), word(1), word(2), visit);
                self.judge(outcome, visit.is_guarded, at, 0);
            }
            "on_vehicle" => self.game.faults.extend(self.check_vehicle(word(0)?).err().map(at.locate)),
            _ => {
                self.check_names(signature, arguments, visit, at);
                self.note_moves(name, arguments, visit);
            }
        }
        None
    }

    fn check_names(&mut self, signature: &Signature, arguments: &[Operand], visit: Visit, at: At) {
        for index in 0..arguments.len() {
            let outcome = match (signature.parameter(index).map(|parameter| parameter.kind), known(arguments, index)) {
                (Some("character"), Some(who)) => self.check_place(&Location::Name(who.into()), true, visit),
                (Some("place"), Some(way)) if signature.name == "face" && way_named(way).is_ok() => Ok(()),
                (Some("place"), Some(place)) => self.check_place(&place.into(), false, visit),
                (Some("route"), _) if index + 1 == signature.parameters.len() => {
                    let route = route(&arguments[index..]);
                    route.iter().flat_map(Route::locations).try_for_each(|place| self.check_place(place, false, visit))
                }
                (_, Some(pose)) if signature.name == "pose" => self.check_pose(known(arguments, 0), pose, visit),
                _ => continue,
            };
            self.judge(outcome, visit.is_guarded, at, index);
        }
    }

    fn check_place(&self, place: &Location, is_character: bool, visit: Visit) -> Result<()> {
        let name = if let Location::Name(name) = place { name.as_str() } else { "" };
        let is_anywhere = name == "hero"
            || name.strip_prefix("follower_").is_some_and(|number| number.parse::<u8>().is_ok())
            || self.atlas.vehicles.iter().any(|(vehicle, _)| vehicle == name);
        let Some(area) = visit.here.map(|here| &self.atlas.areas[here]) else {
            let is_known = is_anywhere || matches!(name, "" | "self") || self.atlas.is_partial;
            return match is_known || self.atlas.names.contains_key(&name.replace(' ', "_")) {
                true => Ok(()),
                false => Err(Error::unknown("character or spot on any map", name, self.atlas.names.keys())),
            };
        };
        let outcome = match name {
            _ if is_anywhere => Ok(()),
            "self" if visit.owner.is_none_or(|(home, _)| Some(home) == visit.here) => Ok(()),
            "self" => Err(Error::new("`self` has been left behind by a transfer: name someone on the new map")),
            _ if is_character => area.field.find(name).map(drop),
            _ => area.field.locate(place).map(drop),
        };
        outcome.map_err(|error| Error::new(format!("on the map {}, {error}", area.id)))
    }

    /// The area and the event that `who` is. On a map that is not known, they are all of that name.
    fn events_named(&self, who: &str, visit: Visit) -> Vec<(usize, usize)> {
        if who == "self" {
            return visit.owner.into_iter().collect();
        }
        let anywhere = self.atlas.names.get(who).filter(|_| visit.here.is_none()).into_iter().flatten().copied();
        visit
            .here
            .into_iter()
            .chain(anywhere)
            .filter_map(|area| Some((area, self.atlas.areas[area].event_named(who)?)))
            .collect()
    }

    fn check_pose(&self, who: Option<&str>, pose: &str, visit: Visit) -> Result<()> {
        let [(area, index)] = self.events_named(who.unwrap_or_default(), visit)[..] else { return Ok(()) };
        let area = &self.atlas.areas[area];
        if area.damaged.contains(&index) || self.has_costumes {
            return Ok(());
        }
        let outcomes = area.events[index].pages.iter().map(|page| page.traits.look.check_pose(pose));
        outcomes.reduce(Result::or).unwrap_or(Ok(())).map_err(|error| Error::new(error.message()))
    }

    /// Notes that a script takes someone out of the way, and whether it may put them where they could not walk.
    pub(super) fn stir(&mut self, who: &str, visit: Visit, is_lifted: bool) {
        for (area, index) in self.events_named(who, visit) {
            let is_fetched = is_lifted && visit.owner != Some((area, index));
            let area = &mut self.atlas.areas[area];
            area.stirred.extend(area.events[index].character());
            area.fetched.extend(area.events[index].character().filter(|_| is_fetched));
        }
    }

    fn note_moves(&mut self, name: &str, arguments: &[Operand], visit: Visit) {
        let who = if arguments.is_empty() { Some("self") } else { known(arguments, 0) };
        match (name, who) {
            ("walk" | "place" | "board", Some("hero") | None) | ("board", _) => self.carry(name, arguments, visit),
            ("walk", Some(who)) => {
                self.stir(who, visit, route(&arguments[1.min(arguments.len())..]).is_none_or(|it| it.crosses_walls()))
            }
            ("place" | "erase", Some(who)) => self.stir(who, visit, name == "place"),
            _ => {}
        }
    }

    /// Notes where a script may leave the hero.
    fn carry(&mut self, name: &str, arguments: &[Operand], visit: Visit) {
        let place = known(arguments, usize::from(name == "place")).filter(|_| name != "walk");
        let named = place.and_then(|place| self.atlas.names.get(place)).filter(|_| visit.here.is_none());
        for area in visit.here.into_iter().chain(named.cloned().unwrap_or_default()) {
            let area = &mut self.atlas.areas[area];
            match place.map(|place| area.field.locate(&place.into())) {
                Some(Ok(cell)) => area.entries.push(cell),
                Some(Err(_)) => area.has_lost_entry = true,
                None if name != "walk" || known(arguments, 0).is_none() => area.is_unbounded = true,
                None => {
                    area.is_unbounded |=
                        route(&arguments[1.min(arguments.len())..]).is_none_or(|route| route.crosses_walls())
                }
            }
        }
    }

    fn transfer(&mut self, arguments: &[Operand], visit: Visit, at: At) -> Option<usize> {
        let place = if arguments.len() < 2 { Some(START) } else { known(arguments, 1) }.map(Location::from);
        let Some(map) = known(arguments, 0) else {
            self.atlas.has_lost_entry = true;
            return None;
        };
        let assets = &mut self.game.cx.assets;
        let (outcome, area) =
            (self.atlas.enter(assets, map, visit.here, place.as_ref()), self.atlas.find(assets, map, visit.here));
        self.game.faults.extend(outcome.err().map(at.locate));
        area.ok().flatten()
    }

    fn check_vehicle(&self, name: &str) -> Result<()> {
        let names = || self.atlas.vehicles.iter().map(|(name, _)| name);
        if self.atlas.is_partial || names().any(|other| other == name) {
            Ok(())
        } else {
            Err(Error::unknown("vehicle", name, names()))
        }
    }

    fn moor(&mut self, vehicle: Option<&str>, map: Option<&str>, place: Option<&str>, visit: Visit) -> Result<()> {
        let found = map.map(|map| self.atlas.find(&mut self.game.cx.assets, map, visit.here)).transpose()?;
        if let Some(area) = found.flatten().map(|area| &mut self.atlas.areas[area]) {
            area.has_moorings = true;
            area.stirred.extend(vehicle.and_then(|name| area.field.named(name)));
            area.fetched.extend(vehicle.and_then(|name| area.field.named(name)));
            place.map(|place| area.field.locate(&place.into())).transpose()?;
        }
        vehicle.map_or(Ok(()), |name| {
            self.stir(name, Visit::default(), true);
            self.check_vehicle(name)
        })
    }

    fn check_own(&mut self, function: &str, name: &str, visit: Visit, at: At) {
        let Some((event, (area, index))) = self.owner(visit).zip(visit.owner) else { return };
        let (key, properties) = (format!("my_{name}"), event.properties.clone());
        let is_there = match function {
            "my_text" => properties.get_any_case::<String>(&key).map(|text| text.is_some()),
            _ => properties.get_any_case::<f64>(&key).map(|number| number.is_some()),
        };
        let script = (at.locate)(Error::new(""));
        let script = format!("{}:{}", script.file().unwrap_or_default(), script.line().unwrap_or_default());
        let outcome = is_there.and_then(|is_there| {
            let is_excused = self.atlas.areas[area].damaged.contains(&index);
            let error =
                || Error::new(format!("{} ({script} reads it)", Error::unknown("property", &key, properties.names())));
            if is_there || is_excused { Ok(()) } else { Err(error()) }
        });
        self.judge(outcome, visit.is_chosen, At { locate: &|error| properties.locate(error), ..at }, 0);
    }

    fn check_switch(&mut self, is_read: bool, arguments: &[Operand], at: At) {
        let Some(name) = known(arguments, 2).map(|name| format!("self_{name}")) else { return };
        let Some((map, event)) = known(arguments, 0).zip(known(arguments, 1)) else {
            return self.ledger.set_on_anyone(&name);
        };
        let areas = &self.atlas.areas;
        let found = match areas.iter().find(|area| area.id == map) {
            Some(area) => area.field.find(event).map(drop),
            None if map.is_empty() || self.atlas.is_partial || !self.game.has_overworld => {
                return self.ledger.set_on_anyone(&name);
            }
            None => Err(Error::unknown("map with the id", map, areas.iter().map(|area| &area.id))),
        };
        match (found, EventId::new(map, event)) {
            (Ok(()), owner) if is_read => self.ledger.read(&name, Some(&owner), (at.locate)(Error::new(""))),
            (Ok(()), owner) => self.ledger.set(&name, Some(&owner)),
            (Err(error), _) => {
                self.ledger.set_on_anyone(&name);
                self.game.faults.push((at.locate)(error));
            }
        }
    }
}

/// `None` if it is not all written outright, or is no route, which has been reported.
fn route(words: &[Operand]) -> Option<Route> {
    (0..words.len()).map(|index| known(words, index)).collect::<Option<Vec<_>>>()?.join(" ").parse().ok()
}
