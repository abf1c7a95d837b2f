//! The parts of a map that objects mark out.

use super::{around, buckets::Buckets, edge::encloses};
use crate::{
    Map,
    geom::{Rect, Vec2},
    map::Shape,
};
use std::rc::Rc;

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
    pub fn new(map: &Map, is_thing: impl Fn(&str) -> bool) -> Self {
        let mut areas = Self { all: Vec::new(), places: Buckets::new(map.bounds) };
        for object in map.objects().filter(|object| !is_thing(&object.class)) {
            let name = if object.name.is_empty() { &object.class } else { &object.name };
            let is_drawn = matches!(object.shape, Shape::Polyline(_) | Shape::Tile(_) | Shape::Text(_));
            let bounds = object.bounds();
            if !is_drawn && !name.is_empty() && bounds.size().min_element() > 0.0 {
                areas.places.add(bounds, &areas.all.len());
                let class = object.class.clone();
                areas.all.push(Area { name: name.as_str().into(), class, bounds, outline: object.outline() });
            }
        }
        areas
    }

    /// Those that hold `point` and not `other`.
    pub fn only_at(&self, point: Vec2, other: Vec2) -> impl Iterator<Item = &Area> {
        self.at(point).filter(move |area| !area.contains(other))
    }

    pub fn at(&self, point: Vec2) -> impl Iterator<Item = &Area> {
        self.places.near(around(point, 0.0)).map(|&place| &self.all[place]).filter(move |area| area.contains(point))
    }
}
