//! A map and all that is on it.

use super::{
    Thing, ThingId, Walls,
    area::Areas,
    around,
    buckets::Buckets,
    kind::{Cue, Kind, Kinds},
    saved::{Ledger, SavedThing},
};
use crate::{
    Error, Map, Result,
    geom::{Rect, Vec2},
};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, fmt, rc::Rc};

/// A map with things on it that move freely and fight. Keep it in the game's data, and it is saved with that.
///
/// A zone that is new or has just been loaded is empty until it is [opened](Zone::open). A save holds only what differs
/// from the files, and a tick costs only what is in view.
///
/// ```
/// # use tallgrass::{action::*, prelude::*};
/// # let mut assets = Assets::embedded([
/// #     ("moor.ron", br#"(map: "moor.tmx", kinds: "kinds.ron", scatter: [(kind: "gorse", count: 500)])"#.as_slice()),
/// #     ("kinds.ron", br#"(kinds: {"hero": (radius: 4, speed: 60), "gorse": ()})"#),
/// #     ("moor.tmx", br#"<map width="99" height="99" tilewidth="16" tileheight="16"><objectgroup>
/// #         <object name="hero" class="hero" x="40" y="40"/></objectgroup></map>"#),
/// # ]);
/// # let (mut scene, mut random, mut audio) = (Scene::default(), Random::new(1), Default::default());
/// let mut zone = Zone::default();
/// zone.open(&mut assets, "moor.ron", &Brains::default(), 7)?;
/// let hero = zone.find("hero")?;
/// let mut view = ZoneView::spawn(&mut scene, &zone, hero);
///
/// // Each tick:
/// if let Some(hero) = zone.get_mut(hero) {
///     hero.walk(vec2(1.0, 0.0));
/// }
/// let happenings = zone.tick(view.area(), &mut random)?;
/// view.show(&zone, &mut scene, &mut audio);
/// assert_eq!(zone.get(hero).unwrap().position(), vec2(41.0, 40.0));
/// # Ok::<(), tallgrass::Error>(())
/// ```
#[derive(Default)]
pub struct Zone {
    pub(super) map: Option<Rc<Map>>,
    pub(super) kinds: Kinds,
    pub(super) walls: Walls,
    pub(super) areas: Areas,
    pub(super) ledger: Ledger,
    /// What a save has brought, until the zone is opened.
    pub(super) waiting: Vec<SavedThing>,

    pub(super) things: Vec<Thing>,
    /// Only ever looked up in, as its order is no order.
    pub(super) slots: FxHashMap<ThingId, usize>,
    /// Slots that can be reused, and those that can be from the next tick on.
    pub(super) free: Vec<usize>,
    pub(super) freed: Vec<usize>,
    /// By position: the things that do not act, and those that do.
    pub(super) grids: [Buckets<Entry>; 2],
    pub(super) always_awake: BTreeMap<ThingId, usize>,

    /// What is to be seen and heard after the next tick, and after the last.
    pub(super) next_cues: Vec<(Rc<Cue>, Vec2)>,
    pub(super) cues: Vec<(Rc<Cue>, Vec2)>,
}

impl fmt::Debug for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Zone").field("walls", &self.walls).field("things", &self.slots.len()).finish_non_exhaustive()
    }
}

/// It repeats the team, so that a search for foes need not fetch the things of other teams.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Entry {
    slot: u32,
    team: u32,
}

impl Zone {
    /// Its map, once it is open.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    /// Its obstacles, solid things among them.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The handle of the thing that has this name on the map, even if it is gone by now.
    pub fn find(&self, name: &str) -> Result<ThingId> {
        let id = ThingId::original(name);
        if self.slots.contains_key(&id) || self.ledger.gone.contains(&id) {
            return Ok(id);
        }
        let objects = self.map().into_iter().flat_map(Map::objects).filter(|object| self.kinds.has(&object.class));
        let error = Error::unknown("thing", name, objects.map(|object| &object.name));
        Err(self.map().into_iter().fold(error, |error, map| map.properties.locate(error)))
    }

    /// A thing, unless it is gone.
    pub fn get(&self, id: ThingId) -> Option<&Thing> {
        self.slots.get(&id).map(|&slot| &self.things[slot])
    }

    /// The same, to give it orders.
    pub fn get_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.slots.get(&id).map(|&slot| &mut self.things[slot])
    }

    /// Every thing, in the order of their handles. It costs as much as the whole zone, so use it seldom.
    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        let mut things: Vec<_> = self.things.iter().filter(|thing| !thing.is_gone).collect();
        things.sort_unstable_by_key(|thing| thing.id);
        things.into_iter()
    }

    /// The things whose feet are within `range` of a point, nearest first.
    pub fn near(&self, point: Vec2, range: f32) -> impl Iterator<Item = &Thing> {
        let things = self.slots_in(around(point, range)).map(|slot| &self.things[slot]);
        let mut things: Vec<_> = things.filter(|thing| thing.position.distance(point) <= range).collect();
        things.sort_unstable_by_key(|thing| thing.rank_from(point));
        things.into_iter()
    }

    /// The names of the areas that hold a point.
    pub fn areas_at(&self, point: Vec2) -> impl Iterator<Item = &str> {
        self.areas.names_at(point).into_iter().map(|name| &**name)
    }

    /// Adds a thing at `position`, or nearby if that is inside an obstacle.
    pub fn spawn(&mut self, kind: &str, position: Vec2) -> Result<ThingId> {
        let kind = self.kinds.get(kind)?.clone();
        let position = self.room_for(&kind, finite(position)?);
        Ok(self.create(kind, position).id)
    }

    /// Takes a thing away, with no death or drops. Doing so again does nothing.
    pub fn despawn(&mut self, id: ThingId) {
        let Some(slot) = self.slots.remove(&id) else { return };
        self.unlist(slot);
        self.things[slot].is_gone = true;
        self.always_awake.remove(&id);
        self.ledger.gone.extend(id.is_original().then_some(id));
        self.freed.push(slot);
    }

    /// Moves a thing at once to `position`, or nearby if that is inside an obstacle.
    pub fn place(&mut self, id: ThingId, position: Vec2) -> Result<()> {
        let slot = self.slot(id)?;
        self.go(slot, self.room_for(&self.things[slot].kind, finite(position)?), true);
        Ok(())
    }

    /// Keeps a thing at its present offset from another, through any obstacle, until that one is gone.
    pub fn attach(&mut self, id: ThingId, to: ThingId) -> Result<()> {
        let (slot, anchor) = (self.slot(id)?, self.slot(to)?);
        if id == to || self.anchors(anchor).any(|(other, _)| other.id == id) {
            return Err(Error::new("a thing cannot be attached to itself, nor to one that follows it"));
        }
        self.things[slot].state().anchor = Some((to, self.things[slot].position - self.things[anchor].position));
        self.note_wakefulness(slot);
        Ok(())
    }

    /// Undoes [`Zone::attach`]. A walker that has been carried into an obstacle is moved out.
    pub fn detach(&mut self, id: ThingId) {
        let Ok(slot) = self.slot(id) else { return };
        let thing = &mut self.things[slot];
        if thing.state().anchor.take().is_some() && thing.kind.walks() {
            _ = self.place(id, self.things[slot].position);
        }
        self.note_wakefulness(slot);
    }

    /// Has a thing act out of view too, or only in view again.
    pub fn keep_awake(&mut self, id: ThingId, on: bool) {
        let Ok(slot) = self.slot(id) else { return };
        self.things[slot].state().stays_awake = on;
        self.note_wakefulness(slot);
    }

    pub(super) fn slot(&self, id: ThingId) -> Result<usize> {
        self.slots.get(&id).copied().ok_or_else(|| Error::new("this thing is gone"))
    }

    /// Adds a thing that is not from the files.
    pub(super) fn create(&mut self, kind: Rc<Kind>, position: Vec2) -> &mut Thing {
        self.ledger.spawned += 1;
        let mut thing = Thing { id: ThingId(self.ledger.spawned), kind, position, state: None, is_gone: false };
        thing.state();
        let slot = self.insert(thing);
        &mut self.things[slot]
    }

    pub(super) fn insert(&mut self, thing: Thing) -> usize {
        let slot = self.free.pop().unwrap_or(self.things.len());
        self.slots.insert(thing.id, slot);
        match self.things.get_mut(slot) {
            Some(old) => *old = thing,
            None => self.things.push(thing),
        }
        self.list(slot);
        self.note_wakefulness(slot);
        slot
    }

    /// Where one of a kind is put that is meant for `position`.
    pub(super) fn room_for(&self, kind: &Kind, position: Vec2) -> Vec2 {
        if kind.row.flies { position } else { self.walls.way_out(position, kind.row.radius, kind.walks()) }
    }

    /// Moves a thing, and reports the areas that it comes to, and also those on its way unless it `is_jump`.
    pub(super) fn go(&mut self, slot: usize, to: Vec2, is_jump: bool) {
        let thing = &mut self.things[slot];
        thing.state();
        if thing.kind.row.health > 0 {
            self.areas.cross(thing.id, thing.position, to, is_jump, &mut self.ledger.happenings);
        }
        self.relocate(slot, to);
    }

    pub(super) fn relocate(&mut self, slot: usize, to: Vec2) {
        let (thing, from) = (&self.things[slot], self.things[slot].position);
        if thing.kind.row.solid || self.grids[0].cell(from) != self.grids[0].cell(to) {
            self.unlist(slot);
            self.things[slot].position = to;
            self.list(slot);
        }
        self.things[slot].position = to;
    }

    /// It looks from the rim of one body to that of the other, as either may be an obstacle itself.
    pub(super) fn sees(&self, me: &Thing, other: &Thing) -> bool {
        let rim = |thing: &Thing, towards: Vec2| match thing.post() {
            Some(post) => thing.position.move_towards(towards, post.radius + 1.0),
            None => thing.position,
        };
        self.walls.sees(rim(me, other.position), rim(other, me.position))
    }

    /// What a thing is attached to and its offset from that, then the same for that one, and so on.
    pub(super) fn anchors(&self, slot: usize) -> impl Iterator<Item = (&Thing, Vec2)> {
        let next = |thing: &Thing| thing.state.as_ref()?.anchor.and_then(|(id, offset)| Some((self.get(id)?, offset)));
        // All that is attached is always awake, so a longer chain could only be a circle in an edited save.
        std::iter::successors(next(&self.things[slot]), move |(thing, _)| next(thing)).take(self.always_awake.len())
    }

    /// The slots of the things whose feet may be in `area`, in no order.
    pub(super) fn slots_in(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.grids.iter().flat_map(move |grid| grid.near(area)).map(|entry| entry.slot as usize)
    }

    /// The same for those that can be hurt and are in any of `teams`.
    #[inline]
    pub(super) fn members_in(&self, area: Rect, teams: u32) -> impl Iterator<Item = usize> {
        // Most searches can leave out the plants, and one for no team can leave out everything.
        let grids = &self.grids[usize::from(teams & self.kinds.still_teams == 0) + usize::from(teams == 0)..];
        let entries = grids.iter().flat_map(move |grid| grid.near(area));
        entries.filter(move |entry| entry.team & teams != 0).map(|entry| entry.slot as usize)
    }

    pub(super) fn note_wakefulness(&mut self, slot: usize) {
        let thing = &self.things[slot];
        let is_kept = thing.read(false, |state| state.stays_awake || state.anchor.is_some() || state.is_recovering());
        if is_kept || thing.kind.row.always_awake || thing.kind.life > 0 && !thing.id.is_original() {
            self.always_awake.insert(thing.id, slot);
        } else {
            self.always_awake.remove(&thing.id);
        }
    }

    fn list(&mut self, slot: usize) {
        let thing = &self.things[slot];
        let entry = Entry { slot: slot as u32, team: thing.kind.team };
        self.grids[usize::from(thing.kind.acts)].add(around(thing.position, 0.0), &entry);
        thing.post().into_iter().for_each(|post| self.walls.add(post));
    }

    fn unlist(&mut self, slot: usize) {
        let thing = &self.things[slot];
        let entry = Entry { slot: slot as u32, team: thing.kind.team };
        self.grids[usize::from(thing.kind.acts)].remove(around(thing.position, 0.0), &entry);
        thing.post().into_iter().for_each(|post| self.walls.remove(post));
    }
}

impl Thing {
    /// Sorts nearest first, and by handle among equals, as the order of slots does not survive a save.
    pub(super) fn rank_from(&self, point: Vec2) -> (u32, ThingId) {
        (self.position.distance_squared(point).to_bits(), self.id)
    }
}

fn finite(position: Vec2) -> Result<Vec2> {
    position
        .is_finite()
        .then_some(position)
        .ok_or_else(|| Error::new(format!("a position must be finite, not {position}")))
}
