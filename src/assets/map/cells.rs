//! Sparse storage for an endless grid of numbers.

use glam::{IVec2, UVec2};
use rustc_hash::FxHashMap;
use std::sync::Arc;

const SHIFT: i32 = 4;
const SIDE: i32 = 1 << SHIFT;

type Chunk = [u32; (SIDE * SIDE) as usize];

static EMPTY: Chunk = [0; _];

/// A number for each cell, 0 unless set. Clones share chunks until one writes.
#[derive(Clone, Default)]
pub(super) struct Cells(FxHashMap<IVec2, Arc<Chunk>>);

impl Cells {
    pub fn get(&self, cell: IVec2) -> u32 {
        self.chunk(cell >> SHIFT)[index(cell)]
    }

    /// Writes `values` from `first` rightwards.
    pub fn set_row(&mut self, mut first: IVec2, mut values: &[u32]) {
        while !values.is_empty() {
            let (part, rest) = values.split_at(values.len().min((SIDE - (first.x & (SIDE - 1))) as usize));
            if part.iter().any(|&value| value != 0) || self.0.contains_key(&(first >> SHIFT)) {
                let chunk = self.0.entry(first >> SHIFT).or_insert_with(|| Arc::new(EMPTY));
                Arc::make_mut(chunk)[index(first)..][..part.len()].copy_from_slice(part);
            }
            (first.x, values) = (first.x.wrapping_add(part.len() as i32), rest);
        }
    }

    /// How many cells there is room for in memory.
    pub fn capacity(&self) -> u64 {
        (self.0.len() * EMPTY.len()) as u64
    }

    /// How many cells' room a block of them takes, as they are stored in whole chunks.
    pub fn capacity_for(first: IVec2, size: UVec2) -> u64 {
        let whole = |first: i32, count| ((first & (SIDE - 1)) as u64 + u64::from(count)).next_multiple_of(SIDE as u64);
        whole(first.x, size.x.max(1)).saturating_mul(whole(first.y, size.y.max(1)))
    }

    /// A faster [`Cells::get`] for walks from neighbour to neighbour: it remembers the last chunk.
    #[inline]
    pub fn reader(&self) -> impl FnMut(IVec2) -> u32 {
        let (mut key, mut chunk) = (IVec2::MAX, &EMPTY);
        move |cell| {
            if cell >> SHIFT != key {
                key = cell >> SHIFT;
                chunk = self.chunk(key);
            }
            chunk[index(cell)]
        }
    }

    /// The cells that are not 0, chunk by chunk from the top left.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let mut chunks: Vec<_> = self.0.iter().collect();
        chunks.sort_unstable_by_key(|(key, _)| (key.y, key.x));
        let cells = chunks.into_iter().flat_map(|(&key, chunk)| {
            (0..).zip(chunk.iter()).map(move |(i, &value)| (key * SIDE + IVec2::new(i % SIDE, i / SIDE), value))
        });
        cells.filter(|&(_, value)| value != 0)
    }

    fn chunk(&self, key: IVec2) -> &Chunk {
        self.0.get(&key).map_or(&EMPTY, |chunk| chunk)
    }
}

#[inline]
fn index(cell: IVec2) -> usize {
    ((cell.y & (SIDE - 1)) * SIDE + (cell.x & (SIDE - 1))) as usize
}
