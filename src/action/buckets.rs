//! A grid of lists, for finding what is near a place.

use crate::{
    Error, Map, Result,
    geom::{IVec2, Rect, Vec2},
};

/// The side of a bucket, in pixels.
pub(super) const SIDE: f32 = 64.0;
/// The most buckets that a map's shapes may reach beyond the first of each. A few huge ones would fill the memory.
const MOST_SPREAD: usize = 1 << 23;

/// What lies off the map is kept in the nearest bucket on it.
#[derive(Clone)]
pub(super) struct Buckets<T> {
    origin: Vec2,
    size: IVec2,
    lists: Vec<Vec<T>>,
    spread: usize,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, size: IVec2::ONE, lists: Vec::new(), spread: 0 }
    }
}

impl<T: Clone + PartialEq> Buckets<T> {
    pub fn new(bounds: Rect) -> Self {
        let size = (bounds.size() / SIDE).ceil().as_ivec2().max(IVec2::ONE);
        Self { origin: bounds.min, size, lists: vec![Vec::new(); size.element_product() as usize], spread: 0 }
    }

    /// Puts `item` in each bucket that `area` reaches.
    pub fn add(&mut self, area: Rect, item: &T) {
        for row in self.rows(area) {
            self.lists.get_mut(row).into_iter().flatten().for_each(|list| list.push(item.clone()));
        }
    }

    /// Adds a shape of the map, unless they have spread too far. [`Buckets::check`] then says so.
    pub fn add_shape(&mut self, area: Rect, item: &T) {
        let reached = (self.cell(area.max) - self.cell(area.min) + 1).element_product() as usize;
        self.spread = self.spread.saturating_add(reached.saturating_sub(1));
        if self.spread <= MOST_SPREAD {
            self.add(area, item);
        }
    }

    pub fn check(&self, map: &Map) -> Result<()> {
        if self.spread <= MOST_SPREAD {
            return Ok(());
        }
        let limit = format!("the shapes together cover over the limit of {MOST_SPREAD} squares of {SIDE} pixels");
        Err(map.properties.locate(Error::new(limit)))
    }

    /// Undoes [`Buckets::add`]. The rest keep their order.
    pub fn remove(&mut self, area: Rect, item: &T) {
        for row in self.rows(area) {
            for list in self.lists.get_mut(row).into_iter().flatten() {
                list.iter().position(|other| other == item).map(|place| list.remove(place));
            }
        }
    }

    /// What is in the buckets that `area` reaches, once for each of them that it is in.
    #[inline]
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &T> {
        self.rows(area).flat_map(|row| self.lists.get(row).unwrap_or_default()).flatten()
    }

    #[inline]
    pub fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / SIDE).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    #[inline]
    fn rows(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<T> {
        let (first, last, width) = (self.cell(area.min), self.cell(area.max), self.size.x);
        (first.y..last.y + 1).map(move |y| (y * width + first.x) as usize..(y * width + last.x + 1) as usize)
    }
}
