//! Finding the shortest way.

use super::{CharacterId, Field, WAYS};
use crate::geom::{Direction, IVec2};
use pathfinding::directed::bfs::bfs_reach;
use std::hash::Hash;

/// How many cells a search looks at for each one that is flooded from its goal.
const FLOOD_EVERY: u32 = 8;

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
        // A goal that is shut in would have the whole map searched, so a flood from it ends the search if it runs dry.
        let ends = move |cell| WAYS.into_iter().filter(move |_| gap > 0 && cell == goal);
        let ends = move |cell| ends(cell).map(move |way| goal.saturating_add(way.step()));
        let mut flood = bfs_reach(goal, |&cell| self.ways_into(id, cell).chain(ends(cell)));
        let mut has_met = false;
        let turns = (1..=Self::MAX_SEARCH).take_while(|turn| {
            has_met || turn % FLOOD_EVERY > 0 || flood.next().map(|cell| has_met = cell == walker.cell).is_some()
        });
        self.search(id, |cell| distance(cell).saturating_sub(gap), |cell| distance(cell) <= gap, |_| 0, turns)
    }

    /// The cells from which a step, or a jump over a ledge, lands in this one.
    fn ways_into(&self, id: CharacterId, cell: IVec2) -> impl Iterator<Item = IVec2> {
        let starts =
            WAYS.into_iter().flat_map(move |way| [1, 2].map(|far| (cell.saturating_sub(way.step() * far), way)));
        let starts = starts.filter(move |&(from, _)| self.terrain.contains(from) || from == self[id].cell);
        starts.filter(move |&(from, way)| self.landing(id, from, way) == Some(cell)).map(|(from, _)| from)
    }

    /// A*. `estimate` is at most the cells left to go from a cell, and `toll` what entering it costs on top of a step.
    pub(crate) fn search(
        &self,
        id: CharacterId,
        estimate: impl Fn(IVec2) -> u32,
        is_goal: impl Fn(IVec2) -> bool,
        toll: impl Fn(IVec2) -> u32,
        turns: impl Iterator,
    ) -> Option<Vec<Direction>> {
        let toll = &toll;
        let steps = |cell| WAYS.into_iter().filter_map(move |way| Some((way, self.glide(id, cell, way, toll)?)));
        let neighbours = |cell: &IVec2| steps(*cell).map(|(_, step)| step);
        let cells = shortest_path(self[id].cell, neighbours, |&at| estimate(at), |&at| is_goal(at), turns)?;
        let way = |pair: &[IVec2]| steps(pair[0]).find(|(_, (next, _))| *next == pair[1]).map(|(way, _)| way);
        cells.windows(2).map(way).collect()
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

/// A* that looks at one place for each of `turns`, and then gives up. The path has `start` in it.
pub(crate) fn shortest_path<P: Eq + Hash + Clone, N: IntoIterator<Item = (P, u32)>>(
    start: P,
    mut neighbours: impl FnMut(&P) -> N,
    estimate: impl Fn(&P) -> u32,
    is_goal: impl Fn(&P) -> bool,
    mut turns: impl Iterator,
) -> Option<Vec<P>> {
    let neighbours = |place: &P| neighbours(place).into_iter().map(|(next, cost)| (next, u64::from(cost)));
    // The library has no other way to be stopped than to be told that it has arrived.
    let is_over = |place: &P| is_goal(place) || turns.next().is_none();
    let (path, _) = pathfinding::directed::astar::astar(&start, neighbours, |place| estimate(place).into(), is_over)?;
    path.last().is_some_and(is_goal).then_some(path)
}
