//! The spatial index that picking and collision share.
//!
//! It is a stack of hashed grids whose cells grow fourfold from one to the next. A shape goes in the finest grid whose
//! cells are as large as it is, in the one cell that holds its top left corner, so a move touches one or two cells.
//! Only cells in use exist: the index assumes nothing about the size of the world or of its shapes.

use super::{Scene, slots::Slot};
use crate::geom::{IVec2, Rect, Vec2};
use glam::Vec4;
use rustc_hash::FxHashMap;
use std::cell::Ref;

#[derive(Clone, Copy)]
struct Item {
    /// The top left corner, then the negated bottom right one, so that one comparison tests all four sides.
    sides: [f32; 4],
    slot: Slot,
}

struct Grid {
    /// The cells are 2 to the power of this wide and high.
    level: IVec2,
    cells_per_pixel: Vec2,
    /// The size of the largest shape that has been here: how far up and left a query must look.
    reach: Vec2,
    cells: FxHashMap<u64, Vec<Item>>,
}

impl Grid {
    #[inline]
    fn cell(&self, point: Vec2) -> IVec2 {
        // Rounding towards 0 makes the cells along the axes twice as wide, which is harmless, and is quicker.
        (point * self.cells_per_pixel).as_ivec2()
    }
}

#[inline]
fn key(cell: IVec2) -> u64 {
    u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)
}

/// Where a slot's item is.
#[derive(Clone, Copy)]
struct Place {
    cell: u64,
    grid: u32,
    index: u32,
}

impl Place {
    const NOWHERE: Self = Self { cell: 0, grid: u32::MAX, index: 0 };
}

#[derive(Default)]
pub(super) struct Index {
    grids: Vec<Grid>,
    places: Vec<Place>,
    /// The lists of cells that emptied, for new cells to use.
    spare: Vec<Vec<Item>>,
    /// Around everything that has been here.
    pub extent: Option<Rect>,
}

impl Index {
    /// Calls `visit` once for each actor whose bounds touch `area`, and perhaps for a few that nearly do.
    #[inline]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(Slot)) {
        let limits = Vec4::from((area.max, -area.min));
        let mut scan = |items: &Vec<Item>| {
            for item in items {
                if Vec4::from_array(item.sides).cmple(limits).all() {
                    visit(item.slot);
                }
            }
        };
        for grid in self.grids.iter().filter(|grid| !grid.cells.is_empty()) {
            let (first, last) = (grid.cell(area.min - grid.reach), grid.cell(area.max));
            let span = |first: i32, last: i32| u64::from(last.abs_diff(first)) + 1;
            if span(first.x, last.x).saturating_mul(span(first.y, last.y)) > grid.cells.capacity() as u64 {
                grid.cells.values().for_each(&mut scan);
                continue;
            }
            for y in i64::from(first.y)..i64::from(last.y) + 1 {
                for x in i64::from(first.x)..i64::from(last.x) + 1 {
                    if let Some(items) = grid.cells.get(&key(IVec2::new(x as i32, y as i32))) {
                        scan(items);
                    }
                }
            }
        }
    }

    /// The width of the finest cells in use: a fair first step for a search that widens.
    pub fn finest_cell(&self) -> f32 {
        let in_use = self.grids.iter().filter(|grid| !grid.cells.is_empty());
        in_use.map(|grid| grid.cells_per_pixel.min_element().recip()).fold(f32::MAX, f32::min)
    }

    #[inline]
    fn set(&mut self, slot: Slot, bounds: Option<Rect>) {
        let old = self.places[slot as usize];
        // The margin keeps rounding from cutting off a corner.
        let bounds = bounds.map(|bounds| bounds.grown(bounds.min.abs().max(bounds.max.abs()).max_element() * 1e-6));
        let Some(bounds) = bounds.filter(|bounds| bounds.size().is_finite()) else { return self.remove(slot) };
        self.extent = Some(self.extent.map_or(bounds, |extent| extent.union(bounds)));
        let item = Item { sides: Vec4::from((bounds.min, -bounds.max)).to_array(), slot };
        let number = self.grid_for(bounds.size());
        let grid = &mut self.grids[number];
        grid.reach = grid.reach.max(bounds.size() * 1.0001);
        let cell = key(grid.cell(bounds.min));
        if (old.grid, old.cell) == (number as u32, cell)
            && let Some(items) = grid.cells.get_mut(&cell)
        {
            items[old.index as usize] = item;
            return;
        }
        self.remove(slot);
        let items = self.grids[number].cells.entry(cell).or_insert_with(|| self.spare.pop().unwrap_or_default());
        self.places[slot as usize] = Place { cell, grid: number as u32, index: items.len() as u32 };
        items.push(item);
    }

    fn remove(&mut self, slot: Slot) {
        let place = std::mem::replace(&mut self.places[slot as usize], Place::NOWHERE);
        let Some(grid) = self.grids.get_mut(place.grid as usize) else { return };
        let Some(items) = grid.cells.get_mut(&place.cell) else { return };
        items.swap_remove(place.index as usize);
        if let Some(moved) = items.get(place.index as usize) {
            self.places[moved.slot as usize].index = place.index;
        } else if items.is_empty() {
            self.spare.extend(grid.cells.remove(&place.cell));
        }
    }

    #[inline]
    fn grid_for(&mut self, size: Vec2) -> usize {
        // The odd power of 2 just above the length, read from the float's exponent.
        let level_of = |length: f32| (((length.to_bits() >> 23) as i32 - 126) | 1).clamp(-15, 125);
        let level = IVec2::new(level_of(size.x), level_of(size.y));
        // Only long, thin shapes get long, thin cells: each grid in use costs every query a look.
        let level = if (level.x - level.y).abs() <= 2 { IVec2::splat(level.max_element()) } else { level };
        self.grids.iter().position(|grid| grid.level == level).unwrap_or_else(|| {
            let cells_per_pixel = Vec2::new(0.5_f32.powi(level.x), 0.5_f32.powi(level.y));
            self.grids.push(Grid { level, cells_per_pixel, reach: Vec2::ZERO, cells: FxHashMap::default() });
            self.grids.len() - 1
        })
    }
}

impl Scene {
    /// The index, brought up to date with every edit so far. A scene that never asks never builds it.
    #[inline]
    pub(super) fn indexed(&self) -> Ref<'_, Index> {
        if !self.fresh().unindexed.is_empty() {
            self.update_index();
        }
        self.index.borrow()
    }

    fn update_index(&self) {
        let (index, transforms) = (&mut *self.index.borrow_mut(), &mut *self.transforms.borrow_mut());
        index.places.resize(self.looks.len(), Place::NOWHERE);
        transforms.unindexed.drain(self.looks.len(), |slot| {
            let (look, global) = (&self.looks[slot as usize], &transforms.globals[slot as usize]);
            index.set(slot, look.is_solid().then(|| look.bounds.transformed(global.affine())));
        });
    }
}
