//! The spatial index that picking and collision share.
//!
//! It is a stack of hashed grids whose cells grow fourfold from one to the next. A shape goes in the finest grid whose
//! cells are as large as it is, in the one cell that holds its top left corner, so a move touches one or two cells.
//! Only cells in use exist: the index assumes nothing about the size of the world or of its shapes.
//!
//! A query's time goes on cache misses and on branches that cannot be predicted. So a cell keeps its shapes' bounds as
//! bytes, in 64ths of its width, and tests sixteen at once.

use super::{Scene, card::Card, slots::Slot};
use crate::geom::{IVec2, Rect, Vec2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{cell::Ref, hint::black_box};
use wide::i8x16;

const LANES: usize = 16;
/// A cell is 2 to the power of this many steps wide. A shape ends less than two cells from the start of its own, which
/// just fits a signed byte.
const STEP_BITS: i32 = 6;
const NONE: u32 = u32::MAX;

/// Up to sixteen shapes of one cell. Only a cell's first block can have room.
#[derive(Clone)]
struct Block {
    /// Left, top, right and bottom, in steps from the cell's corner.
    sides: [[i8; LANES]; 4],
    slots: [Slot; LANES],
    cell: IVec2,
    next: u32,
    grid: u16,
    len: u16,
}

impl Block {
    /// A bit for each shape that touches the steps from `min` to `max`.
    #[inline(always)]
    fn touching(&self, min: IVec2, max: IVec2) -> u32 {
        let within = |steps: i32, cell: i32| i8x16::splat(steps.saturating_sub(cell << STEP_BITS).clamp(-1, 127) as i8);
        let [left, top, right, bottom] = self.sides.map(i8x16::from);
        let apart = left.simd_gt(within(max.x, self.cell.x))
            | top.simd_gt(within(max.y, self.cell.y))
            | within(min.x, self.cell.x).simd_gt(right)
            | within(min.y, self.cell.y).simd_gt(bottom);
        !apart.to_bitmask() & ((1 << self.len) - 1)
    }
}

struct Grid {
    /// The cells are 2 to the power of this wide and high.
    level: IVec2,
    steps_per_pixel: Vec2,
    /// The size in steps of the largest shape that has been here: how far up and left a query must look.
    reach: IVec2,
    first_blocks: FxHashMap<u64, u32>,
}

impl Grid {
    /// Rounding towards 0 and saturating both keep the order of points, which is all that the tests rely on.
    #[inline]
    fn steps(&self, point: Vec2) -> IVec2 {
        (point * self.steps_per_pixel).as_ivec2()
    }

    /// Visits each cell that may hold a shape which touches the steps from `min` to `max`.
    #[inline(always)]
    fn each_first_block(&self, min: IVec2, max: IVec2, mut visit: impl FnMut(u32)) {
        let (first, end) = (min.saturating_sub(self.reach) >> STEP_BITS, (max >> STEP_BITS) + 1);
        if (end - first).max(IVec2::ZERO).as_u64vec2().element_product() > self.first_blocks.capacity() as u64 {
            return self.first_blocks.values().copied().for_each(visit);
        }
        for y in first.y..end.y {
            for x in first.x..end.x {
                if let Some(&block) = self.first_blocks.get(&key(IVec2::new(x, y))) {
                    visit(block);
                }
            }
        }
    }
}

#[inline]
fn key(cell: IVec2) -> u64 {
    u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)
}

#[derive(Default)]
pub(super) struct Index {
    grids: Vec<Grid>,
    blocks: Vec<Block>,
    free_blocks: Vec<u32>,
    /// For each slot, its block times `LANES`, plus its lane.
    places: Vec<u32>,
    pub cards: Vec<Card>,
    /// Around everything that has been here.
    pub extent: Option<Rect>,
}

impl Index {
    /// Calls `visit` once for each actor whose bounds touch `area`, and for a few that nearly do.
    #[inline]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(Slot)) {
        let mut blocks = SmallVec::<[&Block; 16]>::new();
        for grid in self.grids.iter().filter(|grid| !grid.first_blocks.is_empty()) {
            let (min, max) = (grid.steps(area.min), grid.steps(area.max));
            // All the cells are found before any is scanned, so that their cache misses overlap.
            grid.each_first_block(min, max, |first| {
                let block = &self.blocks[first as usize];
                black_box((block.sides[0][0], block.slots[0], block.len));
                blocks.push(block);
            });
            while let Some(block) = blocks.pop() {
                if let Some(next) = self.blocks.get(block.next as usize) {
                    blocks.push(next);
                }
                let mut lanes = block.touching(min, max);
                while lanes != 0 {
                    visit(block.slots[lanes.trailing_zeros() as usize % LANES]);
                    lanes &= lanes - 1;
                }
            }
        }
    }

    /// The width of the finest cells in use: a fair first step for a search that widens.
    pub fn finest_cell(&self) -> f32 {
        let in_use = self.grids.iter().filter(|grid| !grid.first_blocks.is_empty());
        in_use.map(|grid| 2_f32.powi(grid.level.max_element())).fold(f32::MAX, f32::min)
    }

    #[inline]
    fn set(&mut self, slot: Slot, bounds: Option<Rect>) {
        // The margin keeps rounding from cutting off a corner.
        let bounds = bounds.map(|bounds| bounds.grown(bounds.min.abs().max(bounds.max.abs()).max_element() * 1e-6));
        let Some(bounds) = bounds.filter(|bounds| bounds.size().max_element() < 1e37 && bounds.size().is_finite())
        else {
            return self.remove(slot);
        };
        self.extent = Some(self.extent.map_or(bounds, |extent| extent.union(bounds)));
        let number = self.grid_for(bounds.size());
        let grid = &mut self.grids[usize::from(number)];
        let (min, max) = (grid.steps(bounds.min), grid.steps(bounds.max));
        grid.reach = grid.reach.max(max - min);
        let cell = min >> STEP_BITS;

        let old = self.blocks.get(self.places[slot as usize] as usize / LANES);
        if old.is_none_or(|block| (block.grid, block.cell) != (number, cell)) {
            self.remove(slot);
            self.insert(slot, number, cell);
        }
        let (place, [min, max]) = (self.places[slot as usize] as usize, [min, max].map(|at| at - (cell << STEP_BITS)));
        for (side, steps) in self.blocks[place / LANES].sides.iter_mut().zip([min.x, min.y, max.x, max.y]) {
            side[place % LANES] = steps.min(127) as i8;
        }
    }

    fn insert(&mut self, slot: Slot, grid: u16, cell: IVec2) {
        let first = self.grids[usize::from(grid)].first_blocks.entry(key(cell)).or_insert(NONE);
        if self.blocks.get(*first as usize).is_none_or(|block| usize::from(block.len) == LANES) {
            let empty = Block { sides: [[0; LANES]; 4], slots: [0; LANES], cell, next: *first, grid, len: 0 };
            *first = self.free_blocks.pop().unwrap_or(self.blocks.len() as u32);
            match self.blocks.get_mut(*first as usize) {
                Some(block) => *block = empty,
                None => self.blocks.push(empty),
            }
        }
        let block = &mut self.blocks[*first as usize];
        block.slots[usize::from(block.len)] = slot;
        self.places[slot as usize] = *first * LANES as u32 + u32::from(block.len);
        block.len += 1;
    }

    /// Fills the hole with the shape that came to the cell last.
    fn remove(&mut self, slot: Slot) {
        let place = self.places[slot as usize] as usize;
        let Some(&Block { grid, cell, .. }) = self.blocks.get(place / LANES) else { return };
        let first_blocks = &mut self.grids[usize::from(grid)].first_blocks;
        let first = first_blocks[&key(cell)];
        let donor = &mut self.blocks[first as usize];
        donor.len -= 1;
        let last = usize::from(donor.len);
        let (moved, sides) = (donor.slots[last], donor.sides.map(|side| side[last]));
        if last == 0 {
            self.free_blocks.push(first);
            _ = if donor.next == NONE {
                first_blocks.remove(&key(cell))
            } else {
                first_blocks.insert(key(cell), donor.next)
            };
        }
        let block = &mut self.blocks[place / LANES];
        block.slots[place % LANES] = moved;
        block.sides.iter_mut().zip(sides).for_each(|(side, steps)| side[place % LANES] = steps);
        self.places[moved as usize] = place as u32;
        self.places[slot as usize] = NONE;
    }

    #[inline]
    fn grid_for(&mut self, size: Vec2) -> u16 {
        // The odd power of 2 just above the length, read from the float's exponent.
        let level_of = |length: f32| (((length.to_bits() >> 23) as i32 - 126) | 1).max(-15);
        let level = IVec2::new(level_of(size.x), level_of(size.y));
        // Only long, thin shapes get long, thin cells: each grid in use costs every query a look.
        let level = if (level.x - level.y).abs() <= 2 { IVec2::splat(level.max_element()) } else { level };
        let number = self.grids.iter().position(|grid| grid.level == level).unwrap_or_else(|| {
            let steps_per_pixel = Vec2::from(level.to_array().map(|level| 2_f32.powi(STEP_BITS - level)));
            self.grids.push(Grid { level, steps_per_pixel, reach: IVec2::ZERO, first_blocks: FxHashMap::default() });
            self.grids.len() - 1
        });
        number as u16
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
        index.places.resize(self.looks.len(), NONE);
        index.cards.resize(self.looks.len(), Card::default());
        let mut waiting = SmallVec::<[Slot; 32]>::new();
        let mut flush = |slots: &[Slot]| {
            // Reading what each will need first lets the cache misses overlap.
            for &slot in slots {
                index.cards[slot as usize].fetch();
                let (look, block) =
                    (&self.looks[slot as usize], index.blocks.get(index.places[slot as usize] as usize / LANES));
                black_box((
                    look.is_solid(),
                    look.bounds,
                    block.map(|block| (block.sides[0][0], block.sides[3][0], block.len)),
                ));
            }
            for &slot in slots {
                let (look, global) = (&self.looks[slot as usize], &transforms.globals[slot as usize]);
                index.cards[slot as usize] = Card::new(look, global, &self.tree[slot]);
                index.set(slot, look.is_solid().then(|| look.bounds.transformed(global.affine())));
            }
        };
        transforms.unindexed.drain(self.looks.len(), |slot| {
            waiting.push(slot);
            if waiting.len() == waiting.inline_size() {
                flush(&waiting);
                waiting.clear();
            }
        });
        flush(&waiting);
    }
}
