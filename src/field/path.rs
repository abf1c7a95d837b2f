//! Finding the shortest way.

use super::{CharacterId, Field, WAYS};
use crate::geom::{Direction, IVec2};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap};

impl Field {
    /// The most cells that one search for a path looks at.
    pub const MAX_SEARCH: u32 = 1 << 16;

    /// The steps that take a character to `goal` over the fewest cells, with everyone else standing where they are.
    /// If `goal` cannot be stood in, they end next to it. A step on to ice stands for the whole slide.
    ///
    /// `None` if there is no way, or if none is found within [`Field::MAX_SEARCH`] cells.
    pub fn path(&self, id: CharacterId, goal: IVec2) -> Option<Vec<Direction>> {
        let walker = &self[id];
        let is_barred = !self.terrain.is_open(goal) || walker.is_solid() && self.is_taken(id, goal);
        let gap = u32::from(is_barred && !walker.is_through());
        let distance = |cell: IVec2| cell.checked_manhattan_distance(goal).unwrap_or(u32::MAX).min(1 << 30);
        self.search(id, |cell| distance(cell).saturating_sub(gap), |cell| distance(cell) <= gap, |_| 0)
    }

    /// A*. `estimate` is at most the cells left to go from a cell, and `toll` what entering it costs on top of a step.
    pub(crate) fn search(
        &self,
        id: CharacterId,
        estimate: impl Fn(IVec2) -> u32,
        is_goal: impl Fn(IVec2) -> bool,
        toll: impl Fn(IVec2) -> u32,
    ) -> Option<Vec<Direction>> {
        let start = self[id].cell;
        // For each cell reached: the least cost so far, and the cell and the way that it was reached by.
        let mut best = FxHashMap::from_iter([(start, (0, None))]);
        // Among equals the one that has come furthest is first, which crosses open ground in a straight run.
        let mut open = BinaryHeap::from([(Reverse(0), 0_u32, start.to_array())]);
        for _ in 0..Self::MAX_SEARCH {
            let (_, cost, cell) = open.pop()?;
            let cell = IVec2::from(cell);
            if is_goal(cell) {
                let back = std::iter::successors(best[&cell].1, |(from, _)| best[from].1);
                let mut path: Vec<_> = back.map(|(_, way)| way).collect();
                path.reverse();
                return Some(path);
            }
            for way in WAYS {
                let Some((next, more)) = self.glide(id, cell, way, &toll) else { continue };
                let cost = cost.saturating_add(more);
                if best.get(&next).is_none_or(|&(known, _)| cost < known) {
                    best.insert(next, (cost, Some((cell, way))));
                    open.push((Reverse(cost.saturating_add(estimate(next))), cost, next.to_array()));
                }
            }
        }
        None
    }

    /// Where a step comes to rest, after any slide, and what it costs.
    fn glide(&self, id: CharacterId, from: IVec2, way: Direction, toll: impl Fn(IVec2) -> u32) -> Option<(IVec2, u32)> {
        let (mut cell, mut cost) = (from, 0);
        while let Some(next) = self.landing(id, cell, way) {
            let length = next.manhattan_distance(cell);
            (cell, cost) = (next, cost + length + toll(next));
            if length > 1 || !self.slides(id, cell) {
                break;
            }
        }
        (cell != from).then_some((cell, cost))
    }
}
