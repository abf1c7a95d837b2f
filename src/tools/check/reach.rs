//! Events that the hero cannot walk to.
//!
//! The walk is hopeful: a step counts if it can be made at any stage of the story. So what it misses, no player can reach.

use super::{Atlas, Game, atlas::Area};
use crate::{
    Error,
    field::{CharacterId, Priority, Terrain, WAYS},
    geom::{Direction, IVec2},
    story::events::{Deed, Event, Page, Trigger, is_event},
};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

type Cells = FxHashSet<IVec2>;

pub(super) fn check(game: &mut Game, atlas: &Atlas) {
    for area in atlas.areas.iter().filter(|area| area.is_walked()) {
        let mut entries = area.entries.clone();
        // A way in that is broken, or that Rust takes, most likely leads to a named place.
        if atlas.has_lost_entry || area.has_lost_entry || entries.is_empty() {
            let spots = area.map.objects().filter(|object| !object.name.is_empty() && !is_event(object));
            entries.extend(
                spots.map(|spot| area.field.terrain.cell_of(spot)).filter(|&cell| area.field.terrain.is_open(cell)),
            );
        }
        if entries.is_empty() {
            continue;
        }
        let mut walk = Walk::new(area, atlas);
        walk.spread(entries);
        for (index, event) in area.events.iter().enumerate() {
            let Some(id) = event.character().filter(|id| !area.fetched.contains(id) && !area.damaged.contains(&index))
            else {
                continue;
            };
            let is_for_player = |page: &&Page| page.deed.is_some() && !page.runs_by_itself();
            let pages: Vec<_> = event.pages.iter().filter(is_for_player).collect();
            // One that has run by itself may have walked off since.
            let has_left = area.stirred.contains(&id)
                && event.pages.iter().any(|page| page.deed.is_some() && !is_for_player(&page));
            if !pages.is_empty() && !has_left && !pages.iter().any(|page| walk.sets_off(id, event, page)) {
                let (name, cell) = (&event.id.event, area.field[id].cell());
                game.faults.push(event.properties.locate(Error::new(format!(
                    "the hero cannot get to `{name}`, at {},{}, from any way on to this map: move it, or open a way",
                    cell.x, cell.y
                ))));
            }
        }
    }
}

/// Where the hero can get to on one map.
pub(super) struct Walk<'a> {
    area: &'a Area,
    /// Those that vehicles travel on.
    marks: BTreeSet<&'a str>,
    /// Where someone is always in the way, where someone may be, where a door always takes the hero away, and where a
    /// vehicle waits.
    barred: Cells,
    crowded: Cells,
    exits: Cells,
    moored: Cells,
    /// Where the hero can stand, and where a step can end, if only in the middle of a slide.
    stood: Cells,
    passed: Cells,
}

impl Page {
    pub(super) fn runs_by_itself(&self) -> bool {
        matches!(self.trigger, Trigger::Autorun | Trigger::Parallel)
    }
}

fn is_solid(page: &Page) -> bool {
    page.traits.priority == Priority::Level && !page.traits.through
}

/// All the cells that an event covers.
fn cells_of(area: &Area, id: CharacterId) -> impl Iterator<Item = IVec2> {
    let (first, last) = (area.field[id].cell(), area.field[id].nearest_cell(IVec2::splat(1 << 28)));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

impl<'a> Walk<'a> {
    pub fn new(area: &'a Area, atlas: &'a Atlas) -> Self {
        let marks = atlas.vehicles.iter().map(|(_, mark)| mark.as_str()).collect();
        let (barred, crowded, exits, moored, stood, passed) = Default::default();
        let mut walk = Self { area, marks, barred, crowded, exits, moored, stood, passed };
        for (index, event) in area.events.iter().enumerate() {
            let Some(id) = event.character() else { continue };
            let is_vehicle = event.pages.iter().any(|page| matches!(page.deed, Some(Deed::Board { .. })));
            let stays = event.pages.iter().any(|page| page.when.is_none())
                && event.pages.iter().all(|page| page.traits.habit.is_none() && page.sight == 0)
                && !(is_vehicle || area.stirred.contains(&id) || area.damaged.contains(&index));
            let is_exit = |page: &Page| page.trigger == Trigger::Touch && matches!(page.deed, Some(Deed::Door { .. }));
            let cells = match () {
                () if is_vehicle => &mut walk.moored,
                () if stays && event.pages.iter().all(is_solid) => &mut walk.barred,
                () if stays && event.pages.iter().all(is_exit) => &mut walk.exits,
                () if event.pages.iter().any(is_solid) => &mut walk.crowded,
                () => continue,
            };
            cells.extend(cells_of(area, id));
        }
        walk
    }

    pub fn is_barred(&self, cell: IVec2) -> bool {
        self.barred.contains(&cell)
    }

    /// Walks afresh from these cells, and gives all that the hero can then stand in.
    pub fn spread(&mut self, mut unseen: Vec<IVec2>) -> &Cells {
        (self.stood, self.passed) = (unseen.iter().copied().collect(), Cells::default());
        let mut stops = Vec::new();
        while let Some(cell) = unseen.pop() {
            for (ground, way) in self.area.grounds.iter().flat_map(|ground| WAYS.map(|way| (ground, way))) {
                self.slide(ground, cell, way, &mut stops);
            }
            unseen.extend(stops.drain(..).filter(|&stop| !self.exits.contains(&stop) && self.stood.insert(stop)));
        }
        &self.stood
    }

    /// Adds the cells in which a step may come to rest.
    fn slide(&mut self, ground: &Terrain, mut cell: IVec2, way: Direction, stops: &mut Vec<IVec2>) {
        while let Some(next) = self.step(ground, cell, way) {
            stops.extend(self.crowded.contains(&next).then_some(cell));
            self.passed.insert(next);
            let slides = next == cell + way.step() && ground.is_ice(next) && !self.exits.contains(&next);
            cell = next;
            if !slides {
                break;
            }
        }
        stops.push(cell);
    }

    fn step(&self, ground: &Terrain, from: IVec2, way: Direction) -> Option<IVec2> {
        let next = from + way.step();
        let sails = |mark: &&str| match ground.carries(from, mark) {
            true => ground.carries(next, mark) || ground.is_open(next),
            false => {
                self.moored.contains(&next)
                    || (self.area.has_moorings || self.moored.contains(&from)) && ground.carries(next, mark)
            }
        };
        let landing = ground.passage(from, way).or_else(|| self.marks.iter().any(sails).then_some(next));
        landing.filter(|cell| !self.barred.contains(cell))
    }

    pub fn sets_off(&self, id: CharacterId, event: &Event, page: &Page) -> bool {
        let is_near = |cell| self.is_in_reach(cell, page);
        let home = self.area.field[id].cell();
        let ways = WAYS.into_iter().filter(|&way| page.facing.is_none_or(|facing| facing == way));
        let mut in_sight = ways.flat_map(|way| (1..=page.sight as i32).map(move |far| home + way.step() * far));
        let roams = self.area.stirred.contains(&id) || event.pages.iter().any(|page| page.traits.habit.is_some());
        cells_of(self.area, id).any(is_near)
            || in_sight.any(|cell| self.passed.contains(&cell))
            || roams
                && (event.pages.iter().any(|page| page.traits.through) || self.range(home).into_iter().any(is_near))
    }

    fn is_in_reach(&self, cell: IVec2, page: &Page) -> bool {
        let is_action = page.trigger == Trigger::Action;
        let is_underfoot = !is_solid(page) && (self.stood.contains(&cell) || !is_action && self.passed.contains(&cell));
        let is_met_on = |ground: &Terrain| {
            let is_faced = |way: Direction| {
                let beside = cell + way.step();
                self.stood.contains(&beside)
                    || is_action && ground.is_counter(beside) && self.stood.contains(&(beside + way.step()))
            };
            (page.traits.priority == Priority::Level || !ground.is_open(cell)) && WAYS.into_iter().any(is_faced)
        };
        is_underfoot || self.area.grounds.iter().any(is_met_on)
    }

    /// Where someone who walks about could get to.
    fn range(&self, home: IVec2) -> Cells {
        let (mut seen, mut unseen) = (Cells::from_iter([home]), vec![home]);
        while let Some(cell) = unseen.pop() {
            let steps = self.area.grounds.iter().flat_map(|ground| WAYS.map(|way| ground.passage(cell, way)));
            unseen.extend(steps.flatten().filter(|&next| seen.insert(next)));
        }
        seen
    }
}
