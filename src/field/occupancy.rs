//! Who is near a cell.

use super::{Character, CharacterId};
use crate::geom::{IVec2, ivec2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A square of cells: how many bits its side has, and its place among the squares of that size.
type Square = (u32, IVec2);

/// Lists each character in the smallest squares that are as large as it is, which are four at most.
#[derive(Clone, Debug, Default)]
pub(super) struct Occupancy {
    lists: FxHashMap<Square, SmallVec<[CharacterId; 2]>>,
    /// The sizes of square that have been used.
    sizes: SmallVec<[u32; 4]>,
}

impl Occupancy {
    pub fn add(&mut self, id: CharacterId, character: &Character) {
        for square @ (size, _) in squares(character) {
            self.lists.entry(square).or_default().push(id);
            if !self.sizes.contains(&size) {
                self.sizes.push(size);
            }
        }
    }

    pub fn remove(&mut self, id: CharacterId, character: &Character) {
        for square in squares(character) {
            if let Some(mut others) = self.lists.remove(&square) {
                others.retain(|other| *other != id);
                self.lists.extend((!others.is_empty()).then_some((square, others)));
            }
        }
    }

    /// Everyone in the cell, and perhaps some large characters beside it.
    pub fn near(&self, cell: IVec2) -> impl Iterator<Item = CharacterId> {
        self.sizes.iter().filter_map(move |&size| self.lists.get(&(size, cell >> size))).flatten().copied()
    }
}

fn squares(&Character { cell, reach, .. }: &Character) -> impl Iterator<Item = Square> + use<> {
    // Only every other size is used, since a search looks at each.
    let size = reach.max_element().checked_ilog2().map_or(0, |log| (log + 1).next_multiple_of(2).min(31));
    let (first, last) = (cell >> size, cell.saturating_add(reach) >> size);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| (size, ivec2(x, y))))
}
