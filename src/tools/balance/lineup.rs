//! Who is in the party, at any level.

use super::study::Game;
use crate::{
    Error, Random, Result,
    rpg::{Fighter, Tables},
};
use std::collections::BTreeMap;

/// The places of a party, in order. There is at least one, and the first is never empty.
pub(super) struct Lineup(Vec<Place>);

struct Place {
    /// Each battle has one of these.
    choices: Vec<Pick>,
    /// The level at which it joins, or 0 if that is not known. Below it the place is empty, unless it is among the first.
    joins_at: u32,
}

struct Pick {
    /// Of a hero or a species.
    id: String,
    /// The item in each slot.
    wears: BTreeMap<String, String>,
}

impl Pick {
    /// Reads an id, and any items after a `+` each. A hero also has their own equipment.
    fn read(tables: &Tables, text: &str) -> Result<Self> {
        let mut words = text.split('+').map(str::trim);
        let (id, hero) = words.next().map_or(("", None), |id| (id, tables.heroes.get(id)));
        let class = tables.species.get(hero.map_or(id, |hero| hero.class.id()));
        let class = class
            .ok_or_else(|| Error::unknown("hero or species", id, tables.heroes.ids().chain(tables.species.ids())))?;
        let mut wears = BTreeMap::new();
        for item in hero.into_iter().flat_map(|hero| &hero.equipment).map(|item| item.id()).chain(words) {
            let item = tables.items.find(item)?;
            let slot = item.slot.clone().filter(|_| class.can_equip(item));
            wears.insert(slot.ok_or_else(|| Error::new(format!("`{id}` cannot wear `{}`", item.id)))?, item.id.clone());
        }
        Ok(Self { id: id.into(), wears })
    }

    fn like(tables: &Tables, fighter: &Fighter) -> Option<Self> {
        tables.species.get(&fighter.species)?;
        let id = fighter.hero.as_ref().filter(|id| tables.heroes.get(id).is_some()).unwrap_or(&fighter.species);
        Some(Self { id: id.clone(), wears: fighter.equipment.clone() })
    }

    /// As far evolved as its level takes it, with the moves of that level.
    fn make(&self, tables: &Tables, level: u32, random: &mut Random) -> Result<Fighter> {
        let hero = tables.heroes.get(&self.id);
        let mut fighter = Fighter::new(tables, hero.map_or(&self.id, |hero| hero.class.id()), level, random)?;
        while let Some(form) = fighter.evolution(tables, None) {
            fighter = Fighter::new(tables, &form.id, level, random)?;
        }
        (fighter.hero, fighter.equipment) = (hero.map(|hero| hero.id.clone()), self.wears.clone());
        fighter.heal(tables);
        Ok(fighter)
    }

    fn text(&self) -> String {
        self.wears.values().fold(self.id.clone(), |text, item| text + "+" + item)
    }
}

impl Lineup {
    /// As [`Balance::party`](super::Balance::party) takes it.
    pub fn read(tables: &Tables, members: &[String]) -> Result<Self> {
        if members.len() > tables.rules.party_size {
            let (most, given) = (tables.rules.party_size, members.len());
            return Err(Error::new(format!("the rules' `party_size` is {most}, so a party cannot have {given}")));
        }
        let place = |text: &String| {
            let choices = text.split('/').map(|pick| Pick::read(tables, pick)).collect::<Result<_>>()?;
            Ok(Place { choices, joins_at: 0 })
        };
        members.iter().map(place).collect::<Result<_>>().map(Self)
    }

    /// The members that the game has, or else those whom `<<join>>` gives, or else its heroes, or else its first species.
    pub fn suggest(game: &Game) -> Result<Self> {
        let tables = &*game.tables;
        let members = game.party.members.iter().filter_map(|member| Pick::like(tables, member));
        let mut places = Vec::from_iter(members.map(|pick| Place { choices: vec![pick], joins_at: 0 }));
        if places.is_empty() && game.is_saved {
            return Err(Error::new("the save has nobody who can fight"));
        } else if places.is_empty() {
            let level = |words: &[String]| words.get(1)?.parse().ok();
            places = gather(tables, game.joins.iter().filter_map(|words| Some((&**words.first()?, level(words)))));
        }
        if places.is_empty() {
            let first = tables.species.ids().take(usize::from(tables.heroes.is_empty()));
            places = gather(tables, tables.heroes.ids().chain(first).map(|id| (id, None)));
        }
        places.truncate(tables.rules.party_size);
        if places.is_empty() {
            Err(Error::new("the tables have no species to make a party of"))
        } else {
            Ok(Self(places))
        }
    }

    /// The level at which the first members join, or 0.
    pub fn first_level(&self) -> u32 {
        self.0.first().map_or(0, |place| place.joins_at)
    }

    pub fn make(&self, tables: &Tables, level: u32, random: &mut Random) -> Result<Vec<Fighter>> {
        let places = self.0.iter().filter(|place| place.joins_at <= level.max(self.first_level()));
        places.filter_map(|place| Some(random.pick(&place.choices)?.make(tables, level, random))).collect()
    }

    /// In the form that [`Lineup::read`] takes, with a note on any who join later.
    pub fn text(&self) -> String {
        let place = |Place { choices, joins_at }: &Place| {
            let choices = Vec::from_iter(choices.iter().map(Pick::text)).join("/");
            if *joins_at > self.first_level() { format!("{choices} (from level {joins_at})") } else { choices }
        };
        Vec::from_iter(self.0.iter().map(place)).join(", ")
    }
}

/// Gives each hero a place, in order of level. Species of one level share a place, as a choice of starters does.
fn gather<'a>(tables: &Tables, joins: impl Iterator<Item = (&'a str, Option<u32>)>) -> Vec<Place> {
    let mut joins = Vec::from_iter(joins.map(|(id, level)| (id, level.or_else(|| tables.heroes.get(id)?.level))));
    joins.sort_by_key(|(_, level)| level.unwrap_or(1));
    let (mut places, is_hero) = (Vec::<Place>::new(), |id: &str| tables.heroes.get(id).is_some());
    for (id, level) in joins {
        let is_new = places.iter().flat_map(|place| &place.choices).all(|pick| pick.id != id);
        let (Ok(pick), true) = (Pick::read(tables, id), is_new) else { continue };
        let joins_at = level.unwrap_or(1);
        let is_shared = |place: &Place| place.joins_at == joins_at && !is_hero(id) && !is_hero(&place.choices[0].id);
        match places.iter().position(is_shared) {
            Some(place) => places[place].choices.push(pick),
            None => places.push(Place { choices: vec![pick], joins_at }),
        }
    }
    places
}
