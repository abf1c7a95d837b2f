//! The parts of a map that objects mark out.

use super::{Happening, ThingId, around, buckets::Buckets, edge::encloses};
use crate::{
    Map, Result,
    geom::{Rect, Vec2, edges},
    map::ObjectShape,
};
use smallvec::SmallVec;
use std::rc::Rc;

/// Outlines that are fewer pixels apart than this are one, and have no gap between them.
const SEAM: f32 = 1.0 / 64.0;

pub(super) struct Area {
    /// Its object's name, or else its class.
    pub name: Rc<str>,
    pub class: String,
    pub bounds: Rect,
    outline: Vec<Vec2>,
}

impl Area {
    pub fn contains(&self, point: Vec2) -> bool {
        self.bounds.contains(point) && encloses(&self.outline, point)
    }
}

#[derive(Default)]
pub(super) struct Areas {
    pub all: Vec<Area>,
    places: Buckets<usize>,
}

impl Areas {
    /// Each closed shape of the map that has a name or a class, unless that is one which `is_thing`.
    pub fn new(map: &Map, is_thing: impl Fn(&str) -> bool) -> Result<Self> {
        let mut areas = Self { all: Vec::new(), places: Buckets::new(map.bounds) };
        for object in map.objects().filter(|object| !is_thing(&object.class)) {
            let name = if object.name.is_empty() { &object.class } else { &object.name };
            let is_drawn =
                matches!(object.shape, ObjectShape::Polyline(_) | ObjectShape::Tile(_) | ObjectShape::Text(_));
            let bounds = object.bounds();
            if !is_drawn && !name.is_empty() && bounds.size().min_element() > 0.0 {
                areas.places.add_shape(bounds, &areas.all.len());
                let class = object.class.clone();
                areas.all.push(Area { name: name.as_str().into(), class, bounds, outline: object.outline() });
            }
        }
        areas.places.check(map).map(|()| areas)
    }

    pub fn at(&self, point: Vec2) -> impl Iterator<Item = &Area> {
        self.places.near(around(point, 0.0)).map(|&place| &self.all[place]).filter(move |area| area.contains(point))
    }

    /// The names of those that hold a point, each once.
    pub fn names_at(&self, point: Vec2) -> SmallVec<[&Rc<str>; 4]> {
        let mut names = SmallVec::new();
        for area in self.at(point) {
            if !names.contains(&&area.name) {
                names.push(&area.name);
            }
        }
        names
    }

    /// Reports what a thing leaves and enters in going from one point to another: in a straight line, or in one jump.
    pub fn cross(&self, thing: ThingId, from: Vec2, to: Vec2, is_jump: bool, report: &mut Vec<Happening>) {
        let (by, swept) = (to - from, Rect { min: from.min(to), max: from.max(to) }.grown(1.0));
        // The shares of the way at which it meets an outline.
        let mut shares = SmallVec::<[f32; 8]>::new();
        if !is_jump {
            let near =
                self.places.near(swept).map(|&place| &self.all[place]).filter(|area| area.bounds.overlaps(swept));
            let mut near = near.peekable();
            if near.peek().is_none() {
                return;
            }
            for (a, b) in near.flat_map(|area| edges(&area.outline)) {
                let [share, along] = [b - a, by].map(|line| (a - from).perp_dot(line) / by.perp_dot(b - a));
                shares.extend(((0.0..=1.0).contains(&share) && (-0.01..=1.01).contains(&along)).then_some(share));
            }
            shares.sort_by(f32::total_cmp);
            shares.dedup_by(|a, b| (*a - *b) * by.length() < SEAM);
        }
        let mut before = self.names_at(from);
        for point in shares.windows(2).map(|pair| from + by * pair[0].midpoint(pair[1])).chain([to]) {
            let now = self.names_at(point);
            let left = before.iter().filter(|name| !now.contains(name));
            report.extend(left.map(|&area| Happening::Left { thing, area: area.clone() }));
            let entered = now.iter().filter(|name| !before.contains(name));
            report.extend(entered.map(|&area| Happening::Entered { thing, area: area.clone() }));
            before = now;
        }
    }
}
