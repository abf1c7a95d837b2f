//! Everyone on a map, and how they step.

use super::{
    Character, CharacterId, Location, Pan, Terrain,
    character::{Gait, Step, Timer},
    follow::Progress,
    occupancy::Occupancy,
    train::Train,
};
use crate::{
    Error, Map, Random, Result, Ticks,
    geom::{Direction, IVec2},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{
    fmt,
    ops::{Index, IndexMut},
};

/// What [`Field::tick`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// A step, a slide or a jump ended in this cell.
    Arrived(CharacterId, IVec2),
    /// A route tried to step into this cell, and could not.
    Bumped(CharacterId, IVec2),
}

/// A map's [`Terrain`], and the characters on it. Index it with a [`CharacterId`].
///
/// ```
/// # use tallgrass::{field::*, prelude::*};
/// # let mut assets = Assets::embedded([("yard.tmx", br#"<map width="9" height="9" tilewidth="16" tileheight="16">
/// # <objectgroup><object name="well" x="72" y="72"/></objectgroup></map>"#.as_slice())]);
/// # let mut random = Random::new(1);
/// let mut field = Field::new(&assets.map("yard.tmx")?, Character::default())?;
/// let cat = field.add("cat", Character::new(ivec2(8, 0), Traits::default()))?;
/// field.start_route(cat, "down 2, to well, face hero".parse()?)?;
/// while field[cat].has_route() {
///     field.tick(&mut random);
/// }
/// assert_eq!(field[cat].cell(), ivec2(4, 4));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Clone)]
pub struct Field {
    /// The ground.
    pub terrain: Terrain,
    /// What the camera looks at.
    pub pan: Pan,
    characters: Vec<Character>,
    names: Vec<String>,
    by_name: FxHashMap<String, CharacterId>,
    /// The cells of the map's named objects.
    spots: FxHashMap<String, IVec2>,
    occupancy: Occupancy,
    pub(super) happenings: Vec<Happening>,
    pub(super) train: Train,
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Field").field("terrain", &self.terrain).field("names", &self.names).finish_non_exhaustive()
    }
}

/// Routes are split at spaces, so there `old man` is written `old_man`.
fn as_one_word(name: &str) -> String {
    name.trim().replace(' ', "_")
}

impl Field {
    /// A field with only the hero on it. Each named object of the map is a spot that routes can name.
    pub fn new(map: &Map, hero: Character) -> Result<Self> {
        let terrain = Terrain::new(map)?;
        let mut spots = FxHashMap::default();
        for object in map.objects().filter(|object| !object.name.is_empty()) {
            spots.entry(as_one_word(&object.name)).or_insert(terrain.cell_of(object));
        }
        let (characters, names, by_name, occupancy, happenings, train) = Default::default();
        let mut field =
            Self { terrain, pan: Pan::default(), characters, names, by_name, spots, occupancy, happenings, train };
        field.add("hero", hero)?;
        Ok(field)
    }

    /// Adds a character, under a name that no other has.
    pub fn add(&mut self, name: &str, character: Character) -> Result<CharacterId> {
        let (id, name) = (CharacterId(self.characters.len() as u32), as_one_word(name));
        if self.by_name.contains_key(&name) {
            return Err(Error::new(format!("another character is named `{name}`: give each a name of its own")));
        }
        self.by_name.insert(name.clone(), id);
        self.names.push(name);
        self.occupancy.add(id, &character);
        self.characters.push(character);
        Ok(id)
    }

    /// Everyone, in the order of adding.
    pub fn ids(&self) -> impl Iterator<Item = CharacterId> + use<> {
        (0..self.characters.len() as u32).map(CharacterId)
    }

    /// The name of a character, with `_` for any spaces.
    pub fn name(&self, id: CharacterId) -> &str {
        &self.names[id.index()]
    }

    /// The character with this name.
    pub fn find(&self, name: &str) -> Result<CharacterId> {
        self.named(name).ok_or_else(|| Error::unknown("character", name, &self.names))
    }

    pub(crate) fn named(&self, name: &str) -> Option<CharacterId> {
        self.by_name.get(name).or_else(|| self.by_name.get(&as_one_word(name))).copied()
    }

    /// The cell that a target is in now. A character's name comes before a spot's.
    pub fn locate(&self, location: &Location) -> Result<IVec2> {
        match location {
            Location::Cell(cell) if self.terrain.contains(*cell) => Ok(*cell),
            Location::Cell(_) => Err(Error::new(format!("the cell {location} is not on the map"))),
            Location::Name(name) => {
                let cell =
                    self.named(name).map(|id| self[id].cell).or_else(|| self.spots.get(&as_one_word(name)).copied());
                cell.ok_or_else(|| {
                    Error::unknown("character or spot", name, self.names.iter().chain(self.spots.keys()))
                })
            }
        }
    }

    /// Those who are in a cell, in the order of adding.
    pub fn at(&self, cell: IVec2) -> impl Iterator<Item = CharacterId> + use<> {
        let mut found: SmallVec<[CharacterId; 4]> = self.in_cell(cell).collect();
        found.sort_unstable();
        found.into_iter()
    }

    /// Puts a character in a cell at once, whatever is there. Followers go with the hero.
    pub fn place(&mut self, id: CharacterId, cell: IVec2) {
        self.move_to(id, cell);
        self[id].step = None;
        if id == CharacterId::HERO {
            self.muster();
            self.keep_up();
        }
    }

    /// Puts a saved character in the place of one that has been added, whose [`Traits`](super::Traits) it takes.
    pub fn restore(&mut self, id: CharacterId, mut saved: Character) {
        saved.step.take_if(|step| !self.terrain.contains(step.from) || !self.terrain.contains(saved.cell));
        saved.errand.iter_mut().map(|(_, at)| at).chain([&mut saved.habit]).for_each(Progress::drop_impossible_path);
        self.move_to(id, saved.cell);
        let current = &mut self[id];
        (saved.cell, saved.reach) = (current.cell, current.reach);
        saved.traits = std::mem::take(&mut current.traits);
        *current = saved;
    }

    /// Where a character's step from `from` would end, or `None` if a tile or someone else is in the way.
    pub fn landing(&self, id: CharacterId, from: IVec2, way: Direction) -> Option<IVec2> {
        let walker = &self[id];
        if walker.is_through() {
            return Some(from + way.step()).filter(|&next| self.terrain.contains(next));
        }
        let next = from + way.step();
        let passage = match self.is_afloat(id, from) {
            true => (self.is_afloat(id, next) || self.terrain.is_open(next)).then_some(next),
            false => self.terrain.passage(from, way),
        };
        passage.filter(|&next| !walker.is_solid() || !self.is_taken(id, next))
    }

    /// Turns a character and starts a step that takes `pace`. Says whether it could: it cannot while it is moving.
    pub fn step(&mut self, id: CharacterId, way: Direction, pace: Ticks) -> bool {
        if self[id].is_moving() {
            return false;
        }
        self[id].turn(way);
        let has_started = self.launch(id, way, Gait::Walk, pace);
        if id == CharacterId::HERO {
            self.keep_up();
        }
        has_started
    }

    /// Advances steps, routes, balloons and the camera by a tick.
    pub fn tick(&mut self, random: &mut Random) -> &[Happening] {
        self.happenings.clear();
        self.pan.timer.tick();
        for id in self.ids() {
            let character = &mut self[id];
            character.balloon.take_if(|(_, timer)| timer.tick());
            character.effect.take_if(|(_, timer)| timer.tick());
            if character.step.is_none() {
                character.rest.0 = character.rest.0.saturating_sub(1);
            } else if let Some(step) = character.step.take_if(|step| step.timer.tick()) {
                self.arrive(id, step);
            }
            let character = &self[id];
            if character.step.is_none() && character.rest == Ticks(0) {
                self.follow_routes(id, random);
            }
        }
        self.keep_up();
        &self.happenings
    }

    /// Whether someone other than `id` stands in the way in a cell.
    pub(super) fn is_taken(&self, id: CharacterId, cell: IVec2) -> bool {
        self.in_cell(cell).any(|other| other != id && self[other].is_solid())
    }

    /// In no order.
    fn in_cell(&self, cell: IVec2) -> impl Iterator<Item = CharacterId> {
        self.occupancy.near(cell).filter(move |&id| self[id].nearest_cell(cell) == cell)
    }

    /// Whether a character who walks into this cell slides on.
    pub(super) fn slides(&self, id: CharacterId, cell: IVec2) -> bool {
        !self[id].is_through() && self.terrain.is_ice(cell)
    }

    /// Starts a step without turning. One that crosses a ledge is a jump.
    pub(super) fn launch(&mut self, id: CharacterId, way: Direction, gait: Gait, pace: Ticks) -> bool {
        let from = self[id].cell;
        match self.landing(id, from, way) {
            Some(next) if let Some(vehicle) = self.vehicle().filter(|_| self.is_afloat(id, next)) => {
                self.set_off(id, next, gait, self[vehicle].pace());
            }
            Some(next) if next == from + way.step() => self.set_off(id, next, gait, pace),
            Some(beyond) => self.jump(id, beyond),
            None => return false,
        }
        true
    }

    pub(super) fn jump(&mut self, id: CharacterId, to: IVec2) {
        let cells = to.chebyshev_distance(self[id].cell);
        self.set_off(id, to, Gait::Jump, Ticks(16 + 4 * cells.min(1000)));
    }

    pub(super) fn set_off(&mut self, id: CharacterId, to: IVec2, gait: Gait, duration: Ticks) {
        let (from, timer) = (self[id].cell, Timer::new(duration));
        self[id].step = Some(Step { from, gait, timer });
        self.move_to(id, to);
        if id == CharacterId::HERO && to != from {
            self.lead(from, timer);
        }
    }

    fn arrive(&mut self, id: CharacterId, step: Step) {
        let cell = self[id].cell;
        self.happenings.push(Happening::Arrived(id, cell));
        if step.gait != Gait::Jump
            && self.slides(id, cell)
            && let Some(way) = super::ways_along(cell.saturating_sub(step.from).signum()).next()
        {
            self.launch(id, way, Gait::Slide, Ticks(step.timer.length));
        }
    }

    fn move_to(&mut self, id: CharacterId, cell: IVec2) {
        let cell = if self.terrain.contains(cell) { cell } else { self.terrain.near(cell.as_vec2()) };
        let character = &mut self.characters[id.index()];
        self.occupancy.remove(id, character);
        character.cell = cell;
        self.occupancy.add(id, character);
    }
}

/// # Panics
/// If the id is from another field, which has more characters.
impl Index<CharacterId> for Field {
    type Output = Character;

    fn index(&self, id: CharacterId) -> &Character {
        &self.characters[id.index()]
    }
}

impl IndexMut<CharacterId> for Field {
    fn index_mut(&mut self, id: CharacterId) -> &mut Character {
        &mut self.characters[id.index()]
    }
}
